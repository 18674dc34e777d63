// The clock counts the time that a game has been in view or, against the clock, what is left.

import { asClock } from "../page.js";

const face = document.getElementById("clock");
let counted = 0; // In milliseconds.
let last = Date.now();
let wasSeen = !document.hidden;

export const allowed = Number(face.dataset.seconds);

export function elapsed() {
  const now = Date.now();
  if (wasSeen) counted += Math.max(now - last, 0);
  [last, wasSeen] = [now, !document.hidden];
  return Math.floor(counted / 1000);
}

export function setElapsed(seconds) {
  elapsed();
  counted = seconds * 1000;
}

// Draw the clock, and give whether the time is up.
export function show({ deadline, finished, seconds }) {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const isCountdown = Boolean(deadline) && !finished;
  const shown = finished ? seconds : isCountdown ? left : elapsed();
  face.textContent = asClock(shown);
  face.classList.toggle("counting-down", isCountdown);
  return isCountdown && !left;
}

document.addEventListener("visibilitychange", elapsed);
