// Buttons must never be silently dead: say so when the kernel stops answering.
import { inVoila } from "./jupyter.js";
import { makeReturn, wouldLoseWork } from "./return.js";

const PATIENCE = 10_000;
// Wi-Fi that blinks, and a page on its way out, need no notice.
const BLINK = 3_000;
const GONE = ["dead", "restarting", "autorestarting"];

function adviceFor(root) {
  if (wouldLoseWork(root)) {
    return inVoila
      ? tr("Your latest work here is not saved. Reloading will lose it, so note down what you need first.")
      : tr("Your latest work here is not saved. Running this cell again will lose it, so note down what you need first.");
  }
  return inVoila ? tr("Your place is saved.") : tr("Your place is saved. Run this cell again to go on.");
}

export function watchKernel(root, kernel, signal) {
  const notice = document.createElement("div");
  Object.assign(notice, { className: "panel connection-lost", role: "alert", hidden: true });
  notice.innerHTML = `<h2></h2><p></p>${inVoila ? '<button type="button" class="button primary"></button>' : ""}`;
  const [heading, advice, reload] = notice.children;
  reload?.append(tr("Reload"));
  reload?.addEventListener("click", () => location.reload());
  root.append(notice);
  let unanswered, disconnected;
  let [gone, answerLost] = [false, false];

  const connected = () => !gone && (kernel?.connectionStatus ?? "connected") === "connected";
  function ended() {
    gone = true;
    show();
  }
  const line = { down: () => !connected(), broken: () => gone || answerLost, ended };
  const comeBack = inVoila && kernel ? makeReturn(root, kernel, line, signal) : null;

  function show() {
    // A busy server is not a lost one, and its answer takes the notice away.
    heading.textContent = connected() ? tr("Still waiting for an answer") : tr("The page has lost its connection");
    advice.textContent = adviceFor(root);
    root.classList.remove("waiting");
    notice.style.top = `${Math.max(0, -root.getBoundingClientRect().top) + 16}px`;
    notice.hidden = false;
  }
  function warn() {
    show();
    comeBack?.();
  }
  // False if there is no kernel to ask, as when the page is closing.
  function asked() {
    unanswered ??= setTimeout(warn, PATIENCE);
    if (gone || !notice.hidden) warn();
    return !gone && !kernel?.isDisposed;
  }
  function answered() {
    clearTimeout(unanswered);
    unanswered = null;
    answerLost = false;
    notice.hidden = true;
  }
  function statusChanged(_, status) {
    if (!GONE.includes(status)) return;
    gone = true;
    warn();
  }
  function connectionChanged() {
    if (!connected()) {
      if (!disconnected && unanswered) answerLost = true;
      return void (disconnected ??= setTimeout(warn, BLINK));
    }
    clearTimeout(disconnected);
    disconnected = null;
    if (!unanswered) notice.hidden = true;
  }

  kernel?.statusChanged.connect(statusChanged);
  kernel?.connectionStatusChanged.connect(connectionChanged);
  signal.addEventListener("abort", () => {
    kernel?.statusChanged.disconnect(statusChanged);
    kernel?.connectionStatusChanged.disconnect(connectionChanged);
    [unanswered, disconnected].forEach(clearTimeout);
  });
  return { asked, answered };
}
