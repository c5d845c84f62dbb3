// A styled button stands in front of the file input.

const input = document.getElementById("file");

document.getElementById("choose")?.addEventListener("click", () => input.click());
input?.addEventListener("change", () => {
  document.getElementById("chosen").textContent = input.files[0]?.name ?? "No file chosen";
});
