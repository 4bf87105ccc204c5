// Buttons must never be silently dead: say so when the kernel stops answering.
import { inVoila } from "./host.js";

const PATIENCE = 10_000;

export function watchKernel(root, kernel, signal) {
  const notice = document.createElement("div");
  Object.assign(notice, { className: "panel lost", role: "alert", hidden: true });
  const advice = inVoila
    ? '<p>Your place is saved.</p><button type="button" class="button primary">Reload</button>'
    : "<p>Your place is saved. Run this cell again to go on.</p>";
  notice.innerHTML = `<h2>The page has lost its connection</h2>${advice}`;
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  root.append(notice);
  let timer = null;

  function lost() {
    root.classList.remove("waiting");
    notice.style.top = `${Math.max(0, -root.getBoundingClientRect().top) + 16}px`;
    notice.hidden = false;
  }
  function answered() {
    clearTimeout(timer);
    timer = null;
    notice.hidden = true;
  }
  function changed(_, status) {
    if (["dead", "restarting", "autorestarting", "disconnected"].includes(status)) lost();
  }

  for (const event of [kernel?.statusChanged, kernel?.connectionStatusChanged]) {
    event?.connect(changed);
    signal.addEventListener("abort", () => event?.disconnect(changed));
  }
  signal.addEventListener("abort", answered);
  return { asked: () => (timer ??= setTimeout(lost, PATIENCE)), answered };
}
