// Shows the rest of a list when its end is scrolled to. A list that needs no scrolling gets a button.
const more = document.getElementById("list-more");
const count = document.getElementById("list-count");
const rest = [...document.querySelectorAll("[data-item][hidden]")];
const last = [...document.querySelectorAll("[data-item]:not([hidden])")].at(-1);

const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && showRest());

function showRest() {
  observer.disconnect();
  for (const row of rest) row.hidden = false;
  count.textContent = `${document.querySelectorAll("[data-item]").length} in all`;
  more.remove();
}

more.querySelector("button").addEventListener("click", () => {
  showRest();
  rest[0].querySelector("a, button")?.focus();
});
addEventListener("load", () => {
  if (last.getBoundingClientRect().top < innerHeight) more.hidden = false;
  else observer.observe(last);
});
