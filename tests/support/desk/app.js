/* global document, history, location, fetch, navigator */
const [form, link, status, list] = ["form", "a", "[role=status]", "ul"].map((name) => document.querySelector(name));
// In two parts, so that no text holds the API's origin.
const api = `http://${location.hostname}:API_PORT/api/tickets`;
const show = ({ title }) => list.append(Object.assign(document.createElement("li"), { textContent: title }));

form.hidden = !location.pathname.endsWith("/new");
link.addEventListener("click", (event) => {
  event.preventDefault();
  history.pushState(null, "", link.href);
  form.hidden = false;
  navigator.sendBeacon("/api/analytics/view", "{}");
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const response = await fetch(api, {
    method: "POST",
    credentials: "include",
    headers: { "content-type": "application/json", "x-csrf": document.cookie.match(/(?:^|; )csrf=(\w+)/)[1] },
    body: JSON.stringify({ title: form.querySelector("#title").value, priority: form.priority.value, sentAt: Date.now() }),
  });
  const body = await response.json();
  status.textContent = response.ok ? "Created." : body.error;
  if (response.ok) show(body);
});
fetch("/api/tickets").then((response) => response.json()).then(({ tickets }) => tickets.forEach(show));
