// Plotly is 4.7 MB, so it is fetched only when a chart first comes on screen.

function loadScript(src) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );
}

// A host may serve it as a file that browsers keep. Otherwise Python sends it, gzipped.
async function loadPlotly(url, askPython) {
  if (url) return loadScript(url);
  const stream = new Blob([await askPython()]).stream().pipeThrough(new DecompressionStream("gzip"));
  const source = await new Response(stream).text();
  return loadScript(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

function themed(layout, node) {
  const style = getComputedStyle(node);
  const line = style.getPropertyValue("--line");
  const axis = { gridcolor: line, zerolinecolor: line, linecolor: line };
  const font = { family: style.fontFamily, size: 13, color: style.getPropertyValue("--ink") };
  const clear = "rgba(0,0,0,0)";
  const look = { font, paper_bgcolor: clear, plot_bgcolor: clear, xaxis: axis, yaxis: axis };
  return { ...layout, width: node.clientWidth, height: node.clientHeight, template: { layout: look } };
}

export function makePlotter(root, url, askPython, signal) {
  const drawn = new WeakMap();
  const known = new Set();

  async function draw() {
    for (const node of known) {
      if (root.contains(node)) continue;
      known.delete(node);
      resized.unobserve(node);
      window.Plotly?.purge(node);
    }
    for (const node of root.querySelectorAll("[data-figure]")) {
      if (!known.has(node)) resized.observe(node);
      known.add(node);
      if (!node.clientWidth || node.closest("details:not([open])")) continue;
      await (window.ohhellPlotly ??= loadPlotly(url, askPython));
      const state = [node.dataset.figure, node.clientWidth, document.body.dataset.jpThemeLight].join();
      if (drawn.get(node) === state) continue;
      drawn.set(node, state);
      const { data, layout } = JSON.parse(node.dataset.figure);
      await Plotly.react(node, data, themed(layout, node), { displayModeBar: false });
    }
  }

  const resized = new ResizeObserver(draw);
  const rethemed = new MutationObserver(draw);
  rethemed.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  root.addEventListener("toggle", draw, true);
  signal.addEventListener("abort", () => [resized, rethemed].forEach((watch) => watch.disconnect()));
  return draw;
}
