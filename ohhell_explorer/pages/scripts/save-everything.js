// The file that holds all of this browser's work, and asking the browser never to delete that work.
import { download } from "./files.js";

let isLasting; // asked once, since Firefox asks the user in turn

// Returns what to call after each screen. `root` has `data-lasting` once the browser has promised.
export function offerSaving(root, storage) {
  root.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-save-everything]")) return;
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const record = { format: "ohhell", version: 2, kind: "everything", stored: storage.everything() };
    download(`ohhell-everything-${today}.json`, "application/json", JSON.stringify(record));
  });
  navigator.storage?.persisted?.().then((lasting) => root.toggleAttribute("data-lasting", lasting));

  return async function askToKeep() {
    // Over plain HTTP there is no navigator.storage.
    if (root.querySelector("[data-save-everything]") && (await (isLasting ??= navigator.storage?.persist?.()))) {
      root.dataset.lasting = "";
    }
  };
}
