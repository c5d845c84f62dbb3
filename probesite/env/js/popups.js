// Chromium draws some things outside the page, or on its own clock: a select's list, a form's complaint, a tooltip.
// This keeps them from opening, and tells the environment, which draws them itself.
() => {
  const PICKED = /^(date|datetime-local|month|week|time|color)$/;
  let popup = null;
  let select = null;
  let pointedAt = null;
  let isOnlyChecking = false;

  const boxOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height];
  };

  function openList(event, element) {
    if (element.localName !== "select" || element.multiple || element.size > 1 || element.matches(":disabled")) return;
    event.preventDefault();
    select = element;
    select.focus();
    const options = [...select.options].filter((option) => !option.hidden);
    popup = {
      kind: "list",
      element,
      options: options.map((option) => ({ index: option.index, label: option.label, disabled: option.matches(":disabled") })),
      chosen: options.findIndex((option) => option.selected),
    };
  }

  const listeners = {
    mousedown: (event, element) => event.button === 0 && openList(event, element),
    keydown(event, element) {
      if ([" ", "Enter", "F4"].includes(event.key) || (event.altKey && /^Arrow(Up|Down)$/.test(event.key))) openList(event, element);
    },
    // A picker would take the keys and show nothing. Such a field is typed in.
    click: (event, element) => element.localName === "input" && PICKED.test(element.type) && event.preventDefault(),
    mouseover: (event) => (pointedAt = event.composedPath().find((node) => node.getAttribute?.("title")) ?? null),
    invalid(event, element) {
      if (isOnlyChecking) return;
      event.preventDefault();
      if (popup) return;
      popup = { kind: "complaint", element, text: element.validationMessage };
      element.focus();
    },
  };

  function listen(root) {
    for (const [type, listener] of Object.entries(listeners)) {
      root.addEventListener(type, (event) => event.isTrusted && listener(event, event.composedPath()[0]), true);
    }
  }

  listen(window);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    listen(root);
    return root;
  };

  for (const { prototype } of [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
    const { checkValidity } = prototype;
    prototype.checkValidity = function () {
      isOnlyChecking = true;
      try {
        return checkValidity.call(this);
      } finally {
        isOnlyChecking = false;
      }
    };
  }

  // The caret blinks in real time.
  const caret = new CSSStyleSheet();
  caret.replaceSync(CSS.supports("caret-animation", "manual") ? ":root { caret-animation: manual }" : ":root { caret-color: transparent }");
  document.adoptedStyleSheets.push(caret);

  window[Symbol.for("popups")] = {
    take() {
      const tooltip = pointedAt?.matches(":not(iframe):hover") && { kind: "tooltip", element: pointedAt, text: pointedAt.getAttribute("title") };
      const { element, ...taken } = popup ?? (tooltip || {});
      popup = null;
      return element && { ...taken, box: boxOf(element) };
    },

    choose(index) {
      if (select.selectedIndex === index) return;
      select.selectedIndex = index;
      select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      select.dispatchEvent(new Event("change", { bubbles: true }));
    },

    focusIsOnAPassword() {
      let focus = document.activeElement;
      while (focus?.shadowRoot?.activeElement) focus = focus.shadowRoot.activeElement;
      return document.hasFocus() && focus?.type === "password";
    },
  };
};
