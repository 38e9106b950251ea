"""A file as an answer, under the name of what it holds."""

import re
from urllib.parse import quote

from fastapi import Response

from prooftrail.outputs.gradebook import Format

_TYPES = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


def spreadsheet(content: bytes, name: str, format: Format) -> Response:
    return attachment(content, _TYPES[format], name, format, "gradebook")


def attachment(content: bytes, media_type: str, name: str, format: str, unnamed: str) -> Response:
    stem = re.sub(r"[^\w .()+-]+", "-", name).strip(" .-") or unnamed
    # A header is ASCII, so the real name goes beside one for older clients.
    plain, whole = re.sub(r"[^ -~]", "_", stem), quote(stem, safe="")
    disposition = f"attachment; filename=\"{plain}.{format}\"; filename*=UTF-8''{whole}.{format}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
