// Buttons must never be silently dead: say so when the kernel stops answering.
import { inVoila } from "./jupyter.js";

const PATIENCE = 10_000;
// Wi-Fi that blinks, and a page on its way out, need no notice.
const BLINK = 3_000;
const GONE = ["dead", "restarting", "autorestarting"];

export function watchKernel(root, kernel, signal) {
  const notice = document.createElement("div");
  Object.assign(notice, { className: "panel lost", role: "alert", hidden: true });
  const advice = inVoila
    ? '<p>Your place is saved.</p><button type="button" class="button primary">Reload</button>'
    : "<p>Your place is saved. Run this cell again to go on.</p>";
  notice.innerHTML = `<h2></h2>${advice}`;
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  root.append(notice);
  let unanswered, disconnected;
  let gone = false;

  const connected = () => !gone && (kernel?.connectionStatus ?? "connected") === "connected";
  function warn() {
    // A busy server is not a lost one, and its answer takes the notice away.
    notice.firstChild.textContent = connected() ? "Still waiting for an answer" : "The page has lost its connection";
    root.classList.remove("waiting");
    notice.style.top = `${Math.max(0, -root.getBoundingClientRect().top) + 16}px`;
    notice.hidden = false;
  }
  function asked() {
    unanswered ??= setTimeout(warn, PATIENCE);
    if (gone || kernel?.isDisposed || !notice.hidden) warn();
  }
  function answered() {
    clearTimeout(unanswered);
    unanswered = null;
    notice.hidden = true;
  }
  function statusChanged(_, status) {
    if (!GONE.includes(status)) return;
    gone = true;
    warn();
  }
  function connectionChanged() {
    if (!connected()) return void (disconnected ??= setTimeout(warn, BLINK));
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
