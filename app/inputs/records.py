"""A file's records one by one, so that a bad one doesn't stop the rest."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from prooftrail.errors import InputError
from prooftrail.inputs.documents import Document, read_documents


class BadRecord(NamedTuple):
    id: str | None
    error: str


def records_of(
    path: Path, holding: str, encoding: str, read: Callable[[Path, str], list[Document]] = read_documents
) -> Iterator[Document | BadRecord]:
    """A file that can't be read, or holds nothing, is one bad record."""
    try:
        documents = read(path, encoding)
    except InputError as error:
        yield BadRecord(None, str(error))
        return
    if not documents:
        yield BadRecord(None, f"{path}: holds no {holding}")
    for document in documents:
        yield BadRecord(None, str(document.value)) if isinstance(document.value, InputError) else document
