// Warns before a form that has been changed is left.
const warn = (event) => event.preventDefault();

document.querySelector("form:has(.slot)").addEventListener("input", () => window.addEventListener("beforeunload", warn));
