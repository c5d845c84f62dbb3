// Lays boxes over a screenshot.
async ({ png, boxes }) => {
  const shot = document.querySelector("img");
  shot.hidden = !png;
  if (png) {
    shot.src = `data:image/png;base64,${png}`;
    await shot.decode();
    shot.style.height = `${(shot.naturalHeight * innerWidth) / shot.naturalWidth}px`;
  }
  const elements = boxes.map(({ style, text, x, y, width, height }) => {
    const element = Object.assign(document.createElement("div"), { className: style, textContent: text });
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    return element;
  });
  document.querySelector("main").replaceChildren(...elements);
};
