// The board that is typed into. Typing in it rewrites the board field; typing in the field redraws it as it was read.
//
// Each tile shows its face under an unseen input, which is left alone while a dead key or an input method is composing.

import { fill, form } from "./fields.js";
import { worded } from "../page.js";

const LONGEST_SIDE = 12;
const [DENSE, USUAL_SIDE] = [7, 4];
const field = form.elements.board;
const grid = document.getElementById("grid");
const sizes = ["grid-rows", "grid-columns"].map((id) => document.getElementById(id));
let kept = new Map(); // Every face by its place, those that a smaller size has hidden too.
let isOwnText = false; // Whether the field holds what the tiles last wrote.
let isWriting = false;
let run; // What has been typed without a break: where it began, its text, and the faces from before it.

const size = () => sizes.map((picker) => Number(picker.value));
const cells = () => [...grid.querySelectorAll("input")];
const language = () => document.querySelector("#best [lang]")?.lang.slice(0, 2);
const capital = (tile) => tile.slice(0, 1).toLocaleUpperCase(language()) + tile.slice(1);
const faceOf = (tile) => ({ ".": "", "#": "", _: "?" })[tile] ?? capital(tile);
const element = (name, className) => Object.assign(document.createElement(name), { className });

function build() {
  const [height, width] = size();
  grid.classList.toggle("dense", width >= DENSE);
  grid.replaceChildren();
  for (let row = 0; row < height; row++) {
    const line = grid.appendChild(element("span", "row"));
    for (let column = 0; column < width; column++) {
      const cell = Object.assign(element("input", ""), { spellcheck: false, tabIndex: row || column ? -1 : 0 });
      cell.dataset.place = `${row},${column}`;
      cell.setAttribute("aria-label", worded(grid.dataset.cell, { row: row + 1, column: column + 1 }));
      cell.setAttribute("autocorrect", "off");
      line.appendChild(element("span", "tile")).append(element("span", ""), cell);
    }
  }
  show();
}

function show(composingIn) {
  for (const cell of cells()) {
    const face = kept.get(cell.dataset.place) ?? "";
    if (cell !== composingIn) cell.value = face;
    cell.previousSibling.textContent = face;
    cell.parentElement.className = face ? `tile face-${Math.min(face.length, 5)}` : "tile gap";
  }
}

// An empty tile is a hole, so the board keeps its shape and is solved at every step.
function write() {
  const written = (face) => (!face ? "." : face.length > 1 || face === "Q" ? `[${face}]` : face);
  const rows = [...grid.querySelectorAll(".row")].map((row) =>
    [...row.querySelectorAll("input")].map((cell) => written(kept.get(cell.dataset.place))).join(""),
  );
  const text = rows.join("/") + (rows.length === 1 ? "/" : "");
  isOwnText = isWriting = true;
  fill({ board: /[^./]/.test(text) ? text.toLocaleLowerCase(language()) : "" });
  isWriting = false;
}

// A key is a tile, and Q is Qu. A U after it is a tile too, unless the board has no room for that.
function facesIn(text, room) {
  const tokens = text.normalize().toLocaleLowerCase(language()).match(/\[[^\]]*\]?|[\p{L}.#?_]/gu) ?? [];
  for (let place = 1; place < tokens.length && tokens.length > room; place++) {
    if (tokens[place - 1] === "q" && tokens[place] === "u") tokens.splice(place, 1);
  }
  const faces = tokens.map((token) => (token === "q" ? "Qu" : faceOf(token.replace(/[[\]]/g, ""))));
  return { faces: faces.slice(0, room), isOpen: /\[[^\]]*$/.test(text) };
}

function type(cell, text, isComposing) {
  const every = cells();
  run ??= { start: every.indexOf(cell), text: "", before: kept };
  const { faces, isOpen } = facesIn(run.text + text, every.length - run.start);
  kept = new Map([...run.before, ...faces.map((face, step) => [every[run.start + step].dataset.place, face])]);
  show(isComposing && cell);
  write();
  if (isComposing) return;
  run.text += text;
  goTo(every[run.start + faces.length - isOpen] ?? every.at(-1), run);
}

function goTo(cell, goingOn) {
  cell.focus();
  cell.select();
  run = goingOn;
}

function erase(cell) {
  kept.delete(cell.dataset.place);
  run = undefined;
  show();
  write();
}

grid.addEventListener("input", ({ target: cell, data, inputType, isComposing }) => {
  if (!isComposing && /Composition/.test(inputType)) return; // Safari says again what compositionend has said.
  if (isComposing) type(cell, data ?? "", true);
  else if (inputType?.startsWith("delete")) erase(cell);
  else type(cell, data ?? cell.value, false);
});
// The page hears of a change from the field that it is written to, and need not hear twice.
for (const control of [grid, ...sizes]) control.addEventListener("input", (event) => event.stopPropagation());
grid.addEventListener("compositionend", ({ target: cell, data }) => type(cell, data, false));

grid.addEventListener("keydown", (event) => {
  const [every, [, width]] = [cells(), size()];
  const goesBack = event.key === "Backspace" && !event.target.value;
  const steps = goesBack ? -1 : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  const next = every[every.indexOf(event.target) + steps];
  if (event.isComposing || !next) return;
  event.preventDefault();
  goTo(next);
  if (goesBack) erase(next);
});

grid.addEventListener("focusin", ({ target: cell }) => {
  for (const other of cells()) other.tabIndex = other === cell ? 0 : -1;
  run = undefined;
  cell.select();
});
grid.addEventListener("click", ({ target }) => target.matches("input") && goTo(target));

// A whole board that is pasted into a tile goes to the field, where the server reads every notation.
grid.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  if (text.length < 2) return;
  event.preventDefault();
  field.focus();
  fill({ board: text });
});

for (const picker of sizes) {
  for (let side = 1; side <= LONGEST_SIDE; side++) picker.add(new Option(side, side, false, side === USUAL_SIDE));
  picker.addEventListener("input", () => {
    if (picker === sizes[0] && !field.value.trim()) sizes[1].value = picker.value; // Most boards are square.
    build();
    write();
  });
}

// Shaking keeps the board's size, unless the options for dealing say otherwise.
document.getElementById("dealer").addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { dice, rows, columns } = form.elements;
  if (dice.selectedIndex || rows.value || columns.value || size().every((side) => side === USUAL_SIDE)) return;
  ctx.request.body.set("rows", size()[0]);
  ctx.request.body.set("columns", size()[1]);
});

function drawAsRead() {
  const rows = [...document.querySelectorAll(".as-read .row")].map((row) => [...row.children]);
  const isUnread = !rows.length && Boolean(field.value.trim());
  markUnread(isUnread && !isOwnText);
  if (isOwnText || (isUnread && cells().length)) return;
  kept = new Map(rows.flatMap((tiles, row) => tiles.map((tile, column) => [`${row},${column}`, tile.textContent])));
  run = undefined;
  if (rows.length) [sizes[0].value, sizes[1].value] = [rows.length, rows[0].length];
  const lastPlace = size().map((side) => side - 1);
  if (cells().at(-1)?.dataset.place === String(lastPlace)) show(); // Building again would drop the focus.
  else build();
}

// While the field holds a board that the tiles do not show, typing in them would write over it.
function markUnread(isUnread) {
  grid.classList.toggle("unread", isUnread);
  for (const control of [grid, sizes[0].parentElement]) control.inert = isUnread;
}

field.addEventListener("input", () => {
  form.elements.through.value = ""; // A tile that was chosen on the old board means nothing on a new one.
  if (isWriting) return;
  isOwnText = false;
  markUnread(Boolean(field.value.trim()));
  if (field.value.trim()) return;
  [kept, run] = [new Map(), undefined];
  show();
});
form.addEventListener("refreshed", ({ target }) => target === form && drawAsRead(), { capture: true });
drawAsRead();
grid.parentElement.classList.add("has-grid");
document.dispatchEvent(new Event("toggled"));
