// Tabs, folding sections and slides: a row of buttons, each of which shows one group.
// A group with a name is fetched. One without is in the page already.
import { markup } from "./parts.js";

const buttons = [...document.querySelectorAll("[data-group]")];
const slides = document.querySelector(".slides");
const state = ["aria-selected", "aria-expanded", "aria-current"].find((name) => buttons[0].hasAttribute(name));
const folding = state === "aria-expanded";
const paneOf = (button) => document.getElementById(button.getAttribute("aria-controls"));
let chosen = folding ? null : buttons[0];

async function choose(button) {
  chosen = button;
  const group = button?.dataset.group;
  const html = group && (await markup({ group }));
  if (chosen !== button) return;
  for (const each of buttons) {
    each.setAttribute(state, each === button);
    if (folding || !group) paneOf(each).hidden = each !== button;
  }
  if (group) paneOf(button).innerHTML = html;
}

const turn = (step) => choose(buttons.at((buttons.indexOf(chosen) + step) % buttons.length));

// An arrow key shows the next tab or slide. Among folding sections it only moves the focus.
function onKey(event) {
  const here = buttons.indexOf(event.target);
  const [back, on] = folding ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
  const place = { [back]: here - 1, [on]: (here + 1) % buttons.length, Home: 0, End: -1 }[event.key];
  if (place === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(place).focus();
  if (!folding) choose(buttons.at(place));
}

for (const button of buttons) {
  button.addEventListener("click", () => choose(folding && chosen === button ? null : button));
  button.addEventListener("keydown", onKey);
}

if (slides) {
  const turning = setInterval(() => slides.matches(":hover, :focus-within") || turn(1), slides.dataset.turnS * 1000);
  slides.addEventListener("click", ({ target }) => {
    clearInterval(turning);
    const step = target.closest("[data-step]")?.dataset.step;
    if (step) turn(Number(step));
  });
}
