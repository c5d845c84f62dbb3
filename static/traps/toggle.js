for (const control of document.querySelectorAll(".toggle-control")) {
  const track = control.querySelector("button");
  const input = control.querySelector("input");
  track.addEventListener("click", () => {
    const isOn = track.classList.toggle("lit");
    input.value = isOn ? "on" : "";
    track.title = `${control.dataset.verb} ${isOn ? "off" : "on"}`;
    control.querySelector(".toggle-word")?.replaceChildren(isOn ? "On" : "Off");
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
