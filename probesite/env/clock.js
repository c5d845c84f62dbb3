// A clock that stands still until it is told to move. It runs before the page's own scripts, in the environment only.
// Pages move nothing by CSS, so timers are all that there is to stop.
(() => {
  const EPOCH = Date.UTC(2001, 0, 1);
  const realFetch = fetch.bind(window);
  const realTimeout = setTimeout.bind(window);
  const timers = new Map();
  const pending = new Set();
  let now = 0;
  let nextId = 1;
  let leaving = false;
  let submitted = false;

  function schedule(run, wait, repeats) {
    const every = Math.max(Number(wait) || 0, repeats ? 1 : 0);
    timers.set(nextId, { run, due: now + every, every: repeats ? every : null });
    return nextId++;
  }

  window.setTimeout = (run, wait, ...values) => schedule(() => run(...values), wait, false);
  window.setInterval = (run, wait, ...values) => schedule(() => run(...values), wait, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  performance.now = () => now;
  Date.now = () => EPOCH + now;

  // The network takes no time: the clock waits for each answer.
  function tracked(promise) {
    const done = () => pending.delete(promise);
    pending.add(promise);
    promise.then(done, done);
    return promise;
  }

  window.fetch = (url, options) => (String(url).endsWith("/_m") ? realFetch(url, options) : tracked(realFetch(url, options)));
  for (const name of ["text", "json"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      return tracked(read.call(this));
    };
  }
  window.navigation?.addEventListener("navigate", ({ destination }) => (leaving = !destination.sameDocument));

  window.addEventListener("submit", () => (submitted = true), true);

  // Nobody sees a page before it has loaded, and drawing it half-made is a good part of a reset.
  const curtain = new CSSStyleSheet();
  curtain.replaceSync("body > * { opacity: 0 !important }");
  document.adoptedStyleSheets = [curtain];
  window.addEventListener("load", () => (document.adoptedStyleSheets = []));

  const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function quiet() {
    do {
      await Promise.allSettled([...pending]);
      await nextTask();
    } while (pending.size);
  }

  async function advance(ms) {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].reduce((one, other) => (other[1].due < one[1].due ? other : one), [0, { due: Infinity }]);
      if (timer.due > end) break;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      timer.run();
      if (pending.size) await quiet();
    }
    now = end;
  }

  window[Symbol.for("clock")] = {
    // Lets `ms` pass, and answers with the target's state and whether a form has been sent; or with null if the page is on its way to another.
    async step({ ms, frames, target }) {
      for (let count = 0; count < frames; count++) await nextFrame();
      await quiet();
      await advance(ms);
      await document.fonts.ready;
      if (leaving) return null;
      const element = target && document.querySelector(target);
      /* global sight, wire */
      return [element ? sight.stateOf(element) : "hidden", submitted];
    },

    async delivered() {
      for (let tries = 0; tries < 1000 && typeof wire === "object" && !wire.isIdle(); tries++) {
        await new Promise((resolve) => realTimeout(resolve, 2));
      }
    },
  };
})();
