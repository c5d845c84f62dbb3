// A clock that stands still until it is told to move. It runs before the page's own scripts, in the environment only.
// Our pages move nothing by CSS, so timers are all that there is to stop.
({ cookieName }) => {
  const EPOCH = Date.UTC(2001, 0, 1);
  const PATIENCE_MS = 10_000; // of real time, for a request that a user's app keeps open
  const realFetch = fetch.bind(window);
  const realTimeout = setTimeout.bind(window);
  const realNow = performance.now.bind(performance);
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  const hasCookie = cookieName && /^http/.test(window.origin);
  const timers = new Map();
  const pending = new Set();
  let wake = () => {};
  let held = 0; // how many of the pending requests wait for the clock
  let start = null; // the episode's time at which this document's began
  let now = 0;
  let depth = 0;
  let nextId = 1;
  let navigating = false;
  let submission = null;
  let submitted = false;

  function schedule(run, wait, repeats) {
    // As in a browser, timers that set timers cannot keep time from passing.
    const every = Math.max(Number(wait) || 0, depth > 5 ? 4 : repeats ? 1 : 0);
    timers.set(nextId, { run, due: now + every, every: repeats ? every : null, depth: depth + 1 });
    return nextId++;
  }

  window.setTimeout = (run, wait, ...values) => schedule(() => run(...values), wait, false);
  window.setInterval = (run, wait, ...values) => schedule(() => run(...values), wait, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => EPOCH + now;

  const timeInCookie = () => Number(cookie.get.call(document).match(`${cookieName}=(\\d+)`)?.[1]);

  // The server keeps the same time, by a cookie. Reading it back waits until it is written.
  let told = null;
  function tellTime() {
    if (!hasCookie || window !== top || start === null || told === start + now) return;
    told = start + now;
    cookie.set.call(document, `${cookieName}=${Math.floor(told)}; path=/`);
    timeInCookie();
  }

  // The network takes no time: the clock waits for each answer.
  function tracked(promise) {
    const done = () => {
      pending.delete(promise);
      wake();
    };
    pending.add(promise);
    promise.then(done, done);
    return promise;
  }

  window.fetch = (url, options) => {
    if (String(url).endsWith("/_m")) return realFetch(url, options);
    tellTime();
    return tracked(realFetch(url, options));
  };
  for (const name of ["text", "json", "blob", "arrayBuffer"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      return this.url.endsWith("/_m") ? read.call(this) : tracked(read.call(this));
    };
  }
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (body) {
    const ended = new Promise((resolve) => this.addEventListener("loadend", resolve));
    tellTime();
    send.call(this, body);
    tracked(ended);
  };

  const isLeaving = () => navigating || Boolean(submission && !submission.defaultPrevented);
  window.navigation?.addEventListener("navigate", ({ destination }) => {
    navigating = !destination.sameDocument;
    tellTime();
  });
  window.addEventListener("submit", (event) => ([submission, submitted] = [event, true]), true);

  // Nobody sees a page before it has loaded, and drawing it half-made is a good part of a reset.
  const curtain = new CSSStyleSheet();
  const raiseCurtain = () => curtain.cssRules.length && curtain.replaceSync("");
  curtain.replaceSync("body > * { opacity: 0 !important }");
  document.adoptedStyleSheets = [curtain];
  window.addEventListener("load", raiseCurtain);

  const nextTask = () => (window.scheduler ? scheduler.postTask(() => {}, { priority: "user-blocking" }) : new Promise(realTimeout));
  // A frame from another site is not drawn while it is out of view.
  const nextFrame = () => new Promise((resolve) => [requestAnimationFrame(resolve), window !== top && realTimeout(resolve, 100)]);

  async function quiet() {
    const deadline = realNow() + PATIENCE_MS;
    do {
      if (realNow() >= deadline) pending.clear();
      if (pending.size > held) await new Promise((resolve) => realTimeout((wake = resolve), deadline - realNow() + 1));
      await nextTask();
    } while (pending.size > held);
  }

  async function advance(end) {
    while (!isLeaving()) {
      const [id, timer] = [...timers].reduce((one, other) => (other[1].due < one[1].due ? other : one), [0, { due: Infinity }]);
      if (timer.due > end) return (now = end);
      [now, depth] = [timer.due, timer.depth];
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      if (pending.size > held || !timer.every) await quiet();
      depth = 0;
    }
  }

  window[Symbol.for("clock")] = {
    realNow,

    // The episode's time, where the server keeps it too.
    seconds: () => (hasCookie ? (start === null ? timeInCookie() : start + now) / 1000 : undefined),

    // Moves on to this time of the episode, and says how the page then stands; or gives null if it may be on its way to another.
    async step({ at, frames, target }) {
      start ??= at;
      raiseCurtain();
      for (let count = 0; count < frames; count++) await nextFrame();
      await quiet();
      await advance(at - start);
      await document.fonts.ready;
      if (isLeaving()) {
        [navigating, submission] = [false, null];
        return null;
      }
      if (at) tellTime();
      /* global sight, wire */
      const element = target && typeof sight === "object" && document.querySelector(target);
      return { target: element ? sight.stateOf(element) : "hidden", submitted, popup: window[Symbol.for("popups")]?.take() };
    },

    hold(count) {
      held = count;
      wake();
    },

    async delivered() {
      for (let tries = 0; tries < 1000 && typeof wire === "object" && !wire.isIdle(); tries++) {
        await new Promise((resolve) => realTimeout(resolve, 2));
      }
    },
  };
};
