// The home page's card, which shows how many of today's games are done, and the streak.

import { dayOf, everyDay, streaks } from "./days.js";
import "./history-copy.js";
import { worded } from "../page.js";

const card = document.getElementById("today");

function show() {
  const days = everyDay();
  const finished = (days.get(dayOf()) ?? []).filter((game) => game.finished);
  const done = Math.min(finished.length, card.dataset.games); // Games in every language count.
  const { current } = streaks(days);
  if (!done && !current) return;
  const facts = [
    worded(card.dataset.done, { done, games: card.dataset.games }),
    worded(card.dataset.streak, { days: current }),
  ];
  card.querySelector("small").textContent = facts.join(" · ");
}

for (const name of ["pageshow", "restored"]) addEventListener(name, show);
