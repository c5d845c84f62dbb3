// Of several like controls, the index of the one whose card, row or section holds this text; -1 if it is in none.
(controls, text) => {
  const parentOf = (node) => node.parentNode ?? node.host;
  const wordsOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(wordsOf).join("");
  const card = (control) => control.closest("[data-item]");
  // One card's heading may be the start of another's.
  const isHeading = (heading) => heading && wordsOf(heading).replace(/\s+/g, " ").trim() === text;
  const headed = [...document.querySelectorAll("[data-item]")].filter((each) => isHeading(each.querySelector("h2, h3")));
  const stepsUp = controls.map((control) => {
    if (headed.length && card(control) && !headed.includes(card(control))) return Infinity;
    let steps = 0;
    for (let node = control; node; node = parentOf(node), steps++) {
      if (wordsOf(node).replace(/\s+/g, " ").includes(text)) return steps;
    }
    return Infinity;
  });
  const fewest = Math.min(...stepsUp);
  // The text may be elsewhere on the page while its own card has no such control, and then none of these is meant.
  const index = stepsUp.indexOf(fewest);
  if (fewest === Infinity) return -1;
  return card(controls[index]) && !wordsOf(card(controls[index])).replace(/\s+/g, " ").includes(text) ? -1 : index;
};
