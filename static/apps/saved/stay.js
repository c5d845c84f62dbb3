// A content policy stops a page from loading things from outside, but not from going there.
(() => {
  const isOutside = (url) => /^https?:/.test(url) && new URL(url).origin !== location.origin;

  // Links and forms are stopped before a navigation begins, since agents' tools wait for one that was cancelled.
  window.addEventListener("click", (event) => {
    if (isOutside(event.composedPath().find((node) => (node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement) && node.href)?.href)) event.preventDefault();
  });
  window.addEventListener("submit", (event) => {
    const action = event.submitter?.getAttribute("formaction") ?? event.target.getAttribute("action") ?? "";
    if (isOutside(new URL(action, location.href).href)) event.preventDefault();
  });
  window.navigation?.addEventListener("navigate", (event) => isOutside(event.destination.url) && event.preventDefault());
})();
