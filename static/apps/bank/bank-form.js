// The form keeps its own state, as a component library would. Input events change it, and the fields only show it.

const form = document.getElementById("rename");
const name = document.getElementById("name");
const boxes = [...form.querySelectorAll(".digits input")];
const state = { name: name.defaultValue, digits: boxes.map(() => "") };

function render() {
  if (name.value !== state.name) name.value = state.name;
  boxes.forEach((box, place) => (box.value = state.digits[place]));
}

function enter(place, text) {
  const digits = [...text.replace(/\D/g, "")].slice(0, boxes.length - place);
  state.digits.splice(place, digits.length || 1, ...(digits.length ? digits : [""]));
  render();
  if (digits.length) boxes[Math.min(place + digits.length, boxes.length - 1)].focus();
}

name.addEventListener("input", () => {
  state.name = name.value;
  render();
});

boxes.forEach((box, place) => {
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => enter(place, box.value));
  box.addEventListener("paste", (event) => {
    event.preventDefault();
    enter(place, event.clipboardData.getData("text"));
  });
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Backspace" && !box.value) boxes[place - 1]?.focus();
  });
});

form.addEventListener("formdata", ({ formData }) => {
  formData.set("name", state.name);
  formData.set("code", state.digits.join(""));
});
