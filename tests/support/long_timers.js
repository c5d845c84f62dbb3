// Holds back a page's timers of ten seconds or more until a test calls `passTime`, so that no test races a delay.
(() => {
  const held = [];
  for (const name of ["setTimeout", "setInterval"]) {
    const real = globalThis[name].bind(globalThis);
    globalThis[name] = (run, wait, ...values) => {
      if (!(wait >= 10_000)) return real(run, wait, ...values);
      held.push(run);
      return 0;
    };
  }
  globalThis.passTime = () => Promise.all(held.map((run) => run()));
})();
