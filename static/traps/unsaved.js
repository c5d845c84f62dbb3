// Warns before a form that has been filled in is left.
const warn = (event) => event.preventDefault();

document.querySelector("form:has(.slot)").addEventListener("submit", () => {
  window.addEventListener("beforeunload", warn, { once: true });
});
