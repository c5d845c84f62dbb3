/* global sight */
(selector) => {
  const target = document.querySelector(selector);
  return target ? sight.stateOf(target) : "absent";
};
