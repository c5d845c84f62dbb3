// What a person could read on the page, in the shape of `View`.
() => {
  // Capitals that only a style makes are no part of a name. The style is back before the page is next painted.
  const asWritten = new CSSStyleSheet();
  asWritten.replaceSync("* { text-transform: none !important; }");
  document.adoptedStyleSheets.push(asWritten);
  queueMicrotask(() => document.adoptedStyleSheets.pop());

  const ROLES = { a: "link", button: "button", summary: "button", select: "combobox", textarea: "textbox" };
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden]), [role], [tabindex='0']";
  const words = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const isPainted = (element) => element.matches("canvas button");
  const isShown = (element) => (element.closest("canvas") ?? element).checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  const roots = [document];
  for (const root of roots) roots.push(...[...root.querySelectorAll("*")].flatMap((each) => each.shadowRoot ?? []));
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter(isShown);
  const texts = (selector) => all(selector).map((each) => words(each.innerText)).filter(Boolean);
  const closest = (element, selector) =>
    element && (element.closest(selector) ?? closest(element.getRootNode().host, selector));
  const headingOf = (item) => words(item?.querySelector("h2, h3")?.innerText);
  const named = (element, attribute) =>
    words(element.getAttribute(attribute)?.split(" ").map((id) => element.getRootNode().getElementById(id)?.innerText).join(" "));

  function isCovered(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
    return Boolean(hit) && !element.contains(hit) && !hit.contains(element);
  }

  function control(element) {
    const ticks = /^(checkbox|radio)$/.test(element.type);
    const state = element.ariaChecked ?? element.ariaSelected ?? element.ariaExpanded ?? element.ariaPressed;
    const value = element.isContentEditable ? element.innerText : (element.selectedOptions?.[0]?.label ?? element.value);
    const plain = element.localName === "input" || element.isContentEditable ? "textbox" : "generic";
    return {
      role: isPainted(element) ? "painted" : (element.role ?? ROLES[element.localName] ?? (ticks ? element.type : plain)),
      name: named(element, "aria-labelledby") || words(element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText),
      item: headingOf(closest(element, "article")),
      value: String(value ?? ""),
      checked: ticks ? element.checked : state ? state === "true" : null,
      disabled: element.matches(":disabled, [aria-disabled=true]"),
      covered: isCovered(element),
      in_dialog: Boolean(closest(element, "dialog, [role=dialog], [role=alertdialog]")),
      description: named(element, "aria-describedby") || words(element.title),
    };
  }

  const factsOf = (item) =>
    Object.fromEntries([...item.querySelectorAll("dt")].map((term) => [words(term.textContent), words(term.nextElementSibling.innerText)]));

  const isStruckOut = (item) =>
    [...item.querySelectorAll("dd")].some((fact) => getComputedStyle(fact).textDecorationLine === "line-through");

  return {
    heading: texts("h1")[0] ?? "",
    text: words(document.body.innerText),
    alerts: texts("[role=alert]"),
    statuses: texts("[role=status]"),
    dialogs: texts("dialog, [role=dialog], [role=alertdialog]"),
    rows: texts("tbody tr"),
    items: all("article").map((item) => ({ name: headingOf(item), facts: factsOf(item), text: words(item.innerText), is_struck_out: isStruckOut(item) })),
    controls: all(CONTROLS).map(control),
  };
};
