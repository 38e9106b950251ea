"""What a grammar makes of tokens."""

from collections.abc import Callable, Iterator
from typing import Any


class Tree:
    """Its leaves are tokens, and None for an optional part that is missing."""

    __slots__ = ("children", "data")
    __match_args__ = ("data", "children")

    def __init__(self, data: str, children: list[Any]) -> None:
        self.data, self.children = data, children

    def __repr__(self) -> str:
        return f"Tree({self.data!r}, {self.children!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and self.data == other.data and self.children == other.children

    def __hash__(self) -> int:
        return hash((self.data, *self.children))

    def iter_subtrees(self) -> Iterator[Any]:
        """Each once: the deepest level first, and each level from the left."""
        queue, found = [self], dict[int, Tree]()
        for tree in queue:
            found[id(tree)] = tree
            queue += [each for each in reversed(tree.children) if isinstance(each, Tree) and id(each) not in found]
        return reversed(found.values())

    def find_data(self, data: str) -> Iterator[Any]:
        return (tree for tree in self.iter_subtrees() if tree.data == data)

    def scan_values(self, is_wanted: Callable[[Any], bool]) -> Iterator[Any]:
        """Of the leaves, from the left."""
        for child in self.children:
            if isinstance(child, Tree):
                yield from child.scan_values(is_wanted)
            elif is_wanted(child):
                yield child
