// Sends an item's action without leaving the page, and shows what came of it.
const toast = document.querySelector(".toast");
const undo = toast.querySelector("button");

function show({ item, marks, message, can_undo: canUndo, counts }) {
  const element = document.querySelector(`[data-item="${item}"]`);
  if (element) {
    element.dataset.marks = Object.keys(marks).join(" ");
    const chips = Object.values(marks).map((textContent) => Object.assign(document.createElement("span"), { textContent }));
    element.querySelector(".marks").replaceChildren(...chips);
  }
  for (const counter of document.querySelectorAll("[data-count]")) {
    counter.textContent = Number(counter.textContent) + (counts[counter.dataset.count] ?? 0);
  }
  undo.hidden = !canUndo;
  toast.querySelector("p").textContent = message;
  if (!toast.matches(":popover-open")) toast.showPopover();
}

async function send(body) {
  body.set("background", "");
  const response = await fetch("change", { method: "POST", body, keepalive: true });
  show(response.ok ? await response.json() : { counts: {}, message: "That did not go through." });
  undo.value = body.get("k");
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".controls")) return;
  event.preventDefault();
  send(new URLSearchParams(new FormData(event.target, event.submitter)));
});

undo.addEventListener("click", () => send(new URLSearchParams({ k: undo.value, undo: "" })));
