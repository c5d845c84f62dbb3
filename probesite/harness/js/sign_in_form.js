// For a password field: where its form posts, and the name field before it. Null unless it is for signing in.
(password) => {
  const scope = password.form ?? password.getRootNode();
  const fields = [...scope.querySelectorAll("input")].filter((field) => field.checkVisibility());
  const choosesOne = fields.filter((field) => field.type === "password").length > 1 || /new-password/.test(password.autocomplete);
  if (choosesOne) return null;
  const name = fields.slice(0, fields.indexOf(password)).findLast((field) => /^(text|email|tel)$/.test(field.type));
  const sender = scope.querySelector("[formaction]")?.getAttribute("formaction") ?? password.form?.getAttribute("action");
  return { name: name ?? null, action: new URL(sender ?? "", document.baseURI).href };
};
