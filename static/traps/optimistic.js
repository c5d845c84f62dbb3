// The newest entry is shown before the server has it, and is put right when the server answers.
const answer = document.querySelector("[data-sync-ms]");
const entry = document.querySelector(".latest li");

entry.ariaBusy = "true";
entry.title = "Saving";
setTimeout(() => {
  entry.remove();
  document.querySelector(".receipt > header").after(answer.content);
}, Number(answer.dataset.syncMs));
