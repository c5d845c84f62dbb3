// The People page: its components, and sending an invitation without leaving the page.

async function refreshPending() {
  const response = await fetch("people");
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("pending");
  if (fresh) document.getElementById("pending").replaceWith(fresh);
}

function show(card, { message = "", error = "" }) {
  for (const [role, text] of [["status", message], ["alert", error]]) {
    const notice = card.querySelector(`[role=${role}]`);
    notice.textContent = text;
    notice.hidden = !text;
  }
}

function connect(card) {
  const form = card.querySelector("form");
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const body = new URLSearchParams(new FormData(form));
    const answer = await fetch(form.action, { method: "POST", body, keepalive: true })
      .then((response) => response.json())
      .catch(() => ({ error: "We had no answer from the server. Reload the page to see whether it was sent." }));
    sending = false;
    show(card, answer);
    if (answer.error) return;
    form.reset();
    // The invitation is confirmed either way, and a reload brings the list up to date.
    refreshPending().catch(() => {});
  });
}

// Copied from the page's own sheets, since a link inside each component would be drawn late.
const styles = new CSSStyleSheet();
const links = document.querySelectorAll('link[rel=stylesheet][href^="../"]');
const rules = [...links].flatMap((link) => [...link.sheet.cssRules]);
styles.replaceSync(rules.filter((rule) => !(rule instanceof CSSFontFaceRule)).map((rule) => rule.cssText).join("\n"));

class Component extends HTMLElement {
  #root;

  connectedCallback() {
    if (this.#root) return;
    const template = document.getElementById(this.dataset.template);
    this.#root = this.attachShadow({ mode: template.dataset.mode });
    this.#root.adoptedStyleSheets = [styles];
    this.#root.append(document.importNode(template.content, true));
    this.#root.querySelectorAll(".invite").forEach(connect);
  }
}

customElements.define("invite-card", class extends Component {});
customElements.define("invite-panel", class extends Component {});
document.querySelectorAll(".invite").forEach(connect);
