(selector) => {
  // A second record of a walk, which shares no code with the recorder. It is told which control is the target.
  const COVER = ".backdrop, .floating, dialog";
  const CONTROL = "a[href], button, input, select, textarea, label, summary";
  const { document, console } = globalThis;
  const target = () => (selector ? document.querySelector(selector) : null);

  function reach() {
    const element = target();
    const shows = (selector) => [...document.querySelectorAll(selector)].some((each) => each.checkVisibility());
    if (shows("[aria-modal], :modal")) return "covered";
    // Until the panel is moved, it lies over the target's row, and so over a menu that the target is in.
    const inMenu = shows(".floating:not(:popover-open)") ? "covered" : "absent";
    if (!element?.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return inMenu;
    if (element.matches(":disabled")) return "disabled";
    if (element.closest("[data-running]")) return "moving";
    const { left, top, width, height } = element.getBoundingClientRect();
    const shares = [0.15, 0.5, 0.85];
    const found = shares.flatMap((x) => shares.map((y) => document.elementFromPoint(left + x * width, top + y * height)));
    if (found.some((each) => element.contains(each))) return "pending" in element.dataset ? "unnamed" : "reached";
    return found.some((each) => each?.closest(COVER)) ? "covered" : inMenu === "covered" ? "covered and away" : "away";
  }

  const tell = (kind, facts) => console.debug(`witness ${JSON.stringify({ kind, reach: reach(), ...facts })}`);

  function about({ target: element, clientX: x, clientY: y }) {
    const control = element.closest?.(CONTROL);
    const box = target()?.getBoundingClientRect();
    return {
      control: control ? (control.ariaLabel ?? control.innerText).trim().replace(/\s+/g, " ") : null,
      on_target: Boolean(control) && control === target(),
      over_target: Boolean(box) && box.left < x && x < box.right && box.top < y && y < box.bottom,
      on_cover: Boolean(element.closest?.(COVER)),
      opener: Boolean(control?.matches("[data-group], [data-step], [aria-haspopup]")),
      unready: Boolean(control?.matches(":disabled, [data-pending]") || element.matches?.(".placeholder")),
    };
  }

  const listen = (type, listener) => globalThis.addEventListener(type, (event) => event.isTrusted && listener(event), true);
  // A disabled button gets the press, and no click.
  listen("pointerdown", (event) => event.target.closest("button:disabled") && tell("click", about(event)));
  listen("click", (event) => tell("click", about(event)));
  listen("keydown", (event) => tell("key", { ...about(event), key: event.key }));
  listen("wheel", () => tell("scroll"));
  listen("scroll", () => tell("scroll"));
  let last = null;
  const look = () => {
    if (document.readyState === "complete" && last !== reach()) tell("look");
    last = document.readyState === "complete" ? reach() : null;
  };
  globalThis.setInterval(look, 30);
};
