// Tracing a word across the board: drag and let go, or tap tile by tile and press Enter. A typed word is traced too.

import { answer, askForBlank, backspace, BLANK, onMove, sameLetters, type } from "../scripts/playing/answer-field.js";

const SVG = "http://www.w3.org/2000/svg";
const MOST_STEPS = 20_000;
const board = document.querySelector("#pieces .pieces");
let rows = [...board.querySelectorAll(".row")].map((row) => [...row.children]);
let places; // Each tile's row and column.
let path = [];
let pressed;
let dragged = false;

const line = document.createElementNS(SVG, "svg");
line.append(document.createElementNS(SVG, "polyline"));
line.setAttribute("class", "path");
line.setAttribute("preserveAspectRatio", "none");

function layOut() {
  places = new Map(rows.flatMap((row, down) => row.map((tile, across) => [tile, [down, across]])));
  const asRow = (tiles) => {
    const row = Object.assign(document.createElement("span"), { className: "row" });
    row.append(...tiles);
    return row;
  };
  board.replaceChildren(...rows.map(asRow), line);
  board.style.setProperty("--across", rows[0].length);
  board.style.setProperty("--down", rows.length);
  line.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  show();
}

function show() {
  for (const tile of board.querySelectorAll(".piece")) tile.setAttribute("aria-pressed", path.includes(tile));
  const centres = path.map((tile) => places.get(tile)).map(([down, across]) => `${across}.5,${down}.5`);
  line.firstChild.setAttribute("points", centres.join(" "));
}

const touches = (one, other) => places.get(one).every((at, axis) => Math.abs(at - places.get(other)[axis]) <= 1);
const lengthOf = (tiles) => tiles.reduce((sum, tile) => sum + tile.value.length, 0);

// The path that spells the most of a text, keeping to the tiles that are lit where it can.
function pathOf(text) {
  const tiles = [...new Set([...path, ...board.querySelectorAll(".piece")])];
  let [best, steps] = [[], 0];
  function extend(start) {
    const done = lengthOf(start);
    if (done > lengthOf(best)) best = start;
    for (const tile of tiles) {
      if (lengthOf(best) >= text.length || steps++ > MOST_STEPS) return;
      if (start.includes(tile) || (start.length && !touches(start.at(-1), tile))) continue;
      const next = text.slice(done, done + tile.value.length);
      if (tile.value === BLANK || sameLetters(tile.value, next)) extend([...start, tile]);
    }
  }
  extend([]);
  return best;
}

function back() {
  if (!path.length || !isTraced()) return backspace();
  path.pop();
  type(answer.value.slice(0, lengthOf(path)));
}

// A tile that does not touch the last one starts a new word, if it was tapped.
function visit(tile) {
  if (path.length && !touches(path.at(-1), tile)) {
    if (dragged) return;
    path = [];
  }
  const before = answer.value.slice(0, lengthOf(path));
  path.push(tile);
  type(before + tile.value);
}

// Only the middle of a tile counts during a drag, or no diagonal could be traced.
function tileAt({ clientX: x, clientY: y }) {
  const tile = document.elementFromPoint(x, y)?.closest(".piece");
  const box = tile?.getBoundingClientRect();
  return box && Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < box.width * 0.45 ? tile : null;
}

board.addEventListener("pointerdown", ({ target }) => ([pressed, dragged] = [target.closest(".piece"), false]));

board.addEventListener("pointermove", (event) => {
  const tile = pressed && tileAt(event);
  if (!tile || (tile === pressed && !dragged)) return;
  if (!dragged && pressed !== path.at(-1)) {
    type("");
    visit(pressed);
  }
  dragged = true;
  if (tile === path.at(-2)) back();
  else if (!path.includes(tile)) visit(tile);
});

document.addEventListener("pointerup", () => {
  if (pressed && dragged && !askForBlank()) {
    if (path.length > 1) answer.form.requestSubmit();
    else type("");
  }
  pressed = null;
});
document.addEventListener("pointercancel", () => (pressed = null));

board.addEventListener("click", ({ target, detail: byPointer }) => {
  const tile = target.closest(".piece");
  if (!tile || (dragged && byPointer)) return;
  dragged = false;
  if (tile === path.at(-1)) return back();
  if (path.includes(tile)) return type(answer.value.slice(0, lengthOf(path.slice(0, path.indexOf(tile) + 1))));
  visit(tile);
  if (tile.value === BLANK) askForBlank();
});

// Whether the lit tiles are just what the field says.
function isTraced() {
  const faces = path.map((tile, at) => (tile.value === BLANK ? answer.value[lengthOf(path.slice(0, at))] : tile.value));
  return lengthOf(path) === answer.value.length && sameLetters(faces.join(""), answer.value);
}

answer.addEventListener("input", () => {
  if (!isTraced()) path = pathOf(answer.value.replace(/[^\p{L}?]/gu, ""));
  show();
});

onMove("undo", back);
onMove("turn", () => {
  rows = rows[0].map((_, across) => rows.map((row) => row[across]).reverse());
  layOut();
});
layOut();
