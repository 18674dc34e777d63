// The field that a player's answer is typed or tapped into, and the line of feedback under it.

export const answer = document.getElementById("answer");
export const BLANK = "?";

export function type(text) {
  answer.value = text;
  answer.dispatchEvent(new Event("input", { bubbles: true }));
}

export const backspace = () => type([...answer.value].slice(0, -1).join(""));

// Handle clicks on one of the buttons under the pieces, if the page has it.
export const onMove = (id, act) => document.getElementById(id)?.addEventListener("click", act);

export function say(text, tone = "") {
  const line = Object.assign(document.createElement("p"), { className: `ruling ${tone}`, textContent: text });
  document.getElementById("verdict").replaceChildren(line);
}

export function refuse(piece, why) {
  say(why, "bad");
  const line = document.querySelector("#verdict p");
  answer.addEventListener("input", () => line.remove(), { once: true });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  piece.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 220);
}

// Select the first blank in the answer, so that the next key says which letter it is. Gives whether there was one.
export function askForBlank() {
  const place = answer.value.indexOf(BLANK);
  if (place < 0) return false;
  answer.focus();
  answer.setSelectionRange(place, place + 1);
  return true;
}

let hadBlank = false;
answer.addEventListener("input", ({ isTrusted, isComposing }) => {
  if (isTrusted && hadBlank && !isComposing) {
    answer.value = answer.value.toLocaleUpperCase(document.getElementById("game").dataset.language);
    askForBlank();
  }
  hadBlank = answer.value.includes(BLANK) && (hadBlank || !isTrusted);
});

export function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([one], [other]) => one - other).map(([, item]) => item);
}

// Each piece takes the place of the one that stood at its index in `before`, and is seen to slide there.
export function rearrange(before, after) {
  const from = new Map(before.map((piece) => [piece, piece.getBoundingClientRect()]));
  const marks = before.map((piece) => piece.parentElement.insertBefore(new Comment(), piece));
  after.forEach((piece, place) => marks[place].replaceWith(piece));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const piece of after) {
    const [then, now] = [from.get(piece), piece.getBoundingClientRect()];
    piece.animate({ translate: [`${then.x - now.x}px ${then.y - now.y}px`, "0 0"] }, { duration: 200, easing: "ease-out" });
  }
}

export const sameLetters = (one, other) => one.localeCompare(other, undefined, { sensitivity: "accent" }) === 0;
