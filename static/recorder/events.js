// The recorder. It reports on every control that has a data-k, and does not know which of them matters.
// A classic script in the head, not a module: it has to be listening before there is anything to click.

/* global domCopies, proxied, sight, wire */
(() => {
  const INTERACTIVE = "a[href], button, input, select, textarea, label, summary, [role=button], [data-k]";
  const PRESSABLE = "a[href], button, label, summary, [role=button], [type=submit], [type=button]";
  const OPENER = "[role=tab], [aria-expanded], [aria-controls], [role=dialog], dialog";
  const KEYS = /^(Tab|Enter|Escape|Arrow.*|Page.*|Home|End)$/; // never one that types
  const SCROLL_EVERY_MS = 150;
  const HOVER_AFTER_MS = 250;
  const DRAG_FROM_PX = 8;
  const live = window[Symbol.for("page")]; // only a saved page has it
  const isOwnApp = typeof proxied !== "undefined"; // whose requests must stay as they are
  const watched = new Set(); // documents and shadow roots
  const roots = () => [...watched].filter(sight.isLive);
  const closedHosts = new WeakSet();
  const secretFields = new WeakSet();
  const pressed = new WeakMap(); // form -> the button that is sending it
  let loaded = false;
  let pointedAt = null; // the control under the real pointer, while its click is being handled

  const cut = (text, length) => text.slice(0, length).toWellFormed();
  const stateOf = (control) => (control === pointedAt ? sight.inReach(control) : sight.stateOf(control));

  function survey() {
    live?.discover();
    const controls = {};
    for (const root of roots()) {
      for (const control of root.querySelectorAll("[data-k]")) {
        if (controls[control.dataset.k] !== "actionable") controls[control.dataset.k] = stateOf(control);
      }
    }
    return controls;
  }

  const elementsOf = (path) => path.filter((node) => node.nodeType === Node.ELEMENT_NODE);
  const hitOf = (elements) => elements.find((each) => each.matches(INTERACTIVE)) ?? elements[0] ?? document.documentElement;

  function describe(path) {
    const elements = elementsOf(path);
    const element = hitOf(elements);
    const isField = element.matches("input, select, textarea");
    // A label that wraps a drop-down list has the list's options in its text.
    const words = isField ? element.labels?.[0]?.innerText.replace(element.innerText, "") : element.innerText;
    const wholePage = element.matches("html, body");
    return {
      tag: element.localName,
      text: wholePage ? "" : cut((element.ariaLabel ?? words ?? "").trim().replace(/\s+/g, " "), 80),
      control: element.dataset.k,
      interactive: element.matches(INTERACTIVE),
      shadow: element.getRootNode() !== element.ownerDocument,
      opener: elements.some((each) => each.matches(OPENER)),
    };
  }

  function controlAt({ clientX: x, clientY: y, target }) {
    const holdsPoint = ({ left, top, right, bottom }) => left < x && x < right && top < y && y < bottom;
    const here = roots().filter((root) => (root.ownerDocument ?? root) === target?.ownerDocument);
    const controls = here.flatMap((root) => [...root.querySelectorAll("[data-k]")]);
    const control = controls.find((each) => holdsPoint(each.getBoundingClientRect()));
    return control ? { over: control.dataset.k, over_text: describe([control]).text } : {};
  }

  // Scrolls and hovers are held back for a moment, since they come in bursts. Whatever follows sends them first.
  const held = new Map();
  function hold(type, wait, fields, on) {
    clearTimeout(held.get(type)?.timer);
    held.set(type, { fields, on, timer: setTimeout(() => release(type), wait) });
  }

  function drop(type) {
    clearTimeout(held.get(type)?.timer);
    held.delete(type);
  }

  function release(type) {
    const { fields, on } = held.get(type);
    drop(type);
    transmit(type, { ...fields, ...view() }, { urgent: false, on });
  }

  let lastSeen = "{}";
  function transmit(type, fields, { event, path, on = path, urgent = true } = {}) {
    if (fields.controls) lastSeen = JSON.stringify(fields.controls);
    const url = isOwnApp ? location.pathname : location.pathname.split("/").pop() + location.search;
    const framed = window !== window.top || (path?.[0].ownerDocument ?? document) !== document;
    const sent = wire.send({ type, url, framed, ...fields, live: live?.report(event, path) }, { urgent });
    domCopies.note(sent, on && hitOf(elementsOf(on)), urgent);
  }

  function send(type, fields, options) {
    [...held.keys()].forEach(release);
    transmit(type, fields, options);
  }

  const view = () => ({ viewport: [innerWidth, innerHeight], controls: sight.atOnce(survey) });
  const place = (event, path) => ({ x: event.clientX, y: event.clientY, trusted: event.isTrusted, hit: describe(path) });

  let press = null;
  let grip = null;
  let dragged = false;
  function onPointerDown(event, path) {
    drop("hover");
    press = place(event, path);
    const control = path.find((node) => node instanceof Element && Element.prototype.matches.call(node, PRESSABLE));
    grip = control && { control, box: JSON.stringify(control.getBoundingClientRect()) };
    send("pointerdown", { ...press, ...controlAt(event), ...view() }, { event, path });
  }

  function onPointerUp(event, path) {
    // A pointer that slips within a button, which stays where it was, has clicked it.
    const slipped = grip && path.includes(grip.control) && grip.box === JSON.stringify(grip.control.getBoundingClientRect());
    dragged = press !== null && !slipped && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_FROM_PX;
    if (dragged) send("drag", { ...press, value: `${event.clientX},${event.clientY}`, ...view() });
    press = null;
  }

  function onClick(event, path) {
    const byPointer = event.isTrusted && event.detail > 0;
    // A real press that reaches a control proves that it was in reach, even where the samples miss a sliver of it.
    if (byPointer && event.clientY >= 0 && event.clientY <= innerHeight) {
      pointedAt = path.find((node) => node.dataset?.k);
      setTimeout(() => (pointedAt = null));
    }
    const over = byPointer ? controlAt(event) : {};
    send("click", { ...place(event, path), ...over, dragged: byPointer && dragged, ...view() }, { event, path });
  }

  let pointer = "";
  function onMouseOver(event, path) {
    // The browser also sends this when the page moves under a pointer that has not.
    const moved = !event.isTrusted || pointer !== `${event.clientX},${event.clientY}`;
    pointer = `${event.clientX},${event.clientY}`;
    if (moved && !press) hold("hover", HOVER_AFTER_MS, place(event, path), path);
  }

  function onKey(event, path) {
    // A saved page may have a button of its own making, on which Space makes no click.
    const presses = live && event.key === " " && path[0].matches?.("[tabindex]:not(button, input, textarea, :read-write)");
    if (!presses && !KEYS.test(event.key)) return;
    send("key", { value: presses ? "Space" : event.key, hit: describe(path), ...view() }, { urgent: false, event, path });
  }

  function onInput(event, path) {
    const field = path[0];
    if (field.type === "password" || /password|cc-|one-time-code/.test(field.autocomplete)) secretFields.add(field);
    const value = /^(checkbox|radio)$/.test(field.type) ? field.checked : (field.value ?? "");
    const kept = secretFields.has(field) ? null : cut(String(value), 500);
    send("input", { trusted: event.isTrusted, hit: describe(path), value: kept }, { urgent: false, event, path });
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
    if (isOwnApp || form.method !== "post" || !button) return;
    formData.set("_s", JSON.stringify({ control: button.dataset.k, state: stateOf(button) }));
  }

  // A turn of the wheel counts even where there is nothing to scroll.
  function onScroll({ target, type }) {
    const pane = type === "wheel" ? document.scrollingElement : (target.scrollingElement ?? target);
    const fields = { x: pane.scrollLeft, y: pane.scrollTop };
    if (held.has("scroll")) held.get("scroll").fields = fields;
    else hold("scroll", SCROLL_EVERY_MS, fields);
  }

  // A menu that opens or a dialog that closes changes what is in reach, and nothing may follow to show it.
  function onChange({ always = false } = {}) {
    if (!loaded) return;
    const now = view();
    if (always || JSON.stringify(now.controls) !== lastSeen || live?.hasNews()) send("change", now, { urgent: false });
  }

  const listeners = {
    pointerdown: once(onPointerDown),
    pointerup: once(onPointerUp),
    click: once(onClick),
    mouseover: once(onMouseOver),
    keydown: once(onKey),
    input: once(onInput),
    submit: once(onSubmit),
    formdata: onFormData,
    scroll: onScroll,
    wheel: onScroll,
  };

  function listen(root) {
    for (const [type, listener] of Object.entries(listeners)) {
      root.addEventListener(type, listener, { capture: true, passive: true });
    }
  }

  function watchRoot(root, listensOn = root) {
    if (watched.has(root)) return;
    watched.add(root);
    if (root.mode === "closed") closedHosts.add(root.host);
    listen(listensOn);
    domCopies.watch(root);
    live?.adoptRoot(root);
  }

  function watchWindow(view) {
    if (watched.has(view.document)) return;
    watchRoot(view.document, view);
    live?.adoptWindow(view);
    const { attachShadow } = view.Element.prototype;
    view.Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      watchRoot(root);
      return root;
    };
  }

  const above = live && window.frameElement && top[Symbol.for("page")];
  if (above) return above.watchWindow(window);
  live?.start({ roots, watchRoot, watchWindow, onChange, send });
  watchWindow(window);
  // A saved page can be used long before the last of its images has failed to load.
  window.addEventListener("DOMContentLoaded", () => (loaded = Boolean(live)));
  const changes = new MutationObserver(() => onChange());
  window.addEventListener("pageshow", () => {
    loaded = true;
    send("navigation", view(), { urgent: false });
    const attributeFilter = ["hidden", "open", "disabled", "aria-busy", "aria-expanded", "data-pending", "data-running"];
    if (!live) changes.observe(document, { subtree: true, childList: true, attributeFilter });
  });
})();
