// Saving one lens loads the page again. What was typed for the others comes back, marked as not saved.
import { keepDraft } from "./drafts.js";

for (const form of document.querySelectorAll(".lens-form")) {
  keepDraft(form, form.dataset.draft, (hasDraft) => {
    form.querySelector(".badge").hidden = !hasDraft;
    if (hasDraft) form.closest("details").open = true;
  });
}
