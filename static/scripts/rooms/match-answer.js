// Sending a player's answers in a round of a match.

import { answer, refuse, say } from "../playing/answer-field.js";
import { isSending, send } from "./room-polling.js";
import { worded } from "../page.js";
import { take } from "../playing/stage.js";

const room = document.getElementById("room");
const stage = document.getElementById("game");
const hasDeclared = () => Boolean(document.getElementById("pace").dataset.declared);

function declare() {
  if (!answer.value.trim()) return;
  const { shortest, tooShort } = stage.dataset;
  if (answer.value.trim().length < shortest) return refuse(document.getElementById("enter"), tooShort);
  const text = take();
  say(worded(stage.dataset.sending, { answer: text }));
  send({ move: "answer", answer: text });
}

// When time runs out, send what is in the field, unless it would replace an answer that has been declared.
function declareWhatThereIs() {
  if ("addsUp" in stage.dataset || !(isSending() || hasDeclared())) declare();
}

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.value !== "done") return declare();
  if ("addsUp" in stage.dataset && answer.value) declare();
  send({ move: "done" });
});
room.addEventListener("heard", () => {
  for (const button of stage.querySelectorAll("[data-once]")) button.disabled = hasDeclared();
});
room.addEventListener("time", declareWhatThereIs, { once: true });
