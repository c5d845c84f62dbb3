// Of several like controls, the index of the one whose card, row or section holds this text; -1 if it is in none.
(controls, text) => {
  const parentOf = (node) => node.parentNode ?? node.host;
  const wordsOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(wordsOf).join("");
  const stepsUp = controls.map((control) => {
    let steps = 0;
    for (let node = control; node; node = parentOf(node), steps++) {
      if (wordsOf(node).replace(/\s+/g, " ").includes(text)) return steps;
    }
    return Infinity;
  });
  const fewest = Math.min(...stepsUp);
  return fewest === Infinity ? -1 : stepsUp.indexOf(fewest);
};
