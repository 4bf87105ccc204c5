// One screen of HTML: showing it, and the keys and buttons that need no kernel.
import { morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { addTips } from "./tips.js";

// `keysFrom` is the document where we have the page to ourselves, and `root` where we do not.
export function makeScreen(root, keysFrom, signal) {
  const screen = document.createElement("div");
  screen.className = "screen";
  root.classList.add("oh");
  root.tabIndex = -1;
  root.append(screen);
  const hideTip = addTips(root);
  let pointed = null;
  let byKeyboard = false;

  root.addEventListener("pointerdown", ({ target }) => {
    pointed = target.closest("button");
    byKeyboard = false;
  });
  root.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
    if (target.closest("[data-fullscreen]")) {
      if (document.fullscreenElement) document.exitFullscreen();
      else root.requestFullscreen?.();
    }
  });
  keysFrom.addEventListener("keydown", press, { signal });

  function press(event) {
    const { target, code } = event;
    byKeyboard = true;
    if (event.key === "Tab") pointed = null;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("input, select, textarea, .scrolls")) return;
    if (target.closest(".oh") && !root.contains(target)) return;
    // Space presses a button that was tabbed to, but not one that the mouse left in focus.
    if (code === "Space" && target.matches("button, summary") && target !== pointed) return;
    const name = code === "Space" ? code : event.key;
    const button = [...root.querySelectorAll("[data-keys]")].find((candidate) =>
      candidate.dataset.keys.split(" ").includes(name),
    );
    if (!button) return;
    event.preventDefault();
    button.click();
  }

  const toReveal = () => screen.querySelector("[data-reveal]");

  return function show(html) {
    const hadFocus = root.contains(document.activeElement);
    hideTip();
    const revealed = toReveal()?.dataset.reveal;
    withMotion(screen, () => morph(screen, html));
    if ("ready" in root.dataset && toReveal()?.dataset.reveal !== revealed) {
      toReveal()?.scrollIntoView({ block: "nearest" });
    }
    const focus = document.activeElement;
    if (!hadFocus || (screen.contains(focus) && !focus.closest("[inert]"))) return;
    // The control in focus has gone: pass the focus to the likely next move.
    const next = screen.querySelector("[data-first]") ?? screen.querySelector(".primary[data-do]");
    ((byKeyboard && next) || root).focus({ preventScroll: true });
  };
}

function copy(button) {
  const box = button.parentElement.querySelector("input");
  box.select();
  // Deprecated, but the only way that also works over plain HTTP.
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}
