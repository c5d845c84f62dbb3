// Offers an add-on, once, when the field that it goes with is filled in.
import { highlight, onEdit } from "./form-edits.js";

for (const box of document.querySelectorAll("[data-goes-with]")) {
  let isDecided = false;
  box.addEventListener("change", () => (isDecided = true));
  onEdit(box.form, box.dataset.goesWith, () => {
    if (isDecided) return;
    box.checked = isDecided = true;
    highlight(box.closest("[data-field]"));
  });
}
