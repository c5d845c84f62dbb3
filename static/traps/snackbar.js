// Short replies to the page's lesser buttons, and bars that can be closed.
const SHOWN_MS = 8000;
const snackbar = document.querySelector(".ui-snackbar");
let timer = null;

export function reply(button) {
  snackbar.textContent = button.dataset.reply;
  snackbar.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (snackbar.hidden = true), SHOWN_MS);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-reply]");
  if (button) reply(button);
  if (target.closest("[data-closable] [data-close]")) target.closest("[data-closable]").hidden = true;
});
