// The ticked runs go along when the page is turned or searched, so that any two can be compared.
const compare = document.getElementById("compare");

function carryTicks() {
  const names = new FormData(compare).getAll("run");
  for (const link of compare.querySelectorAll(".pager a")) {
    const url = new URL(link.href);
    url.searchParams.delete("run");
    for (const name of names) url.searchParams.append("run", name);
    link.href = url;
  }
  for (const count of compare.querySelectorAll("#ticked")) {
    count.textContent = names.length < 2 ? "Tick two or more." : `${names.length} are ticked.`;
    compare.querySelector("button").disabled = names.length < 2;
  }
}

if (compare) {
  compare.addEventListener("change", carryTicks);
  addEventListener("pageshow", carryTicks);
  document.querySelector(".search").addEventListener("formdata", ({ formData }) => {
    for (const name of new FormData(compare).getAll("run")) formData.append("run", name);
  });
}
