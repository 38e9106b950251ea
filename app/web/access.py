"""Who is asking, what they may do, and whether a form is really theirs."""

import hashlib
import hmac
import inspect
import logging
import os
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote, unquote

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from itsdangerous import Signer, TimestampSigner
from starlette.concurrency import run_in_threadpool

from prooftrail.engine import Key
from prooftrail.errors import InputError
from prooftrail.inputs.teachers import SHARED, digest_of, read_teachers

Action = Literal["overview", "read", "submit", "override", "bless", "reject", "retract", "resume", "erase"]
Authenticate = Callable[[Request], str | Awaitable[str | None] | None]
"""Gives the user's name, which becomes the actor of their events; None for a stranger."""
Authorize = Callable[[str, Action, Key[Any] | None], bool]
"""Takes the user, the action and the aggregate. `overview`, the counts of everything, has no aggregate."""

SESSION, BROWSER = "prooftrail_session", "prooftrail_browser"
SESSION_SECONDS = 12 * 3600
_logger = logging.getLogger("prooftrail.web.access")


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))


class Access:
    def __init__(
        self,
        token: str | None,
        authenticate: Authenticate | None,
        authorize: Authorize | None,
        secret: str | None,
        teachers: Path | None = None,
    ) -> None:
        self.token = token or (None if authenticate else os.environ.get("PROOFTRAIL_TOKEN"))
        self.signs_in = bool(self.token or teachers)
        if not self.signs_in and not authenticate:
            raise InputError("grades are private: give a token, set PROOFTRAIL_TOKEN, or give `authenticate`")
        if teachers:
            read_teachers(teachers)
        self._authenticate, self.authorize, self.teachers = authenticate, authorize, teachers
        self.takes_names = authenticate is None and authorize is None and bool(self.token)
        """Where names carry a host's rights, the token's holder can't choose one."""
        self._key = (secret or self.token or secrets.token_hex(32)).encode(errors="replace")
        self._forms = Signer(self._key, "form", digest_method=hashlib.sha256)

    def _sessions(self, credential: str | None) -> TimestampSigner:
        """The token, or a teacher's digest, is in the salt, so that changing it signs its holders out."""
        return TimestampSigner(self._key, f"session {credential!a}", digest_method=hashlib.sha256)

    def _named(self) -> dict[str, str]:
        """Read each time, so that a teacher who is removed is signed out at once."""
        try:
            return read_teachers(self.teachers) if self.teachers else {}
        except InputError as error:
            _logger.warning("no named teacher can sign in: %s", error)
            return {}

    def _is_token(self, given: str) -> bool:
        return bool(self.token) and _same(given, self.token or "")

    def _teacher_with(self, secret: str) -> tuple[str, str] | None:
        given = digest_of(secret)
        return next(((name, digest) for name, digest in self._named().items() if _same(given, digest)), None)

    def session_for(self, secret: str, name: str) -> str | None:
        """None for a wrong secret. A teacher's own secret says who they are, whatever the name."""
        found = (name, self.token) if self._is_token(secret) else self._teacher_with(secret)
        return found and self._sessions(found[1]).sign(quote(found[0], safe="", errors="replace")).decode()

    def _is_signed(self, cookie: str, credential: str | None) -> bool:
        return bool(credential) and self._sessions(credential).validate(cookie, SESSION_SECONDS)

    def _signed_in(self, cookie: str) -> str | None:
        name = unquote(cookie.rsplit(".", 2)[0])
        if not self._is_signed(cookie, self.token):
            return name if cookie and self._is_signed(cookie, self._named().get(name)) else None
        if not self.takes_names:
            return SHARED
        # Nothing checks a typed name, so it must not pass for a named teacher's.
        return f"{name} ({SHARED})" if self.teachers else name

    async def user(self, request: Request, bearer: str | None) -> str | None:
        if bearer and self._is_token(bearer):
            return SHARED
        if bearer and (teacher := self._teacher_with(bearer)):
            return teacher[0]
        if self._authenticate:
            found = await run_in_threadpool(self._authenticate, request)
            name = await found if inspect.isawaitable(found) else found
            # Only a name signs in: a framework's anonymous user is an object, and truthy.
            if name and isinstance(name, str):
                return name
        return self._signed_in(request.cookies.get(SESSION, ""))

    def form_token(self, browser: str, user: str) -> str:
        return self._forms.get_signature(ascii((browser, user))).decode()

    def check_form(self, request: Request, given: str, user: str) -> None:
        browser = request.cookies.get(BROWSER)
        if not browser or not _same(given, self.form_token(browser, user)):
            raise HTTPException(403, "This form has expired or came from another site. Go back, reload and try again.")


@dataclass(frozen=True)
class Visitor:
    name: str
    access: Access

    def may(self, action: Action, key: Key[Any] | None = None) -> bool:
        # Only True allows: an async function given by mistake returns a coroutine, which is truthy.
        return self.access.authorize is None or self.access.authorize(self.name, action, key) is True

    def must(self, action: Action, key: Key[Any] | None = None) -> None:
        if not self.may(action, key):
            raise HTTPException(403, f"You may not {action} this.")


async def _visitor(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> Visitor:
    access: Access = request.app.state.access
    name = await access.user(request, bearer.credentials if bearer else None)
    if not name:
        raise HTTPException(401, "Sign in, or send the token as a bearer token.", {"WWW-Authenticate": "Bearer"})
    request.state.prooftrail_user = name
    return Visitor(name, access)


Who = Annotated[Visitor, Depends(_visitor)]
