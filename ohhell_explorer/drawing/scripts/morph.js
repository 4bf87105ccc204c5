// Change the page to match new HTML in place, so that focus, typing and scrolling survive.

const likeness = (node) =>
  node.nodeType === Node.ELEMENT_NODE
    ? `${node.nodeName} ${node.classList[0]} ${node.dataset.key}`
    : node.nodeName;

export function morph(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(target, template.content);
}

function morphChildren(old, fresh) {
  const spare = new Map();
  for (const node of old.childNodes) {
    const kind = likeness(node);
    if (!spare.has(kind)) spare.set(kind, []);
    spare.get(kind).push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(likeness(node))?.shift(), node]);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept && kept === place) place = place.nextSibling;
    else old.insertBefore(kept ?? node, place);
    if (kept) morphNode(kept, node);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // What the user typed or unfolded stays until the page itself changes it.
  const retyped = old.defaultValue !== fresh.defaultValue;
  const text = fresh.defaultValue;
  if (old.matches("details") && old.dataset.opened === fresh.dataset.opened) fresh.open = old.open;
  // Plotly owns a chart's classes and children.
  const isChart = "figure" in fresh.dataset;
  if (isChart) fresh.className = old.className;
  const choice = fresh.selectedIndex;

  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!isChart && !old.isEqualNode(fresh)) morphChildren(old, fresh);
  if (retyped) old.value = text;
  if (old.matches("select")) old.selectedIndex = choice;
}
