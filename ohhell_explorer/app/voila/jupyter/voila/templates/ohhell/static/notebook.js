// For notebooks that are more than one of our widgets: TeX's fonts, icons, and Plotly on a phone.
(() => {
  // Of JupyterLab's style sheets, which would restyle the page, keep those with fonts and icons.
  for (const sheet of document.querySelectorAll("#voila-styles ~ style")) {
    if (!/@font-face/.test(sheet.textContent)) sheet.remove();
  }

  // Plotly tries to save a picture of each figure in the notebook, and Voilà has nowhere to put it.
  addEventListener("unhandledrejection", (event) => {
    if (/setData is not a function/.test(event.reason?.message)) event.preventDefault();
  });

  // The part of a text's width that lies inside its figure, with a little to spare.
  function share(text, figure) {
    const [inner, outer] = [text.getBoundingClientRect(), figure.getBoundingClientRect()];
    return (outer.right - 8 - Math.max(inner.left, outer.left + 8)) / inner.width;
  }

  function wrapped(line, letters) {
    const lines = [];
    for (const word of line.split(/ (?![^<]*>)/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && longer.length <= letters) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  const asked = new WeakMap(); // the width that each figure's author gave it
  const fill = (figure) => Plotly.relayout(figure, { width: Math.min(asked.get(figure), figure.clientWidth) });

  // Plotly cuts off words that are too wide. Wrap the title, and shrink any note.
  async function fit(figure) {
    await fill(figure); // Voilà draws it before it has a place in the page
    const { title, margin, height } = figure._fullLayout;
    const changes = {};
    const heading = figure.querySelector(".gtitle");
    if (heading && share(heading, figure) < 1) {
      const lines = title.text.split("<br>");
      const letters = 0.95 * share(heading, figure) * Math.max(...lines.map((line) => line.length));
      const shorter = wrapped(lines.join(" "), letters);
      const more = (shorter.length - lines.length) * 1.3 * title.font.size;
      Object.assign(changes, { "title.text": shorter.join("<br>"), "margin.t": margin.t + more, height: height + more });
      if (title.y !== "auto") changes["title.y"] = 1 - ((1 - title.y) * height) / (height + more);
    }
    // A legend at the side would take a third of a phone's width.
    if (figure.clientWidth < 500 && figure.querySelector(".legend") && figure._fullLayout.legend.orientation === "v") {
      const room = 8 + 20 * Math.ceil(figure.querySelectorAll(".legend .traces").length / 2);
      changes.legend = { orientation: "h", x: 0, y: 0, yref: "container", yanchor: "bottom" };
      changes.height = (changes.height ?? height) + room;
      changes["margin.b"] = margin.b + room;
    }
    for (const note of figure.querySelectorAll(".annotation[data-index]")) {
      const [text, index] = [note.querySelector("text"), note.dataset.index];
      if (!text || share(text, figure) >= 1) continue;
      const size = figure._fullLayout.annotations[index].font.size * share(text, figure);
      changes[`annotations[${index}].font.size`] = Math.max(8, size);
    }
    if (Object.keys(changes).length) Plotly.relayout(figure, changes);
  }

  // Jupyter's own words for a widget that did not arrive give no way on.
  new MutationObserver(() => {
    for (const widget of document.querySelectorAll(".jupyter-widgets:not(:has(*))")) {
      if (widget.textContent.startsWith("Error displaying widget")) {
        widget.textContent = document.querySelector("[data-no-widget]").dataset.noWidget;
      }
    }
  }).observe(document.documentElement, { childList: true, subtree: true });

  const figures = () => document.querySelectorAll(".jp-RenderedPlotly:has(.main-svg .infolayer)");
  new MutationObserver(() => {
    for (const figure of figures()) {
      if (asked.has(figure) || !figure.offsetWidth) continue;
      asked.set(figure, figure.layout.width ?? Infinity);
      requestAnimationFrame(() => figure.isConnected && fit(figure));
    }
  }).observe(document.documentElement, { childList: true, subtree: true });
  addEventListener("resize", () => figures().forEach(fill));
})();
