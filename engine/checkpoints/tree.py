"""An RFC 6962 Merkle tree that grows a leaf at a time, and keeps only one hash for each level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256


def _leaf(data: bytes) -> bytes:
    return sha256(b"\0" + data).digest()


def _node(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


@dataclass(frozen=True, slots=True)
class _Subtree:
    hash: bytes
    path: tuple[bytes, ...] | None = None
    """The siblings from the marked leaf up to here, if it holds that leaf."""

    def beside(self, right: "_Subtree") -> "_Subtree":
        joined = _node(self.hash, right.hash)
        # The right one first, so that a later mark replaces an earlier one.
        if right.path is not None:
            return _Subtree(joined, (*right.path, self.hash))
        return _Subtree(joined, None if self.path is None else (*self.path, right.hash))


@dataclass
class Tree:
    size: int = 0
    marked: int | None = None
    """The index of the leaf that `proof` is for."""
    _peaks: tuple[_Subtree, ...] = ()
    """The full subtrees, one for each bit of the size, largest first."""

    def add(self, data: bytes, *, mark: bool = False) -> None:
        peaks, top, size = self._peaks, _Subtree(_leaf(data), () if mark else None), self.size
        while size & 1:
            peaks, top, size = peaks[:-1], peaks[-1].beside(top), size >> 1
        self._peaks, self.marked = (*peaks, top), self.size if mark else self.marked
        self.size += 1

    def copy(self) -> "Tree":
        return replace(self)

    def root(self) -> bytes:
        return self._whole().hash if self.size else sha256().digest()

    def proof(self) -> tuple[bytes, ...]:
        """That the leaf last marked is in the tree."""
        return self._whole().path or ()

    def _whole(self) -> _Subtree:
        top = self._peaks[-1]
        for peak in reversed(self._peaks[:-1]):
            top = peak.beside(top)
        return top


def includes(root: bytes, size: int, index: int, data: bytes, proof: Sequence[bytes]) -> bool:
    if not 0 <= index < size:
        return False
    found, last, siblings = _leaf(data), size - 1, list(reversed(proof))
    while last:
        # The last node of a level has no sibling if it is a left child, and rises as it is.
        if index & 1 or index < last:
            if not siblings:
                return False
            found = _node(siblings.pop(), found) if index & 1 else _node(found, siblings.pop())
        index, last = index >> 1, last >> 1
    return not siblings and found == root
