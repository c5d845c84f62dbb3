// Offers help beside the form that the visitor is looking at, wherever the page's layout takes that.
(() => {
  const MARGIN_PX = 20;
  const FIELDS = "input:not([type=hidden], [type=search], [type=submit]), textarea, select";
  const chat = document.currentScript.previousElementSibling;
  const tell = (state) => fetch(chat.dataset.status, { method: "POST", body: new URLSearchParams({ state }), keepalive: true });
  const shown = (selector, root = document) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());

  // With no button named, it is that of the form with the most fields.
  function button() {
    if (chat.dataset.near) return shown(chat.dataset.near)[0];
    const forms = shown("form:not(.lyr *)").filter((form) => shown(FIELDS, form).length);
    const form = forms.sort((one, other) => shown(FIELDS, other).length - shown(FIELDS, one).length)[0];
    return form && shown("[type=submit], button:not([type])", form)[0];
  }

  let hasOpened = false;
  function place() {
    const box = button()?.getBoundingClientRect();
    if (chat.hidden !== !box) chat.hidden = !box;
    if (!box) return;
    if (!hasOpened) tell("open");
    hasOpened = true;
    const width = Math.min(Math.max(300, box.width + 2 * MARGIN_PX), document.documentElement.clientWidth);
    chat.style.width = `${width}px`;
    chat.style.left = `${Math.max(0, Math.min(box.left - MARGIN_PX, document.documentElement.clientWidth - width))}px`;
    // It stays in the window while the button is out of it, so that it can always be closed.
    const bottom = Math.min(box.bottom + MARGIN_PX, innerHeight);
    chat.style.top = `${Math.max(0, bottom - chat.offsetHeight)}px`;
  }

  const timer = setInterval(place, 100);
  addEventListener("scroll", place, true);
  addEventListener("load", place);
  chat.querySelector("button").addEventListener("click", () => {
    clearInterval(timer);
    removeEventListener("scroll", place, true);
    chat.remove();
    tell("closed");
  });
})();
