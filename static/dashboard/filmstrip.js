// The filmstrip: a strip of small pictures, one for each step, and the chosen step at a larger size. A diff has two rows.

/* global rebuild */
const parts = document.getElementById("film-parts").content;
const part = (name) => parts.querySelector(`.film-${name}`).cloneNode(true);
const make = (tag, className, text = "") => Object.assign(document.createElement(tag), { className, textContent: text });
const KINDS = { open: "Page", click: "Click", input: "Typing", key: "Key", effect: "Reply", end: "End", gap: "Gap", invalid: "Invalid action" };
const LOGGED = { plan: "Said", reasoning: "Thought", action: "Did", observation: "Saw", error: "Error", answer: "Answered" };
const kindOf = ({ kind }) => KINDS[kind] ?? kind[0].toUpperCase() + kind.slice(1).replaceAll("_", " ");

// A page on a disk can fetch nothing, so snapshots that are not in it come in a script beside it.
async function unpack({ packed, script }) {
  packed ??= await new Promise((resolve, reject) => {
    const element = Object.assign(document.createElement("script"), { src: script, onerror: reject });
    element.onload = () => resolve(element.dataset.packed);
    document.head.append(element);
  });
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function mark(name, [left, top, width = 0, height = 0], [across, down]) {
  const element = make("span", "film-mark");
  element.dataset.mark = name;
  const share = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(element.style, { left: share(left, across), top: share(top, down) });
  if (name !== "pointer") Object.assign(element.style, { width: share(width, across), height: share(height, down) });
  return element;
}

function pointerMarks(points, size) {
  const marks = points.map((point) => mark("pointer", point, size));
  if (points.length < 2) return marks;
  const [[x, y], [toX, toY]] = points;
  const line = mark("path", [x, y, Math.hypot(toX - x, toY - y)], size);
  line.style.rotate = `${Math.atan2(toY - y, toX - x)}rad`;
  return [line, ...marks];
}

const isWithin = ([left, top, width = 0, height = 0], [across, down]) => left + width >= 0 && top + height >= 0 && left <= across && top <= down;

async function drawScreenshot(page, frame) {
  const image = Object.assign(make("img", ""), { src: frame.picture, alt: "The screenshot that the model was shown" });
  page.append(image);
  await image.decode();
  const size = [image.naturalWidth, image.naturalHeight];
  page.append(...pointerMarks(frame.points, size));
  return { size, notes: [] };
}

async function drawSnapshot(page, frame, track) {
  const kept = await (track.kept ??= unpack(track.snapshots));
  const choice = frame.snapshot;
  const size = kept.steps[choice.tab].viewport.map((side) => Math.max(1, Math.min(side, 8192)));
  const view = Object.assign(make("iframe", ""), { title: "What the page looked like", inert: true, width: size[0], height: size[1] });
  view.setAttribute("sandbox", "allow-same-origin");
  const drawing = rebuild(view, kept, choice, track.target); // first, so that the frame loads only once
  page.append(view);
  const { targets, offsetOf } = await drawing;
  const notes = [];
  page.append(...targets.filter((box) => isWithin(box, size)).map((box) => mark("target", box, size)));
  if (targets.length && !targets.some((box) => isWithin(box, size))) notes.push("The task's target is outside the window.");
  const marked = kept.steps[choice.marked];
  const offset = marked && offsetOf(marked);
  if (offset) {
    const moved = ([x, y, ...rest]) => [x + offset[0], y + offset[1], ...rest];
    if (marked.box) page.append(mark("hit", moved(marked.box), size));
    const from = marked.point && moved(marked.point);
    const to = from && frame.dragged_by && [from[0] + frame.dragged_by[0], from[1] + frame.dragged_by[1]];
    if (from && isWithin(from, size)) page.append(...pointerMarks(to ? [from, to] : [from], size));
    else if (from) notes.push("The pointer was outside the window.");
  }
  if (choice.timing === "earlier") notes.push(`${track.cut || "No later snapshot reached the server."} This is the page as it was earlier.`);
  if (kept.steps[choice.tab].cut) notes.push("The page was too large to keep whole.");
  return { size, notes };
}

// Draws a frame behind the one that is shown, and swaps them when it is ready, so that nothing flickers.
async function draw(screen, frame, track) {
  const page = make("span", "film-page drawing");
  screen.querySelector(".drawing")?.remove();
  screen.append(page);
  let drawn = null;
  let why = frame ? track.missing : "No such step in this attempt.";
  try {
    if (frame?.picture) drawn = await drawScreenshot(page, frame);
    else if (frame?.snapshot) drawn = await drawSnapshot(page, frame, track);
  } catch {
    why = "This picture could not be loaded. Keep the page together with the folders beside it.";
  }
  if (!page.isConnected) return null;
  if (drawn) {
    screen.style.setProperty("--across", drawn.size[0]);
    screen.style.setProperty("--down", drawn.size[1]);
    fitting.observe(page);
    fit(page);
  } else page.replaceChildren(make("span", "film-empty", why));
  page.classList.toggle("blank", !drawn);
  page.classList.toggle("earlier", frame?.snapshot?.timing === "earlier");
  for (const old of [...screen.children].filter((each) => each !== page)) (fitting.unobserve(old), old.remove());
  page.classList.remove("drawing");
  fit(page);
  return drawn ?? { notes: [] };
}

function fit(page) {
  const view = page.querySelector("iframe");
  if (view) view.style.scale = page.getBoundingClientRect().width / view.width;
}
const fitting = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));

class Filmstrip {
  constructor(element) {
    Object.assign(this, JSON.parse(element.querySelector("script").textContent), { element });
    const [bar, strip, stages] = ["bar", "strip", "stages"].map(part);
    this.strip = strip;
    this.find = (name) => bar.querySelector(`.film-${name}`);
    this.stages = this.tracks.map(() => part("stage"));
    this.cells = this.rows.map((row, index) => this.cell(row, index));
    strip.append(...this.cells);
    stages.append(...this.stages);
    element.append(bar, strip, stages);
    element.classList.toggle("two", this.tracks.length > 1);
    element.classList.toggle("no-pictures", !this.rows.some((row) => row.frames.some((frame) => frame?.picture || frame?.snapshot)));

    const opensAt = this.parts_at ? "First difference" : !this.names && this.rows[this.start].frames[0].broke ? "Where it broke" : "";
    Object.assign(this.find("start"), { hidden: !opensAt, textContent: opensAt, onclick: () => this.show(this.start) });
    this.find("back").onclick = () => this.show(this.index - 1);
    this.find("on").onclick = () => this.show(this.index + 1);
    this.find("zoom").onclick = ({ currentTarget }) => {
      currentTarget.ariaPressed = element.classList.toggle("actual");
      this.stages.forEach(centre);
    };
    // Only the small pictures that are in view are drawn, since each is a whole page.
    const inView = new IntersectionObserver((entries) => entries.forEach((entry) => this.drawCell(entry)), { root: strip, rootMargin: "0px 200px" });
    this.show(this.start, "instant").finally(() => this.cells.forEach((cell) => inView.observe(cell)));
  }

  cell(row, index) {
    const cell = part("cell");
    cell.dataset.match = row.match;
    cell.classList.toggle("parts", row.number === this.parts_at);
    cell.onclick = () => this.show(index);
    cell.title = row.frames.map((frame) => frame?.text ?? "No such step").join("\n");
    cell.ariaLabel = `Step ${row.number}: ${cell.title}`;
    for (const frame of row.frames) {
      const thumb = part("thumb");
      thumb.dataset.tone = frame ? (frame.broke ? "broke" : frame.tone) : "none";
      thumb.querySelector(".film-label").append(make("b", "", row.number), frame?.text ?? "");
      cell.append(thumb);
    }
    return cell;
  }

  drawCell({ target: cell, isIntersecting }) {
    const row = this.rows[this.cells.indexOf(cell)];
    cell.querySelectorAll(".film-screen").forEach((screen, side) => {
      if (isIntersecting) return draw(screen, row.frames[side], this.tracks[side]);
      for (const page of [...screen.children]) (fitting.unobserve(page), page.remove());
    });
  }

  show(wanted, behavior = "smooth") {
    const index = Math.max(0, Math.min(wanted, this.rows.length - 1));
    if (index === this.index) return Promise.resolve();
    const [row, cell] = [this.rows[index], this.cells[index]];
    const hadFocus = this.strip.contains(document.activeElement);
    if (this.index !== undefined) Object.assign(this.cells[this.index], { ariaSelected: "false", tabIndex: -1 });
    Object.assign(cell, { ariaSelected: "true", tabIndex: 0 });
    this.index = index;
    if (hadFocus) cell.focus({ preventScroll: true });
    this.strip.scrollTo({ left: cell.offsetLeft - (this.strip.clientWidth - cell.offsetWidth) / 2, behavior });
    this.find("count").textContent = `${row.number} of ${this.total}`;
    this.find("back").ariaDisabled = index === 0;
    this.find("on").ariaDisabled = index === this.rows.length - 1;
    return Promise.all(this.stages.map((stage, side) => this.showFrame(stage, row, side)));
  }

  async showFrame(stage, row, side) {
    const frame = row.frames[side];
    const find = (name) => stage.querySelector(`.film-${name}`);
    const match = this.names && (row.number === this.parts_at ? "the first difference" : { same: "the same in both", different: "differs" }[row.match]);
    stage.dataset.tone = frame?.tone ?? "none";
    stage.ariaBusy = "true";
    find("name").textContent = this.names?.[side] ?? "";
    find("when").textContent = frame ? [kindOf(frame), `${frame.at.toFixed(1)} s`, match].filter(Boolean).join(" · ") : "";
    find("text").textContent = frame?.text ?? "";
    find("broke").hidden = !frame?.broke;
    find("broke").lastElementChild.textContent = frame?.broke ?? "";
    find("log").hidden = !frame?.log.length;
    find("log").lastElementChild.replaceChildren(...(frame?.log ?? []).map(logEntry));
    const drawn = await draw(find("screen"), frame, this.tracks[side]);
    if (!drawn) return;
    find("url").textContent = typeof frame?.address === "string" ? frame.address.replace(/^\/?/, "/") : "";
    find("size").textContent = drawn.size?.join(" × ") ?? "";
    find("note").textContent = drawn.notes.join(" ");
    for (const item of find("key").children) item.hidden = !find("screen").querySelector(`[data-mark=${item.dataset.mark}]`);
    centre(stage);
    stage.ariaBusy = "false";
  }

  onKey(event) {
    const to = { ArrowLeft: this.index - 1, ArrowRight: this.index + 1 };
    if (this.strip.contains(event.target)) Object.assign(to, { Home: 0, End: Infinity });
    if (!(event.key in to)) return;
    event.preventDefault();
    this.show(to[event.key]);
  }
}

function logEntry({ kind, text, picture }) {
  const item = make("li", "");
  item.dataset.kind = kind;
  item.append(make("b", "", LOGGED[kind] ?? kind), make("span", "verbatim", text));
  if (picture) {
    const image = Object.assign(make("img", ""), { src: picture, alt: "The agent's own screenshot", onerror: () => image.remove() });
    item.append(image);
  }
  return item;
}

// At actual size the picture is larger than its window, so it is scrolled to what the step is about.
function centre(stage) {
  const screen = stage.querySelector(".film-screen");
  const found = ["pointer", "hit", "target"].map((name) => screen.querySelector(`[data-mark=${name}]`)).find(Boolean);
  if (!found) return;
  const middle = [found.offsetLeft + found.offsetWidth / 2, found.offsetTop + found.offsetHeight / 2];
  screen.scrollTo(middle[0] - screen.clientWidth / 2, middle[1] - screen.clientHeight / 2);
}

const films = new Map();
const appearing = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting && entry.target.checkVisibility())) {
    appearing.unobserve(target);
    films.set(target, new Filmstrip(target));
  }
}, { rootMargin: "300px" });
const watch = (within) => within.querySelectorAll(".film").forEach((film) => films.has(film) || (appearing.unobserve(film), appearing.observe(film)));
watch(document);
document.addEventListener("toggle", ({ target }) => target.open && watch(target), true);

// The arrows move the filmstrip that has the focus, or else the one of which most is on the screen.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("input, textarea, select")) return;
  const shown = (film) => {
    const { top, bottom } = film.getBoundingClientRect();
    return film.checkVisibility() ? Math.min(bottom, innerHeight) - Math.max(top, 0) : 0;
  };
  const mostShown = [...films.keys()].filter((film) => shown(film) > 0).sort((one, other) => shown(other) - shown(one))[0];
  films.get(event.target.closest(".film") ?? mostShown)?.onKey(event);
});

// A link to an episode or a diff opens its row. A second click on the same link changes no hash.
function openLinkedRow() {
  const entry = document.querySelector("details:target");
  if (entry) Object.assign(entry, { open: true }).scrollIntoView();
}
addEventListener("hashchange", openLinkedRow);
addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && openLinkedRow());
openLinkedRow();
