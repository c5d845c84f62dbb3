// What is typed into a form stays in this browser's storage until the server has it.
const keyOf = (name) => `probesite draft ${name}`;
const fieldsOf = (form) => [...form.querySelectorAll("textarea, select, input:not([type=hidden])")];
const savedValue = (field) => field.defaultValue ?? (field.querySelector("[selected]") ?? field.options[0]).value;

// A browser may refuse storage, or have no room. The form then still works, and warns before it is left.
const unkept = new Set();
addEventListener("beforeunload", (event) => unkept.size && event.preventDefault());

export function readDraft(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

export function writeDraft(name, draft) {
  unkept.delete(name);
  try {
    if (draft) localStorage.setItem(keyOf(name), JSON.stringify(draft));
    else localStorage.removeItem(keyOf(name));
  } catch {
    if (draft && !draft.sent) unkept.add(name);
  }
}

/** The values that differ from what the server has, or null. */
export function changesIn(form) {
  const changed = fieldsOf(form).filter((field) => field.value.trim() !== savedValue(field));
  return changed.length ? Object.fromEntries(changed.map((field) => [field.name, field.value])) : null;
}

/** Fills the form from its draft, and keeps the draft up to date. `onChange` is told whether there is one. */
export function keepDraft(form, name, onChange = () => {}) {
  const keep = (sent) => {
    const values = changesIn(form);
    writeDraft(name, values && { values, sent });
    onChange(Boolean(values));
  };
  const values = readDraft(name)?.values ?? {};
  for (const field of fieldsOf(form)) field.value = values[field.name] ?? field.value;
  keep(false);
  form.addEventListener("input", () => keep(false));
  // Sent is not saved: the page that shows the result drops the draft.
  addEventListener("submit", (event) => event.target === form && !event.defaultPrevented && keep(true));
}
