"""What the server's environment says: the address for other devices, and who is signed in."""

import ipaddress
from collections.abc import Mapping
from urllib.parse import quote, urljoin, urlsplit

from ohhell_explorer.pages.site_map import HOME


def join_link(
    environment: Mapping[str, str], address: str, page: str, code: str = "", polite: bool = False
) -> str | None:
    """`address` is that of a top-level page, as the teacher's browser has it.

    None if the app can be reached only from this computer.
    """
    title = "title=pshaw" if polite else ""
    if launch := environment.get("OHHELL_JOIN_URL"):
        root, _, token = launch.partition("?")
        path = "" if page == HOME.path and not code else f"voila/render/{page}"
        return _link(root + path, [token, title], code)
    # What follows "voila/render/" is the same on everyone's server; what comes before is not.
    _, mark, own = urljoin(address, page).partition("voila/render/")
    request = environment.get("BINDER_REQUEST") or environment.get("BINDER_PERSISTENT_REQUEST")
    if request and (host := environment.get("BINDER_LAUNCH_HOST")):
        path = _link(mark + own, [title], code)
        return f"{host.rstrip('/')}/{request}?urlpath={quote(path, safe='')}"
    # A login page passes on the query, but never sees the fragment.
    query = [title, f"code={code}" if code else ""]
    if hub := environment.get("JUPYTERHUB_BASE_URL"):
        return _link(urljoin(address, f"{hub}hub/user-redirect/{mark}{own}"), query)
    return None if _is_local(address) else _link(urljoin(address, page), query)


def hub_user(environment: Mapping[str, str]) -> str:
    """Who is signed in to JupyterHub. Binder is a hub too, but makes up a user for each visit."""
    return "" if "BINDER_LAUNCH_HOST" in environment else environment.get("JUPYTERHUB_USER", "")


def _link(path: str, query: list[str], code: str = "") -> str:
    asked = "&".join(filter(None, query))
    return path + (f"?{asked}" if asked else "") + (f"#{code}" if code else "")


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or "localhost"
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
