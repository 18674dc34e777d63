// The field that a player's answer is typed or tapped into.

export const answer = document.getElementById("answer");

export function type(text) {
  answer.value = text;
  answer.dispatchEvent(new Event("input", { bubbles: true }));
}
