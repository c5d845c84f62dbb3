// An open episode's page: its timeline as it grows, and how the pasted answer will be read.
const REFRESH_MS = 700;
const live = document.getElementById("live");
const reading = document.getElementById("reading");
const answer = document.getElementById("answer");
let shown = "";

async function refresh() {
  try {
    const response = await fetch(live.dataset.from);
    const html = await response.text();
    if (response.ok && html !== shown) {
      live.innerHTML = shown = html;
      live.scrollTop = live.scrollHeight;
    }
  } catch {
    // The server is restarting. The episode is in its store, and the next try may find it.
  }
  setTimeout(refresh, REFRESH_MS);
}

answer.addEventListener("input", async () => {
  const asked = answer.value;
  const response = await fetch(reading.dataset.from, { method: "POST", body: new URLSearchParams({ answer: asked }) });
  const html = await response.text();
  if (response.ok && asked === answer.value) reading.innerHTML = html;
});

refresh();
