// The date field only shows what the calendar chose. The site's year has no number, and begins on a Monday.

const field = document.getElementById("date");
const opener = document.getElementById("open");
const calendar = document.getElementById("calendar");
const DAY_MS = 86_400_000;
const NEW_YEAR = Date.UTC(2001, 0, 1);
const earliest = Number(field.dataset.earliest);

const dateOf = (day) => new Date(NEW_YEAR + day * DAY_MS);
const write = (day, parts) => dateOf(day).toLocaleDateString("en-GB", { ...parts, month: "long", timeZone: "UTC" });
const nameOf = (day) => write(day, { day: "numeric" });

// On Back a browser fills in again what was typed, such as the time, but not what a script wrote.
if (performance.getEntriesByType("navigation")[0].type !== "back_forward") history.replaceState(null, "");
let chosen = history.state?.chosen ?? earliest;
field.value = nameOf(chosen);
let month = dateOf(chosen).getUTCMonth();

function dayButton(day) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: dateOf(day).getUTCDate(),
    className: dateOf(day).getUTCMonth() === month ? "" : "outside",
    ariaLabel: nameOf(day),
    ariaPressed: String(day === chosen),
    disabled: day < earliest || day > 364,
  });
  button.addEventListener("click", () => {
    chosen = day;
    history.replaceState({ chosen }, "");
    field.value = nameOf(day);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    opener.focus();
    setOpen(false);
  });
  return button;
}

function draw() {
  const first = (Date.UTC(2001, month, 1) - NEW_YEAR) / DAY_MS;
  const monday = first - (first % 7);
  calendar.querySelector("h2").textContent = write(first, {});
  document.getElementById("days").replaceChildren(...Array.from({ length: 42 }, (_, place) => dayButton(monday + place)));
}

function setOpen(open) {
  if (!open && calendar.contains(document.activeElement)) opener.focus();
  calendar.hidden = !open;
  opener.ariaExpanded = String(open);
  if (open) draw();
}

opener.addEventListener("click", () => setOpen(calendar.hidden));
field.addEventListener("click", () => setOpen(true));
for (const pager of calendar.querySelectorAll("[data-months]")) {
  pager.addEventListener("click", () => {
    month = Math.min(11, Math.max(0, month + Number(pager.dataset.months)));
    draw();
  });
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
document.addEventListener("click", (event) => event.composedPath().includes(field.parentElement) || setOpen(false));
field.form.addEventListener("formdata", ({ formData }) => formData.set("date", nameOf(chosen)));
