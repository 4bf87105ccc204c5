// Typed text is never overtaken: it reaches Python before the tap that follows it.
import { dropDraft, isEdited } from "./drafts.js";

function revert(field) {
  field.value = field.defaultValue;
  dropDraft(field);
}

export function watchTyping(root, report, signal) {
  const sent = new WeakMap(); // by field: the text on its way, and the answer to come
  const refused = new Map(); // by field: the text that stopped the last tap
  let [pressed, typed] = [false, false];
  const edited = () => [...root.querySelectorAll("[data-change]")].filter(isEdited);

  async function sendField(field) {
    const text = field.value;
    const accepted = await report([...JSON.parse(field.dataset.change), text]);
    if (accepted && field.value === text) revert(field);
    if (sent.get(field)?.text === text) sent.delete(field);
    return accepted;
  }
  // Resolves to whether all that was typed has been accepted.
  async function send() {
    const answers = edited().map((field) => {
      if (sent.get(field)?.text !== field.value) sent.set(field, { text: field.value, answer: sendField(field) });
      return sent.get(field).answer;
    });
    return (await Promise.all(answers)).every(Boolean);
  }

  async function holdClick(event) {
    const control = event.target.closest("button, a, [data-do]");
    if (!control || !event.isTrusted) return;
    // A refusal stops one tap. At the next, the field shows what is really in force.
    for (const field of edited()) if (refused.get(field) === field.value) revert(field);
    refused.clear();
    if (!edited().length) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (await send()) return control.isConnected && control.click();
    for (const field of edited()) refused.set(field, field.value);
    root.querySelector('[role="alert"]:not([hidden])')?.scrollIntoView({ block: "nearest" });
  }

  // An answer that came while the button was held down might move it from under the pointer.
  root.addEventListener("pointerdown", () => (pressed = true));
  root.addEventListener("change", ({ target }) => {
    if (!target.dataset.change) return;
    if (pressed) typed = true;
    else send();
  });
  root.addEventListener("click", holdClick, true);
  for (const name of ["pointerup", "pointercancel"]) {
    const release = () => {
      if (typed) setTimeout(send);
      pressed = typed = false;
    };
    addEventListener(name, release, { signal });
  }
}
