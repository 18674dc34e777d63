// Combining number cards: a card, a sign, another card. The steps go into the field, and the server judges them.

const answer = document.getElementById("answer");
const cards = [...document.querySelectorAll("#pieces .piece")];
const signs = [...document.querySelectorAll(".signs button")];
const dealt = cards.map((card) => Number(card.value));
const SUMS = { "+": (a, b) => a + b, "−": (a, b) => a - b, "×": (a, b) => a * b, "÷": (a, b) => a / b };
let tables = [{ values: dealt, text: "" }]; // The cards after each step; null where one has been used.
let first, sign;

function show() {
  const { values } = tables.at(-1);
  cards.forEach((card, place) => {
    card.firstChild.textContent = values[place] ?? "";
    card.firstChild.classList.toggle("long", values[place] > 9);
    Object.assign(card, { ariaPressed: place === first, disabled: values[place] === null });
    card.ariaLabel = values[place] === null ? "Used" : null;
  });
  for (const button of signs) button.ariaPressed = button.value === sign;
}

function combine(second) {
  const { values, text } = tables.at(-1);
  const result = SUMS[sign](values[first], values[second]);
  const sum = `${text && `${text}, `}${values[first]} ${sign} ${values[second]}`;
  if (!Number.isInteger(result) || result < 1) {
    answer.value = sum; // The referee will say why not.
    return answer.form.requestSubmit();
  }
  answer.value = `${sum} = ${result}`;
  tables.push({ values: values.with(first, null).with(second, result), text: answer.value });
  [first, sign] = [second, undefined];
}

cards.forEach((card, place) =>
  card.addEventListener("click", () => {
    if (sign && place !== first) combine(place);
    else [first, sign] = [place, undefined];
    if (tables.length === 1 && first !== undefined) answer.value = dealt[first];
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
let history = tables;
answer.addEventListener("input", () => {
  if (tables.length > 1) history = tables;
  tables = history.filter(({ text }) => answer.value.startsWith(text));
  first = sign = undefined;
  show();
});

document.getElementById("undo").addEventListener("click", () => {
  if (answer.value === tables.at(-1).text && tables.length > 1) tables.pop();
  answer.value = tables.at(-1).text;
  first = sign = undefined;
  show();
});
