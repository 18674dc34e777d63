// The admin's preview of a word list is a live part, which keeps asking for as long as the file is being read.

import { ask } from "./live.js";

const POLL = 300;
const form = document.getElementById("draft");

function follow() {
  if (form.querySelector(".working")) ask(form, POLL);
}

// The preview has been confirmed elsewhere, or the admin is logged out. The whole page says which.
form.addEventListener("htmx:before:response", (event) => {
  if (!event.detail.ctx.response.raw.redirected) return;
  event.preventDefault();
  location.reload();
});

form.addEventListener("refreshed", follow);
follow();
