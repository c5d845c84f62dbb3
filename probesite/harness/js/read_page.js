// One document as lines of text, through its shadow roots. A control keeps its ref for as long as it is in the page.
([firstFreeRef, insideClosedRoots]) => {
  const ROLES = /^(button|link|tab|menuitem\w*|option|checkbox|radio|switch|combobox|textbox|searchbox|slider|treeitem)$/;
  const TAGS = { a: "link", button: "button", summary: "button", select: "select", textarea: "textbox" };
  const INPUTS = { checkbox: "checkbox", radio: "radio", submit: "button", button: "button", reset: "button", image: "button", text: "textbox" };
  const ITEM = "li, tr, article, form, fieldset, section, dialog, [role=row], [role=listitem], [role=dialog]";
  const known = (window[Symbol.for("harness")] ??= { refs: new WeakMap(), elements: new Map() });
  const closedRoots = new Map(insideClosedRoots.map((child) => [child.getRootNode().host, child.getRootNode()]));
  const page = { lines: [], controls: [], notices: [], next: firstFreeRef };
  let words = "";

  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const childrenOf = (node) => {
    const slotted = node.assignedNodes?.({ flatten: true });
    return slotted?.length ? slotted : (node.shadowRoot ?? closedRoots.get(node) ?? node).childNodes;
  };
  const isShown = (element) => element.checkVisibility({ checkVisibilityCSS: true }) || getComputedStyle(element).display === "contents";
  const textOf = (node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.data : "";
    if (!isShown(node)) return "";
    const gap = getComputedStyle(node).display === "inline" ? "" : " ";
    return gap + (node.alt ?? [...childrenOf(node)].map(textOf).join("")) + gap;
  };

  function endLine(prefix = "") {
    if (tidy(words)) page.lines.push(prefix + tidy(words));
    words = "";
  }

  function roleOf(element, style) {
    if (ROLES.test(element.role ?? "")) return element.role;
    if (element.localName === "input") return INPUTS[element.type] ?? element.type;
    if (TAGS[element.localName] && !element.matches("a:not([href])")) return TAGS[element.localName];
    if (element.isContentEditable) return "textbox";
    const parent = element.parentElement && getComputedStyle(element.parentElement);
    const looksLive = /pointer|grab|move/.test(style.cursor) && parent?.cursor !== style.cursor && !element.matches("label");
    return element.matches("[onclick], [draggable=true]") || looksLive ? "clickable" : null;
  }

  function nameOf(element) {
    const labelledBy = element.getAttribute("aria-labelledby")?.split(" ").map((id) => element.getRootNode().getElementById(id));
    const labels = [...(labelledBy ?? element.labels ?? [])].map((label) => label?.textContent).join(" ");
    const own = element.matches("input, select, textarea") ? (INPUTS[element.type] === "button" ? element.value : "") : textOf(element);
    return tidy([element.ariaLabel, labels, own, element.placeholder, element.title, element.name].find(tidy)).slice(0, 120);
  }

  function itemOf(element) {
    for (let node = element; node; node = node.parentNode ?? node.host) {
      // A form that holds only its button says nothing of what the button is for.
      if (node !== element && node.matches?.(ITEM) && tidy(node.textContent).length > tidy(element.textContent).length + 8) return node;
    }
    return null;
  }

  const itemTexts = new Map();
  const namesakes = new Map();
  function addControl(element, role) {
    endLine();
    if (!known.refs.has(element)) known.refs.set(element, page.next++);
    const ref = known.refs.get(element);
    known.elements.set(ref, element);
    const isField = element.matches("textarea, input") && !/^(checkbox|radio|button|password)$/.test(role) && element.type !== "password";
    const value = element.matches("select") ? tidy(element.selectedOptions[0]?.text) : isField ? element.value : null;
    const states = Object.entries({
      disabled: element.matches(":disabled, [aria-disabled=true]"),
      checked: element.checked || element.ariaChecked === "true",
      pressed: element.ariaPressed === "true",
      selected: element.ariaSelected === "true",
      expanded: element.ariaExpanded === "true",
      collapsed: element.ariaExpanded === "false",
      invalid: element.ariaInvalid === "true",
      "read-only": element.readOnly,
    }).flatMap(([state, holds]) => (holds ? [state] : []));
    const item = role === "pane" ? null : itemOf(element);
    if (item && !itemTexts.has(item)) itemTexts.set(item, tidy(textOf(item)).slice(0, 400));
    const name = role === "pane" ? tidy(element.ariaLabel) : nameOf(element);
    const options = element.matches("select") ? ` options=${JSON.stringify([...element.options].map((o) => tidy(o.text)).slice(0, 100))}` : "";
    page.controls.push({ ref, role, name, value, states, context: itemTexts.get(item) ?? "" });
    const heading = item?.querySelector("h1, h2, h3, h4, legend");
    const lastHeading = item?.matches("form") && item.querySelector("label") && page.lines.findLast((line) => line.startsWith("# "))?.slice(2);
    const place = (heading ? tidy(textOf(heading)) : lastHeading || (itemTexts.get(item) ?? "")).slice(0, 70);
    const label = `${role} ${name}`;
    namesakes.set(label, [...(namesakes.get(label) ?? []), [page.lines.length, place]]);
    page.lines.push(`[${ref}] ${role} ${JSON.stringify(name)}${value ? ` value=${JSON.stringify(value)}` : ""}${options}${states.map((state) => ` (${state})`).join("")}`);
  }

  function walk(node) {
    if (node.nodeType === Node.TEXT_NODE) words += node.data;
    if (!(node instanceof Element) || node.matches("script, style, noscript, svg, iframe") || !isShown(node)) return;
    const style = getComputedStyle(node);
    const role = roleOf(node, style);
    if (role) addControl(node, role);
    if (role && (node.matches("select, textarea") || (!node.querySelector("a, button, input") && tidy(node.textContent).length <= 120))) return;
    if (/auto|scroll/.test(style.overflowY) && node.scrollHeight > node.clientHeight + 4 && node !== document.body) addControl(node, "pane");
    const notice = node.matches("[role=alert], [role=status], output, [aria-live=assertive]") && tidy(textOf(node));
    if (notice) page.notices.push({ urgent: node.matches("[role=alert], [aria-live=assertive]"), text: notice });
    const isBlock = !/^(inline|contents|table-cell)/.test(style.display) || node.matches("br");
    if (isBlock) endLine();
    if (node.matches("dialog, [role=dialog], [role=alertdialog]")) page.lines.push("(a dialog begins)");
    for (const child of childrenOf(node)) walk(child);
    if (style.display === "table-cell") words += " ";
    if (isBlock) endLine(/^h[1-6]$/.test(node.localName) ? "# " : "");
  }

  if (document.body) walk(document.body);
  endLine();
  // Controls that share a name are told apart by the row or card that holds each.
  for (const [line, place] of [...namesakes.values()].filter((alike) => alike.length > 1).flat()) {
    if (place) page.lines[line] += ` in ${JSON.stringify(place)}`;
  }
  return page;
};
