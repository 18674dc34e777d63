// The stage, in a match.

import { answer, say } from "./answer.js";
import { isSending, send } from "./line.js";
import { take } from "./stage.js";

const stage = document.getElementById("game");

function declare() {
  const text = take();
  if (!text) return;
  say(`${text} …`);
  send({ move: "answer", answer: text });
}

// What is half made counts at the end, unless something has been declared.
function declareWhatThereIs() {
  const hasDeclared = isSending() || document.querySelector("#verdict [data-declared]");
  if ("addsUp" in stage.dataset || !hasDeclared) declare();
}

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.value !== "done") return declare();
  if ("addsUp" in stage.dataset && answer.value) declare();
  send({ move: "done" });
});
document.getElementById("room").addEventListener("time", declareWhatThereIs, { once: true });
