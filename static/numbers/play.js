// Combining number cards: a card, a sign, another card. The steps go into the field, and the server judges them.

const answer = document.getElementById("answer");
const cards = [...document.querySelectorAll("#pieces .piece")];
const signs = [...document.querySelectorAll(".signs button")];
const dealt = cards.map((card) => Number(card.value));
const SUMS = { "+": (a, b) => a + b, "−": (a, b) => a - b, "×": (a, b) => a * b, "÷": (a, b) => a / b };
let stages = [{ values: dealt, text: "" }]; // The cards after each step; null where one has been used.
let first, sign;

function show() {
  const { values } = stages.at(-1);
  cards.forEach((card, place) => {
    const face = String(values[place] ?? "");
    card.firstChild.className = `tile face-${Math.min(face.length, 5)}`;
    card.firstChild.firstChild.textContent = face;
    card.disabled = !face;
    card.setAttribute("aria-pressed", place === first);
    card.setAttribute("aria-label", face || signs[0].parentElement.dataset.used);
  });
  for (const button of signs) button.setAttribute("aria-pressed", button.value === sign);
}

function combine(second) {
  const { values, text } = stages.at(-1);
  const result = SUMS[sign](values[first], values[second]);
  const sum = `${text && `${text}, `}${values[first]} ${sign} ${values[second]}`;
  if (!Number.isInteger(result) || result < 1) {
    answer.value = sum; // The referee will say why not.
    return answer.form.requestSubmit();
  }
  answer.value = `${sum} = ${result}`;
  stages.push({ values: values.with(first, null).with(second, result), text: answer.value });
  [first, sign] = [second, undefined];
}

cards.forEach((card, place) =>
  card.addEventListener("click", () => {
    if (sign && place !== first) combine(place);
    else [first, sign] = [place, undefined];
    if (stages.length === 1 && first !== undefined) answer.value = dealt[first];
    show();
  }),
);

for (const button of signs) {
  button.addEventListener("click", () => {
    sign = first === undefined ? undefined : button.value;
    show();
  });
}

// Entering empties the field, and a refusal brings it back, so the steps are kept until another card is chosen.
let history = stages;
answer.addEventListener("input", () => {
  if (stages.length > 1) history = stages;
  stages = history.filter(({ text }) => answer.value.startsWith(text));
  first = sign = undefined;
  show();
});

document.getElementById("undo").addEventListener("click", () => {
  if (answer.value === stages.at(-1).text && stages.length > 1) stages.pop();
  answer.value = stages.at(-1).text;
  first = sign = undefined;
  show();
});
