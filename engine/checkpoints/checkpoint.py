"""A log's size and Merkle root in the format of c2sp.org/tlog-checkpoint, and whether a log extends them."""

import re
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote

from prooftrail.engine.chain import Record
from prooftrail.engine.checkpoints.notes import PrivateKey, PublicKey, Unproven
from prooftrail.engine.checkpoints.tree import Tree

# No size of 0: every log, even a lost one, would extend it.
_TEXT = re.compile(r"(.+)\n([1-9][0-9]{0,17})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


def origin_of(key: PublicKey, collection: str | None) -> str:
    return key.name if collection is None else f"{key.name}/collection/{quote(collection, errors='surrogatepass')}"


@dataclass(frozen=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes

    @classmethod
    def open(cls, note: str, key: PublicKey) -> "Checkpoint":
        if not (found := _TEXT.fullmatch(key.open(note))):
            raise Unproven("it is signed, but is not a checkpoint of one event or more")
        return cls(found[1], int(found[2]), b64decode(found[3]))

    def signed(self, key: PrivateKey) -> str:
        return key.sign(f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n")


class Extension:
    """Takes a log's records in order, and finds the checkpoints that it doesn't extend."""

    def __init__(self, checkpoints: Iterable[Checkpoint], tree: Tree | None = None) -> None:
        """`tree` is that of the records already read, which no checkpoint may be smaller than."""
        self.tree = tree.copy() if tree else Tree()
        self._differing: list[Checkpoint] = []
        self._ahead: defaultdict[int, list[Checkpoint]] = defaultdict(list)
        for checkpoint in checkpoints:
            self._ahead[checkpoint.size].append(checkpoint)
        self._compare()

    def add(self, record: Record, *, mark: bool = False) -> None:
        self.tree.add(record.hash, mark=mark)
        self._compare()

    def faults(self) -> dict[Checkpoint, str]:
        """Smallest first."""
        faults = {each: f"the first {each.size} events are not those that it signed" for each in self._differing}
        for size, checkpoints in sorted(self._ahead.items()):
            faults |= dict.fromkeys(checkpoints, f"it covers {size} events, but only {self.tree.size} were found")
        return faults

    def _compare(self) -> None:
        self._differing += [each for each in self._ahead.pop(self.tree.size, ()) if each.root != self.tree.root()]
