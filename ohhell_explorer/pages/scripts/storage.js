// The browser keeps each page's work, since a reload starts a new Python.

const PREFIX = "ohhell:";

// Null if the browser keeps nothing.
export function readStored(keys) {
  try {
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(PREFIX + key)]));
  } catch {
    return null;
  }
}

// Progress is written by several pages, so each one hears what the others note.
export function watchProgress(keys, changed, signal) {
  const hear = ({ key, newValue }) => {
    const name = keys.find((name) => PREFIX + name === key);
    if (name?.startsWith("progress-") && newValue) changed(name, newValue);
  };
  window.addEventListener("storage", hear, { signal });
  // The browser tells only other tabs, and all of JupyterLab is one tab.
  window.addEventListener("oh-stored", ({ detail }) => detail.by !== signal && hear(detail), { signal });
}

export function writeStored(entries, by) {
  try {
    for (const [name, newValue] of Object.entries(entries)) {
      localStorage.setItem(PREFIX + name, newValue);
      window.dispatchEvent(new CustomEvent("oh-stored", { detail: { key: PREFIX + name, newValue, by } }));
    }
    return true;
  } catch {
    return false;
  }
}
