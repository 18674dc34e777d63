// Show the board's field with tile values, and the two piles with Countdown's scoring. A filled board stays in view.

const [scoring, board] = ["scoring", "board"].map((id) => document.getElementById(id));

function arrange() {
  const hasValues = scoring.selectedIndex > 0;
  document.getElementById("piles").hidden = hasValues;
  document.getElementById("on-the-board").hidden = !hasValues && !board.value;
}

scoring.addEventListener("input", arrange);
arrange();
