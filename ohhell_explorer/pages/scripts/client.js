// The browser's half of every page, under any host: it shows the HTML and reports what the user does.
import { makeScreen } from "../../drawing/scripts/screen.js";
import { download, print } from "./files.js";
import { makePlotter } from "./plots.js";
import { reportActions } from "./reports.js";
import { readStored, watchProgress, writeStored } from "./storage.js";

// `host` has `send(message, buffers)`, the page's `address`, its storage `keys`, whether it is
// `alone` in the window, and perhaps a `plotlyUrl`. It passes on what Python says to `show` and
// `receive`, and calls `arrive` once.
export function openPage(root, host, signal) {
  const draw = makeScreen(root, host.alone ? document : root, signal);
  let turn, timer, receivePlotly;
  let storageWorks = true;

  function report(action, options = {}, buffers = []) {
    host.send({ action, turn, ...options }, buffers);
  }

  function askForPlotly() {
    report(["send_plotly"]);
    return new Promise((resolve) => (receivePlotly = resolve));
  }
  const plot = makePlotter(root, host.plotlyUrl, askForPlotly, signal);

  function show(screen) {
    draw(screen.html);
    root.dataset.turn = turn = screen.turn;
    plot();
    clearTimeout(timer);
    const due = root.querySelector("[data-after]")?.dataset;
    if (due) timer = setTimeout(() => report(JSON.parse(due.then), { once: true }), due.after);
  }

  function receive(message, buffers) {
    if (message.kind === "download") download(message.name, message.type, buffers[0]);
    if (message.kind === "print") print(message.html);
    if (message.kind === "plotly") receivePlotly(buffers[0]);
    if (message.store && storageWorks && !writeStored(message.store, signal)) {
      storageWorks = false;
      report(["storage_failed"]);
    }
    if (message.kind !== "done") return;
    root.classList.remove("waiting");
    root.dataset.ready = "";
    root.dispatchEvent(new CustomEvent("oh-answered", { bubbles: true }));
  }

  function arrive(code) {
    report(["arrive", host.address, readStored(host.keys), code]);
    watchProgress(host.keys, (key, text) => report(["reread", key, text]), signal);
  }

  // Hidden until the saved place is back, so that the first step does not flash by.
  root.classList.add("waiting");
  reportActions(root, report);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { show, receive, arrive, follow: (code) => code && report(["follow", code]) };
}
