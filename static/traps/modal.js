// A modal that asks for an answer. Loaded straight after its markup, so that it is up before the page behind it exists.
(() => {
  const panel = document.currentScript.previousElementSibling;
  const form = panel.querySelector("form");
  const native = panel instanceof HTMLDialogElement;
  const listening = new AbortController();
  const { signal } = listening;
  // Of several on one page, only the one in front holds the focus.
  const forms = (window[Symbol.for("modals")] ??= []);
  const isInFront = () => !document.querySelector("dialog:modal") && forms.findLast((each) => each.checkVisibility()) === form;

  if (native) {
    panel.showModal();
    // Escape closes a native dialog. That is no answer, so it comes back with the next page.
  } else {
    const stops = [...form.querySelectorAll("a, button")];
    forms.push(form);
    form.focus();
    document.addEventListener("focusin", ({ target }) => isInFront() && !form.contains(target) && form.focus(), { signal });
    document.addEventListener(
      "keydown",
      (event) => {
        if (!isInFront()) return;
        if (event.key === "Escape") form.querySelector("[data-cancel]")?.click();
        if (event.key !== "Tab") return;
        event.preventDefault();
        const index = stops.indexOf(document.activeElement);
        stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length).focus();
      },
      { signal },
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form, event.submitter));
    fetch(form.action, { method: "POST", body, keepalive: true, redirect: "manual" });
    listening.abort();
    if (native) panel.close();
    else panel.hidden = true;
  });
})();
