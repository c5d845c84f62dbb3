document.querySelector("table").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const month = target.closest("tr").cells[0].textContent;
  document.querySelector("[role=status]").textContent = `Downloaded the invoice for ${month}.`;
});
