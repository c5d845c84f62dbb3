// Lets any element send its form, as a submit button would.
function send(event, element) {
  event.preventDefault();
  element.closest("form").requestSubmit();
}

document.addEventListener("click", (event) => {
  const sender = event.target.closest("[data-submit]");
  if (sender) send(event, sender);
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.defaultPrevented || event.repeat) return;
  const isPressed = target.matches("[data-submit][tabindex]") && (key === "Enter" || key === " ");
  const isEntered = target.matches("form:has([data-submit]) input") && key === "Enter";
  if (isPressed || isEntered) send(event, target);
});
