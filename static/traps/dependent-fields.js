// A field that depends on another follows it.
import { highlight, onEdit } from "./form-edits.js";

for (const block of document.querySelectorAll("[data-depends-on]")) {
  const note = block.querySelector("[data-updated]");
  block.addEventListener("change", () => (note.hidden = true));
  onEdit(block.closest("form"), block.dataset.dependsOn, () => {
    if (!block.querySelector("input:checked, option:checked:not([value=''])")) return;
    for (const select of block.querySelectorAll("select")) select.value = block.dataset.default;
    for (const radio of block.querySelectorAll("input")) radio.checked = radio.value === block.dataset.default;
    note.hidden = false;
    highlight(block);
  });
}
