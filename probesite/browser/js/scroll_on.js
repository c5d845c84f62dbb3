(pane, heights) => {
  const before = pane.scrollTop;
  pane.scrollBy({ top: pane.clientHeight * heights, behavior: "instant" });
  return pane.scrollTop !== before;
};
