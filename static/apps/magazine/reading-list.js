// Saves an article without leaving the page, so that the reader keeps their place and nothing moves under the pointer.

// The note takes the byline's place, level with the button, so it is in view whenever the button is.
function tell(form, role, text) {
  const note = Object.assign(document.createElement("p"), { className: "note", textContent: text });
  note.setAttribute("role", role);
  form.previousElementSibling.replaceWith(note);
}

async function save(form) {
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(`${form.action}?format=json`, { method: "POST", body, keepalive: true });
  if (!response.ok) throw new Error(response.statusText);
  const { count } = await response.json();
  document.getElementById("list-count").textContent = count;
  form.querySelector("button").classList.add("kept");
  form.querySelector("button span").textContent = "Saved";
}

for (const form of document.querySelectorAll("form.keep")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(form).then(
      () => tell(form, "status", `Saved “${form.dataset.title}” to your reading list.`),
      () => tell(form, "alert", "We could not save that. Please try again."),
    );
  });
}
