// The middle of the part of the window that shows an element's list: its pane if it has one, else the page.
(element) => {
  const scrolls = (pane) => /auto|scroll/.test(getComputedStyle(pane).overflowY) && pane.scrollHeight > pane.clientHeight;
  let pane = element.parentElement;
  while (pane && !scrolls(pane)) pane = pane.parentElement;
  const box = pane?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  return [(box.left + box.right) / 2, (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2];
};
