// A field with a value for "empty" shows that value in place of nothing.
for (const input of document.querySelectorAll("[data-empty-value]")) {
  input.addEventListener("input", () => {
    if (input.value) return;
    input.value = input.dataset.emptyValue;
    input.setSelectionRange(0, 0);
  });
}
