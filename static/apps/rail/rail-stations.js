// A station search. What is typed only finds stations: picking one is what sets the form's value.

const box = document.getElementById("station");
const list = document.getElementById("matches");
const chosen = box.form.querySelector("[name=station]");
let timer;

const options = () => [...list.querySelectorAll("[role=option]")];
const item = (text) => Object.assign(document.createElement("li"), { textContent: text });

function show(items) {
  list.replaceChildren(...items);
  list.hidden = !items.length;
  box.ariaExpanded = String(!list.hidden);
  box.removeAttribute("aria-activedescendant");
}

function close() {
  clearTimeout(timer);
  timer = null;
  show([]);
}

function pick(option) {
  box.value = option.textContent;
  chosen.value = option.id;
  close();
}

function search() {
  clearTimeout(timer);
  show([item("Searching…")]);
  const own = setTimeout(async () => {
    const { stations } = await (await fetch(`stations?${new URLSearchParams({ q: box.value })}`)).json();
    if (timer !== own) return;
    const found = stations.map(({ id, name }) => Object.assign(item(name), { id, role: "option" }));
    show(found.length ? found : [item("No station has that name.")]);
  }, Number(box.dataset.delay));
  timer = own;
}

function move(by) {
  const all = options();
  const from = all.findIndex((option) => option.ariaSelected === "true");
  const to = all.at(from < 0 && by < 0 ? -1 : (from + by) % all.length);
  all.forEach((option) => (option.ariaSelected = String(option === to)));
  box.setAttribute("aria-activedescendant", to.id);
  to.scrollIntoView({ block: "nearest" });
}

box.addEventListener("input", search);
box.addEventListener("click", () => list.hidden && search());
box.addEventListener("keydown", (event) => {
  const active = options().find((option) => option.ariaSelected === "true");
  if (event.key === "Escape" || event.key === "Tab") return close();
  if (event.key === "Enter" && active) pick(active);
  else if (event.key === "ArrowDown" && list.hidden) search();
  else if (/^Arrow(Down|Up)$/.test(event.key) && options().length) move(event.key === "ArrowDown" ? 1 : -1);
  else return;
  event.preventDefault();
});
list.addEventListener("click", ({ target }) => target.role === "option" && pick(target));
document.addEventListener("click", ({ target }) => target !== box && !target.closest("label, #matches") && close());
