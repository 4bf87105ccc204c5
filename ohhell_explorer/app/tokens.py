"""The two tokens of a class: the one in the join link, and the teacher's."""

import hashlib
import secrets
from collections.abc import Awaitable
from uuid import uuid4

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from .seats import TEACHER


class Doorkeeper(IdentityProvider):
    """Either token sets a cookie that names the visitor. With no token, everyone is let in."""

    teacher_token = ""

    @property
    def auth_enabled(self) -> bool:
        return bool(self.token)

    def get_token(self, handler: RequestHandler) -> str:
        # Phones add capitals and spaces of their own.
        return (super().get_token(handler) or "").strip().lower()

    def shows_teacher_token(self, handler: RequestHandler) -> bool:
        given = self.get_token(handler).encode()
        return bool(given) and secrets.compare_digest(given, self.teacher_token.encode())

    async def get_user_token(self, handler: RequestHandler) -> User | None:
        if self.shows_teacher_token(handler):
            return User(TEACHER)
        return await super().get_user_token(handler)

    def generate_anonymous_user(self, handler: RequestHandler) -> User:
        """A browser keeps its id from class to class, so that it is known when it comes back."""
        known = self._in_cookie(handler)
        return User(known.username if known else uuid4().hex, name=self._class_mark)

    def get_user_cookie(self, handler: RequestHandler) -> User | None:
        """A cookie from one class does not open the next."""
        user = self._in_cookie(handler)
        return (
            user if user and (user.username == TEACHER or user.name == self._class_mark) else None
        )

    def clear_login_cookie(self, handler: RequestHandler) -> None:
        """Jupyter would, on finding that it opens nothing."""

    def _in_cookie(self, handler: RequestHandler) -> User | None:
        user = super().get_user_cookie(handler)
        assert not isinstance(user, Awaitable)
        return user

    @property
    def _class_mark(self) -> str:
        return hashlib.sha256(self.token.encode()).hexdigest()[:8]

    def get_handlers(self) -> list[tuple[str, object]]:
        return []  # no login or logout page
