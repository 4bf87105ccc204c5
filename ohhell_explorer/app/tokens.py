"""The two tokens of a class: the one in the join link, and the teacher's."""

import secrets

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from .seats import TEACHER

# Nothing that looks like something else on a projector, and no vowels to spell words with.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"


def new_token(length: int = 8) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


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

    def get_handlers(self) -> list[tuple[str, object]]:
        return []  # no login or logout page
