// A finished episode's page drops the draft that was graded, and shows one that was not.
import { readDraft, writeDraft } from "./drafts.js";

const unsent = document.getElementById("unsent");
const draft = readDraft(unsent.dataset.episode);
const text = [draft?.values.answer, draft?.values.reasoning].filter(Boolean).join("\n\n");

function discard() {
  writeDraft(unsent.dataset.episode, null);
  unsent.hidden = true;
}

unsent.querySelector("button").addEventListener("click", discard);
if (text && !draft.sent) {
  unsent.querySelector(".verbatim").textContent = text;
  unsent.hidden = false;
} else discard();
