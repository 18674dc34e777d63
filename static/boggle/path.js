// The board shows one word's path: the one pointed at, or else the one chosen, the one being checked, or the best.

const SVG = "http://www.w3.org/2000/svg";
const board = () => document.querySelector(".has-grid #grid") ?? document.querySelector(".as-read");
const nameOf = (word) => word.dataset.word ?? new URL(word.href).searchParams.get("word");
let pointedAt;

function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}

function drawOn(tiles, word) {
  const rows = [...tiles.querySelectorAll(".row")];
  const places = word?.dataset.path.split(" ").map((place) => place.split(",")) ?? [];
  for (const tile of tiles.querySelectorAll(".lit")) tile.classList.remove("lit");
  for (const [row, column] of places) rows[row]?.children[column]?.classList.add("lit");

  tiles.querySelector(".path")?.remove();
  if (!word) return;
  const centres = places.map(([row, column]) => [`${column}.5`, `${row}.5`]);
  const viewBox = `0 0 ${rows[0].children.length} ${rows.length}`;
  const path = tiles.appendChild(shape("svg", { class: "path", viewBox, preserveAspectRatio: "none" }));
  const [cx, cy] = centres[0];
  path.append(shape("polyline", { points: centres.join(" ") }), shape("circle", { cx, cy, r: 0.36 }));
}

// On a phone the board may have scrolled away, so a small one stands beside the word.
function drawBeside(word, panel) {
  if (!word || panel.querySelector(".board")) return;
  const small = document.querySelector(".as-read").cloneNode(true);
  small.classList.replace("as-read", "small-board");
  small.setAttribute("aria-hidden", true);
  drawOn(small, word);
  panel.prepend(small);
}

function draw() {
  if (!board()) return;
  const [best, label] = ["[data-best]", "#best .drawn"].map((selector) => document.querySelector(selector));
  const chosen = document.querySelector('[data-path][aria-expanded="true"]');
  const checked = document.querySelector("#check:not([hidden]) [data-path]");
  const other = [pointedAt, chosen, checked].find((word) => word?.isConnected);
  const isCurrent = !document.querySelector('#best[aria-busy="true"]');
  drawOn(board(), isCurrent ? (other ?? document.querySelector("[data-best][data-path]")) : undefined);
  if (!label) return;
  Object.assign(label, { hidden: !other, textContent: other ? nameOf(other) : "" });
  best.hidden = Boolean(other);
  drawBeside(chosen, document.getElementById("definition"));
  drawBeside(checked, checked);
}

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target, pointerType }) => {
    const word = pointerType === "touch" ? null : target.closest(".words [data-path]");
    // Between one word and the next, the last stays drawn.
    if (word === pointedAt || (!word && type === "pointerover" && target.closest(".words"))) return;
    pointedAt = word;
    draw();
  });
}
for (const type of ["input", "refreshed", "toggled"]) document.addEventListener(type, draw);
draw();
