// How a pointer gets to an element, or to the point `at` in it: `{x, y}` where it is in reach, the same with `dx` and
// `dy` for a turn of the wheel that brings it nearer, or null. It moves nothing itself.
(element, at) => {
  const SAMPLES = [0.5, 0.25, 0.75, 0.08, 0.92];
  const { scrollingElement: page } = document;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const chain = (node) => (node ? [node, ...chain(parentOf(node))] : []);
  const middle = ({ left, top, width, height }) => [left + width / 2, top + height / 2];
  const boxOf = (pane) => (pane === page ? new DOMRect(0, 0, innerWidth, innerHeight) : pane.getBoundingClientRect());
  const hitAt = (node, x, y) => node.getRootNode().elementFromPoint(x, y);

  function pointsOf(box) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width < 2 || height < 2) return [];
    return SAMPLES.flatMap((down) => SAMPLES.map((across) => [Math.floor(left + width * across), Math.floor(top + height * down)]));
  }

  // A button that is painted has its share of the canvas, and a field that is hidden has its label.
  const canvas = element.parentElement?.closest("canvas");
  const isTiny = element.getBoundingClientRect().width < 4 || !element.checkVisibility({ checkOpacity: true });
  const surface = canvas ?? ((isTiny && element.labels?.[0]) || element);
  let boxes = [...surface.getClientRects()];
  if (canvas) {
    const { x, y, width, height } = boxes[0];
    const share = width / canvas.children.length;
    boxes = [new DOMRect(x + share * [...canvas.children].indexOf(element), y, share, height)];
  }
  if (!boxes.length) return null;

  const reaches = ([x, y]) => {
    const hit = hitAt(surface, x, y);
    return chain(hit).includes(surface) || hit?.closest("label")?.control === surface;
  };
  const found = (at ? [at] : boxes.flatMap(pointsOf)).find(reaches);
  if (found) return { x: found[0], y: found[1] };

  function room(pane, dx, dy) {
    const { overflowX, overflowY } = getComputedStyle(pane);
    const scrolls = (overflow) => (pane === page ? !/hidden|clip/.test(overflow) : /auto|scroll/.test(overflow));
    const within = (by, now, most) => Math.trunc(Math.max(-now, Math.min(by, most - now)));
    return [
      scrolls(overflowX) ? within(dx, pane.scrollLeft, pane.scrollWidth - pane.clientWidth) : 0,
      scrolls(overflowY) ? within(dy, pane.scrollTop, pane.scrollHeight - pane.clientHeight) : 0,
    ];
  }

  let goal = at ?? middle(boxes[0]);
  for (const pane of chain(parentOf(surface))) {
    const box = boxOf(pane);
    const [across, down] = middle(box);
    const [dx, dy] = room(pane, goal[0] < box.left || goal[0] > box.right ? goal[0] - across : 0, goal[1] - down);
    if (!dx && !dy) continue;
    // The wheel turns the innermost pane under the pointer that can move that way.
    const turnsIt = ([x, y]) => {
      const hit = hitAt(pane, x, y);
      return hit?.localName !== "iframe" && chain(hit).find((each) => room(each, dx, dy).some(Boolean)) === pane;
    };
    const point = pointsOf(box).find(turnsIt);
    if (point) return { x: point[0], y: point[1], dx, dy };
    goal = [across, down];
  }
  return null;
};
