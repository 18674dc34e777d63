// Trying a route on the API's docs page.

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const query = new URLSearchParams([...new FormData(form)].filter(([name, text]) => text && name !== "body"));
  const path = form.getAttribute("action").replace(/{(\w+)}/g, (_, name) => {
    const text = query.get(name);
    query.delete(name);
    return encodeURIComponent(text);
  });
  const url = query.size ? `${path}?${query}` : path;
  const output = Object.assign(form.querySelector("pre"), { hidden: false });
  try {
    const reply = await fetch(url, { method: form.method, body: form.elements.body?.value });
    output.textContent = `${url}\n${reply.status}\n\n${JSON.stringify(await reply.json(), null, 2)}`;
  } catch {
    output.textContent = output.dataset.unreachable;
  }
  document.getElementById("announcement").textContent = output.textContent.split("\n\n")[0];
});
