// The site's button, as a web component.
customElements.define(
  "ui-button",
  class extends HTMLElement {
    constructor() {
      super();
      const button = Object.assign(document.createElement("button"), { textContent: this.getAttribute("label"), part: "label" });
      const holder = document.createElement("span");
      holder.append(button);
      this.attachShadow({ mode: this.getAttribute("mode") }).append(holder);
    }
  },
);
