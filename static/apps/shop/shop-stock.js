// Counts the stock check down. The server has said how long is left, so there is nothing more to ask it.
const panel = document.getElementById("stock");
const status = panel.querySelector("[role=status]");
const timer = panel.querySelector("[role=timer]");
const bar = panel.querySelector("progress");
const form = panel.closest("form");
const end = performance.now() + Number(panel.dataset.left);

function finish() {
  status.textContent = status.dataset.then;
  timer.remove();
  bar.remove();
  form.querySelector("[role=alert]")?.remove();
  form.querySelector("button").disabled = false;
}

function tick() {
  const left = end - performance.now();
  if (left <= 0) return finish();
  const seconds = Math.ceil(left / 1000);
  timer.firstElementChild.textContent = `${seconds} second${seconds === 1 ? "" : "s"}`;
  bar.value = bar.max - left;
  setTimeout(tick, Math.ceil(left % 1000) || 1000);
}

tick();
