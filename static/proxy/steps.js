// While a person records a task, reports each of their steps with a selector that should find its control again.

/* global wire */
(() => {
  const CONTROL = "a[href], button, input, label, summary, [role=button], [role=link], [role=tab], [role=menuitem], [role=option], [onclick], [tabindex]";
  const TYPED = "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=submit], [type=button], [type=image], [type=reset])";
  const NAMING = ["data-testid", "data-test", "name", "aria-label", "placeholder", "title"];
  const MADE_UP = /\d{3}|[:«»]|_r_|^(?:mui|radix|rc|ember|react|headlessui)[\w-]*\d|(?=[a-f]*\d)[a-f0-9]{8}/i;
  const secretFields = new WeakSet();
  const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const quoted = (text) => JSON.stringify(text);
  const report = (step) => wire.send({ type: "step", value: JSON.stringify(step) });

  // Each is a selector, and the elements that it finds. `:has-text` is Playwright's, and ignores case.
  function* candidates(element, root) {
    const tag = element.localName;
    const plain = (selector) => [selector, [...root.querySelectorAll(selector)]];
    if (element.id && !MADE_UP.test(element.id)) yield plain(`#${CSS.escape(element.id)}`);
    for (const name of NAMING) {
      const value = element.getAttribute(name);
      if (!value || MADE_UP.test(value)) continue;
      yield plain(`${tag}[${name}=${quoted(value)}]`);
      if (element.type === "radio") yield plain(`${tag}[${name}=${quoted(value)}][value=${quoted(element.value)}]`);
    }
    const text = words(element);
    if (text && text.length <= 60 && !element.matches(`${TYPED}, select`)) {
      const having = [...root.querySelectorAll(tag)].filter((each) => words(each).toLowerCase().includes(text.toLowerCase()));
      yield [`${tag}:has-text(${quoted(text)})`, having];
    }
    const href = element.getAttribute("href");
    if (href && !/^\w+:|[?]/.test(href) && !MADE_UP.test(href)) yield plain(`a[href=${quoted(href)}]`);
    if (element.matches("[type=submit]")) yield plain(`${tag}[type="submit"]`);
    for (const name of element.classList) if (!MADE_UP.test(name)) yield plain(`${tag}.${CSS.escape(name)}`);
  }

  function within(element, root) {
    for (const [selector, found] of candidates(element, root)) {
      if (found.length === 1) return selector;
      if (found.filter((each) => each.checkVisibility()).length === 1) return `${selector}:visible`;
    }
    return null;
  }

  // A row is known by the longest piece of its text that no other row has.
  function rowSelector(row) {
    const others = [...document.querySelectorAll(row.localName)].filter((each) => each !== row).map(words);
    const pieces = [...row.querySelectorAll("*")].map(words).filter((text) => text && text.length <= 60 && text !== words(row));
    const own = pieces.sort((a, b) => b.length - a.length).find((text) => others.every((other) => !other.toLowerCase().includes(text.toLowerCase())));
    return own && `${row.localName}:has-text(${quoted(own)})`;
  }

  function selectorOf(element) {
    const alone = within(element, element.getRootNode());
    if (alone || !element.parentElement) return alone ?? element.localName;
    const row = element.parentElement.closest("tr, li, article");
    const [outer, inner] = row ? [rowSelector(row), within(element, row)] : [];
    if (outer && inner) return `${outer} ${inner}`;
    const place = [...element.parentElement.children].filter((each) => each.localName === element.localName).indexOf(element);
    return `${selectorOf(element.parentElement)} > ${element.localName}:nth-of-type(${place + 1})`;
  }

  const selectors = new WeakMap(); // a field keeps its selector while its text, and with it the page, changes
  function onInput(event) {
    const field = event.composedPath()[0];
    if (!field.matches?.(`${TYPED}, select`)) return;
    if (!selectors.has(field)) selectors.set(field, selectorOf(field));
    const about = { selector: selectors.get(field), name: [field.name, field.id, field.labels?.[0]?.innerText].join(" ") };
    if (field.type === "password" || /password|cc-|one-time-code/.test(field.autocomplete)) secretFields.add(field);
    if (field.type === "file") report({ ...about, kind: "upload", text: field.files[0]?.name ?? "" });
    else if (secretFields.has(field)) report({ ...about, kind: "secret" });
    else if (field.matches("select")) report({ ...about, kind: "select", text: field.selectedOptions[0]?.label ?? "", value: field.value });
    else report({ ...about, kind: "fill", text: field.isContentEditable ? field.innerText : field.value });
  }

  // The browser follows a click on a label, and Enter in a field, with a click of its own.
  let echoesUntil = 0;
  function onClick(event) {
    const target = event.composedPath()[0];
    if (!event.isTrusted || performance.now() < echoesUntil || !target.closest) return;
    const control = target.closest(CONTROL) ?? (getComputedStyle(target).cursor === "pointer" ? target : null);
    const field = control?.control ?? control;
    if (!control || target.closest("select") || field.matches(`${TYPED}, select`)) return;
    if (control.matches("label")) echoesUntil = performance.now() + 20;
    const isTick = field.matches("[type=checkbox], [type=radio]");
    report({ kind: "click", selector: selectorOf(control), name: isTick ? field.name : "" });
  }

  function onKey(event) {
    const field = event.composedPath()[0];
    if (event.key !== "Enter" || !field.matches?.("input") || !field.matches(TYPED)) return;
    echoesUntil = performance.now() + 20;
    report({ kind: "key", text: "Enter" });
  }

  if (window === top) {
    addEventListener("input", onInput, true);
    addEventListener("click", onClick, true);
    addEventListener("keydown", onKey, true);
  }
})();
