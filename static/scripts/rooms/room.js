// A room's page: its clock and its buttons. The server owns the time, and this only shows it.

import { send, wasTooLate } from "./room-polling.js";
import { keepMatches, keepPlace, showRecord } from "./match-records.js";
import { asClock } from "../page.js";

const room = document.getElementById("room");
const pace = document.getElementById("pace");
const { phase, record } = room.dataset;

// Times are by Date.now(), which keeps counting while a phone sleeps.
const arrived = Date.now() - performance.now() + (performance.getEntriesByType("navigation")[0]?.responseStart ?? 0);
let ends = arrived + 1000 * pace.dataset.left;

function tick() {
  if (!pace.dataset.left) return;
  const left = Math.max(ends - Date.now(), 0) / 1000;
  const whole = Math.ceil(left);
  for (const face of document.querySelectorAll("[role=timer]")) {
    face.textContent = face.id === "clock" || whole >= 60 ? asClock(whole) : whole;
    face.closest("[hidden]")?.removeAttribute("hidden");
    face.classList.toggle("counting-down", whole <= 5);
  }
  room.style.setProperty("--left", left / pace.dataset.seconds);
  if (!left) room.dispatchEvent(new Event("time"));
}

setInterval(tick, 100);
tick();

// Each pick has its own time, and the host can bring the end of a round forward.
let { seconds } = pace.dataset;
room.addEventListener("heard", () => {
  if (phase === "picking" || seconds !== pace.dataset.seconds) ends = Date.now() + 1000 * pace.dataset.left;
  ({ seconds } = pace.dataset);
});

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const { submitter, target } = event;
  if (submitter?.dataset.sure && !confirm(submitter.dataset.sure)) return;
  send({ ...Object.fromEntries(new FormData(target)), ...(submitter?.name && { [submitter.name]: submitter.value }) });
  submitter?.closest(".menu")?.removeAttribute("open");
});

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  [...document.querySelectorAll("#choices button")].find((button) => button.value === key.toLowerCase())?.click();
});

// A tap that was meant for the last scene must not skip this one.
const onward = document.getElementById("next");
if (onward && phase !== "lobby") {
  onward.disabled = true;
  setTimeout(() => {
    onward.disabled = false;
    if (document.activeElement === document.body && matchMedia("(hover: hover)").matches) onward.focus({ preventScroll: true });
  }, 700);
}

const stayAwake = () => phase !== "over" && !document.hidden && navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

if (wasTooLate) document.getElementById("late")?.removeAttribute("hidden");
keepPlace(phase !== "over" && "belongs" in room.dataset ? location.pathname : "");
if (record) {
  const showOwn = () => showRecord(Object.values(JSON.parse(record))[0].level);
  keepMatches(JSON.parse(record));
  showOwn();
  addEventListener("restored", showOwn);
}
