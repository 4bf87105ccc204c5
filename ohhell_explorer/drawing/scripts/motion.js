// Cards travel from where they were: from a holding to the trick, and on to its winner.

const TRAVEL = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)" };

function shift(from, to) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return { x, y, css: `translate(${x}px, ${y}px)` };
}

export function withMotion(root, change) {
  const felt = root.querySelector(".felt");
  if (!felt || matchMedia("(prefers-reduced-motion: reduce)").matches) return change();

  // Measured from the table's corner, in case the table itself moves.
  const measure = (node) => {
    const [box, table] = [node.getBoundingClientRect(), felt.getBoundingClientRect()];
    return new DOMRect(box.x - table.x, box.y - table.y, box.width, box.height);
  };
  const cards = () => [...felt.querySelectorAll("[data-card]")];
  const seat = (place) => felt.querySelector(`[data-seat="${place}"] .holding`);
  const before = new Map(cards().map((card) => [card.dataset.card, { card, box: measure(card) }]));
  change();
  if (!felt.isConnected) return;

  for (const [card, box] of cards().map((card) => [card, measure(card)])) {
    const source = seat(card.dataset.from);
    const from = before.get(card.dataset.card)?.box ?? (source && measure(source));
    before.delete(card.dataset.card);
    const path = from && shift(from, box);
    if (path && Math.hypot(path.x, path.y) > 12) card.animate({ transform: [path.css, "none"] }, TRAVEL);
  }
  for (const { card, box } of before.values()) {
    const winner = seat(card.dataset.to);
    if (winner) sweep(felt, card, box, measure(winner));
  }
}

function sweep(felt, card, from, to) {
  const ghost = document.createElement("span");
  ghost.className = "card ghost";
  ghost.innerHTML = card.innerHTML;
  ghost.style.cssText = `--width:${from.width}px;left:${from.x}px;top:${from.y}px`;
  felt.append(ghost);
  const frames = { transform: ["none", `${shift(to, from).css} scale(.5)`], opacity: [1, 1, 0] };
  ghost.animate(frames, { ...TRAVEL, duration: 450 }).onfinish = () => ghost.remove();
}
