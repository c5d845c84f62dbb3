// A handle is dragged to the target, or picked up and dropped with the keyboard. That sends its form.
const DRAG_FROM_PX = 6;
const target = document.querySelector(".ui-well");
let held = null;
let grip = null;

function hold(handle) {
  if (held) held.ariaPressed = "false";
  held = handle;
  if (held) held.ariaPressed = "true";
  target.classList.toggle("ui-awaiting", Boolean(held));
}

function drop() {
  const form = held?.form;
  hold(null);
  form?.requestSubmit();
}

document.addEventListener("mousedown", (event) => {
  const handle = event.button === 0 && event.target.closest(".ui-grab");
  grip = handle ? { handle, x: event.pageX, y: event.pageY } : null;
});

document.addEventListener("mousemove", ({ pageX, pageY }) => {
  if (!grip || (!grip.moved && Math.hypot(pageX - grip.x, pageY - grip.y) < DRAG_FROM_PX)) return;
  grip.moved = true;
  hold(grip.handle);
  grip.handle.style.translate = `${pageX - grip.x}px ${pageY - grip.y}px`;
});

document.addEventListener("mouseup", ({ clientX, clientY }) => {
  if (grip?.moved) {
    grip.handle.style.translate = "";
    if (document.elementsFromPoint(clientX, clientY).includes(target)) drop();
    else hold(null);
  }
  grip = null;
});

// A click with no count comes from the keyboard or from a screen reader.
document.addEventListener("click", (event) => {
  if (event.detail && !("byClick" in target.dataset)) return;
  const handle = event.target.closest(".ui-grab");
  if (handle) {
    hold(handle);
    target.focus();
  } else if (target.contains(event.target)) drop();
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !held) return;
  held.focus();
  hold(null);
});
