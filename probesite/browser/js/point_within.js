// A point of a saved page's element that a pointer can reach, from its corner. A bar may lie over either edge.
(element) => {
  const { pointOn } = top[Symbol.for("page")];
  for (const block of [null, "center", "start", "end"]) {
    if (block) element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const point = pointOn(element);
    const box = element.getBoundingClientRect();
    if (point) return [point[0] - box.left, point[1] - box.top];
  }
  return null;
};
