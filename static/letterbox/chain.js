// The box shows one chain: the one that is chosen, or else the best.

const SVG = "http://www.w3.org/2000/svg";

function drawOn(boxed, { chain, words }) {
  const pegs = new Map([...boxed.querySelectorAll(".peg")].map((peg) => [peg.dataset.letter, peg]));
  const strokes = chain.split(" ").map((word) => {
    const stroke = document.createElementNS(SVG, "polyline");
    stroke.setAttribute("points", [...word].map((letter) => pegs.get(letter).dataset.point).join(" "));
    return stroke;
  });
  boxed.querySelector(".strokes").replaceChildren(...strokes);
  for (const [letter, peg] of pegs) peg.classList.toggle("first", chain.startsWith(letter));
  const items = words.split(" ").map((word) => Object.assign(document.createElement("li"), { textContent: word }));
  boxed.querySelector(".chain").replaceChildren(...items);
}

// On a phone the box scrolls away, so a copy stands above the chain's meanings.
function copyBeside(boxed) {
  const felt = Object.assign(document.createElement("div"), { className: "felt" });
  felt.setAttribute("aria-hidden", true);
  felt.appendChild(boxed.cloneNode(true)).querySelector("[data-best]").removeAttribute("data-best");
  document.getElementById("definition").prepend(felt);
}

document.addEventListener("toggled", ({ target }) => {
  const best = document.querySelector("#best .chain");
  if (!best || !target.matches("[data-chain]")) return;
  const [boxed, isChosen] = [best.parentElement, target.getAttribute("aria-expanded") === "true"];
  drawOn(boxed, (isChosen ? target : best).dataset);
  if (isChosen && matchMedia("(max-width: 51.99rem)").matches) copyBeside(boxed);
});
