// What the browser remembers of matches: the results against the computer, and the room to offer a way back to.

import { worded } from "../page.js";
import { inBrowser } from "../storage.js";

const RECORDS = "tilewright-matches";
const GOING_ON = "tilewright-room";
const AWAY = 3 * 60 * 60 * 1000; // After this long, a match is no longer offered.

const stored = (key) => inBrowser.get(key) ?? {};
const store = (key, value) => inBrowser.set(key, { version: 1, ...value });

const isRecord = ([, each]) =>
  typeof each?.level === "string" && Number.isInteger(each.rounds) && Number.isInteger(each.score);
const sound = (records) => Object.fromEntries(Object.entries(records ?? {}).filter(isRecord));

// Records are keyed by room and rematch, so that an ending which is seen twice counts once.
export const everyMatch = () => sound(stored(RECORDS).matches);
export const keepMatches = (more) => store(RECORDS, { matches: { ...sound(more), ...everyMatch() } });
export const keepPlace = (path) => store(GOING_ON, { path, at: Date.now() });

export function showRecord(level) {
  const line = document.getElementById("record");
  const played = Object.values(everyMatch()).filter((each) => each.level === level);
  const bestIn = (rounds) => Math.max(...played.filter((each) => each.rounds === rounds).map((each) => each.score));
  const lengths = [...new Set(played.map((each) => each.rounds))];
  const bests = lengths.map((rounds) => worded(line.dataset.best, { rounds, score: bestIn(rounds) }));
  const wins = worded(line.dataset.wins, { wins: played.filter((each) => each.won).length, played: played.length });
  line.dataset.otherwise ??= line.textContent;
  line.textContent = played.length ? [wins, ...bests].join(" · ") : line.dataset.otherwise;
}

const duel = document.getElementById("duel");
const resume = document.getElementById("resume");

function show() {
  const { path, at } = stored(GOING_ON);
  if (duel) showRecord(duel.elements.computer.value);
  if (resume) Object.assign(resume, { href: path || "/r/", hidden: !path || Date.now() - at > AWAY });
}

duel?.addEventListener("change", show);
for (const name of ["pageshow", "restored"]) addEventListener(name, show);
