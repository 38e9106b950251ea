"""Who is asking, what they may do, and whether a form is really theirs."""

import hashlib
import hmac
import inspect
import os
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal
from urllib.parse import quote, unquote

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from itsdangerous import BadSignature, Signer, TimestampSigner
from starlette.concurrency import run_in_threadpool

from prooftrail.engine import Key
from prooftrail.errors import InputError

Action = Literal["overview", "read", "submit", "override", "bless", "reject", "retract", "resume"]
Authenticate = Callable[[Request], str | Awaitable[str | None] | None]
"""Gives the user's name, which becomes the actor of their events; None for a stranger."""
Authorize = Callable[[str, Action, Key[Any] | None], bool]
"""Takes the user, the action and the aggregate. `overview`, the counts of everything, has no aggregate."""

SESSION, BROWSER = "prooftrail_session", "prooftrail_browser"
SESSION_SECONDS = 12 * 3600
_TOKEN_USER = "token"


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))


class Access:
    def __init__(
        self, token: str | None, authenticate: Authenticate | None, authorize: Authorize | None, secret: str | None
    ) -> None:
        self.token = token or (None if authenticate else os.environ.get("PROOFTRAIL_TOKEN"))
        if not self.token and not authenticate:
            raise InputError("grades are private: give a token, set PROOFTRAIL_TOKEN, or give `authenticate`")
        self._authenticate, self.authorize = authenticate, authorize
        self.takes_names = authenticate is None and authorize is None
        """Where names carry a host's rights, the token's holder can't choose one."""
        key = (secret or self.token or secrets.token_hex(32)).encode(errors="replace")
        # The token is in the salt, so that changing it signs everyone out.
        self._sessions = TimestampSigner(key, f"session {self.token!a}", digest_method=hashlib.sha256)
        self._forms = Signer(key, "form", digest_method=hashlib.sha256)

    def is_token(self, given: str) -> bool:
        return bool(self.token) and _same(given, self.token or "")

    def session_for(self, name: str) -> str:
        return self._sessions.sign(quote(name, safe="", errors="replace")).decode()

    def _signed_in(self, cookie: str) -> str | None:
        if not self.token:
            return None
        try:
            name = self._sessions.unsign(cookie, SESSION_SECONDS)
        except BadSignature:
            return None
        return unquote(name) if self.takes_names else _TOKEN_USER

    async def user(self, request: Request, bearer: str | None) -> str | None:
        if bearer and self.is_token(bearer):
            return _TOKEN_USER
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
