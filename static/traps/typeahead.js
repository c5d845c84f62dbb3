// A box that searches a list of options.
for (const widget of document.querySelectorAll(".typeahead")) {
  const [box, chosen] = widget.querySelectorAll("input");
  const list = widget.querySelector("ul");
  const options = [...list.children];
  let active;

  const activate = (option) => {
    active = option;
    for (const each of options) each.classList.toggle("active", each === option);
    box.setAttribute("aria-activedescendant", option?.id ?? "");
  };
  const open = (query) => {
    for (const option of options) {
      const matches = option.dataset.value.toLowerCase().includes(query.trim().toLowerCase());
      option.hidden = !matches && !("recent" in option.dataset);
      option.ariaSelected = String(option.dataset.value === chosen.value);
    }
    list.hidden = false;
    box.ariaExpanded = "true";
    activate(options.find((option) => !option.hidden));
  };
  const close = () => {
    list.hidden = true;
    box.ariaExpanded = "false";
    box.value = chosen.value;
    activate(undefined);
  };
  const choose = (option) => {
    chosen.value = option.dataset.value;
    close();
    chosen.dispatchEvent(new Event("change", { bubbles: true }));
  };

  box.addEventListener("click", () => list.hidden && open(""));
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => open(box.value));
  box.addEventListener("blur", close);
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const shown = options.filter((option) => !option.hidden);
    if (step && list.hidden) open("");
    else if (step) activate(shown.at((shown.indexOf(active) + step) % shown.length));
    else if (event.key === "Enter" && active) choose(active);
    else if (event.key === "Escape") close();
    else return;
    active?.scrollIntoView({ block: "nearest" });
    event.preventDefault();
  });
  // The box keeps the focus, so that the list is still there when the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  for (const option of options) option.addEventListener("click", () => choose(option));
}
