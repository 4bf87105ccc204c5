// The browser keeps each page's work, since a reload starts a new kernel.

const PREFIX = "ohhell:";

// Null if the browser keeps nothing.
export function readStored(keys) {
  try {
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(PREFIX + key)]));
  } catch {
    return null;
  }
}

export function writeStored(entries) {
  try {
    for (const [key, text] of Object.entries(entries)) localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
