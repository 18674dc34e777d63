// Live parts: whatever shows a reply from the server. A part that is out of date is always marked so.
//
// A part is an element with data-live, whose htmx request has the trigger "refresh".
// - It fills the elements whose data-from is its id, or else itself.
// - Input within its data-follows selector puts it out of date. With data-live="lazy", it starts out of date.
// - It stays marked until the site's reply is in place, asks only while in view, and retries if that fails.

const LEAST_GAP = 40; // Milliseconds between a part's requests, while a key is held down.
const AT_ONCE = -1; // A delay that means a microtask, as even a timer of 0 waits for the page to be drawn.
const RETRY_SECONDS = [1, 2, 4, 8, 15];
const toast = document.getElementById("trouble");
const wishes = new WeakMap(); // Each part's next request. One that has been replaced is not sent.
const lastSent = new WeakMap();
const failures = new Map(); // How many times in a row each failing part has failed.

const tell = (part, name) => htmx.trigger(part, name, {}, false); // No bubbling, as parts can nest.
const inView = (part) => part.isConnected && !part.closest("[hidden]");

export function regionsOf(part) {
  const regions = part.id ? [...document.querySelectorAll(`[data-from="${part.id}"]`)] : [];
  return regions.length ? regions : [part];
}

function mark(regions, state) {
  for (const region of regions) {
    region.setAttribute("aria-busy", state !== "current");
    if (state === "failed") region.dataset.stale = toast.dataset.label;
    if (state === "current") delete region.dataset.stale;
  }
}

// Send a part's request without marking it out of date, as when a search is given more time.
export function ask(part, delay = 0) {
  tell(part, "htmx:abort");
  const send = () => {
    if (wishes.get(part) !== send) return;
    if (!inView(part)) return rest(part);
    if (!lastSent.has(part)) htmx.process(part);
    lastSent.set(part, performance.now());
    tell(part, "refresh");
  };
  wishes.set(part, send);
  if (delay === AT_ONCE) queueMicrotask(send);
  else setTimeout(send, delay);
}

export function refresh(part, delay = 0) {
  mark(regionsOf(part), "waiting");
  ask(part, delay);
}

// Stop asking. The part stays marked until it is next refreshed.
export function rest(part) {
  wishes.delete(part);
  tell(part, "htmx:abort");
  failures.delete(part);
  toast.hidden = !failures.size;
}

// Refresh the outdated parts of a container that has come into view, or stop those of one that has left it.
export function review(container = document.body) {
  for (const part of [container, ...container.querySelectorAll("[data-live]")]) {
    if (!part.matches("[data-live]")) continue;
    if (!inView(part)) rest(part);
    else if (part.matches('[aria-busy="true"], [data-live="lazy"]:not([aria-busy])')) refresh(part);
  }
}

function fail(part, message = toast.dataset.unreachable, seconds = 0) {
  const count = failures.get(part) ?? 0;
  failures.set(part, count + 1);
  mark(regionsOf(part), "failed");
  if (toast.hidden || toast.textContent !== message) Object.assign(toast, { textContent: message, hidden: false });
  ask(part, 1000 * (seconds || RETRY_SECONDS[Math.min(count, RETRY_SECONDS.length - 1)]));
}

function onPart(name, handle) {
  document.addEventListener(name, (event) => {
    const { ctx } = event.detail;
    if (ctx?.sourceElement.matches("[data-live]")) handle(ctx.sourceElement, ctx, event);
  });
}

onPart("htmx:error", (part) => fail(part));

onPart("htmx:before:response", (part, ctx, event) => {
  if (ctx.response.headers.has("Tilewright-Fragment")) return;
  event.preventDefault();
  fail(part);
});

onPart("htmx:after:request", (part, ctx, event) => {
  const { status, headers } = ctx.response;
  if (status >= 500 || status === 429) {
    event.preventDefault();
    const refusal = new DOMParser().parseFromString(ctx.text, "text/html").body.textContent;
    return fail(part, refusal, Number(headers.get("Retry-After")));
  }
  // A header that is too long for a proxy comes as a comment at the start of the body.
  const [comment, name, value] = ctx.text.match(/^<!--HX-([\w-]+) (\S*)-->/) ?? [];
  if (!comment) return;
  ctx.hx[name.replaceAll("-", "").toLowerCase()] = decodeURIComponent(value);
  ctx.text = ctx.text.slice(comment.length);
});

onPart("htmx:finally:request", (part, ctx) => {
  if (ctx.status !== "swapped") return;
  if (ctx.response.status >= 400) mark(regionsOf(part), "failed"); // A refusal fills only the request's target.
  mark(ctx.response.status >= 400 ? [ctx.target] : regionsOf(part), "current");
  failures.delete(part);
  toast.hidden = !failures.size;
  part.dispatchEvent(new Event("refreshed", { bubbles: true }));
});

function followersOf(field) {
  const followsField = ({ dataset }) => field.closest(dataset.follows) || field.form?.matches(dataset.follows);
  return [...document.querySelectorAll("[data-follows]")].filter(followsField);
}

document.addEventListener("input", ({ target }) => {
  for (const part of followersOf(target)) mark(regionsOf(part), "waiting");
});

// On the window, so that this runs after every other script's listener.
addEventListener("input", ({ target }) => {
  for (const part of followersOf(target)) {
    const isKeyHeld = performance.now() - lastSent.get(part) < LEAST_GAP;
    ask(part, part.dataset.pause ?? (isKeyHeld ? LEAST_GAP : AT_ONCE));
  }
});

addEventListener("online", () => [...failures.keys()].forEach((part) => ask(part)));
review();
