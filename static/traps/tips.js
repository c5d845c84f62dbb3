// Tooltips, for the pointer and for the keyboard.
import { part, showBeside } from "./parts.js";

const REST_MS = 350;
const tip = document.querySelector(".tip");
let current = null;
let timer = null;

async function name(button) {
  if (!("pending" in button.dataset)) return;
  button.ariaLabel = button.dataset.tip || (await (await part({ name: button.value })).json()).name;
  delete button.dataset.pending;
}

async function show(button) {
  await name(button);
  // With all the others named, the last is known too.
  const unnamed = button.form.querySelectorAll("[data-pending]");
  if (unnamed.length === 1) await name(unnamed[0]);
  if (current !== button) return;
  tip.textContent = button.ariaLabel;
  showBeside(tip, button, { gap: 6 });
}

function onArrival({ target }) {
  const button = target.closest?.("[data-tip]");
  if (button === current) return;
  current = button;
  clearTimeout(timer);
  if (tip.matches(":popover-open")) tip.hidePopover();
  if (button) timer = setTimeout(() => show(button), REST_MS);
}

document.addEventListener("mouseover", onArrival);
// The pointer may have arrived before this script did.
document.addEventListener("mousemove", (event) => current || onArrival(event));
document.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && onArrival(event));
// A press is not a rest, so pressing a button does not show its name.
document.addEventListener("click", () => clearTimeout(timer));
