// What the recorder adds on a saved page: its frames, the controls that its scripts make, and the text that it shows.
// It reports all of them alike. Which control and which text matter is decided elsewhere.

/* global sight */
(() => {
  const CONTROLS = "a, button, input:not([type=hidden]), select, textarea, summary, [role], [onclick], [tabindex]";
  const MOST_KEYED = 150; // the recorder looks at each of them on every event
  const MOST_TEXT = 200_000;
  const MOST_OUTLINE = 200_000;
  const MOST_ATTRIBUTE = 300;
  const MOST_SIBLINGS = 100; // past this many, those off the way to a control are written without attributes
  const LOOK_EVERY_MS = 100;
  const REST_PER_LOOK = 4; // on a large page that keeps changing, looking takes at most a fifth of the time
  const WORK_FROM_MS = 20; // a shorter timer has run before anyone could leave
  const HOOK = Symbol.for("page");
  const { setTimeout: later, clearTimeout: cancel } = window;
  const now = performance.now.bind(performance);
  const prefix = `n${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  const shadowOf = new WeakMap();
  const pending = new Set();
  let recorder = null;
  let unreported = [];
  let keyed = [];
  let count = 0;
  let lines = [];
  let alerted = null;
  let lastAlert = "";
  let gesture = null;
  let resting = null;
  let overdue = false;
  let stale = true;

  const isFrame = (element) => element?.matches("iframe, frame") ?? false;
  const parentOf = (node) => node.parentElement ?? node.parentNode?.host ?? null;

  // Roots that no script of ours saw being made: those in the markup, and frames that have no file.
  function discover() {
    if (!stale) return;
    stale = false;
    keyed = keyed.filter(sight.isLive);
    for (const root of recorder.roots()) {
      for (const element of root.querySelectorAll("*")) {
        if (element.shadowRoot) recorder.watchRoot(element.shadowRoot);
        if (isFrame(element) && element.contentDocument) recorder.watchWindow(element.contentWindow);
      }
      for (const control of root.querySelectorAll(`:is(${CONTROLS}):not([data-k], .x-layer *)`)) {
        if (keyed.length >= MOST_KEYED) break;
        control.dataset.k = prefix + count++;
        keyed.push(control);
        unreported.push(control);
      }
    }
  }

  // The markup round these elements: each with its ancestors and their siblings, and no text. A shadow root's
  // content stands inside its host, and each document stands by itself.
  function outline(elements, pressed) {
    const opened = new Set();
    const tops = new Set();
    for (const element of [...elements, ...pressed]) {
      for (let node = element; node && !opened.has(node); node = parentOf(node)) {
        opened.add(node);
        if (!parentOf(node)) tops.add(node);
      }
    }
    const escaped = (text) => text.slice(0, MOST_ATTRIBUTE).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    function write(element, _, siblings) {
      if (siblings.length > MOST_SIBLINGS && !opened.has(element)) return `<${element.localName}></${element.localName}>`;
      // A script may have copied a password into `value`.
      const told = [...element.attributes].filter(({ name }) => name !== "value" || element.type !== "password");
      const attributes = told.map(({ name, value }) => ` ${name}="${escaped(value)}"`).join("");
      const children = opened.has(element) ? [...(shadowOf.get(element)?.children ?? []), ...element.children] : [];
      const mark = pressed.includes(element) ? " data-hit" : "";
      return `<${element.localName}${attributes}${mark}>${children.map(write).join("")}</${element.localName}>`;
    }
    const markup = [...tops].map(write).join("");
    return markup.length <= MOST_OUTLINE ? markup.toWellFormed() : "";
  }

  function text() {
    const isShown = (element) => element.checkVisibility() || getComputedStyle(element).display === "contents";
    const parts = recorder.roots().flatMap((root) => {
      const frame = (root.ownerDocument ?? root).defaultView.frameElement;
      if (frame && !frame.checkVisibility()) return [];
      if (!root.host) return [root.body?.innerText];
      if (!isShown(root.host)) return [];
      return [...root.childNodes].map((node) => {
        if (node.nodeType === Node.TEXT_NODE) return node.data;
        return node.nodeType === Node.ELEMENT_NODE && isShown(node) ? node.innerText : "";
      });
    });
    return [alerted, ...parts].filter(Boolean).join("\n");
  }

  // Only the lines that differ from the last report are sent.
  function textChange() {
    const whole = text();
    const old = lines;
    lines = whole.slice(0, MOST_TEXT).toWellFormed().split("\n");
    const shorter = Math.min(old.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === lines[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    if (head === old.length && head === lines.length) return undefined;
    return { head, tail, lines: lines.slice(head, lines.length - tail), cut: whole.length > MOST_TEXT };
  }

  // `event` and `path` are given if the report is of an action on an element.
  function report(event, path = []) {
    const pressed = path.filter((node) => node.nodeType === Node.ELEMENT_NODE);
    const [element] = pressed;
    for (let frame = element; (frame = frame?.ownerDocument.defaultView?.frameElement); ) {
      for (let node = frame; node; node = parentOf(node)) pressed.push(node);
    }
    const fresh = unreported.filter(sight.isLive);
    unreported = [];
    if (event?.isTrusted) gesture = event;
    if (event) {
      // What an action brings about is reported at once, since the browser may be closed straight after it.
      cancel(resting);
      resting = null;
      later(() => look({ always: event.type === "click" }));
    }
    return {
      outline: outline(fresh, pressed) || outline([], pressed) || undefined,
      state: element && sight.isLive(element) ? sight.stateOf(element) : undefined,
      relayed: (event && !event.isTrusted && Boolean(gesture?.eventPhase)) || undefined,
      on_obstacle: element?.matches(".x-layer, .x-layer *") || undefined,
      busy: pending.size > 0 || undefined,
      text: textChange(),
    };
  }

  function look(options) {
    overdue = false;
    recorder.onChange(options);
  }

  function onMutation() {
    stale = overdue = true;
    if (resting) return;
    const began = now();
    look();
    const wake = () => {
      resting = null;
      if (overdue) onMutation();
    };
    resting = later(wake, Math.max(LOOK_EVERY_MS, REST_PER_LOOK * (now() - began)));
  }

  function adoptRoot(root) {
    stale = true;
    if (root.host) shadowOf.set(root.host, root);
    new MutationObserver(onMutation).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of ["load", "transitionend", "animationend"]) root.addEventListener(type, onMutation, true);
  }

  function adoptWindow(view) {
    const { alert, fetch, setTimeout, clearTimeout } = view;
    view.alert = (message = "") => {
      alerted = lastAlert = String(message);
      look();
      alert.call(view, message);
      alerted = null;
    };
    // A timer or a request that a click has started is work that the page has yet to show.
    const isAnswering = () => /^(click|submit)$/.test(view.event?.type);
    view.fetch = (resource, options) => {
      const reply = fetch.call(view, resource, options);
      if (isAnswering() && !String(resource).endsWith("/_m")) {
        const done = () => later(() => pending.delete(reply) && look({ always: true }), LOOK_EVERY_MS);
        pending.add(reply);
        reply.then(done, done);
      }
      return reply;
    };
    view.setTimeout = (run, ms, ...rest) => {
      const id = setTimeout.call(view, run, ms, ...rest);
      if (ms >= WORK_FROM_MS && isAnswering()) {
        pending.add(id);
        later(() => pending.delete(id) && look({ always: true }), ms);
      }
      return id;
    };
    view.clearTimeout = (id) => {
      if (pending.delete(id)) later(() => look({ always: true }));
      clearTimeout.call(view, id);
    };
    view.addEventListener("blur", () => {
      const frame = view.document.activeElement;
      if (isFrame(frame) && !frame.contentDocument) recorder.send("closed_frame", {});
    });
  }

  window[HOOK] = {
    start: (given) => (recorder = given),
    // A frame hands itself to the page above it, so that one recorder sees them all.
    watchWindow: (view) => recorder.watchWindow(view),
    find: (selector) => recorder.roots().map((root) => root.querySelector(selector)).find(Boolean),
    pointOn: sight.pointOn,
    hasNews: () => unreported.length > 0 || text().slice(0, MOST_TEXT).toWellFormed() !== lines.join("\n"),
    text: () => [lastAlert, text()].join("\n"),
    discover,
    report,
    adoptRoot,
    adoptWindow,
  };
})();
