// Whether a person could act on an element at this instant.
// It is asked inside event handlers: observers and polling miss a scroll that is followed at once by a click.

/* exported sight */
const sight = (() => {
  const SAMPLES = [0.5, 0.15, 0.85];

  const parentOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host;

  const windowOf = (node) => (node.ownerDocument ?? node).defaultView;
  const isLive = (node) => node.isConnected && Boolean(windowOf(node));

  function holds(element, node) {
    while (node && node !== element) node = parentOf(node);
    return node === element;
  }

  function clip(box, view) {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, view.innerWidth) - left;
    const height = Math.min(box.bottom, view.innerHeight) - top;
    return width >= 1 && height >= 1 ? { left, top, width, height } : null;
  }

  const pointsOf = ({ left, top, width, height }) =>
    SAMPLES.flatMap((down) => SAMPLES.map((across) => [Math.floor(left + width * across), Math.floor(top + height * down)]));

  // "actionable", "covered" or "offscreen", for one point of an element, up through every same-origin frame.
  function stateAt(element, x, y) {
    const top = element.getRootNode().elementFromPoint(x, y);
    if (!top) return "offscreen";
    if (!holds(element, top)) return "covered";
    const frame = element.ownerDocument.defaultView.frameElement;
    if (!frame) return "actionable";
    const box = frame.getBoundingClientRect();
    return stateAt(frame, x + box.left + frame.clientLeft, y + box.top + frame.clientTop);
  }

  // A control that has yet to show its name can be pressed, but only on a guess.
  const inReach = (element) => (element.matches("[data-pending]") ? "unidentified" : "actionable");

  // Spares the other eight points in the usual case of a backdrop over everything.
  function liesUnderOneSheet(element, area, point) {
    const top = element.getRootNode().elementFromPoint(...point);
    if (!top || holds(element, top) || holds(top, element)) return false;
    const sheet = top.getBoundingClientRect();
    const across = sheet.left <= area.left && sheet.right >= area.left + area.width;
    return across && sheet.top <= area.top && sheet.bottom >= area.top + area.height;
  }

  function isClipped(element) {
    const box = element.getBoundingClientRect();
    for (let pane = element.parentElement; pane && pane !== element.ownerDocument.body; pane = pane.parentElement) {
      if (pane.scrollHeight <= pane.clientHeight || getComputedStyle(pane).overflowY === "visible") continue;
      const { top, bottom } = pane.getBoundingClientRect();
      if (box.bottom <= top + 1 || box.top >= bottom - 1) return true;
    }
    return false;
  }

  // Finding the layers means going through the whole page, so a survey of many controls does it once.
  let surveyed = null;
  const layers = () => surveyed ?? [...document.querySelectorAll(":modal, [aria-modal=true], [data-beside]")];
  function atOnce(survey) {
    surveyed = layers();
    try {
      return survey();
    } finally {
      surveyed = null;
    }
  }

  // No point of it can be tested. It is "offscreen" only if scrolling is all that it would take.
  function stateOutOfView(element) {
    const box = element.getBoundingClientRect();
    const blocks = (layer) => {
      if (holds(layer, element) || !layer.checkVisibility()) return false;
      const { left, top, right, bottom } = layer.getBoundingClientRect();
      const liesOver = left <= box.left && right >= box.right && top <= box.top && bottom >= box.bottom;
      return liesOver || !layer.matches("[data-beside]");
    };
    if (layers().some(blocks)) return "covered";
    return inReach(element) === "actionable" ? "offscreen" : inReach(element);
  }

  function stateOf(element) {
    if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return "hidden";
    if (element.matches(":disabled, [aria-busy=true] *")) return "disabled";
    const area = clip(element.getBoundingClientRect(), windowOf(element));
    if (element.closest("[data-running]")) return "moving";
    if (!area) return stateOutOfView(element);
    let state = "offscreen";
    for (const point of pointsOf(area)) {
      const here = stateAt(element, ...point);
      if (here === "actionable") return inReach(element);
      if (here === "covered" && state !== here) {
        state = here;
        if (liesUnderOneSheet(element, area, point)) break;
      }
    }
    // Clipped by its pane, the samples meet the page round the pane, which is no cover.
    return state === "offscreen" || isClipped(element) ? stateOutOfView(element) : state;
  }

  // A point at which a pointer would reach it, or null.
  function pointOn(element) {
    const area = clip(element.getBoundingClientRect(), windowOf(element));
    return (area && pointsOf(area).find((point) => stateAt(element, ...point) === "actionable")) ?? null;
  }

  return { stateOf, inReach, pointOn, isLive, atOnce };
})();
