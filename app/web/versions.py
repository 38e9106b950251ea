"""A version as an HTTP entity tag: `ETag` on the way out, and `If-Match` on the way in."""

import re
from typing import Annotated

from fastapi import Depends, Header, Request, Response

from prooftrail.errors import InputError

_TAG = re.compile(r'(?:W/)?"([0-9]{1,18})"|([0-9]{1,18})')
_HELP = 'The `ETag` that the person saw, such as `"12"`. If the work has changed since, the answer is 412.'


class MalformedHeader(InputError):
    """Answered with 400."""


def tag(response: Response, version: int) -> None:
    response.headers["ETag"] = f'"{version}"'


def _version(
    request: Request, first: Annotated[str | None, Header(alias="If-Match", description=_HELP)] = None
) -> int | None:
    # A header that is sent twice is a list, and an empty one must not pass for none.
    lines = request.headers.getlist("if-match")
    given = ",".join(lines).strip()
    if not lines or given == "*":
        return None
    if not (found := _TAG.fullmatch(given)):
        raise MalformedHeader('If-Match should be one ETag of this work, such as "12", or *.')
    return int(found[1] or found[2])


IfMatch = Annotated[int | None, Depends(_version)]
