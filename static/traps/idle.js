// Tidies the buttons away once the page has been seen. The style sheet brings them back.
for (const holder of document.querySelectorAll("[data-idle-s]")) {
  setTimeout(() => holder.classList.add("ui-idle"), holder.dataset.idleS * 1000);
}
