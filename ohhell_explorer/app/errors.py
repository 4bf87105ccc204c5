"""The base of our handlers, which refuses with a page of our own and never a traceback."""

from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError
from voila.utils import create_include_assets_functions

from .rendering import TEMPLATE


class Handler(JupyterHandler):
    def get_login_url(self) -> str:
        """Say what is needed at the address that was asked for, so that its code is not lost."""
        raise HTTPError(403)

    def write_error(self, status_code: int, **_: Any) -> None:
        page = self.settings["voila_jinja2_env"].get_template("error.html")
        self.set_header("Cache-Control", "no-store")
        self.write(
            page.render(
                status_code=status_code,
                base_url=self.base_url,
                needs_token=self.identity_provider.auth_enabled,
                wrong_token="token" in self.request.query_arguments,
                **create_include_assets_functions(TEMPLATE, self.base_url),
            )
        )


class MissingHandler(Handler):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        raise HTTPError(404)
