// Moves a pane down by a little over half its height, so that a sticky bar hides no row for good.
(pane) => {
  const before = pane.scrollTop;
  pane.scrollBy({ top: pane.clientHeight * 0.6, behavior: "instant" });
  return pane.scrollTop !== before;
};
