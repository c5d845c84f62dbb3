// Keeps what the page looks like at each event, and once more when it has settled. It only reads the page.
// A node is numbered by its content, so a snapshot sends only the nodes that no earlier one had.

/* global wire */
/* exported domCopies */
const domCopies = (() => {
  const HOOK = Symbol.for("outline");
  const LEFT_OUT = /^(script|noscript|template|meta|base|title|source|track|param)$/;
  const LIVE = /^(html|body|input|textarea|option|canvas|img|iframe|style|link|.*-.*)$/;
  const UNSEEN_ATTRIBUTE = /^(on.*|href|xlink:href|src|srcset|srcdoc|poster|data|action|formaction|ping|nonce|integrity)$/;
  const STATES = ["hover", "focus", "focus-visible", "focus-within", "modal", "popover-open"];
  const KNOWN_STATES = STATES.filter((state) => CSS.supports(`selector(:${state})`));
  const MOST_NODES = 50_000;
  const LONGEST_TEXT = 100_000;
  const PART_CHARS = 320_000; // in UTF-8, still under the most that the server takes at once
  const MOST_PIXELS = 2_500_000;
  const SETTLES_IN_MS = 100;
  const SLOWEST_MS = 4000;
  const REST_PER_WORK = 10;

  // The screenshot environment has its pictures already.
  if (Symbol.for("clock") in window) return { watch() {}, note() {} };
  // A frame of the same origin is part of its parent's snapshot.
  if (window.frameElement && parent[HOOK]) return parent[HOOK];

  // Taken now, since a saved page's own timers count as work that it has yet to show.
  const [later, cancel, now] = [setTimeout.bind(window), clearTimeout.bind(window), performance.now.bind(performance)];
  const table = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const numbers = new Map();
  const shadowOf = new WeakMap();
  const secretFields = new WeakSet();
  const sheetTexts = new WeakMap();
  const known = new WeakMap(); // node -> the number of its copy
  const added = new WeakSet();
  const parentOf = Object.getOwnPropertyDescriptor(Node.prototype, "parentNode").get;
  const onScroll = ({ target }) => forget(target);
  const changes = new MutationObserver((records) => {
    onChanges(records);
    takeWhenSettled();
  });
  let unsent = [];
  let states, room, isFresh, isLive;

  function numbered(node) {
    let text = JSON.stringify(node);
    if (text.includes("\\ud")) text = JSON.stringify(node, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
    if (text.length > PART_CHARS) return numbered("");
    if (!numbers.has(text)) {
      numbers.set(text, numbers.size);
      unsent.push(text);
    }
    return numbers.get(text);
  }

  function copyText(text) {
    if (text.length <= LONGEST_TEXT) return numbered(text);
    const pieces = text.match(new RegExp(`[^]{1,${LONGEST_TEXT}}`, "gu"));
    return numbered({ tag: "#text", children: pieces.map(numbered) });
  }

  // A branch is copied again only if it has changed, or holds something that can change with no mutation.
  function copyNode(node) {
    const outer = { isFresh, isLive };
    isFresh = added.delete(node) || isFresh; // nothing observed it while it was out of the page
    let copy = isFresh ? undefined : known.get(node);
    isLive = false;
    if (copy === undefined) {
      try {
        copy = node.nodeType === Node.TEXT_NODE ? copyText(node.data) : node.localName ? copyElement(node) : null;
      } catch {
        copy = null; // one odd element, such as a form whose fields' names hide its methods, must not cost the picture
      }
      if (isLive || room < 0) known.delete(node);
      else known.set(node, copy);
    }
    isFresh = outer.isFresh;
    isLive ||= outer.isLive;
    return copy;
  }

  function copyChildren(parent) {
    const copies = [];
    for (let child = parent.firstChild; child && room-- > 0; child = child.nextSibling) copies.push(copyNode(child));
    return copies.filter((copy) => copy !== null);
  }

  function forget(node) {
    for (let each = node; each; each = parentOf.call(each)) known.delete(each);
  }

  function onChanges(records) {
    for (const { target, addedNodes } of records) {
      forget(target);
      addedNodes.forEach((node) => added.add(node));
    }
  }

  function copyRoot(root) {
    changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    root.addEventListener("scroll", onScroll, { capture: true, passive: true });
    for (const element of root.querySelectorAll(KNOWN_STATES.map((state) => `:${state}`).join())) {
      states.set(element, KNOWN_STATES.filter((state) => Element.prototype.matches.call(element, `:${state}`)));
      forget(element);
    }
    const sheets = [...(root.adoptedStyleSheets ?? [])].map((sheet) => copyText(rulesOf(sheet)));
    if (root.host) return numbered({ tag: "#shadow", children: copyChildren(root), sheets });
    const url = URL.canParse(".", root.baseURI) ? new URL(".", root.baseURI).href : undefined;
    return numbered({ tag: "#document", children: copyChildren(root), sheets, url, quirks: root.compatMode === "BackCompat" });
  }

  function rulesOf(sheet) {
    try {
      const count = sheet.cssRules.length;
      if (sheetTexts.get(sheet)?.count !== count) {
        sheetTexts.set(sheet, { count, text: Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n") });
      }
      return sheetTexts.get(sheet).text;
    } catch {
      return ""; // another origin's
    }
  }

  function copyElement(element) {
    const tag = element.localName;
    isLive = LIVE.test(tag) || states.has(element);
    if (LEFT_OUT.test(tag) || (tag === "link" && (!element.sheet || element.sheet.disabled))) return null;
    const node = { tag, attrs: {} };
    if (element.namespaceURI !== "http://www.w3.org/1999/xhtml") node.ns = element.namespaceURI;
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name);
      if (!UNSEEN_ATTRIBUTE.test(name) && value.length <= LONGEST_TEXT) node.attrs[name] = value;
    }
    if (element.scrollLeft || element.scrollTop) node.scroll = [element.scrollLeft, element.scrollTop];
    node.states = states.get(element);
    if (node.states?.includes("focus-visible")) node.outline = getComputedStyle(element).outline; // it may be the browser's own
    const shadow = element.shadowRoot ?? shadowOf.get(element);
    if (shadow) node.shadow = copyRoot(shadow);
    isLive ||= Boolean(shadow);
    // A kind that has its own copier says whether its children are still to be copied.
    if (!Object.hasOwn(copiers, tag) || copiers[tag](element, node)) node.children = copyChildren(element);
    return numbered(node);
  }

  function copyField(field, node) {
    if (field.type === "password" || /password|cc-|one-time-code/.test(field.autocomplete)) secretFields.add(field);
    delete node.attrs.value;
    node.label = (field.ariaLabel ?? field.labels?.[0]?.textContent)?.trim().slice(0, 80);
    if (/^(checkbox|radio)$/.test(field.type)) node.checked = field.checked;
    else if (field.type === "file") node.value = Array.from(field.files, (file) => file.name).join("\n");
    else if (secretFields.has(field)) node.value = field.value && "••••••••";
    else if (field.type !== "hidden") node.value = field.value.slice(0, LONGEST_TEXT);
  }

  function copyPixels(source, node) {
    node.size = [source.clientWidth, source.clientHeight];
    node.display = getComputedStyle(source).display;
    const [width, height] = [source.naturalWidth ?? source.width, source.naturalHeight ?? source.height];
    if (!source.clientWidth || !width || !height || width * height > MOST_PIXELS) return;
    try {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(source, 0, 0);
      node.image = copyText(canvas.toDataURL("image/webp", 0.8));
    } catch {
      // It holds another origin's pixels.
    }
  }

  function copyImage(image, node) {
    const url = image.currentSrc || image.src;
    if (url.startsWith("blob:")) return copyPixels(image, node);
    if (url.startsWith("data:")) node.image = copyText(url);
    else node.url = url;
    node.size = [image.width, image.height];
  }

  function copyReference(element, node) {
    const given = element.href?.baseVal ?? "";
    if (given.startsWith("data:")) node.image = copyText(given);
    else node.url = given.startsWith("#") || !URL.canParse(given, element.baseURI) ? given : new URL(given, element.baseURI).href;
    return true;
  }

  function copyFrame(frame, node) {
    if (frame.contentDocument) node.document = copyRoot(frame.contentDocument);
    else if (frame.contentWindow) node.place = placeOf(frame.contentWindow);
  }

  const copiers = {
    input: copyField,
    textarea: copyField,
    canvas: copyPixels,
    img: copyImage,
    use: copyReference,
    image: copyReference,
    iframe: copyFrame,
    option(option, node) {
      node.checked = option.selected;
      return true;
    },
    a(link, node) {
      if (link.hasAttribute("href")) node.attrs.href = "#"; // it must look like a link, and may hold a token
      return true;
    },
    // The rules of a sheet that a script has filled are not in its text.
    style(style, node) {
      node.children = [copyText(style.sheet?.disabled ? "" : style.textContent.trim() || rulesOf(style.sheet))];
    },
    // The server keeps the sheets that it sent.
    link(link, node) {
      node.url = link.href.slice(0, 2000);
      if (!link.href.startsWith(`${location.origin}/`)) node.children = [copyText(rulesOf(link.sheet))];
    },
  };

  // Which frame of which frame it is. A frame of another origin can tell that as well as its parent can.
  function placeOf(view) {
    if (view === view.parent) return "";
    let index = view.parent.length - 1;
    while (index >= 0 && view.parent[index] !== view) index--;
    return `${placeOf(view.parent)}/${index}`;
  }

  function offsetOf(view) {
    const frame = view !== window && view?.frameElement;
    if (!frame) return [0, 0];
    const [left, top] = offsetOf(frame.ownerDocument.defaultView);
    const box = frame.getBoundingClientRect();
    return [left + box.left + frame.clientLeft, top + box.top + frame.clientTop];
  }

  function marksOf({ x, y, type }, element) {
    const [left, top] = offsetOf(element?.ownerDocument.defaultView);
    const box = element && !element.matches("html, body") ? element.getBoundingClientRect() : null;
    return {
      point: type !== "scroll" && (x || y) ? [left + x, top + y] : undefined,
      box: box ? [left + box.left, top + box.top, box.width, box.height] : undefined,
    };
  }

  let last = null; // the latest event
  let waiting = null; // a snapshot that is due: its timer, and its event if it has one
  let taken = { root: null, at: 0, cost: 0 };
  let pause = SETTLES_IN_MS;

  function take(own) {
    cancel(waiting?.timer);
    waiting = null;
    if (!wire.takesSnapshots() || !document.documentElement) return;
    const began = now();
    onChanges(changes.takeRecords());
    [states, room, isFresh] = [new Map(), MOST_NODES, false];
    try {
      const root = copyRoot(document);
      // Once after each event even if nothing has changed, which is worth knowing.
      if (own || root !== taken.root || taken.after !== last) {
        const { page, seq } = (own ?? last).event;
        const about = { page, seq, own: Boolean(own), after_s: (began - (own ?? last).at) / 1000 };
        send({ table, root, ...about, ...windowNow(), ...(own && marksOf(own.event, own.element)), cut: room < 0 }, own?.urgent);
      }
      taken = { root, after: own ? null : last, at: now(), cost: now() - began };
    } catch {
      // A page can redefine anything. Losing a picture must not break the page or its events.
    }
  }

  const windowNow = () => ({
    viewport: [innerWidth, innerHeight],
    place: placeOf(window),
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    scrollbar: innerWidth > document.documentElement.clientWidth,
  });

  function send(snapshot, urgent) {
    const nodes = unsent;
    const start = numbers.size - nodes.length;
    unsent = [];
    let first = 0;
    do {
      let end = first;
      for (let size = 0; end < nodes.length && (end === first || size + nodes[end].length < PART_CHARS); end++) size += nodes[end].length;
      const about = JSON.stringify({ table, start: start + first, snapshot: end === nodes.length ? snapshot : null });
      wire.sendSnapshotPart(`${about.slice(0, -1)},"nodes":[${nodes.slice(first, end)}]}`, { urgent });
      first = end;
    } while (first < nodes.length);
  }

  // A page that never stops changing is looked at less and less often, until the agent acts again.
  function takeWhenSettled(own = null) {
    if (!wire.takesSnapshots()) return changes.disconnect();
    if (waiting && !own) return;
    cancel(waiting?.timer);
    const wait = Math.max(SETTLES_IN_MS, taken.at + Math.max(pause, taken.cost * REST_PER_WORK) - now());
    const timer = later(() => {
      pause = Math.min(pause * 2, SLOWEST_MS);
      take(own);
    }, wait);
    waiting = { own, timer };
  }

  function note(event, element, urgent) {
    const { type } = event;
    if (element) forget(element); // a tool may have scrolled to it, and no event has said so yet
    const seen = { event, element, urgent, at: now() };
    const goesOnTyping = type === "input" && last?.event.type === "input" && last.element === element;
    if (waiting?.own && !goesOnTyping) take(waiting.own);
    // A click shows as it was when the button went down.
    const isShown = /^(submit|change|drag)$/.test(type) || (type === "click" && /^(pointerdown|drag)$/.test(last?.event.type));
    last = seen;
    if (type !== "change") pause = SETTLES_IN_MS;
    if (goesOnTyping) return takeWhenSettled(seen);
    if (!isShown) take(seen);
    else if (urgent) wire.hurrySnapshots();
    takeWhenSettled();
  }

  addEventListener("resize", () => last && ((taken.root = null), takeWhenSettled()));

  function watch(root) {
    if (!root.host) return;
    shadowOf.set(root.host, root);
    forget(root.host);
  }

  const own = { note, watch };
  Object.defineProperty(window, HOOK, { value: own });
  return own;
})();
