"""The routes that we add to Voilà's, or put in their place."""

from typing import Any

import tornado.web
from jupyter_server.base.handlers import FileFindHandler
from jupyter_server.utils import url_path_join
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from ohhell_explorer.drawing.assets import plotly_script

HOME = "voila/render/index.ipynb"
# File listings and file contents, which no page needs.
_UNUSED = ("/voila/tree", "/voila/api/contents", "/voila/files")


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare()
        # Reading it sets the cookie, without which a closing tab may not end its kernel.
        _ = self.xsrf_token


class HomeHandler(BaseVoilaHandler):  # type: ignore[misc]
    """The home page keeps its notebook's address, so that its relative links work."""

    def get(self) -> None:
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(url_path_join(self.base_url, HOME) + query)


class MissingHandler(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise tornado.web.HTTPError(404)


class ExtensionFileHandler(FileFindHandler):
    def set_headers(self) -> None:
        super().set_headers()
        # Voilà forbids caching these, though each has a hash of its content in its name.
        self.set_header("Cache-Control", "max-age=31536000, immutable")


def our_routes(base_url: str, voila_routes: list[Any]) -> list[Any]:
    ours = {TornadoVoilaHandler: PageHandler, FileFindHandler: ExtensionFileHandler}
    routes: list[Any] = [
        (pattern, ours.get(handler, handler), *options)
        for pattern, handler, *options in voila_routes
        if pattern != base_url and not any(part in pattern for part in _UNUSED)
    ]
    page = next(route[2] for route in routes if route[1] is PageHandler)
    plain = {"voila_configuration": page["voila_configuration"]}
    plotly = {"path": str(plotly_script().parent)}
    return [
        (base_url.rstrip("/") + "/?", HomeHandler, plain),
        (
            url_path_join(base_url, r"ohhell/(plotly\.min\.js)"),
            tornado.web.StaticFileHandler,
            plotly,
        ),
        *routes,
        (".*", MissingHandler, plain),
    ]
