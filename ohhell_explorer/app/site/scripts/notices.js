// What the frame says while Python is on its way, or cannot be had. The words are in page.html.j2.

export function showLoading(state) {
  const loading = document.getElementById("loading");
  loading.hidden = !state;
  loading.className = state ?? "";
}

// "network", "away", "browser", "file" or "fault"; or null for none.
export function showTrouble(trouble) {
  if (trouble) showLoading(null);
  for (const notice of document.querySelectorAll("[data-trouble]")) notice.hidden = notice.dataset.trouble !== trouble;
}
