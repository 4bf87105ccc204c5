// The site's host in the browser: it brings one page to life, and carries its messages.
import { takeFromAddress } from "../../../pages/scripts/address.js";
import { openPage } from "../../../pages/scripts/client.js";
import { showLoading, showTrouble } from "./notices.js";
import { openVisit } from "./python.js";
import { keepClicker, showOutline } from "./waiting.js";

function hasSaved(key) {
  try {
    return localStorage.getItem(`ohhell:${key}`) !== null;
  } catch {
    return false;
  }
}

// `root` holds the first screen, drawn when the site was built. Returns the way to end the visit.
export function startVisit(root, site, { path, recipe, keys, key }) {
  const stop = new AbortController();
  const { signal } = stop;
  const isBusy = () => "busy" in root.dataset;
  const first = root.querySelector(".screen");
  first.remove();
  // It stays in the address until Python has it, or a reload on a slow network would lose it.
  const code = takeFromAddress();
  if (code) history.replaceState(null, "", `#${code}`);

  const python = openVisit(site, recipe, (message, buffers) => {
    // A page that has been left is still heard until it has saved its last tap.
    if (signal.aborted && message.kind !== "done") return;
    if (message.kind === "screen") {
      outline?.remove();
      root.classList.remove("drawn-before");
      page.show(message.screen);
    } else if (message.kind === "fetching") showLoading("more");
    else if (message.kind === "trouble") showTrouble(message.trouble);
    else page.receive(message, buffers);
    if (message.kind !== "done") return;
    if (signal.aborted) return isBusy() || python.close();
    if (message.id === 1) takeFromAddress();
    showLoading(null);
  });
  function send(report, buffers) {
    if (report.action[0] && report.turn === 0 && report.id > 1 && !report.timed) showLoading("tapped");
    python.send(report, buffers);
  }
  const host = { send, keys, alone: true, address: site.root + path, plotlyUrl: site.files["plotly.js"] };
  const page = openPage(root, host, signal);

  // With saved work or a code the first screen may be the wrong one, so only its outline is shown.
  const isRight = !code && !(key && keys.some((one) => one !== "title" && hasSaved(one)));
  page.show({ html: isRight ? first.innerHTML : "", turn: 0, saved: true });
  const outline = isRight ? null : showOutline(root, first);
  if (outline) keepClicker(root, first, signal);
  root.classList.remove("waiting");
  showLoading(isRight ? "first" : "place");
  page.arrive(code);
  addEventListener("hashchange", () => page.follow(takeFromAddress()), { signal });

  return () => {
    stop.abort();
    if (!isBusy()) python.close();
  };
}
