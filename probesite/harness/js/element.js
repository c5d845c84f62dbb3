(ref) => {
  const element = window[Symbol.for("harness")]?.elements.get(ref);
  return element?.isConnected ? element : null;
};
