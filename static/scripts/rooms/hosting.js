// The host's choice of rounds.

import { worded } from "../page.js";

const counts = [...document.querySelectorAll("#hosting .game-row select")];
const presets = [...document.querySelectorAll("[data-rounds]")];
const total = document.getElementById("total");
const countIn = (preset, kind) => preset.dataset.rounds.split(" ").filter((each) => each === kind).length;

function show() {
  total.textContent = worded(total.dataset.total, { count: counts.reduce((sum, { value }) => sum + Number(value), 0) });
  for (const preset of presets) {
    const isChosen = counts.every(({ name, value }) => countIn(preset, name) === Number(value));
    preset.setAttribute("aria-pressed", isChosen);
  }
}

for (const preset of presets) {
  preset.addEventListener("click", () => {
    for (const count of counts) count.value = countIn(preset, count.name);
    show();
  });
}
addEventListener("change", show);
addEventListener("pageshow", show);
