// A delete first asks the server what uses the reply, and puts its answer to the user.

function send(form, action) {
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), do: action });
  return fetch("replies", { method: "POST", body, keepalive: true }).then((response) => response.text());
}

for (const form of document.querySelectorAll("form.reply")) {
  let confirmed = false;
  form.addEventListener("submit", async (event) => {
    const button = event.submitter;
    if (button?.value !== "delete" || confirmed) return;
    event.preventDefault();
    const { question } = JSON.parse(await send(form, "ask"));
    confirmed = confirm(question);
    if (confirmed) form.requestSubmit(button);
    else send(form, "keep");
  });
}
