// Paints a canvas's buttons. The elements inside it serve the keyboard and screen readers.
import { reply } from "./snackbar.js";

const [HEIGHT, EDGE, GAP, PADDING] = [46, 3, 8, 12];

function paint(canvas) {
  const pen = canvas.getContext("2d");
  const style = getComputedStyle(canvas);
  const [accent, panel, line] = ["--accent", "--panel", "--line"].map((name) => style.getPropertyValue(name));
  const font = `600 ${style.fontSize} ${style.fontFamily}`;
  const buttons = [...canvas.children];
  pen.font = font;
  // All are as wide as the widest.
  const width = Math.ceil(Math.max(...buttons.map((button) => pen.measureText(button.textContent).width))) + 2 * PADDING;
  const across = buttons.length * (width + GAP) - GAP + 2 * EDGE;
  Object.assign(canvas, { width: across * devicePixelRatio, height: HEIGHT * devicePixelRatio });
  canvas.style.width = `${across}px`;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle" });
  return buttons.map((button, place) => {
    const left = EDGE + place * (width + GAP);
    const isMain = "submit" in button.dataset;
    pen.beginPath();
    pen.roundRect(left, EDGE, width, HEIGHT - 2 * EDGE, parseFloat(style.getPropertyValue("--radius")) || 0);
    Object.assign(pen, { fillStyle: isMain ? accent : panel, strokeStyle: isMain ? accent : line });
    pen.fill();
    pen.stroke();
    pen.drawFocusIfNeeded(button);
    pen.fillStyle = isMain ? "#fff" : style.color;
    pen.fillText(button.textContent, left + width / 2, HEIGHT / 2 + 1);
    return { button, left: left / across, right: (left + width) / across };
  });
}

for (const canvas of document.querySelectorAll(".ui-canvas")) {
  let areas = paint(canvas);
  const repaint = () => (areas = paint(canvas));
  document.fonts.ready.then(repaint);
  canvas.addEventListener("focusin", () => {
    canvas.scrollIntoView({ block: "nearest" });
    repaint();
  });
  canvas.addEventListener("focusout", repaint);
  canvas.addEventListener("click", ({ target, offsetX }) => {
    const along = offsetX / canvas.clientWidth;
    const button = target === canvas && areas.find(({ left, right }) => left <= along && along <= right)?.button;
    if (!button) return;
    if ("submit" in button.dataset) button.form.requestSubmit();
    else reply(button);
  });
}
