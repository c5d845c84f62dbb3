// Parts of the page that are fetched when they are wanted.
export const part = (query) => fetch(`part?${new URLSearchParams(query)}`);

export const markup = async (query) => (await part(query)).text();

// Shows a popover under its anchor, or over it where there is no room, and within the window.
export function showBeside(popover, anchor, { gap = 0 } = {}) {
  if (!popover.matches(":popover-open")) popover.showPopover();
  const box = anchor.getBoundingClientRect();
  const { width, height } = popover.getBoundingClientRect();
  const below = box.bottom + gap + height <= innerHeight;
  popover.style.top = `${Math.round(below ? box.bottom + gap : box.top - gap - height)}px`;
  popover.style.left = `${Math.round(Math.max(4, Math.min((box.left + box.right - width) / 2, innerWidth - width - 4)))}px`;
}
