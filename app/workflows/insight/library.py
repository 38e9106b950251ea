"""A collection's insights as its catalogue has them, and the context that they give a new one."""

import re
from collections.abc import Iterable
from functools import cached_property
from heapq import nsmallest
from typing import Self

from pydantic import BaseModel

from prooftrail.domain.insight.commands import Pinned
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.engine import Reader
from prooftrail.inputs.insights import Proposal
from prooftrail.workflows.insight.dependencies import Visible, foundations


class Listed(BaseModel):
    id: str
    state: str
    paused: str | None
    revision: int
    text: str
    tags: tuple[str, ...]
    depends_on: tuple[str, ...]
    has_fallen: bool

    @cached_property
    def words(self) -> frozenset[str]:
        return _words(self.text)


class Library:
    def __init__(self, insights: Iterable[Listed]) -> None:
        self.insights = list(insights)
        self.graph = {each.id: each.depends_on for each in self.insights}
        self.fallen = {each.id for each in self.insights if each.has_fallen}

    @classmethod
    def of(cls, log: Reader, collection: str) -> Self:
        return cls(
            Listed.model_validate({**entry.summary, "id": entry.key.id, "state": entry.state, "paused": entry.paused})
            for entry in log.entries(kind=INSIGHT.kind, collection=collection)
        )

    @cached_property
    def above_the_fallen(self) -> set[str]:
        """All that rests on a fallen insight, whether or not the cascade has come to it."""
        # No insight has the empty id, so it can stand for all the fallen at once.
        nearest = [above for id in self.fallen for above in self._dependents.get(id, ())]
        return set(foundations({**self._dependents, "": nearest}, ""))

    @cached_property
    def blessed(self) -> list[Listed]:
        return [each for each in self.insights if each.state == "blessed" and each.id not in self.above_the_fallen]

    def context(self, proposal: Proposal, size: int, visible: Visible | None = None) -> tuple[Pinned, ...]:
        """Blessed insights: its dependencies first, then by shared tags, then by shared words."""
        words, tags = _words(proposal.text), {tag.casefold() for tag in proposal.tags}

        def distance(other: Listed) -> tuple[bool, int, float, str]:
            shared_tags = len(tags & {tag.casefold() for tag in other.tags})
            shared_words = len(words & other.words) / (len(words | other.words) or 1)
            return other.id not in proposal.depends_on, -shared_tags, -shared_words, other.id

        # What rests on an insight can't vouch for its next revision.
        above = foundations(self._dependents, proposal.id)
        others = (each for each in self.blessed if each.id != proposal.id and each.id not in above)
        others = (each for each in others if not visible or visible(each.id))
        return tuple(Pinned(id=o.id, revision=o.revision, text=o.text) for o in nsmallest(size, others, distance))

    @cached_property
    def _dependents(self) -> dict[str, list[str]]:
        dependents: dict[str, list[str]] = {}
        for each in self.insights:
            for below in each.depends_on:
                dependents.setdefault(below, []).append(each.id)
        return dependents


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w{4,}|\w*\d\w*", text.casefold()))
