// Each item's menu. One opens on hover or focus, the other on a click.
import { markup, showBeside } from "./parts.js";

const LINGER_MS = 200;
let open = null;
let leaving = null;

const triggerOf = (host) => host.querySelector("[aria-haspopup]");

function close() {
  if (!open) return;
  const menu = open.querySelector(".menu");
  if (menu.matches(":popover-open")) menu.hidePopover();
  triggerOf(open).ariaExpanded = "false";
  open = null;
}

async function show(host) {
  clearTimeout(leaving);
  if (open === host) return;
  close();
  open = host;
  const menu = host.querySelector(".menu");
  const controls = menu.children.length ? null : await markup({ item: host.closest("[data-item]").dataset.item });
  if (open !== host) return;
  if (!menu.children.length) menu.innerHTML = controls;
  showBeside(menu, triggerOf(host));
  triggerOf(host).ariaExpanded = "true";
}

function onArrival({ target }) {
  const host = target.closest?.("[data-opens-on=hover]");
  if (host) show(host);
  else if (open?.dataset.opensOn === "hover") {
    clearTimeout(leaving);
    leaving = setTimeout(() => open?.querySelector(":focus-visible") || close(), LINGER_MS);
  }
}

document.addEventListener("mouseover", onArrival);
document.addEventListener("focusin", onArrival);
document.addEventListener("click", ({ target }) => {
  const host = target.closest(".menu-host");
  if (!host) close();
  else if (host.dataset.opensOn === "click" && triggerOf(host).contains(target)) {
    if (open === host) close();
    else show(host);
  }
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
// After every other listener, so that the form is still in view while it is sent.
window.addEventListener("submit", close);
document.addEventListener(
  "scroll",
  () => open?.querySelector(":popover-open") && showBeside(open.querySelector(".menu"), triggerOf(open)),
  true,
);
