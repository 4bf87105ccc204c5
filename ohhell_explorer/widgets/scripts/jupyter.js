// What differs between Voilà and JupyterLab: the page's address, and going to another page.
import { takeFromAddress } from "../../pages/scripts/address.js";

export const pageConfig = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
export const inVoila = "voila" in document.body.dataset;
const HANDOVER = `ohhell-handover${pageConfig.hubUser ?? ""}`;
// Long enough to run the notebook that opens, and too short to surprise anyone another day.
const HANDOVER_KEPT = 10 * 60_000;

export function addressOf(manager) {
  const path = manager?.context?.path;
  if (inVoila || !path) return location.origin + location.pathname;
  return new URL(`${pageConfig.baseUrl}voila/render/${encodeURI(path)}`, location.origin).href;
}

// The way from this notebook back to the home page's folder, where that is known.
export function rootOf(manager) {
  if (inVoila) return document.body.dataset.root;
  const { path, model } = manager?.context ?? {};
  // `ohhell lab` starts in that folder, so there even a new notebook can find its way.
  if (path && pageConfig.ohhellAtTop) return "../".repeat(path.split("/").length - 1);
  return model?.getMetadata("ohhell")?.root;
}

// An ordinary link would reload all of JupyterLab, so use the handler that Markdown links use.
export async function followInLab(manager, href) {
  const [page, code] = href.split("#");
  const { resolver, linkHandler } = manager.rendermime;
  const path = decodeURIComponent(await resolver.resolveUrl(page));
  if (code) {
    window[HANDOVER] = { path, code };
    // Notebook 7 opens the page in a new browser tab, at an address with nothing but its path.
    const until = Date.now() + HANDOVER_KEPT;
    withStorage((storage) => storage.setItem(HANDOVER, JSON.stringify({ path, code, until })));
    window.dispatchEvent(new Event("hashchange"));
  }
  const anchor = document.body.appendChild(document.createElement("a"));
  linkHandler.handleLink(anchor, path);
  anchor.click();
  anchor.remove();
}

// The code that this page was opened with. It is used once, so that a reload resumes the work.
export function takeCode(manager) {
  return inVoila ? takeFromAddress() : takeHandedOver(manager?.context?.path);
}

function takeHandedOver(path) {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(HANDOVER)));
  const handed = [window[HANDOVER], stored?.until > Date.now() && stored].find((one) => one && one.path === path);
  if (!handed) return "";
  delete window[HANDOVER];
  withStorage((storage) => storage.removeItem(HANDOVER));
  return handed.code;
}

// Storage may be full or forbidden, and the link must still be followed.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
