// The room host's half in the browser: it carries a page's messages over one websocket.
import { openPage } from "../../pages/scripts/client.js";

const BLINK = 1500;
const LONGEST_WAIT = 2000;
// Why the server closed the line. These are in app/room_handlers.py too.
const [ENDED, REPLACED] = [4000, 4001];

const holder = document.getElementById("room");
const { socket: path, ...settings } = JSON.parse(holder.dataset.settings);
const lost = document.getElementById("lost");
let line, page, stop, retry, warning;
let failures = 0;

function takeCode() {
  const code = location.hash.slice(1) || new URLSearchParams(location.search).get("code") || "";
  if (code) history.replaceState(null, "", location.pathname);
  return code;
}

const toText = (buffer) => btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

// The server makes a new page for each connection, so this does too.
function begin(keys) {
  stop?.abort();
  stop = new AbortController();
  const root = document.createElement("div");
  holder.replaceChildren(root);
  const send = (message, buffers) => {
    if (line?.readyState === WebSocket.OPEN) line.send(JSON.stringify({ ...message, buffers: buffers.map(toText) }));
  };
  page = openPage(root, { ...settings, address: location.href, keys, alone: true, send }, stop.signal);
  page.arrive(takeCode());
}

function warn(why) {
  lost.dataset.why = why;
  lost.hidden = !why;
}

function connect() {
  clearTimeout(retry);
  if (line) return;
  const opening = (line = new WebSocket(new URL(path, location.href).href.replace("http", "ws")));
  opening.onmessage = ({ data }) => {
    const { buffers = [], ...message } = JSON.parse(data);
    if (message.kind === "hello") begin(message.keys);
    else if (message.kind === "screen") page.show(message);
    else page.receive(message, buffers.map(toBytes));
    clearTimeout(warning);
    warn("");
    failures = 0;
  };
  opening.onclose = ({ code }) => {
    line = null;
    if (code === ENDED) return location.reload();
    if (code === REPLACED) return warn("replaced");
    if (!failures++) warning = setTimeout(warn, BLINK, "lost");
    // At random, so that a whole class does not come back in the same instant.
    retry = setTimeout(connect, Math.min(LONGEST_WAIT, 250 * failures) * (0.5 + Math.random()));
  };
}

// A phone that is locked says so at once, and its table need not wait for a silent line to drop.
function hangUp() {
  clearTimeout(retry);
  if (!line) return;
  line.onclose = line.onmessage = null;
  line.close();
  line = null;
}

document.addEventListener("visibilitychange", () => (document.hidden ? settings.pupil && hangUp() : connect()));
addEventListener("online", () => {
  hangUp();
  connect();
});
addEventListener("hashchange", () => page?.follow(takeCode()));
lost.querySelector("button").addEventListener("click", connect);
holder.addEventListener("click", (event) => {
  const link = settings.pupil && event.target.closest("a[data-page]");
  if (!link) return;
  event.preventDefault();
  page.follow(link.pathname);
});

// A share link made by an earlier release has its code on the join link, and is for the home page.
if (settings.pupil && location.hash) location.replace(`${settings.root}index.ipynb${location.search}${location.hash}`);
else connect();
