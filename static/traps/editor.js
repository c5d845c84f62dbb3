// The editor keeps the text, and the box shows it.
for (const box of document.querySelectorAll("[data-editor]")) {
  const status = Object.assign(document.createElement("span"), { className: "editor-status" });
  let text = box.value;
  box.after(status);

  const render = () => {
    if (box.value !== text) box.value = text;
    const label = text === box.defaultValue ? box.dataset.editor : "";
    status.textContent = [label, `${text.length} characters`].filter(Boolean).join(" · ");
  };
  const isEdit = ({ isTrusted, inputType, data }) =>
    isTrusted && (inputType !== "insertText" || [...new Intl.Segmenter().segment(data ?? "")].length <= 1);

  box.addEventListener("input", (event) => {
    if (isEdit(event)) text = box.value;
    render();
  });
  // Stay in step with the box when it is assigned to.
  const native = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value");
  Object.defineProperty(box, "value", {
    get: native.get,
    set() {
      native.set.call(box, text);
    },
  });
  box.form.addEventListener("formdata", ({ formData }) => formData.set(box.name, text));
  render();
}
