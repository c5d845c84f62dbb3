// Scrolls the list to and fro, and stops while the pointer rests on it or the focus is in it.
const FRAME_MS = 25;
const REST_MS = 300;
const ticker = document.querySelector(".ticker");
const track = ticker.querySelector(".window > *");
const reach = Number(ticker.dataset.reach);
let travelled = 0;
let resting = false;
let timer = null;

const update = () => ticker.toggleAttribute("data-running", !resting && !ticker.matches(":focus-within"));

setInterval(() => {
  if (!ticker.hasAttribute("data-running")) return;
  travelled += (ticker.dataset.speed * FRAME_MS) / 1000;
  track.style.top = `${Math.round(Math.abs((travelled % (2 * reach)) - reach) - reach)}px`;
}, FRAME_MS);

function onPointer({ target }) {
  if (ticker.contains(target)) {
    timer ??= setTimeout(() => {
      resting = true;
      update();
    }, REST_MS);
    return;
  }
  clearTimeout(timer);
  timer = null;
  resting = false;
  update();
}

document.addEventListener("mouseover", onPointer);
// The pointer may have arrived before this script did.
document.addEventListener("mousemove", onPointer);
document.addEventListener("focusin", update);
