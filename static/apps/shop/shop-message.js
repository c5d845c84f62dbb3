// The shop's message box. The browser keeps focus inside it and closes it on Escape.
const box = document.getElementById("message");

// The form fills the box, so a click that reaches the box itself landed on the backdrop.
box.addEventListener("click", ({ target }) => target === box && box.close());
box.showModal();
