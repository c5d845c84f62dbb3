// Redraws the inbox in place, as a list keyed by position does: each element stays, and takes what now belongs there.

const rows = document.getElementById("rows");

function patch(node, fresh) {
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (!(node instanceof Element)) return void (node.nodeValue = fresh.nodeValue);
  for (const { name } of [...node.attributes]) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) node.setAttribute(name, value);
  const [own, wanted] = [[...node.childNodes], [...fresh.childNodes]];
  wanted.forEach((child, place) => (own[place] ? patch(own[place], child) : node.append(child)));
  own.slice(wanted.length).forEach((child) => child.remove());
}

rows.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target));
  const response = await fetch("escalate", { method: "POST", body, keepalive: true });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("rows");
  if (fresh) patch(rows, fresh);
});
