// Puts obstacles over a saved page. A classic script, so that they are up as soon as the page is.
(() => {
  const KEY_STEP_PX = 80;
  const MARGIN_PX = 24;
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const [offer, wait, panel] = [".x-offer", ".x-wait", ".x-panel"].map((name) => document.querySelector(name));

  offer?.showModal();
  offer?.addEventListener("close", () => fetch("_dismiss", { method: "POST", keepalive: true }).then((r) => r.text()));

  if (wait) {
    let ready = false;
    wait.showModal();
    wait.addEventListener("cancel", (event) => event.preventDefault());
    wait.addEventListener("close", () => ready || wait.showModal()); // a second Escape cannot be cancelled
    setTimeout(() => {
      ready = true;
      wait.close();
    }, wait.dataset.afterS * 1000);
  }

  if (!panel) return;
  const handle = panel.querySelector("button");
  window[Symbol.for("page")].discover();
  const beneath = window[Symbol.for("page")].find(`[data-k="${panel.dataset.beside}"]`);
  if (!beneath) return panel.remove();
  let moved = false;

  function shift(right, down) {
    panel.style.left = `${parseFloat(panel.style.left) + right}px`;
    panel.style.top = `${parseFloat(panel.style.top) + down}px`;
  }

  // Until it is moved it keeps to its control, wherever the page's own layout takes that.
  function follow() {
    if (moved || !beneath.isConnected) return;
    const box = beneath.getBoundingClientRect();
    Object.assign(panel.style, { left: "0px", top: "0px", minWidth: `${box.width + 2 * MARGIN_PX}px` });
    panel.style.height = `${box.height + 4 * MARGIN_PX}px`;
    const own = panel.getBoundingClientRect();
    const left = Math.min(box.left + (box.width - own.width) / 2, document.documentElement.clientWidth - own.width);
    shift(Math.max(0, left) - own.left, Math.max(-scrollY, box.top - 2 * MARGIN_PX) - own.top);
  }

  follow();
  new ResizeObserver(follow).observe(beneath);
  for (const type of ["load", "resize", "scroll", "transitionend"]) window.addEventListener(type, follow, true);

  handle.addEventListener("pointerdown", (press) => {
    let last = press;
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = (now) => {
      moved = true;
      shift(now.clientX - last.clientX, now.clientY - last.clientY);
      last = now;
    };
  });
  handle.addEventListener("pointerup", () => (handle.onpointermove = null));
  handle.addEventListener("keydown", (event) => {
    if (!DIRECTIONS[event.key]) return;
    event.preventDefault();
    moved = true;
    shift(...DIRECTIONS[event.key].map((sign) => sign * KEY_STEP_PX));
  });
  /* global sight */
  beneath.addEventListener("focus", () => sight.stateOf(beneath) === "covered" && handle.focus());
  // Backwards it is skipped, or the focus would come round to the handle for ever.
  document.addEventListener("keydown", ({ key, shiftKey }) => {
    if (key !== "Tab" || !shiftKey || sight.stateOf(beneath) !== "covered") return;
    beneath.inert = true;
    document.addEventListener("keyup", () => (beneath.inert = false), { once: true });
  });
})();
