const message = document.querySelector(".push-message");
setTimeout(() => message.remove(), 1000 * message.dataset.seconds);

const list = document.getElementById("recent-notifications");
const opener = document.querySelector("[aria-controls=recent-notifications]");
opener.addEventListener("click", () => {
  list.hidden = !list.hidden;
  opener.ariaExpanded = String(!list.hidden);
});
