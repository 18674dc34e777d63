// What every live page needs around htmx: announcements, a sign when the site is out of reach, and tapped input.

const form = document.querySelector("#puzzle, #game");
const offline = document.getElementById("offline");
let retry;

function announce(text) {
  document.getElementById("announcement").textContent = text;
}

function markFields() {
  for (const message of document.querySelectorAll(".message")) {
    const wrong = message.classList.contains("error");
    document.getElementById(message.id.replace(/-message$/, ""))?.setAttribute("aria-invalid", wrong);
    if (wrong && message.closest("details")) message.closest("details").open = true;
  }
}

function askAgain(source, seconds) {
  clearTimeout(retry);
  if (source === form) retry = setTimeout(() => htmx.trigger(form, "again"), seconds * 1000);
}

// A swap would fold whatever the visitor had unfolded in the answer.
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  ctx.unfolded = [...document.querySelectorAll("#result details[id][open]")].map((details) => details.id);
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.swap === "none") return;
  for (const id of ctx.unfolded) document.getElementById(id)?.setAttribute("open", "");
  markFields();
  const news = [...ctx.target.querySelectorAll("[data-announce]")];
  if (document.activeElement.matches("#puzzle #answer")) news.splice(0, Infinity, ...document.querySelectorAll("#verdict p"));
  if (!news.length) news.push(...document.querySelectorAll(".message.error"));
  announce(news.map((element) => element.textContent).join(" "));
  if (ctx.response.headers.has("Retry-After")) askAgain(ctx.sourceElement, ctx.response.headers.get("Retry-After"));
});

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  offline.hidden = true;
  if (ctx.sourceElement !== form) return;
  clearTimeout(retry);
  document.body.classList.remove("stale");
});

// A header that is too long for a proxy comes as a comment at the start of the body.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const [comment, name, value] = ctx.text.match(/^<!--HX-([\w-]+) (\S*)-->/) ?? [];
  if (!comment) return;
  ctx.hx[name.replaceAll("-", "").toLowerCase()] = decodeURIComponent(value);
  ctx.text = ctx.text.slice(comment.length);
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  offline.hidden = false;
  if (ctx?.sourceElement === form) document.body.classList.add("stale");
  askAgain(ctx?.sourceElement, 3);
});

// A drawer loads what it shows only while it is open.
document.addEventListener("htmx:config:request", (event) => {
  if (event.target.matches("details:not([open])")) event.preventDefault();
});

document.addEventListener("dealt", ({ detail: { params } }) => {
  history.pushState({ htmx: true }, "", location.href); // So that Back returns to the puzzle before.
  for (const [name, text] of Object.entries(params)) {
    const field = form.elements[name];
    if (field.type === "checkbox") field.checked = Boolean(text);
    else field.value = text || field.options?.[0].value || "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

// A button with data-field types into that field: data-add appends, data-set replaces, data-undo drops the last entry.
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-field]");
  if (!button) return;
  event.preventDefault();
  const { field: id, add, set, undo } = button.dataset;
  const field = document.getElementById(id);
  if (add !== undefined) field.value = `${field.value.trimEnd()} ${add}`.trimStart();
  if (set !== undefined) field.value = set;
  if (undo !== undefined) field.value = field.value.replace(/\s*\S+\s*$/, "");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const { full, then } = button.parentElement.dataset; // With that many entries, move on to the next field.
  if (add && field.value.split(" ").length === Number(full)) document.getElementById(then).focus();
});

// Opening a drawer that is there to be typed in puts the caret there.
document.addEventListener("click", (event) => {
  const drawer = event.target.closest("summary")?.parentElement;
  if (!drawer?.dataset.focus || drawer.open) return;
  event.preventDefault();
  drawer.open = true;
  document.getElementById(drawer.dataset.focus).focus();
});

// Enter among the options for dealing deals.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#dealing input")) return;
  event.preventDefault();
  event.target.closest("details").open = false;
  document.getElementById("deal").focus();
  document.getElementById("deal").click();
});

document.addEventListener("click", async ({ target: button }) => {
  const { copy, share, print: printing } = button.dataset;
  if (printing !== undefined) print();
  if (share) navigator.share({ title: document.title, url: share }).catch(() => {}); // Backing out is no error.
  if (!copy) return;
  try {
    await navigator.clipboard.writeText(copy);
    announce((button.textContent = document.body.dataset.copied));
  } catch {
    prompt(document.body.dataset.copyThis, copy); // Browsers lend the clipboard only over HTTPS.
  }
});

// A page whose own address was too long to redirect to.
const address = document.querySelector("[data-address]")?.dataset.address;
if (address) history.replaceState(history.state, "", address + location.hash);

document.documentElement.classList.toggle("can-share", "share" in navigator);
markFields();

// On a slow connection, typing can begin before the scripts arrive.
addEventListener("load", () => {
  const typed = [...document.querySelectorAll("#puzzle [autofocus]")].some((field) => field.value !== field.defaultValue);
  if (typed) htmx.trigger(form, "again");
});
