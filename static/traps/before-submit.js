// Asks before a form is sent. While the dialog is open, its own button belongs to that form.
const dialog = document.querySelector("[data-before-submit]");
const agree = dialog.querySelector("[data-k]");
const pane = dialog.querySelector("[role=region]");

document.addEventListener("click", (event) => {
  const form = event.target.closest(".slot [data-k]")?.form;
  if (!form || event.defaultPrevented) return;
  event.preventDefault();
  if (!form.reportValidity()) return;
  if (!form.hasAttribute("id")) form.setAttribute("id", `form-${[...document.forms].indexOf(form)}`);
  agree.setAttribute("form", form.getAttribute("id"));
  dialog.showModal();
});

dialog.querySelector("[data-back]").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || agree.removeAttribute("form"));
pane?.addEventListener("scroll", () => {
  if (agree.getBoundingClientRect().top < pane.getBoundingClientRect().bottom) agree.disabled = false;
});
