// Tracing a word across the board: drag and let go, or tap tile by tile and press Enter.

const answer = document.getElementById("answer");
const board = document.querySelector("#pieces .pieces");
let path = []; // Each tile on it, with the text from before that tile.
let dragged = false;
let pressed;

function show() {
  for (const tile of board.querySelectorAll(".piece")) {
    tile.setAttribute("aria-pressed", path.some((step) => step.tile === tile));
  }
}

function back() {
  answer.value = path.pop()?.before ?? answer.value.slice(0, -1);
  show();
}

function visit(tile) {
  if (tile === path.at(-2)?.tile) return back();
  if (path.some((step) => step.tile === tile)) return;
  path.push({ tile, before: answer.value });
  if (tile.value === "?") answer.focus(); // The player says which letter a wildcard is.
  else answer.value += tile.value;
  show();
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
  if (!dragged) visit(pressed);
  dragged = true;
  visit(tile);
});

document.addEventListener("pointerup", () => {
  if (pressed && dragged && !path.some((step) => step.tile.value === "?")) answer.form.requestSubmit();
  pressed = null;
});

board.addEventListener("click", ({ target, detail: byPointer }) => {
  const tile = target.closest(".piece");
  if (!tile || (dragged && byPointer)) return;
  if (tile === path.at(-1)?.tile) back();
  else visit(tile);
});

answer.addEventListener("input", () => {
  path = path.filter((step) => step.before.length < answer.value.length);
  show();
});
document.getElementById("undo").addEventListener("click", back);
