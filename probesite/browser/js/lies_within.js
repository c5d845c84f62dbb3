// Whether an element is another, or is inside it, through shadow roots.
(element, outer) => {
  let node = element;
  while (node && node !== outer) node = node.parentNode ?? node.host;
  return Boolean(node);
};
