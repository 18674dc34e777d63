// Trying a route on the API's docs page.

import { announce } from "./page.js";

// A link's routes need a link. With no code typed, they use that of the example, which is saved for them.
async function exampleCode() {
  const { form, defaultValue: body } = document.querySelector("[name=body]");
  return (await (await fetch(form.action, { method: "POST", body })).json()).code;
}

async function addressOf(form) {
  if (form.elements.code) form.elements.code.value ||= await exampleCode();
  const query = new URLSearchParams([...new FormData(form)].filter(([name, text]) => text && name !== "body"));
  const path = form.getAttribute("action").replace(/{(\w+)}/g, (_, name) => {
    const text = query.get(name);
    query.delete(name);
    return encodeURIComponent(text);
  });
  return String(query) ? `${path}?${query}` : path;
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const output = Object.assign(form.querySelector("pre"), { hidden: false });
  output.setAttribute("aria-busy", true);
  try {
    const url = await addressOf(form);
    const reply = await fetch(url, { method: form.method, body: form.elements.body?.value });
    output.textContent = `${url}\n${reply.status}\n\n${JSON.stringify(await reply.json(), null, 2)}`;
  } catch {
    output.textContent = output.dataset.unreachable;
  }
  output.setAttribute("aria-busy", false);
  announce(output.textContent.split("\n\n")[0]);
});
