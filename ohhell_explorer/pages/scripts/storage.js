// The browser keeps each page's work, since a reload starts a new Python. Other tabs write here
// too, so a page writes only over what it had been told of when it made its answer.

const PREFIX = "ohhell:";

export function openStorage(keys, changed, signal) {
  const told = new Map(); // by key: the text that Python has, and the report that carried it
  const unwritten = new Map();
  const current = (key) => localStorage.getItem(PREFIX + key);
  const differs = (key) => current(key) !== told.get(key)?.text;

  // What Python has not been told yet, to go with report `id`. Null if the browser keeps nothing.
  function news(id) {
    try {
      const fresh = keys.filter(differs).map((key) => [key, current(key)]);
      for (const [key, text] of fresh) {
        told.set(key, { text, id });
        if (text !== null) unwritten.delete(key);
      }
      return Object.fromEntries(fresh);
    } catch {
      return null;
    }
  }

  // Says whether there is room. What does not fit is tried again with the next answer.
  function write(entries, id = Infinity) {
    for (const entry of Object.entries(entries)) unwritten.set(...entry);
    try {
      for (const [key, text] of unwritten) {
        const overtaken = told.has(key) && (told.get(key).id > id || differs(key));
        if (!overtaken) {
          localStorage.setItem(PREFIX + key, text);
          if (told.has(key)) told.set(key, { text, id: 0 });
          // The browser tells only other tabs, and all of JupyterLab is one tab.
          setTimeout(() => dispatchEvent(new Event("oh-stored")));
        }
        unwritten.delete(key);
      }
      return told.size > 0;
    } catch {
      return false;
    }
  }

  function look() {
    if (!document.hidden && told.size && keys.some(differs)) changed();
  }
  for (const name of ["storage", "oh-stored", "oh-answered", "visibilitychange"]) {
    addEventListener(name, look, { signal });
  }
  return { news, write };
}
