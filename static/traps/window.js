// A floating panel, moved by dragging or with the arrow keys. A classic script, so that it is in place from the start.

/* global sight */
(() => {
  const KEY_STEP_PX = 80;
  const MARGIN_PX = 10;
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const TAB_STOPS = ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
  const panel = document.currentScript.previousElementSibling;
  const handle = panel.querySelector(".handle");
  const stage = panel.parentElement;
  const [leadX, leadY] = panel.dataset.lead.split(" ").map(Number);
  const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

  function put(left, top) {
    panel.style.left = `${Math.round(left)}px`;
    panel.style.top = `${Math.round(top)}px`;
  }

  // Until it is moved, it stays with its item, and scrolls with it.
  function settle() {
    const item = stage.querySelector(`[data-item="${panel.dataset.beside}"]`) ?? stage;
    const slot = item.querySelector(".slot").getBoundingClientRect();
    const frame = stage.getBoundingClientRect();
    panel.style.minWidth = `${Math.min(slot.width + 2 * MARGIN_PX, frame.width)}px`;
    panel.style.minHeight = `${slot.height + 2 * MARGIN_PX}px`;
    const left = slot.left - frame.left - (panel.offsetWidth - slot.width) * leadX;
    const top = slot.top - frame.top - (panel.offsetHeight - slot.height) * leadY;
    put(clamp(left, 0, frame.width - panel.offsetWidth), Math.max(top, 0));
  }

  const resizes = new ResizeObserver(settle);
  resizes.observe(stage);
  document.fonts.ready.then(() => panel.popover || settle());
  settle();

  function move(across, down) {
    const { left, top, width } = panel.getBoundingClientRect();
    if (!panel.popover) {
      // Into the top layer, where no pane clips it.
      resizes.disconnect();
      panel.style.width = `${width}px`;
      panel.popover = "manual";
      panel.showPopover();
    }
    put(clamp(left + across, -width / 2, innerWidth - width / 2), clamp(top + down, 0, innerHeight - handle.offsetHeight));
  }

  let grip = null;
  panel.addEventListener("mousedown", (event) => {
    event.preventDefault();
    grip = event;
  });
  document.addEventListener("mousemove", (event) => {
    if (!grip) return;
    move(event.clientX - grip.clientX, event.clientY - grip.clientY);
    grip = event;
  });
  document.addEventListener("mouseup", () => (grip = null));

  handle.addEventListener("keydown", (event) => {
    if (!(event.key in DIRECTIONS)) return;
    event.preventDefault();
    move(...DIRECTIONS[event.key].map((direction) => direction * KEY_STEP_PX));
  });

  // A covered control takes no focus. Tab leads to the handle until the panel is moved, and otherwise passes over it.
  let lastKey = null;
  document.addEventListener("keydown", (event) => (lastKey = event));
  document.addEventListener("keyup", () => (lastKey = null));
  stage.addEventListener("focusin", ({ target }) => {
    if (panel.contains(target)) return;
    target.scrollIntoView({ block: "nearest" });
    if (sight.stateOf(target) !== "covered") return;
    if (lastKey?.key !== "Tab" || !(lastKey.shiftKey || panel.popover)) return handle.focus();
    const stops = [...document.querySelectorAll(TAB_STOPS)].filter((stop) => stop.checkVisibility({ checkVisibilityCSS: true }));
    (stops[stops.indexOf(target) + (lastKey.shiftKey ? -1 : 1)] ?? handle).focus();
  });
})();
