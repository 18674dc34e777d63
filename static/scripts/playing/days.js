// A player's days, worked out from their daily games. A day is a date on their own clock, as in 2026-01-31.

import { everyGame } from "./progress.js";

const DAY = 24 * 60 * 60 * 1000;

export function dayOf(time = Date.now()) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const dayBefore = (day) => new Date(Date.parse(day) - DAY).toISOString().slice(0, 10);

// Each day's games.
export function everyDay() {
  const days = new Map();
  for (const game of everyGame().values()) {
    const day = game.summary?.day;
    if (/^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day)) days.set(day, [...(days.get(day) ?? []), game]);
  }
  return days;
}

export const isPlayed = (game) => game.finished || game.summary?.score > 0;

// The current and longest streaks of days whose games were played on the day itself.
// A move from version 1 of the stored progress has no time, and counts as on time.
export function streaks(days) {
  const isOnTime = (day, { at }) => at < DAY || (at < 8e15 && dayOf(at) === day);
  const counts = (day) => days.get(day)?.some((game) => isPlayed(game) && game.moves.some((move) => isOnTime(day, move)));
  const lengths = new Map();
  for (const day of [...days.keys()].sort().filter(counts)) lengths.set(day, (lengths.get(dayBefore(day)) ?? 0) + 1);
  const today = dayOf();
  return { current: lengths.get(today) ?? lengths.get(dayBefore(today)) ?? 0, longest: Math.max(0, ...lengths.values()) };
}
