// Puts the rows in their final order once it is known.
const list = document.querySelector("[data-sort-after-s]");
const [progress, done] = list.querySelector(".strip").children;
const buttonOf = (row) => row.querySelector("[data-k]");

setTimeout(() => {
  const rows = [...list.querySelectorAll("[data-rank]")];
  const sorted = rows.toSorted((one, other) => one.dataset.rank - other.dataset.rank);
  const buttons = rows.map(buttonOf);
  const places = sorted.map(buttonOf).map((button) => ({ slot: button.parentElement, key: button.dataset.k }));
  rows[0].parentElement.append(...sorted);
  if ("recycle" in list.dataset) {
    places.forEach(({ slot, key }, place) => {
      buttons[place].dataset.k = key;
      slot.append(buttons[place]);
    });
  }
  progress.hidden = true;
  done.hidden = false;
}, list.dataset.sortAfterS * 1000);
