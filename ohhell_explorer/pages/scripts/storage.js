// The browser keeps each page's work, since a reload starts a new Python. Other tabs write here
// too, so a page writes only over what it had been told of when it made its answer.
// pages/base/storage_names.py explains the names.

const PREFIX = "ohhell:";
const UNCLAIMED = "unclaimed:";
const NEVER_TOLD = { text: null, id: 0 };

// On JupyterHub each `user` has names of their own, but for the title, which is the school's.
export function openStorage({ keys, user }, changed, signal) {
  const told = new Map(); // by name: the text that Python has, and the report that carried it
  const unwritten = new Map();
  const own = user ? `ohhell/${encodeURIComponent(user)}:` : PREFIX;
  let isOpen = false;

  const isBrowsers = (name) => name === "title" || name.startsWith(UNCLAIMED);
  const placeOf = (name) => (isBrowsers(name) ? PREFIX + name.replace(UNCLAIMED, "") : own + name);
  function nameAt(place) {
    if (place.startsWith(own)) return place.slice(own.length);
    if (place === `${PREFIX}title`) return "title";
    return place.startsWith(PREFIX) ? UNCLAIMED + place.slice(PREFIX.length) : null;
  }
  const names = () => Object.keys(localStorage).map(nameAt).filter(Boolean);
  const isWatched = (name) => keys.includes("*") || keys.includes(name.replace(UNCLAIMED, "").split("@")[0]);
  const current = (name) => localStorage.getItem(placeOf(name));
  const seen = (name) => told.get(name) ?? NEVER_TOLD;
  const differs = (name) => current(name) !== seen(name).text;
  const differing = () => [...new Set([...told.keys(), ...names().filter(isWatched)])].filter(differs);

  // What Python has not been told yet, to go with report `id`. Null if the browser keeps nothing.
  function news(id) {
    try {
      const fresh = differing().map((name) => [name, current(name)]);
      for (const [name, text] of fresh) {
        told.set(name, { text, id });
        if (text !== null) unwritten.delete(name);
      }
      isOpen = true;
      return Object.fromEntries(fresh);
    } catch {
      return null;
    }
  }

  // Says whether there is room. What does not fit is tried again with the next answer.
  function write(entries, id = Infinity) {
    for (const entry of Object.entries(entries)) unwritten.set(...entry);
    try {
      for (const [name, text] of unwritten) {
        const overtaken = isWatched(name) && (seen(name).id > id || differs(name));
        if (!overtaken) {
          if (text === null) localStorage.removeItem(placeOf(name));
          else localStorage.setItem(placeOf(name), text);
          if (isWatched(name)) told.set(name, { text, id: 0 });
          // The browser tells only other tabs, and all of JupyterLab is one tab.
          setTimeout(() => dispatchEvent(new Event("oh-stored")));
        }
        unwritten.delete(name);
      }
      return isOpen;
    } catch {
      return false;
    }
  }

  // With what there was no room for, since a full browser is when the file matters most.
  function everything() {
    const stored = isOpen ? names().map((name) => [name, current(name)]) : [];
    return Object.fromEntries([...stored, ...unwritten].filter(([name, text]) => text && !name.startsWith(UNCLAIMED)));
  }

  function look() {
    if (!document.hidden && isOpen && differing().length) changed();
  }
  for (const name of ["storage", "oh-stored", "oh-answered", "visibilitychange"]) {
    addEventListener(name, look, { signal });
  }
  return { news, write, everything };
}
