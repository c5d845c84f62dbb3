// Each item's menu. One opens on hover or focus, the other on a click.
import { markup, showBeside } from "./parts.js";

const LINGER_MS = 200;
let open = null;
let leaving = null;

const triggerOf = (host) => host.querySelector("[aria-haspopup]");

function close() {
  if (!open) return;
  const menu = open.querySelector("[popover]");
  if (menu.matches(":popover-open")) menu.hidePopover();
  triggerOf(open).ariaExpanded = "false";
  open = null;
}

async function show(host) {
  clearTimeout(leaving);
  if (open === host) return;
  close();
  open = host;
  const menu = host.querySelector("[popover]");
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
// After Escape, the pointer and the focus are on the trigger already, and will not arrive again.
document.addEventListener("mousemove", (event) => open || onArrival(event));
document.addEventListener("click", ({ target, isTrusted }) => {
  const host = target.closest(".menu-host");
  if (!host) return close();
  if (!triggerOf(host).contains(target)) return;
  if (host.dataset.opensOn === "click" && open === host) close();
  else if (host.dataset.opensOn === "click" || isTrusted) show(host);
});
document.addEventListener("keydown", (event) => {
  const host = event.target.closest?.(".menu-host");
  if (event.key === "Escape") {
    if (host && host === open) triggerOf(host).focus();
    close();
  } else if (host && /^Arrow(Down|Up)$/.test(event.key)) {
    event.preventDefault();
    if (open !== host) return show(host);
    const entries = [...host.querySelectorAll("[popover] button")];
    const here = entries.indexOf(event.target);
    entries.at(event.key === "ArrowDown" ? (here + 1) % entries.length : Math.max(here, 0) - 1)?.focus();
  }
});
// After every other listener, so that the form is still in view while it is sent.
window.addEventListener("submit", (event) => event.defaultPrevented && close());
document.addEventListener(
  "scroll",
  () => open?.querySelector(":popover-open") && showBeside(open.querySelector("[popover]"), triggerOf(open)),
  true,
);
