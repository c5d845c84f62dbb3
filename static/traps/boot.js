// Keeps the page from taking input until it is ready.
(() => {
  const screen = document.currentScript.previousElementSibling;
  const reopen = () => screen.isConnected && screen.showModal();
  screen.addEventListener("cancel", (event) => event.preventDefault());
  screen.addEventListener("close", reopen); // a second Escape cannot be cancelled
  reopen();
  setTimeout(() => {
    fetch(screen.dataset.done, { method: "POST", keepalive: true });
    screen.remove();
  }, screen.dataset.seconds * 1000);
})();
