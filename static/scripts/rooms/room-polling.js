// Polls a room every second for changes, and sends moves in order, retrying each until the server has it.
// The server answers 204 for no change, 205 for a new scene, or with the parts of this scene that have changed.

import { inTab } from "../storage.js";

const SECOND = 1000;
const PATIENCE = 8 * SECOND;
const room = document.getElementById("room");
const toast = document.getElementById("trouble");
const { scene, seat } = room.dataset;
const OUTBOX = `tilewright-outbox:${location.pathname}`;
const shown = new Map(); // What the server last sent for each part.
let { version } = room.dataset;
let polls = 0;
let poll, timer, isAsking, isLeaving;

// Unsent answers are stored, to survive a reload. Any other move is easy to make again.
const keep = () => inTab.set(OUTBOX, outbox.filter(({ move }) => move === "answer"));

const kept = inTab.get(OUTBOX) ?? [];
const outbox = kept.filter((each) => each.scene === scene);
export const wasTooLate = kept.length > outbox.length;
export const isSending = () => outbox.length > 0;

export function send(fields) {
  outbox.push({ ...fields, scene });
  keep();
  poll?.abort(); // A stalled poll must not hold up an answer.
  ask();
}

function request(move) {
  const { every, picks } = document.getElementById("pace").dataset;
  const controller = new AbortController();
  const options = { headers: { "HX-Request-Type": "partial" }, signal: controller.signal };
  setTimeout(() => controller.abort(), PATIENCE);
  poll = move ? null : controller;
  if (move) {
    move.picks ??= picks; // Lets the server recognise a pick that is sent twice.
    const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ ...move, seat, csrfmiddlewaretoken });
    return fetch(location.pathname, { ...options, method: "POST", body });
  }
  const wantsDetails = polls++ % Number(every) === 0;
  const query = new URLSearchParams({ scene, seat, version });
  if (!wantsDetails) query.set("brief", "");
  return fetch(`${location.pathname}?${query}`, options);
}

function fill(parts, isReplyToMove) {
  for (const part of parts) {
    const place = document.getElementById(part.id);
    if (part.id === "pace") Object.assign(place.dataset, part.dataset);
    if (!place || (shown.get(part.id) === part.innerHTML && !(isReplyToMove && "own" in part.dataset))) continue;
    const focused = place.contains(document.activeElement) && document.activeElement.value;
    shown.set(part.id, part.innerHTML);
    place.replaceChildren(...part.childNodes);
    if (focused) [...place.querySelectorAll("button")].find((button) => button.value === focused)?.focus();
  }
  ({ version } = document.getElementById("pace").dataset);
  room.dispatchEvent(new Event("heard"));
}

function trouble(message) {
  toast.hidden = !message;
  if (message && toast.textContent !== message) toast.textContent = message;
}

// Send a move, or else poll, and apply the reply. Gives false if it must be tried again.
async function exchange(move) {
  const reply = await request(move);
  if (!reply.headers.has("Tilewright-Fragment")) throw new Error(reply.statusText); // A proxy's error page.
  const { body } = new DOMParser().parseFromString(await reply.text(), "text/html");
  const parts = [...body.children].filter((part) => part.id);
  if (reply.status >= 500 || reply.status === 429) {
    trouble(body.textContent);
    return false;
  }
  trouble(parts.length ? "" : body.textContent);
  if (move) outbox.shift();
  if (parts.length) fill(parts, Boolean(move));
  if (reply.status !== 205) keep(); // On a 205 the stored outbox stays, so that the next scene can report a late answer.
  else {
    isLeaving = true;
    location.replace(location.pathname);
  }
  return true;
}

async function ask() {
  if (isAsking || isLeaving) return;
  clearTimeout(timer);
  isAsking = true;
  const [move] = outbox;
  const gaveWay = () => !move && outbox.length > 0;
  const wasHeard = await exchange(move).catch(() => gaveWay() || trouble(toast.dataset.unreachable));
  isAsking = false;
  // The pause varies, so that phones which were kept waiting together drift apart.
  const pause = (document.hidden ? 3 : 0.8 + 0.4 * Math.random()) * SECOND;
  timer = setTimeout(ask, wasHeard && outbox.length ? 0 : pause);
}

for (const name of ["online", "visibilitychange"]) addEventListener(name, ask);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
keep();
timer = setTimeout(ask, outbox.length ? 0 : SECOND);
