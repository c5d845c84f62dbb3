// Sends each form once, and asks first where that cannot be taken back.
import { changesIn, readDraft } from "./drafts.js";

const RESEND_AFTER_MS = 4000; // for a person who stopped the page from loading
const dialog = document.getElementById("question");
const checks = new Map();
const busy = new Set();
let cleared = null;

/** Resolves to whether the person said yes. */
export function confirmed({ ask, why, yes }) {
  dialog.querySelector("h2").textContent = ask;
  dialog.querySelector("#question-text").textContent = why;
  dialog.querySelector("[value=yes]").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/** `check` returns whether the form may be sent, or a promise of that. */
export const beforeSending = (form, check) => checks.set(form, check);

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || form === cleared) return;
  if (busy.has(form)) return event.preventDefault();
  busy.add(form);
  let allowed = checks.get(form)?.() ?? true;
  if (allowed !== true) {
    event.preventDefault();
    if ((allowed = await allowed)) {
      cleared = form;
      form.requestSubmit();
      cleared = null;
    }
  }
  setTimeout(() => busy.delete(form), allowed ? RESEND_AFTER_MS : 0);
});
addEventListener("pageshow", () => busy.clear());

for (const form of document.querySelectorAll("form[data-ask]")) beforeSending(form, () => confirmed(form.dataset));

const endPass = document.getElementById("end-pass");
beforeSending(endPass, () => {
  const open = document.getElementById("finish");
  const others = endPass.dataset.waiting.split(" ").filter((id) => id !== open?.dataset.episode);
  const reasons = [
    open && changesIn(open) && "The answer that you pasted here is not graded, and would not be in the run.",
    open && !changesIn(open) && document.querySelector("#live time") && "The agent has begun this task, which would not be in the run.",
    others.some(readDraft) && "Another task has a pasted answer that is not graded, and would not be in the run.",
    endPass.dataset.finished === "0" && "No task is finished, so the pass would leave no run.",
  ].filter(Boolean);
  return !reasons.length || confirmed({ ask: "End the pass here?", why: reasons.join(" "), yes: "End it anyway" });
});
