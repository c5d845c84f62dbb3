// The words of whatever lies over the middle of an element; null if nothing does.
(element) => {
  const parentOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host;
  const holds = (outer, node) => Boolean(node) && (node === outer || holds(outer, parentOf(node)));
  const onTop = () => {
    const { left, top, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    const found = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
    return holds(element, found) || found?.closest("label")?.control === element ? element : found;
  };
  // A sticky bar covers things only until they are scrolled clear of it.
  if (onTop() !== element) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const cover = onTop();
  if (!cover || cover === element) return null;
  const dialog = document.querySelector(":modal, [aria-modal=true]");
  return ((dialog ?? cover).innerText ?? "").replace(/\s+/g, " ").trim().slice(0, 160);
};
