// Calls back whenever the value of a form's field changes. With no name, any field counts.
export function onEdit(form, name, callback) {
  const read = () => JSON.stringify([...new FormData(form)].filter(([key]) => (name ? key === name : key[0] !== "_")));
  let last = read();
  // One edit may fire both events, the second as late as when the field loses the focus.
  for (const type of ["input", "change"]) {
    form.addEventListener(type, (event) => {
      if (read() === last) return;
      callback(event);
      last = read();
    });
  }
}

export function highlight(element) {
  element.animate({ backgroundColor: ["#fff1b8", "transparent"] }, 1800);
}
