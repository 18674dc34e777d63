// The Boggle grid. Typing in it rewrites the board field; typing in the field redraws it as the server read it.

const LONGEST_SIDE = 12;
const field = document.getElementById("board");
const grid = document.getElementById("grid");
const pieces = Object.assign(document.createElement("div"), { className: "pieces grid" });
const sizes = [grid.dataset.rows, grid.dataset.columns].map(sizePicker);
grid.append(pieces, Object.assign(document.createElement("div"), { className: "sizes" }));
grid.lastChild.append(sizes[0], "×", sizes[1]);

const cells = () => [...pieces.querySelectorAll("input")];
const rows = () => [...pieces.querySelectorAll(".row")].map((row) => [...row.children].map((cell) => cell.value));
const capital = (text) => text.toLocaleUpperCase(document.querySelector("#result [lang]")?.lang.slice(0, 2));
const shown = (tile) => ({ ".": "", "#": "", q: "[Q]" })[tile] ?? capital(tile.slice(0, 1)) + tile.slice(1);

function sizePicker(label) {
  const picker = Object.assign(document.createElement("select"), { ariaLabel: label });
  for (let size = 1; size <= LONGEST_SIDE; size++) picker.add(new Option(size));
  picker.addEventListener("input", () => {
    if (picker === sizes[0] && !field.value.replace(/[./]/g, "")) sizes[1].value = picker.value; // Most are square.
    draw(rows(), Number(sizes[0].value), Number(sizes[1].value));
    write();
  });
  return picker;
}

function draw(tiles, height = tiles.length, width = tiles[0].length) {
  [sizes[0].value, sizes[1].value] = [height, width];
  pieces.replaceChildren();
  for (let row = 0; row < height; row++) {
    const line = pieces.appendChild(Object.assign(document.createElement("span"), { className: "row" }));
    for (let column = 0; column < width; column++) {
      const cell = line.appendChild(document.createElement("input"));
      Object.assign(cell, { className: "tile", value: tiles[row]?.[column] ?? "", placeholder: " ", spellcheck: false });
      cell.ariaLabel = grid.dataset.cell.replace("{row}", row + 1).replace("{column}", column + 1);
      cell.tabIndex = row || column ? -1 : 0;
      cell.setAttribute("autocorrect", "off");
    }
  }
}

// An empty cell is a hole, so the board keeps its shape and is solved at every step.
function write() {
  const written = (tile) => (!tile ? "." : [...tile].length > 1 ? `[${tile.replace(/[[\]]/g, "")}]` : tile);
  const text = rows().map((row) => row.map(written).join(""));
  field.value = text.join("/") + (text.length === 1 ? "/" : "");
}

function drawAsRead() {
  const board = document.getElementById("board-as-read");
  pieces.classList.toggle("unread", !board && Boolean(field.value.trim()));
  if (grid.contains(document.activeElement)) return;
  if (board) draw(JSON.parse(board.textContent).map((row) => row.map(shown)));
  else if (!field.value.trim() || !cells().length) draw([], Number(sizes[0].value), Number(sizes[1].value));
}

function move(cell, steps) {
  const next = cells()[cells().indexOf(cell) + steps] ?? cell;
  next.focus();
  next.select();
}

let afterQ = false;
pieces.addEventListener("input", ({ target: cell, data, inputType }) => {
  const typed = [...(data ?? "")].at(-1) ?? "";
  const wasAfterQ = afterQ;
  afterQ = false;
  if (cell.value.startsWith("[")) {
    // A tile of several letters stays open until its bracket closes.
    if (cell.value.endsWith("]")) {
      cell.value = shown(cell.value.slice(1, -1).toLowerCase());
      move(cell, 1);
    }
  } else if (inputType?.startsWith("delete")) {
    cell.value = "";
  } else if (/[\s/,]/.test(typed) || (wasAfterQ && /u/i.test(typed))) {
    cell.value = cell.dataset.was ?? ""; // Separators say nothing here, and the Qu tile already has its U.
    cell.select();
  } else if (typed) {
    afterQ = /q/i.test(typed);
    cell.dataset.was = cell.value = afterQ ? "Qu" : shown(typed);
    move(cell, 1);
  }
  write();
});

pieces.addEventListener("keydown", (event) => {
  const width = Number(sizes[1].value);
  const back = event.key === "Backspace" && !event.target.value ? -1 : undefined;
  const steps = back ?? { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (!steps) return;
  afterQ = false;
  if (!back) event.preventDefault();
  move(event.target, steps);
});

pieces.addEventListener("focusin", ({ target: cell }) => {
  for (const other of cells()) other.tabIndex = other === cell ? 0 : -1;
  cell.dataset.was = cell.value;
  cell.select();
});
pieces.addEventListener("pointerdown", () => (afterQ = false));

// A whole board pasted into a cell goes to the field, where the server reads every notation.
pieces.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text.trim().length < 2) return;
  event.preventDefault();
  field.value = text;
  field.focus();
  field.form.requestSubmit();
});

// A tile chosen on the old board means nothing on a new one.
for (const source of [field, grid]) source.addEventListener("input", () => document.getElementById("through-any")?.click());

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.target.id === "result" && drawAsRead());
[sizes[0].value, sizes[1].value] = [4, 4];
drawAsRead();
