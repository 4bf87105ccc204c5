// What differs between Voilà and JupyterLab: the page's address, and going to another page.

export const pageConfig = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
export const inVoila = "voila" in document.body.dataset;
const HANDOVER = "ohhell-handover";

export function addressOf(manager) {
  const path = manager?.context?.path;
  if (inVoila || !path) return location.origin + location.pathname;
  return new URL(`${pageConfig.baseUrl}voila/render/${encodeURI(path)}`, location.origin).href;
}

// An ordinary link would reload all of JupyterLab, so use the handler that Markdown links use.
export async function followInLab(manager, href) {
  const [page, code] = href.split("#");
  const { resolver, linkHandler } = manager.rendermime;
  const path = decodeURIComponent(await resolver.resolveUrl(page));
  if (code) {
    window[HANDOVER] = { path, code };
    window.dispatchEvent(new Event("hashchange"));
  }
  const anchor = document.body.appendChild(document.createElement("a"));
  linkHandler.handleLink(anchor, path);
  anchor.click();
  anchor.remove();
}

// The code that this page was opened with. It is used once, so that a reload resumes the work.
export function takeCode(manager) {
  if (inVoila) {
    const code = location.hash.startsWith("#OH") ? location.hash.slice(1) : "";
    if (code) history.replaceState(null, "", location.pathname + location.search);
    return code;
  }
  const handed = window[HANDOVER];
  if (!handed || handed.path !== manager?.context?.path) return "";
  delete window[HANDOVER];
  return handed.code;
}
