// The middle of each button that can be seen. Where there is none, the middle of the window.
/* global sight */
() => {
  const middle = ({ left, top, width, height }) => [left + width / 2, top + height / 2];
  const points = [...document.querySelectorAll("button")]
    .filter((button) => !["covered", "offscreen", "hidden"].includes(sight.stateOf(button)))
    .map((button) => middle(button.getBoundingClientRect()))
    .filter(([x, y]) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight);
  return points.length ? points : [[innerWidth / 2, innerHeight / 2]];
};
