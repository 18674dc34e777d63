// A game in progress. It is kept in the browser, and the server judges all of it afresh after each move.

import { answer, type } from "./answer.js";
import { refresh } from "./live.js";

const game = document.getElementById("game");
const { tried, hints, finished } = game.elements;
const clock = document.getElementById("clock");
const key = `tilewright:${game.dataset.key}`;
let deadline = 0;
let lastAnswer = "";

// A browser may refuse storage, and then the game simply is not kept.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function keep() {
  const progress = { tried: tried.value, hints: hints.value, finished: finished.value, deadline };
  stored((storage) => storage.setItem(key, JSON.stringify(progress)));
  game.classList.toggle("finished", Boolean(finished.value));
}

function move(name) {
  lastAnswer = name === "hint" ? "" : answer.value.trim();
  if (lastAnswer) {
    tried.value += `${lastAnswer}\n`;
    type("");
  }
  if (name === "hint") hints.value++;
  if (name === "finish") finished.value = "1";
  keep();
  refresh(game);
}

function tick() {
  if (!deadline || finished.value) return;
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.setAttribute("aria-label", clock.dataset.running.replace("{time}", clock.textContent));
  if (!left) move("finish");
}

game.addEventListener("submit", (event) => {
  event.preventDefault();
  move(event.submitter?.value);
});

// What is in the field has not been entered yet.
game.addEventListener("htmx:config:request", ({ detail: { ctx } }) => ctx.request.body.delete("answer"));

// Long working that was refused comes back, to be mended.
game.addEventListener("refreshed", () => {
  const refused = document.querySelector("#verdict .bad");
  if (refused && "keepsRefused" in game.dataset && !answer.value) type(lastAnswer);
});

clock.addEventListener("click", () => {
  deadline = deadline ? 0 : Date.now() + game.dataset.seconds * 1000;
  clock.textContent = clock.dataset.idle;
  clock.removeAttribute("aria-label");
  keep();
  tick();
});

document.addEventListener("click", ({ target }) => target.id === "restart" && stored((storage) => storage.removeItem(key)));

const kept = stored((storage) => JSON.parse(storage.getItem(key)));
if (kept) {
  [tried.value, hints.value, finished.value, deadline] = [kept.tried, kept.hints, kept.finished, kept.deadline];
  keep();
  refresh(game);
}
setInterval(tick, 250);
if (matchMedia("(hover: hover)").matches) answer.focus(); // On a phone, the keyboard would cover the tiles.
