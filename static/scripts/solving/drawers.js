// Drawers: a button whose aria-controls names one opens it, and closes any other.

import { review } from "../live.js";

const drawers = [...document.querySelectorAll(".drawer")];
const handleOf = (drawer) => document.querySelector(`[aria-controls="${drawer.id}"]`);

function set(drawer, isOpen) {
  drawer.hidden = !isOpen;
  handleOf(drawer).setAttribute("aria-expanded", isOpen);
  review(drawer);
  drawer.dispatchEvent(new Event("toggled", { bubbles: true }));
}

export function close(drawer) {
  if (drawer.contains(document.activeElement)) handleOf(drawer).focus();
  set(drawer, false);
}

// Scroll to show as much of a drawer as fits, while its button stays in view.
function bringIntoView(drawer) {
  drawer.scrollIntoView({ block: "nearest" });
  handleOf(drawer).scrollIntoView({ block: "nearest" });
}

for (const drawer of drawers) {
  const handle = handleOf(drawer);
  handle.setAttribute("aria-expanded", !drawer.hidden);
  handle.addEventListener("click", (event) => {
    event.preventDefault();
    const opens = drawer.hidden;
    for (const each of drawers) set(each, opens && each === drawer);
    if (!opens) return;
    if (handle.dataset.focus) document.getElementById(handle.dataset.focus).focus();
    bringIntoView(drawer);
  });
  drawer.addEventListener("refreshed", () => document.activeElement === handle && bringIntoView(drawer));
}

// A drawer with data-passing, such as Share, is about one puzzle, so it is closed and emptied when the puzzle changes.
document.addEventListener(
  "input",
  () => {
    for (const drawer of document.querySelectorAll(".drawer[data-passing]")) {
      if (!drawer.hidden) close(drawer);
      drawer.replaceChildren();
    }
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key, target }) => {
  const drawer = drawers.find((each) => !each.hidden && (each.contains(target) || handleOf(each) === target));
  if (key === "Escape" && drawer) close(drawer);
});

// An error must not be hidden in a closed drawer.
function openWhatIsWrong() {
  for (const drawer of drawers) if (drawer.hidden && drawer.querySelector(".message.error")) set(drawer, true);
}
document.addEventListener("refreshed", openWhatIsWrong);
openWhatIsWrong();
