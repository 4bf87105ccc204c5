// What a page does until Python has found its saved place. `first` is the screen drawn at the build.
import { showLoading } from "./notices.js";

// The page's shape, blurred and out of reach, as its words and buttons may be the wrong ones.
export function showOutline(root, first) {
  const outline = Object.assign(document.createElement("div"), { className: "oh drawn-before outline", inert: true });
  outline.append(first);
  root.after(outline);
  return outline;
}

// Back and Next mean the same on any slide, so a clicker's presses are made once the slide is there.
export function keepClicker(root, first, signal) {
  const names = [...first.querySelectorAll(".deck .controls [data-keys]")].flatMap(({ dataset }) => dataset.keys.split(" "));
  const presses = [];

  function keep(event) {
    const { key, code, repeat, altKey, ctrlKey, metaKey } = event;
    if ("ready" in root.dataset || event.defaultPrevented || repeat || altKey || ctrlKey || metaKey) return;
    if (!names.includes(code === "Space" ? code : key)) return;
    event.preventDefault();
    presses.push({ key, code, bubbles: true });
    showLoading("place pressed");
  }

  // One at a time, since each decides which buttons the next can press.
  function pressNext() {
    while (presses.length && !("busy" in root.dataset)) root.dispatchEvent(new KeyboardEvent("keydown", presses.shift()));
  }
  document.addEventListener("keydown", keep, { signal });
  root.addEventListener("oh-answered", pressNext, { signal });
}
