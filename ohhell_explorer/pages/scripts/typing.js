// Typed text is never lost or overtaken: it reaches Python before the tap that follows it, and a
// half-filled form that leaves the screen comes back as it was.

const isEdited = (field) => field.value !== field.defaultValue;

export function watchTyping(root, report, signal) {
  const sent = new WeakMap(); // by field: the text on its way, and the answer to come
  const refused = new Map(); // by field: the text that stopped the last tap
  let [pressed, typed] = [false, false];
  const edited = () => [...root.querySelectorAll("[data-change]")].filter(isEdited);

  async function sendField(field) {
    const text = field.value;
    const accepted = await report([...JSON.parse(field.dataset.change), text]);
    if (accepted && field.value === text) field.value = field.defaultValue;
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
    for (const field of edited()) if (refused.get(field) === field.value) field.value = field.defaultValue;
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

// Wraps `draw`. A form's field is known by its form, its name and what the page had put in it.
export function keepingDrafts(root, draw) {
  const drafts = new Map();
  const fields = () => [...root.querySelectorAll("form [name]")];
  const idOf = (field) => JSON.stringify([field.form.dataset.submit, field.name, field.defaultValue]);
  root.addEventListener("input", ({ target }) => {
    if (!target.form) return;
    const id = idOf(target);
    drafts.set(id, target.value);
    target.form.addEventListener("oh-submitted", () => drafts.delete(id), { once: true });
  });

  return (html) => {
    const before = new Set(fields());
    draw(html);
    for (const field of fields().filter((field) => !before.has(field) && drafts.has(idOf(field)))) {
      field.value = drafts.get(idOf(field));
      field.closest("details")?.setAttribute("open", "");
    }
  };
}
