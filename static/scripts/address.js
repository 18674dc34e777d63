// Every change of the page's address. WebKit throws after 100 in 30 seconds, so changes that come fast are merged.
//
// In any such span, about 20 are made at once, 60 at a steady pace, and 12 because they could not wait.

import { inTab } from "./storage.js";

const SPAN = 30_000; // Milliseconds.
const MOST_AT_ONCE = 20;
const PACE = 500; // Milliseconds a change, from then on.
const MOST_URGENT = 6; // Each can be two changes.
const MARK = { htmx: true }; // Back makes htmx reload only an entry that has this.

let wanted = null; // The address that is waiting its turn.
let leftBehind = null; // One that Back should return to, which is waiting too.
let timer;
let nextTurn = 0;
const changes = []; // The times of each.
const urgentWrites = [];

function countRecent(times) {
  while (times[0] <= performance.now() - SPAN) times.shift();
  return times.length;
}

function change(method, address) {
  if (method === "replaceState" && address === location.href && history.state?.htmx) return;
  history[method](MARK, "", address);
  changes.push(performance.now());
  nextTurn += PACE;
}

function write() {
  nextTurn = performance.now();
  if (leftBehind) change("replaceState", leftBehind);
  change(leftBehind ? "pushState" : "replaceState", wanted);
  forget();
}

function forget() {
  clearTimeout(timer);
  wanted = leftBehind = null;
}

function writeInTurn() {
  clearTimeout(timer);
  const wait = nextTurn - performance.now();
  if (countRecent(changes) < MOST_AT_ONCE || wait <= 0) write();
  else timer = setTimeout(writeInTurn, wait);
}

function writeUrgently() {
  if (!wanted || countRecent(urgentWrites) >= MOST_URGENT) return;
  urgentWrites.push(performance.now());
  write();
}

// What the address is, or is about to be.
export const currentAddress = () => new URL(wanted ?? location.href);

export function replaceAddress(address) {
  wanted = new URL(address, location.href).href;
  writeInTurn();
}

// Before a puzzle is replaced whole, so that Back returns to it.
export function keepForBack() {
  wanted = leftBehind = currentAddress().href;
  writeInTurn();
  writeUrgently();
}

document.addEventListener("htmx:before:history:update", (event) => {
  event.preventDefault();
  replaceAddress(event.detail.history.path);
});

// The address is about to be read: by the server, as where a form came from, or by the browser's own buttons.
for (const name of ["submit", "blur"]) addEventListener(name, writeUrgently);
addEventListener("click", ({ target, defaultPrevented }) => {
  if (target.closest("a[href]") && !defaultPrevented) writeUrgently();
});

// Back has gone to another entry, which must keep its own address.
addEventListener("popstate", forget);

// A reload gives no warning, and may ask for an address that is behind. The page that arrives is told where to be.
const NOTE = `tilewright-address:${location.pathname}`;
addEventListener("pagehide", () => inTab.set(NOTE, { shown: location.href, right: currentAddress().href }));

// A tab that is discarded leaves no note, so an earlier page's must not be there to find.
const note = inTab.get(NOTE);
inTab.remove(NOTE);
addEventListener("pageshow", () => inTab.remove(NOTE));
const arrival = performance.getEntriesByType("navigation")[0]?.type;
const isSameEntry = arrival === "reload" || (arrival === "back_forward" && note?.shown === location.href);
if (note && isSameEntry && note.right !== location.href) location.replace(note.right);
