// A phone that has slept finds its kernel gone. Under Voilà, a reload brings it back to the same step.
import { pageConfig } from "./jupyter.js";

const ASK_EVERY = 5_000;

export const wouldLoseWork = (root) => "unsaved" in root.dataset;

// `line` says whether the connection is `down()`, or `broken()` past mending, and hears if it has `ended()`.
export function makeReturn(root, kernel, line, signal) {
  // No reload while the page is on its way out, nor twice running with nobody there: a page that
  // kills its kernel, or windows that take each other's, would go on for ever.
  let held = history.state?.returned;
  let timer;

  async function comeBack() {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) return;
    const options = { cache: "no-store", signal: AbortSignal.timeout(ASK_EVERY) };
    const answer = await fetch(`${pageConfig.baseUrl}api/kernels/${kernel.id}`, options).catch(() => null);
    const ended = [403, 404].includes(answer?.status);
    if (ended) line.ended();
    // Only once the server answers, or the browser's own error page would take our place.
    if ((ended || (answer?.ok && line.broken())) && !held && !wouldLoseWork(root)) {
      held = true;
      history.replaceState({ returned: true }, "");
      return location.reload();
    }
    // Jupyter's own tries grow a minute apart, and then stop. A failure here is tried again below.
    if (answer?.ok && line.down() && !line.broken() && !kernel.isDisposed) kernel.reconnect().catch(() => {});
    clearTimeout(timer);
    if (line.down() || line.broken()) timer = setTimeout(comeBack, ASK_EVERY);
  }

  function someoneIsHere() {
    held = false;
    if (history.state?.returned) history.replaceState(null, "");
  }
  function woken() {
    if (document.hidden) return;
    someoneIsHere();
    comeBack();
  }
  const on = (name, listener) => window.addEventListener(name, listener, { signal, capture: true });
  on("pointerdown", someoneIsHere);
  on("keydown", someoneIsHere);
  on("visibilitychange", woken);
  on("online", comeBack);
  on("beforeunload", () => (held = true));
  on("click", ({ target }) => (held ||= Boolean(target.closest("a[href]")))); // iOS has no beforeunload
  return comeBack;
}
