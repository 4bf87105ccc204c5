// Turn what the user does into actions for Python. No rule of the game is known here.

export function reportActions(root, report) {
  const read = JSON.parse;

  root.addEventListener("click", ({ target, detail }) => {
    const control = target.closest("[data-do]");
    if (!control) return;
    const once = "once" in control.dataset;
    // The second click of a double click may land on the next player's move.
    if (!(once && detail > 1)) report(read(control.dataset.do), { once });
  });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && "once" in event.target.dataset) event.preventDefault();
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    report([...read(event.target.dataset.submit), Object.fromEntries(new FormData(event.target))]);
  });
  root.addEventListener("change", async ({ target }) => {
    const { change, upload, limit } = target.dataset;
    if (target.matches("select")) report(read(target.value));
    if (change) report([...read(change), target.value]);
    const file = upload && target.files[0];
    if (!file) return;
    if (file.size > Number(limit)) report(["too_large", read(upload)[0], file.name, Number(limit)]);
    else report([...read(upload), file.name], {}, [await file.arrayBuffer()]);
    target.value = "";
  });
}
