// Builds a snapshot again, in a frame. A snapshot is untrusted: the frame runs no script, and its policy allows no request.
// This file and filmstrip.js are put into the page as one module, so that a report opens from a disk.

/* exported rebuild */
const rebuild = (() => {
  const HTML = "http://www.w3.org/1999/xhtml";
  const SVG = "http://www.w3.org/2000/svg";
  const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; base-uri 'none'";
  const NEVER_BUILT = /^(.*:.*|script|meta|base|frame|frameset|portal|fencedframe|source|track|noscript|template)$/i;
  const ONLY_A_BOX = /^(object|embed|applet)$/i;
  const NEVER_SET = /^(on.*|.*href|src|srcset|srcdoc|imagesrcset|poster|data|background|.*action|ping|attributionsrc|sandbox|autofocus|is)$/i;
  const STATE = /(?<![\\:]):(hover|focus-visible|focus-within|focus)(?![\w-])/g;
  const URL_OR_IMPORT = /@import\s*(?:url\(\s*)?["']?([^"')\s;]+)["']?\s*\)?([^;]*);|url\(\s*(?:"([^"]*)"|'([^']*)'|([^"')\s]*))\s*\)/g;
  const MOST_NODES = 150_000;
  const DEEPEST_IMPORT = 4;
  const fonts = JSON.parse(document.getElementById("film-fonts").textContent);
  // Called on the prototypes, since a page's own names, as in <img name="createElement">, hide a document's and a form's.
  const create = (doc, ns, tag) => Document.prototype.createElementNS.call(doc, ns, tag);
  const append = (parent, child) => Node.prototype.appendChild.call(parent, child);

  function fileAt(kept, address, base) {
    if (!URL.canParse(address, base)) return null;
    const { pathname, search, href } = new URL(address, base);
    kept.byPath ??= new Map((kept.files ?? []).flatMap((file) => [[file.path.split("?")[0], file]]).concat((kept.files ?? []).map((file) => [file.path, file])));
    const own = pathname.match(/static\/\w+\/[^/]+$/)?.[0];
    const font = own && Object.hasOwn(fonts, own) ? { media_type: "font/woff2", data: fonts[own] } : null;
    const file = kept.byPath.get(pathname + search) ?? kept.byPath.get(pathname) ?? kept.byPath.get(own) ?? font;
    return file && { ...file, href };
  }

  function dataUrl(file) {
    if (!file || file.media_type === "text/css") return null;
    const fragment = new URL(file.href).hash;
    if (file.media_type === "image/svg+xml") return `data:image/svg+xml,${encodeURIComponent(file.data)}${fragment}`;
    return `data:${file.media_type.replace(/[^\w/+.-]/g, "")};base64,${file.data.replace(/[^\w+/=]/g, "")}`;
  }

  // With the kept files in place of their URLs, and attributes in place of the states that only a live page has.
  function css(kept, text, base, depth = 0) {
    return text.replace(STATE, "[data-was-$1]").replace(/(?<![\\:]):defined\b/g, ":where(*)").replace(URL_OR_IMPORT, (all, imported, condition, ...quoted) => {
      if (imported) {
        const file = depth < DEEPEST_IMPORT && fileAt(kept, imported, base);
        const rules = file ? css(kept, file.data, file.href, depth + 1) : "";
        const layer = condition.trim().match(/^layer(?:\((.*)\))?$/);
        return !condition.trim() ? rules : `${layer ? `@layer ${layer[1] ?? ""}` : `@media ${condition}`} {${rules}}`;
      }
      const address = quoted[0] ?? quoted[1] ?? quoted[2];
      return /^(data:|#)/.test(address) ? all : `url("${dataUrl(fileAt(kept, address, base)) ?? "data:,"}")`;
    });
  }

  async function load(frame, quirks) {
    frame.setAttribute("sandbox", "allow-same-origin");
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    frame.srcdoc = `${quirks ? "" : "<!doctype html>"}<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    await loaded;
    return frame.contentDocument;
  }

  class Builder {
    constructor(kept, snapshot, shared) {
      Object.assign(this, { kept, snapshot, shared, table: kept.tables[snapshot.table], afterwards: [], frames: [] });
    }

    // A node may name only earlier ones, so none can hold itself.
    node(number, within) {
      return number < within && this.shared.room-- > 0 ? this.table[number] : undefined;
    }

    text(number, within) {
      const node = this.node(number, within);
      return typeof node === "string" ? node : (node?.children ?? []).map((piece) => this.text(piece, number)).join("");
    }

    async fill(frame, number) {
      const node = this.table[number];
      const doc = (this.doc = await load(frame, node.quirks));
      if (!doc) return; // the viewer has moved on
      const fontsOfIt = doc.fonts;
      this.base = node.url;
      doc.documentElement.remove();
      this.fillRoot(doc, node, number);
      for (const finish of this.afterwards) attempt(finish);
      await Promise.all(this.frames.map((fillIt) => fillIt()));
      for (const animation of Document.prototype.getAnimations.call(doc)) attempt(() => (animation.pause(), animation.finish()));
      await Promise.race([fontsOfIt.ready, new Promise((resolve) => setTimeout(resolve, 1000))]);
      for (const scroll of this.scrolls ?? []) attempt(scroll);
    }

    fillRoot(root, node, number) {
      const outer = this.sprites;
      this.sprites = new Map();
      this.fillChildren(root, node, number);
      const home = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? root : root.firstElementChild;
      const sheets = (node.sheets ?? []).map((sheet) => css(this.kept, this.text(sheet, number), this.base));
      sheets.push("*, ::before, ::after { transition: none !important; scroll-behavior: auto !important; }");
      // Headless browsers hide their scroll bars, though a text area keeps the room for one.
      if (!this.snapshot.scrollbar) sheets.push(":not(textarea) { scrollbar-width: none !important; }");
      // As sheets of the root's own, so that no element is added for :last-child to find.
      root.adoptedStyleSheets = sheets.map((text) => {
        const sheet = new this.doc.defaultView.CSSStyleSheet();
        sheet.replaceSync(text);
        return sheet;
      });
      if (home) this.sprites.forEach(({ drawing }) => append(home, drawing));
      this.sprites = outer;
    }

    fillChildren(parent, node, number) {
      for (const child of node.children ?? []) {
        attempt(() => {
          const built = this.build(child, number);
          if (built) append(parent, built);
        });
      }
    }

    build(number, within) {
      const node = this.node(number, within);
      if (node === undefined) return null;
      if (typeof node === "string" || node.tag === "#text") return new Text(this.text(number, within));
      if (NEVER_BUILT.test(node.tag)) return null;
      const kind = node.tag.toLowerCase();
      if (kind === "style" || kind === "link") return this.sheet(node, number);
      // Without scripts a canvas draws nothing, so an image stands in for it.
      const element = create(this.doc, node.ns ?? HTML, kind === "canvas" ? "img" : ONLY_A_BOX.test(kind) ? "div" : node.tag);
      const set = (name, value) => attempt(() => Element.prototype.setAttribute.call(element, name, value));
      for (const [name, value] of Object.entries(node.attrs ?? {})) {
        if (!NEVER_SET.test(name)) set(name, name === "style" ? css(this.kept, value, this.base) : value);
      }
      if (kind === "a" && node.attrs?.href) set("href", "about:srcdoc#");
      for (const state of node.states ?? []) set(`data-was-${state}`, "");
      if (node.attrs?.["data-k"] === this.shared.target) this.shared.targets.push(element);
      if (kind === "iframe") this.frame(element, node, number);
      else if (/^(img|canvas|image)$/.test(kind)) this.image(element, node, number, set);
      else if (kind === "use") set("href", this.reference(node.url ?? ""));
      if (node.shadow !== undefined) {
        attempt(() => this.fillRoot(element.attachShadow({ mode: "open" }), this.node(node.shadow, number), node.shadow));
      }
      this.fillChildren(element, node, number);
      this.restore(element, node);
      return element;
    }

    sheet(node, number) {
      const style = create(this.doc, node.ns ?? HTML, "style");
      if (node.attrs?.media) style.setAttribute("media", node.attrs.media);
      const file = node.url ? fileAt(this.kept, node.url, this.base) : null;
      const key = `${this.snapshot.table} ${number}`;
      this.kept.sheets ??= new Map();
      if (!this.kept.sheets.has(key)) {
        const text = file?.data ?? (node.children ?? []).map((child) => this.text(child, number)).join("");
        this.kept.sheets.set(key, css(this.kept, text, node.url?.startsWith("http") ? node.url : this.base));
      }
      style.textContent = this.kept.sheets.get(key);
      return style;
    }

    image(element, node, number, set) {
      const source = node.image === undefined ? dataUrl(fileAt(this.kept, node.url ?? "", this.base)) : this.text(node.image, number);
      const isKept = source?.startsWith("data:");
      if (node.tag === "image") return isKept && set("href", source);
      set("loading", "eager");
      set("src", isKept ? source : `data:image/svg+xml,<svg xmlns='${SVG}'><rect width='100%25' height='100%25' fill='%238882'/></svg>`);
      // It keeps the room that it had, whether or not it was kept, and before it is decoded.
      if (node.size?.[0]) Object.assign(element.style, { width: `${node.size[0]}px`, height: `${node.size[1]}px`, boxSizing: "content-box" });
      if (node.display) element.style.display = node.display;
    }

    // A drawing in another file cannot be used from here, so that file's drawings are put into this root.
    reference(address) {
      const [path, name] = address.split("#");
      if (!path) return `#${name}`;
      const file = fileAt(this.kept, path, this.base);
      if (file?.media_type !== "image/svg+xml") return "#";
      if (!this.sprites.has(path)) {
        const prefix = `kept${this.sprites.size}-`;
        const text = file.data.replace(/(\sid=["']|href=["']#|url\(#)/g, `$1${prefix}`);
        const drawing = this.drawing(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
        drawing?.setAttribute("style", "position: absolute; width: 0; height: 0; overflow: hidden");
        if (!drawing) return "#";
        this.sprites.set(path, { prefix, drawing });
      }
      return `#${this.sprites.get(path).prefix}${name}`;
    }

    drawing(source) {
      if (source.namespaceURI !== SVG || NEVER_BUILT.test(source.localName) || /^(foreignObject|style)$/.test(source.localName)) return null;
      const copy = create(this.doc, SVG, source.localName);
      for (const { localName, value } of source.attributes) {
        if (!NEVER_SET.test(localName) || (localName === "href" && value.startsWith("#"))) attempt(() => copy.setAttribute(localName, value));
      }
      for (const child of source.childNodes) {
        const built = child.nodeType === Node.TEXT_NODE ? new Text(child.data) : child.localName && this.drawing(child);
        if (built) append(copy, built);
      }
      return copy;
    }

    frame(element, node, number) {
      element.removeAttribute("loading");
      element.setAttribute("sandbox", "allow-same-origin");
      const { kept, shared } = this;
      // A frame of another origin sent snapshots of its own. Each is used once, so none can hold itself.
      const own = shared.waiting.get(node.place);
      shared.waiting.delete(node.place);
      if (own) shared.frames.set(node.place, element);
      if (own) this.frames.push(() => new Builder(kept, own, shared).fill(element, own.root));
      else if (this.node(node.document, number)) this.frames.push(() => new Builder(kept, this.snapshot, shared).fill(element, node.document));
    }

    restore(element, node) {
      if (node.checked !== undefined) this.afterwards.push(() => (element[node.tag === "option" ? "selected" : "checked"] = node.checked));
      if (node.value && element.type === "file") {
        const chosen = new DataTransfer();
        node.value.split("\n").forEach((name) => chosen.items.add(new File([], name)));
        element.files = chosen.files;
      } else if (node.value !== undefined) element.value = node.value;
      if (node.states?.includes("modal")) this.afterwards.push(() => (element.removeAttribute("open"), element.showModal()));
      if (node.states?.includes("popover-open")) this.afterwards.push(() => element.showPopover());
      if (node.outline) element.style.outline = node.outline;
      if (node.scroll) (this.scrolls ??= []).push(() => element.scrollTo(...node.scroll));
    }
  }

  // One node that cannot be built must not cost the rest of the picture.
  function attempt(work) {
    try {
      work();
    } catch {
      // It is left out.
    }
  }

  // Where an element of the rebuilt page, or a frame's content, is in the window.
  function boxOf(element, top, { inside = false } = {}) {
    const { left, top: y, width, height } = Element.prototype.getBoundingClientRect.call(element);
    const frame = element.ownerDocument.defaultView?.frameElement;
    const [dx, dy] = frame && frame !== top ? boxOf(frame, top, { inside: true }) : [0, 0];
    return [left + dx + (inside ? element.clientLeft : 0), y + dy + (inside ? element.clientTop : 0), width, height];
  }

  // Fills a frame that is in the page. Gives the boxes of the task's target, and the offset of a snapshot's own marks.
  return async (frame, kept, choice, target) => {
    const tab = kept.steps[choice.tab];
    const waiting = new Map(Object.entries(choice.frames).map(([place, number]) => [place, kept.steps[number]]));
    const shared = { room: MOST_NODES, target: target ?? Symbol(), targets: [], waiting, frames: new Map() };
    frame.style.colorScheme = tab.dark ? "dark" : "light";
    await new Builder(kept, tab, shared).fill(frame, tab.root);
    const isShown = (element) => Element.prototype.checkVisibility.call(element, { checkVisibilityCSS: true, checkOpacity: true });
    return {
      targets: shared.targets.filter(isShown).map((element) => boxOf(element, frame)),
      offsetOf(snapshot) {
        const holder = shared.frames.get(snapshot.place);
        return holder ? boxOf(holder, frame, { inside: true }) : snapshot === tab ? [0, 0] : null;
      },
    };
  };
})();
