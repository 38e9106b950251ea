"""The stored bytes of an event, and the hashes over them. docs/event-format.md is the reference."""

import json
from binascii import hexlify
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from prooftrail.engine.errors import UnreadableLog

FORMAT = 1
GENESIS = b"0" * 64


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

    def unreadable(self, why: str) -> UnreadableLog:
        return UnreadableLog(f"event {self.version} of stream {self.stream} ({self.name}) {why}")


def seal(previous: bytes, metadata: bytes, salt: bytes, header: bytes, data: bytes) -> bytes:
    """The body of the event that follows the hash `previous`."""
    payload = b"\n".join((salt, header, data))
    digest = hexlify(sha256(payload).digest())
    link = hexlify(sha256(b"\n".join((previous, digest, metadata))).digest())
    return b"\n".join((link, digest, metadata, payload))


def verify(stream: Iterable[Record]) -> None:
    """Raise `UnreadableLog` at the first event of one stream that was edited, moved or follows a hole."""
    previous = GENESIS
    for version, record in enumerate(stream, 1):
        lines = record.body.split(b"\n")
        if len(lines) != 6 or seal(previous, *lines[2:]) != record.body:
            raise record.unreadable("does not match its hash")
        metadata = json.loads(record.metadata)
        stated = (metadata["stream"], metadata["version"], metadata["name"])
        if record.version != version or stated != record[:3]:
            raise record.unreadable("is not stored where its metadata says")
        previous = record.hash


def log_digest(log: Iterable[Record]) -> str:
    """The count of the events, and a digest of their hashes in the log's order."""
    count, digest = 0, sha256()
    for record in log:
        count += 1
        digest.update(record.hash + b"\n")
    return f"{count}:{digest.hexdigest()}"
