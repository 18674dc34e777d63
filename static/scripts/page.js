// What any page may have: announcements, menus, and buttons that copy, share or print.

import { replaceAddress } from "./address.js";
import { regionsOf } from "./live.js";

export function announce(text) {
  document.getElementById("announcement").textContent = text;
}

export const asClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// A message from the page, with its {names} filled in.
export const worded = (message, values) => message.replace(/{(\w+)}/g, (_, name) => values[name]);

document.addEventListener("refreshed", ({ target: part }) => {
  const within = (selector) => regionsOf(part).flatMap((region) => [...region.querySelectorAll(selector)]);
  const verdict = document.activeElement.matches("#puzzle #answer") ? within(".ruling") : [];
  const news = [verdict, within("[data-announce]"), [...document.querySelectorAll(".message.error")]];
  announce((news.find((some) => some.length) ?? []).map((element) => element.textContent).join(" "));
});

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
});

document.addEventListener("keydown", ({ key }) => {
  const menu = document.querySelector(".menu[open]");
  if (key !== "Escape" || !menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  const { copy, share, print: printing } = button?.dataset ?? {};
  if (printing !== undefined) print();
  if (share) navigator.share({ title: document.title, url: share }).catch(() => {}); // Cancelling is no error.
  if (!copy) return;
  try {
    await navigator.clipboard.writeText(copy);
    if (button.textContent === document.body.dataset.copied) return;
    const label = [...button.childNodes];
    announce((button.textContent = document.body.dataset.copied));
    setTimeout(() => button.replaceChildren(...label), 4000);
  } catch {
    prompt(document.body.dataset.copyThis, copy); // Browsers allow the clipboard only over HTTPS.
  }
});

// When an address is too long for a redirect, the server sends its page and leaves the address to be set here.
const address = document.querySelector("main[data-address]")?.dataset.address;
if (address) replaceAddress(address + location.hash);

document.documentElement.classList.toggle("can-share", "share" in navigator);
