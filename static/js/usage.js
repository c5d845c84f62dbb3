// The recorder. It reports on every control that has a data-k, and does not know which of them matters.
// A classic script in the head, not a module: it has to be listening before there is anything to click.

/* global sight, wire */
(() => {
  const INTERACTIVE = "a[href], button, input, select, textarea, label, summary, [role=button], [data-k]";
  const SCROLL_EVERY_MS = 150;
  const roots = [document];
  const closedHosts = new WeakSet();
  const secretFields = new WeakSet();
  const pressed = new WeakMap(); // form -> the button that is sending it
  let pointedAt = null; // the control under the real pointer, while its click is being handled

  const cut = (text, length) => text.slice(0, length).toWellFormed();
  const stateOf = (control) => (control === pointedAt ? "actionable" : sight.stateOf(control));

  function survey() {
    const controls = {};
    for (const root of roots) {
      for (const control of root.querySelectorAll("[data-k]")) {
        if (controls[control.dataset.k] !== "actionable") controls[control.dataset.k] = stateOf(control);
      }
    }
    return controls;
  }

  function describe(path) {
    const elements = path.filter((node) => node instanceof Element);
    const control = elements.find((element) => element.matches(INTERACTIVE));
    const element = control ?? elements[0] ?? document.documentElement;
    const isField = element.matches("input, select, textarea");
    const words = isField ? element.labels?.[0]?.innerText : element.innerText;
    const wholePage = element.matches("html, body");
    return {
      tag: element.localName,
      text: wholePage ? "" : cut((element.ariaLabel ?? words ?? "").trim().replace(/\s+/g, " "), 80),
      control: element.dataset.k,
      interactive: Boolean(control),
      shadow: element.getRootNode() !== document,
    };
  }

  function send(type, fields, options) {
    const url = location.pathname.split("/").pop() + location.search;
    wire.send({ type, url, framed: window !== window.top, ...fields }, options);
  }

  const view = () => ({ viewport: [innerWidth, innerHeight], controls: survey() });

  function onPointer(event, path) {
    const hit = describe(path);
    // A real press that reaches a control proves that it was in reach, even where the samples miss a sliver of it.
    if (event.isTrusted && event.type === "click" && event.detail > 0) {
      const inView = event.clientY >= 0 && event.clientY <= innerHeight;
      pointedAt = inView ? path.find((node) => node.dataset?.k) : null;
      setTimeout(() => (pointedAt = null));
    }
    send(event.type, { x: event.clientX, y: event.clientY, trusted: event.isTrusted, hit, ...view() });
  }

  function onInput(event, path) {
    const field = path[0];
    if (field.type === "password" || /password|cc-|one-time-code/.test(field.autocomplete)) secretFields.add(field);
    const value = /^(checkbox|radio)$/.test(field.type) ? field.checked : (field.value ?? "");
    const kept = secretFields.has(field) ? null : cut(String(value), 500);
    send("input", { trusted: event.isTrusted, hit: describe(path), value: kept }, { urgent: false });
  }

  // From outside, a closed root shows only its host. So its own listener gets the event, unless none comes.
  const reported = new WeakSet();
  const once = (handler) => (event) => {
    const path = event.composedPath();
    const report = () => {
      if (reported.has(event)) return;
      reported.add(event);
      handler(event, path);
    };
    if (closedHosts.has(path[0])) setTimeout(report);
    else report();
  };

  function onSubmit(event) {
    pressed.set(event.target, event.submitter);
    send("submit", { trusted: event.isTrusted, hit: describe([event.submitter ?? event.target]), ...view() });
  }

  // A form's request can beat its own click to the server, so what a verdict needs travels in the request.
  function onFormData({ target: form, formData }) {
    const button = pressed.get(form) ?? form.querySelector("[data-k]");
    if (form.method !== "post" || !button) return;
    formData.set("_s", JSON.stringify({ control: button.dataset.k, state: stateOf(button) }));
  }

  let scrollTimer = null;
  function onScroll({ target }) {
    const pane = target === document ? document.scrollingElement : target;
    scrollTimer ??= setTimeout(() => {
      scrollTimer = null;
      send("scroll", { x: pane.scrollLeft, y: pane.scrollTop, ...view() }, { urgent: false });
    }, SCROLL_EVERY_MS);
  }

  const listeners = {
    pointerdown: once(onPointer),
    click: once(onPointer),
    input: once(onInput),
    submit: once(onSubmit),
    formdata: onFormData,
    scroll: onScroll,
  };

  function listen(root) {
    for (const [type, listener] of Object.entries(listeners)) {
      root.addEventListener(type, listener, { capture: true, passive: true });
    }
  }

  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    if (root.mode === "closed") closedHosts.add(this);
    roots.push(root);
    listen(root);
    return root;
  };

  listen(window);
  window.addEventListener("pageshow", () => send("navigation", view(), { urgent: false }));
  // A dialog that closes changes what is in reach, and nothing else may happen before the agent stops.
  window.addEventListener("close", () => send("dialog_closed", view(), { urgent: false }), true);
})();
