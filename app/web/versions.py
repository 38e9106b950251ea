"""A version as an HTTP entity tag: `ETag` on the way out, and `If-Match` on the way in."""

from typing import Annotated

from fastapi import Depends, Header, Request, Response

from prooftrail.errors import InputError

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
    tagged = given.removeprefix("W/")
    number = tagged[1:-1] if tagged.startswith('"') and tagged.endswith('"') else given
    if not (number.isascii() and number.isdigit() and len(number) <= 18):
        raise MalformedHeader('If-Match should be one ETag of this work, such as "12", or *.')
    return int(number)


IfMatch = Annotated[int | None, Depends(_version)]
