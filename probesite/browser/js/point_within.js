// A point of a saved page's element that a pointer can reach, from its corner. A bar may lie over either edge.
/* global sight */
(element) => {
  for (const block of [null, "center", "start", "end"]) {
    if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const point = sight.pointOn(element);
    const box = element.getBoundingClientRect();
    if (point) return [point[0] - box.left, point[1] - box.top];
  }
  return null;
};
