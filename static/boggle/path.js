// A word that is pointed at, tapped or focused draws its path on the board.

const SVG = "http://www.w3.org/2000/svg";

function shape(name, attributes, text = "") {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.textContent = text;
  return element;
}

function drawPath(word) {
  const board = document.querySelector(".board .pieces");
  if (!board) return;
  board.querySelector(".path")?.remove();
  for (const tile of board.querySelectorAll(".lit")) tile.classList.remove("lit");
  const places = word?.dataset.path?.split(" ").map((place) => place.split(","));
  const tiles = places?.map(([row, column]) => board.children[row]?.children[column]);
  if (!tiles?.every(Boolean)) return;

  const size = tiles[0].offsetWidth;
  const centres = tiles.map((tile) => [tile.offsetLeft + size / 2, tile.offsetTop + size / 2]);
  const path = shape("svg", { class: "path", "aria-hidden": true });
  path.append(shape("polyline", { points: centres.join(" "), "stroke-width": size / 7 }));
  const radius = Math.max(size / 5.5, 6.5);
  tiles.forEach((tile, step) => {
    tile.classList.add("lit");
    const [x, y] = [tile.offsetLeft + radius / 1.5, tile.offsetTop + radius / 1.5];
    path.append(shape("circle", { cx: x, cy: y, r: radius }));
    path.append(shape("text", { x, y, "font-size": radius * (step < 9 ? 1.4 : 1.15) }, step + 1));
  });
  board.append(path);
}

for (const type of ["pointerover", "focusin", "click"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.matches("input")) drawPath();
    else if (target.closest("[data-path]")) drawPath(target.closest("[data-path]"));
  });
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.target.id === "result" && drawPath());
