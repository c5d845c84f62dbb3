// Only the rows in view, and a few beside them, are in the document.

const pane = document.getElementById("pane");
const track = document.getElementById("rows");
const ROW_PX = 52;
const SPARE_ROWS = 1;
let wanted = 0;
let latest = 0;

const firstInView = () => Math.max(0, Math.floor(pane.scrollTop / ROW_PX) - SPARE_ROWS);

async function load({ changed = null } = {}) {
  const [first, turn] = [(wanted = firstInView()), ++latest];
  const count = Math.ceil(pane.clientHeight / ROW_PX) + 2 * SPARE_ROWS;
  const html = await (await fetch(`rows?from=${first}&count=${count}`)).text();
  changed?.removeAttribute("aria-rowindex");
  if (turn !== latest) return;
  // A row that stays keeps its element, and with it the focus.
  const fresh = [...document.createRange().createContextualFragment(html).children];
  const rows = fresh.map((row) => track.querySelector(`[aria-rowindex="${row.ariaRowIndex}"]`) ?? row);
  for (const row of [...track.children]) if (!rows.includes(row)) row.remove();
  rows.forEach((row, place) => row.isConnected || track.insertBefore(row, track.children[place] ?? null));
  track.style.setProperty("--first", first);
}

pane.addEventListener("scroll", () => firstInView() !== wanted && load());
window.addEventListener("resize", () => load());
track.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const body = new URLSearchParams(new FormData(form));
  await (await fetch("assign", { method: "POST", body, keepalive: true })).text();
  load({ changed: form.closest("[role=row]") });
});
