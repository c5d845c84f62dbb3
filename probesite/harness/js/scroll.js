([pane, heights]) => {
  const scroller = pane ?? document.scrollingElement;
  const before = scroller.scrollTop;
  scroller.scrollBy({ top: (pane?.clientHeight ?? innerHeight) * heights, behavior: "instant" });
  const share = scroller.scrollTop / Math.max(1, scroller.scrollHeight - scroller.clientHeight);
  return scroller.scrollTop === before ? null : Math.round(100 * share);
};
