"""Who a request to a class's server is from: a pupil's browser, the teacher, or nobody."""

import asyncio
import hashlib
import hmac
import json
import secrets
from collections.abc import Iterator
from uuid import uuid4

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import HTTPError, RequestHandler, decode_signed_value

from ohhell_explorer.app.network import LOOPBACK
from ohhell_explorer.room.devices import Devices
from ohhell_explorer.room.storage.store import ALPHABET

from .visitor_limit import TEACHER

REMEMBERED = 366  # days from each visit
# Seconds for which a wrong token or code waits, and at most when many are waiting.
WRONG_WAIT, LONGEST_WAIT = 1.0, 10.0
_FROM_A_PROXY = ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")


class NotFromHere(HTTPError):
    """The teacher's token, from another computer."""


def is_own_computer(handler: RequestHandler) -> bool:
    """From loopback to loopback, with no sign of having been passed on."""
    request = handler.request
    return (
        request.remote_ip == LOOPBACK
        and request.host_name in (LOOPBACK, "localhost")
        and not any(header in request.headers for header in _FROM_A_PROXY)
    )


class ClassLogin(IdentityProvider):
    """Lets in pupils. The join link's token sets a cookie, which names the browser and the class.

    A browser keeps its id from class to class, so that it is known when it comes back.
    """

    def __init__(self, cookie_secrets: list[bytes], cookie: str) -> None:
        super().__init__(token="")
        self._secrets, self._wrong_tries = cookie_secrets, 0
        # Browsers share cookies between ports, so rooms with different files need different names.
        self._cookie = f"{cookie}-{hashlib.sha256(cookie_secrets[0]).hexdigest()[:8]}"

    @property
    def auth_enabled(self) -> bool:
        return True

    def get_token(self, handler: RequestHandler) -> str:
        # Phones add capitals and spaces of their own.
        return (super().get_token(handler) or "").strip().lower()

    def shows(self, handler: RequestHandler, token: str) -> bool:
        given = self.get_token(handler).encode()
        return bool(given) and secrets.compare_digest(given, token.encode())

    async def get_user(self, handler: RequestHandler) -> User | None:
        user = self._teacher(handler) or self._pupil(handler)
        if user:
            self.set_login_cookie(handler, user)
        elif self.get_token(handler):
            await self.slow_down()
        return user

    def _teacher(self, handler: RequestHandler) -> User | None:
        return None

    def _pupil(self, handler: RequestHandler) -> User | None:
        mark = hashlib.sha256(self.token.encode()).hexdigest()[:8]
        known = [user for user in self._in_cookies(handler) if user.username != TEACHER]
        if here := next((user for user in known if user.name == mark), None):
            return here
        if self.shows(handler, self.token):
            return User(known[0].username if known else uuid4().hex, name=mark)
        return None

    async def slow_down(self) -> None:
        """Only the wrong try waits, so no number of them keeps out someone who has the link."""
        self._wrong_tries += 1
        await asyncio.sleep(min(LONGEST_WAIT, WRONG_WAIT * self._wrong_tries))
        self._wrong_tries -= 1

    def set_login_cookie(self, handler: RequestHandler, user: User) -> None:
        handler.set_signed_cookie(
            self._cookie,
            json.dumps({"username": user.username, "name": user.name}),
            expires_days=REMEMBERED,
            path=handler.settings["base_url"],
            httponly=True,
            samesite="Lax",
            secure=bool(self.secure_cookie),
        )

    def _cookie_names(self, handler: RequestHandler) -> list[str]:
        return [self._cookie]

    def _in_cookies(self, handler: RequestHandler) -> Iterator[User]:
        for name in self._cookie_names(handler):
            for secret in self._secrets:
                if text := decode_signed_value(secret, name, handler.get_cookie(name), REMEMBERED):
                    said = json.loads(text)
                    yield User(said["username"], name=said["name"])


class PublicLogin(ClassLogin):
    """For the proxy's port. It knows no teacher, and its token is too long to guess."""

    def __init__(self, cookie_secrets: list[bytes]) -> None:
        super().__init__(cookie_secrets[:1], "ohhell-public")
        self.secure_cookie = True

    def admit(self, class_token: str) -> None:
        digest = hmac.digest(self._secrets[0], class_token.encode(), "sha256")
        self.token = "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:24])


class LocalLogin(ClassLogin):
    """Also lets in the teacher: on their own computer, or on a device that they have paired."""

    def __init__(self, cookie_secrets: list[bytes], teacher_token: str, devices: Devices) -> None:
        super().__init__(cookie_secrets, "ohhell")
        self._teacher_token, self._devices = teacher_token, devices

    def shows_teacher_token(self, handler: RequestHandler) -> bool:
        return self.shows(handler, self._teacher_token)

    def _teacher(self, handler: RequestHandler) -> User | None:
        """Their `name` is the id of the paired device, or else `TEACHER`."""
        is_own = is_own_computer(handler)
        if is_own and self.shows_teacher_token(handler):
            return User(TEACHER)
        for user in self._in_cookies(handler):
            is_trusted = is_own if user.name == TEACHER else user.name in self._devices.paired
            if user.username == TEACHER and is_trusted:
                return user
        if self.shows_teacher_token(handler):
            raise NotFromHere(403)
        return None

    def _cookie_names(self, handler: RequestHandler) -> list[str]:
        """The first release left Jupyter to name the cookie, for the address and the port."""
        earlier = sorted(name for name in handler.cookies if name.startswith("username-"))
        earlier.sort(key=lambda name: name != self.get_cookie_name(handler))
        return [self._cookie, *earlier]
