// An open episode's page: its timeline as it grows, how the pasted answer will be read, and whether the server is there.
import { keepDraft } from "./drafts.js";
import { beforeSending, confirmed } from "./submitting.js";

const REFRESH_MS = 700;
const TYPING_MS = 150;
const PATIENCE_MS = { GET: 8000, POST: 60000 };
const LOST = "The server is not answering, so this page is out of date. It keeps trying, and what you typed is kept.";
const [live, reading, form, connection] = ["live", "reading", "finish", "connection"].map((id) => document.getElementById(id));
let shown = null;
let lastAsked = 0;
let typing;

/** Resolves to the reply's HTML, or to the problem that there was. */
async function load(url, method = "GET", body = undefined) {
  try {
    const response = await fetch(url, { method, body, signal: AbortSignal.timeout(PATIENCE_MS[method]) });
    const html = await response.text();
    if (!response.ok) {
      const refusal = new DOMParser().parseFromString(html, "text/html").getElementById("refusal");
      return { problem: `${refusal?.textContent ?? `The server answered with error ${response.status}.`} What you typed is kept.` };
    }
    if (response.headers.get("Episode-State") === live.dataset.state) return { html };
    location.reload();
    return new Promise(() => {});
  } catch {
    return { problem: LOST };
  }
}

function showProblem(problem = "") {
  connection.hidden = !problem;
  if (connection.textContent !== problem) connection.textContent = problem;
}

async function refresh() {
  const { html, problem } = await load(live.dataset.from);
  showProblem(problem);
  if (problem) shown = null;
  else if (html !== shown) {
    const follows = shown === null || live.scrollHeight - live.scrollTop - live.clientHeight < 30;
    live.innerHTML = shown = html;
    if (follows) live.scrollTop = live.scrollHeight;
    preview(); // how firmly an answer must be worded depends on what was done
  }
  setTimeout(refresh, REFRESH_MS);
}

async function preview() {
  const asked = ++lastAsked;
  const { html, problem } = await load(reading.dataset.from, "POST", new URLSearchParams(new FormData(form)));
  const content = problem ? null : Object.assign(document.createElement("span"), { innerHTML: html });
  if (asked === lastAsked) reading.replaceChildren(content ?? (problem === LOST ? "" : problem));
  return { problem, question: content?.querySelector("[data-ask]")?.dataset };
}

keepDraft(form, form.dataset.episode);
form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(preview, TYPING_MS);
});
beforeSending(form, async () => {
  const { problem, question } = await preview();
  showProblem(problem);
  return !problem && (!question || confirmed(question));
});
refresh();
