// Whether a person could act on an element at this instant.
// It is asked inside event handlers: observers and polling miss a scroll that is followed at once by a click.

/* exported sight */
const sight = (() => {
  const SAMPLES = [0.5, 0.15, 0.85];

  const parentOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host;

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

  function stateOf(element) {
    if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return "hidden";
    if (element.matches(":disabled, [aria-busy=true] *")) return "disabled";
    const area = clip(element.getBoundingClientRect(), window);
    if (!area) return "offscreen";
    if (element.closest("[data-running]")) return "moving";
    let state = "offscreen";
    for (const point of pointsOf(area)) {
      const here = stateAt(element, ...point);
      if (here === "actionable") return inReach(element);
      if (here === "covered" && state !== here && liesUnderOneSheet(element, area, point)) return here;
      if (here === "covered") state = here;
    }
    return state;
  }

  // A point at which a pointer would reach it, or null.
  function pointOn(element) {
    const area = clip(element.getBoundingClientRect(), window);
    return (area && pointsOf(area).find((point) => stateAt(element, ...point) === "actionable")) ?? null;
  }

  return { stateOf, inReach, pointOn };
})();
