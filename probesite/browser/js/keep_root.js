// Notes a closed shadow root's children where a script can find them. The root itself stays closed.
(root) => {
  const kept = (window[Symbol.for("closed roots")] ??= new Set());
  for (const child of root.children) kept.add(child);
};
