// Laying dominoes. The field is the only state: tapping a tile writes it there, turned to fit if it can be.

import { answer, type } from "../scripts/answer.js";

const laid = document.getElementById("laid");
const hand = [...document.querySelectorAll("#pieces .piece")];
const chain = () => [...answer.value.matchAll(/(\d+)\s*[-:|]\s*(\d+)/g)].map((match) => match.slice(1));
const isLaid = (tile) => tile.getAttribute("aria-disabled") === "true";
const lay = (tiles) => type(tiles.map((tile) => tile.join("-")).join(" "));

answer.addEventListener("input", () => {
  for (const tile of hand) tile.setAttribute("aria-disabled", false);
  laid.replaceChildren();
  for (const ends of chain()) {
    const names = [ends.join("-"), ends.toReversed().join("-")];
    const tile = hand.find((each) => !isLaid(each) && names.includes(each.value));
    if (!tile) continue;
    tile.setAttribute("aria-disabled", true);
    const picture = laid.appendChild(tile.firstChild.cloneNode(true));
    picture.classList.toggle("turned", tile.value !== names[0]);
    picture.setAttribute("aria-label", names[0]);
  }
});

for (const tile of hand) {
  tile.addEventListener("click", () => {
    if (isLaid(tile)) return;
    const [tiles, ends] = [chain(), tile.value.split("-")];
    // With no start number, it is the second tile that shows which way round the first goes.
    if (tiles.length === 1 && !laid.dataset.start && !ends.includes(tiles[0][1])) tiles[0].reverse();
    const open = tiles.at(-1)?.[1] ?? laid.dataset.start;
    lay([...tiles, ends[1] === open ? ends.reverse() : ends]);
  });
}

document.getElementById("undo").addEventListener("click", () => lay(chain().slice(0, -1)));
