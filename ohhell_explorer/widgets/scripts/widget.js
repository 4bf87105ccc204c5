// The browser's half of every page: it shows the kernel's HTML and reports what the user does.
import { makeScreen } from "../../drawing/scripts/screen.js";
import { watchKernel } from "./connection.js";
import { download, print } from "./files.js";
import { addressOf, followInLab, inVoila, takeCode } from "./host.js";
import { makePlotter } from "./plots.js";
import { reportActions } from "./reports.js";
import { readStored, watchProgress, writeStored } from "./storage.js";

function render({ model, el }) {
  const stop = new AbortController();
  const { signal } = stop;
  const manager = model.widget_manager;
  const root = el.appendChild(document.createElement("div"));
  const show = makeScreen(root, inVoila ? document : root, signal);
  const kernel = watchKernel(root, manager?.kernel, signal);
  // The same widget may be on show twice, and only the view that asked should save a file.
  const view = Math.random();
  let timer, receivePlotly;
  let storageWorks = true;

  function report(action, options = {}, buffers = []) {
    kernel.asked();
    model.send({ action, view, turn: model.get("screen").turn, ...options }, undefined, buffers);
  }

  const plot = makePlotter(root, askForPlotly, signal);
  function askForPlotly() {
    report(["send_plotly"]);
    return new Promise((resolve) => (receivePlotly = resolve));
  }

  function update() {
    const { html, turn } = model.get("screen");
    show(html);
    root.dataset.turn = turn;
    plot();
    clearTimeout(timer);
    const due = root.querySelector("[data-after]")?.dataset;
    if (due) timer = setTimeout(() => report(JSON.parse(due.then), { once: true }), due.after);
  }

  function receive(message, buffers) {
    if (message.view !== view) return;
    if (message.kind === "download") download(message.name, message.type, buffers[0]);
    if (message.kind === "print") print(message.html);
    if (message.kind === "plotly") receivePlotly(buffers[0]);
    if (message.kind !== "done") return;
    kernel.answered();
    root.classList.remove("waiting");
    root.dataset.ready = "";
    root.dispatchEvent(new CustomEvent("oh-answered", { bubbles: true }));
    if (storageWorks && !writeStored(message.store, signal)) {
      storageWorks = false;
      report(["storage_failed"]);
    }
  }

  root.dataset.lmSuppressShortcuts = "true";
  // Hidden until the saved place is back, so that the first step does not flash by.
  root.classList.add("waiting");
  reportActions(root, report);
  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-page]");
    if (!link || inVoila || !manager?.rendermime?.linkHandler) return;
    event.preventDefault();
    followInLab(manager, link.getAttribute("href"));
  });
  const openLink = () => {
    const code = takeCode(manager);
    if (code) report(["follow", code]);
  };
  window.addEventListener("hashchange", openLink, { signal });
  model.on("change:screen", update);
  model.on("msg:custom", receive);
  update();
  const stored = readStored(model.get("storage_keys"));
  report(["arrive", addressOf(manager), stored, takeCode(manager)]);
  watchProgress(model.get("storage_keys"), (key, text) => report(["reread", key, text]), signal);

  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}

export default { render };
