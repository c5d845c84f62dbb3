// Completes a form from one that was saved on this device, and says where that differs from the account.
import { highlight, onEdit } from "./form-edits.js";

for (const input of document.querySelectorAll("[data-saved]")) {
  const note = input.closest("[data-field]").querySelector("[data-mismatch]");
  const compare = () => (note.hidden = input.value.trim() === input.dataset.saved);
  let pending = input.dataset.autofill;

  onEdit(input.form, null, ({ target }) => {
    if (pending && target !== input) {
      input.value = pending;
      highlight(input);
    }
    pending = null;
    compare();
  });
  note.querySelector("button").addEventListener("click", () => {
    input.value = input.dataset.saved;
    input.focus();
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  compare();
}
