// Text that Python has not accepted yet comes back after a reload, or when its field returns to the screen.

export const isEdited = (field) => field.value !== field.defaultValue;
const draftNames = new WeakMap(); // by field, which may have left the screen by the time it is accepted
const submitted = new Set(); // names whose answer is awaited; it may draw the same form afresh

// Each tab has its own. If it cannot be used, the page already says that nothing is being kept.
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export function dropDraft(field) {
  if (draftNames.has(field)) inSession((drafts) => drafts.removeItem(draftNames.get(field)));
}

// Resolves to `answer`, which is whether the form is accepted. Its drafts then go.
export async function submitting(form, answer) {
  const fields = [...form.elements];
  const names = fields.map((field) => draftNames.get(field));
  names.forEach((name) => submitted.add(name));
  const accepted = await answer;
  names.forEach((name) => submitted.delete(name));
  if (accepted) fields.forEach(dropDraft);
  return accepted;
}

// Wraps `draw`. A draft lasts while the page puts the same text in its field as when it was typed.
export function keepingDrafts(root, host, draw) {
  const FIELDS = "form [name], [data-change]";
  function nameOf(field) {
    const place = [host.user, host.address, field.form?.dataset.submit, field.name, field.dataset.change];
    draftNames.set(field, `ohhell-draft:${JSON.stringify(place)}`);
    return draftNames.get(field);
  }
  root.addEventListener("input", ({ target }) => {
    if (!target.matches(FIELDS)) return;
    inSession((drafts) => drafts.setItem(nameOf(target), JSON.stringify([target.defaultValue, target.value])));
  });

  return (html) => {
    draw(html);
    for (const field of root.querySelectorAll(FIELDS)) {
      const [over, text] = inSession((drafts) => JSON.parse(drafts.getItem(nameOf(field)))) ?? [];
      if (over !== field.defaultValue) {
        if (over !== undefined && "ready" in root.dataset) dropDraft(field);
      } else if (text !== field.value && !isEdited(field) && !submitted.has(nameOf(field))) {
        field.value = text;
        for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
      }
    }
  };
}
