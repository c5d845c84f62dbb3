// The list is read-only until it has been brought up to date.
import { markup } from "./parts.js";

const list = document.querySelector(".syncing");
const [progress, done] = document.querySelector(".strip").children;

setTimeout(async () => {
  if (list.querySelector(".placeholder")) list.innerHTML = await markup({ group: "all" });
  list.disabled = false;
  list.removeAttribute("aria-busy");
  progress.hidden = true;
  done.hidden = false;
}, list.dataset.afterS * 1000);
