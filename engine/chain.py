"""The stored bytes of an event, and the hashes over them. docs/event-format.md is the reference."""

from binascii import hexlify
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from prooftrail.engine.errors import UnreadableLog

FORMAT = 2
FORMATS = (1, FORMAT)
"""Those that can be read."""
GENESIS = b"0" * 64
_NEWLINE = ord("\n")


def other_format(found: object) -> str:
    return f"format {found}, and this version reads up to {FORMAT}: upgrade Prooftrail"


class Record(NamedTuple):
    """An event as it is stored."""

    stream: str
    """Where it is kept: `Key.stream` while the aggregate lives, and then its grave. No hash covers it."""
    version: int
    name: str
    body: bytes
    """Six lines: hash, payload digest, metadata, salt, header, data. The last three can be erased."""

    @property
    def hash(self) -> bytes:
        return self.body[:64]

    @property
    def metadata(self) -> bytes:
        end = self.body.find(b"\n", 130)
        return self.body[130:] if end < 0 else self.body[130:end]

    @property
    def erased(self) -> bool:
        return len(self.body) > 130 and self.body.find(b"\n", 130) < 0

    @property
    def grave(self) -> str:
        """Of a first event: its stream's id after erasure, which can't be guessed from a name."""
        return self.body[:32].decode(errors="replace")

    @property
    def salt(self) -> bytes:
        return self.body.rsplit(b"\n", 3)[-3]

    @property
    def header(self) -> bytes:
        end = self.body.rfind(b"\n")
        return self.body[self.body.rfind(b"\n", 0, end) + 1 : end]

    @property
    def data(self) -> bytes:
        return self.body[self.body.rfind(b"\n") + 1 :]

    def lines_after(self, previous: bytes) -> list[bytes] | None:
        """Its six lines, or three if it is erased. None unless it is as it was sealed after this hash."""
        # The data is only searched, which is many times as fast as splitting it or counting in it.
        lines = self.body.split(b"\n", 5)
        if len(lines) == 6:
            if _NEWLINE in lines[5] or hexlify(sha256(b"\n".join(lines[3:])).digest()) != lines[1]:
                return None
        elif len(lines) != 3:
            return None
        return lines if _link(previous, lines[1], lines[2]) == lines[0] else None

    def bare(self, stream: str | None = None) -> "Record":
        """Without the lines that can be erased."""
        return Record(stream or self.stream, self.version, self.name, b"\n".join(self.body.split(b"\n", 3)[:3]))

    def unreadable(self, why: str) -> UnreadableLog:
        return UnreadableLog(f"event {self.version} of stream {self.stream} ({self.name}) {why}")


as_record: Callable[[tuple[str, int, str, bytes]], Record] = partial(tuple.__new__, Record)
"""Half the time of `Record(*row)`."""


def seal(previous: bytes, metadata: bytes, salt: bytes, header: bytes, data: bytes) -> bytes:
    """The body of the event that follows the hash `previous`."""
    payload = b"\n".join((salt, header, data))
    digest = hexlify(sha256(payload).digest())
    return b"\n".join((_link(previous, digest, metadata), digest, metadata, payload))


def _link(previous: bytes, digest: bytes, metadata: bytes) -> bytes:
    return hexlify(sha256(b"\n".join((previous, digest, metadata))).digest())


class LogDigest:
    """The count of the events so far, and a digest of their hashes in the log's order."""

    def __init__(self) -> None:
        self.events = 0
        self._hashes = sha256()

    def add(self, record: Record) -> None:
        self.events += 1
        self._hashes.update(record.body[:64] + b"\n")

    def __str__(self) -> str:
        return f"{self.events}:{self._hashes.hexdigest()}"
