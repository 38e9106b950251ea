"""The stored bytes of an event, and the hashes over them. docs/event-format.md is the reference."""

from binascii import hexlify
from hashlib import sha256
from typing import NamedTuple

from prooftrail.engine.errors import UnreadableLog

FORMAT = 1
GENESIS = b"0" * 64


def other_format(found: object) -> str:
    return f"format {found}, and this version reads {FORMAT}: upgrade Prooftrail"


class Record(NamedTuple):
    """An event as it is stored."""

    stream: str
    version: int
    name: str
    body: bytes
    """Six lines: hash, payload digest, metadata, salt, header, data. The last three can be erased."""

    @property
    def hash(self) -> bytes:
        return self.body[:64]

    @property
    def metadata(self) -> bytes:
        return self.body[130 : self.body.find(b"\n", 130)]

    @property
    def header(self) -> bytes:
        return self.body.rsplit(b"\n", 2)[-2]

    @property
    def data(self) -> bytes:
        return self.body[self.body.rfind(b"\n") + 1 :]

    def follows(self, previous: bytes) -> bool:
        """Whether it is as it was sealed, after the event with this hash."""
        lines = self.body.split(b"\n", 6)
        return len(lines) == 6 and seal(previous, *lines[2:]) == self.body

    def unreadable(self, why: str) -> UnreadableLog:
        return UnreadableLog(f"event {self.version} of stream {self.stream} ({self.name}) {why}")


def seal(previous: bytes, metadata: bytes, salt: bytes, header: bytes, data: bytes) -> bytes:
    """The body of the event that follows the hash `previous`."""
    payload = b"\n".join((salt, header, data))
    digest = hexlify(sha256(payload).digest())
    link = hexlify(sha256(b"\n".join((previous, digest, metadata))).digest())
    return b"\n".join((link, digest, metadata, payload))


class LogDigest:
    """The count of the events so far, and a digest of their hashes in the log's order."""

    def __init__(self) -> None:
        self.events = 0
        self._hashes = sha256()

    def add(self, record: Record) -> None:
        self.events += 1
        self._hashes.update(record.hash + b"\n")

    def __str__(self) -> str:
        return f"{self.events}:{self._hashes.hexdigest()}"
