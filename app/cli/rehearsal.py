"""Estimates what work will cost by doing it on a copy of the log, with a stand-in for the models.

So the estimate follows the workflows and their prompts, and leaves out what is finished, refuted or already paid for.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from prooftrail.adapters.models.records import Spending
from prooftrail.adapters.models.stand_in import StandIn
from prooftrail.bootstrap import Backend
from prooftrail.domain.insight.machine import INSIGHT
from prooftrail.domain.sketch.components import Result, Theorem
from prooftrail.domain.sketch.machine import SKETCH
from prooftrail.domain.sketch.state import Sketch
from prooftrail.engine import Aggregate, Entry, Key
from prooftrail.errors import InputError
from prooftrail.inputs.insights import Proposal
from prooftrail.inputs.records import BadRecord

ByRole = Mapping[str, Spending]
_ACTOR = "rehearsal"


class Estimate(NamedTuple):
    low: ByRole
    high: ByRole
    cases: str
    """What the two ends stand for."""
    errors: list[str]


def of_review(trail: Backend, records: Sequence[Proposal | BadRecord], collection: str, again: bool) -> Estimate:
    ends, errors = [], []
    for contested, claims in ((False, 1), (True, trail.config.math_verification.max_claims)):
        stand_in = StandIn(trail.gateway().model, contested=contested, claims=claims)
        with _copy(trail, trail.log.entries(kind=INSIGHT.kind, collection=collection), stand_in) as copy:
            results = list(copy.reviewing.review_all(records, actor=_ACTOR, collection=collection, again=again))
            errors = [result.error for result in results if isinstance(result, BadRecord)]
            for result in results:
                if not isinstance(result, BadRecord):
                    _check(result)
            ends.append(copy.spent)
    return Estimate(ends[0], ends[1], "from a panel that agrees to one that deliberates on every insight", errors)


def of_sketch(
    trail: Backend,
    records: Sequence[Theorem | BadRecord],
    library: Sequence[Result],
    collection: str,
    again: bool,
    cites: Sequence[str] | None,
) -> Estimate:
    low: list[ByRole] = []
    more: list[ByRole] = []
    entries = chain(trail.log.entries(kind=INSIGHT.kind), trail.log.entries(kind=SKETCH.kind, collection=collection))
    with _copy(trail, entries, StandIn(trail.gateway().model)) as copy:
        for theorem in (record for record in records if not isinstance(record, BadRecord)):
            sketch = copy.sketching.sketch(
                theorem, library, actor=_ACTOR, collection=collection, again=again, queue=True, cites=cites
            )
            left = sketch.state.refinement.max_iterations - len(sketch.state.attempts)
            low.append(_iteration(copy, sketch.key))
            # The second has feedback and an earlier draft in its prompts, like all that follow it.
            more += [_iteration(copy, sketch.key)] * (left - 1)
    errors = [record.error for record in records if isinstance(record, BadRecord)]
    return Estimate(_sum(low), _sum(low + more), "from one iteration to sketch.max_iterations", errors)


@contextmanager
def _copy(trail: Backend, entries: Iterable[Entry], models: StandIn) -> Iterator[Backend]:
    settings = trail.config.models
    limits = settings.limits.model_copy(update={"run_tokens": sys.maxsize, "batch_tokens": None})
    config = trail.config.model_copy(update={"models": settings.model_copy(update={"limits": limits})})
    with Backend(None, config, models=models) as copy:
        for entry in list(entries):
            copy.log.store.append(trail.log.store.read(entry.key.stream, until=entry.version), [entry])
        yield copy


def _iteration(copy: Backend, key: Key[Sketch]) -> ByRole:
    before, runner, sketch = copy.spent, copy.runner(copy.sketching.handlers()), copy.log.load(key)
    attempts = len(sketch.state.attempts)
    while sketch.effects and len(sketch.state.attempts) == attempts:
        runner.perform(key, sketch.effects[0])
        _check(sketch := copy.log.load(key))
    return {role: spent - before.get(role, Spending()) for role, spent in copy.spent.items()}


def _check(rehearsed: Aggregate[Any]) -> None:
    """Work that stopped halfway would make the estimate too low."""
    if rehearsed.paused is not None:
        raise InputError(f"{rehearsed.key} can't be estimated: {rehearsed.paused}")


def _sum(parts: Iterable[ByRole]) -> ByRole:
    whole: dict[str, Spending] = {}
    for role, spent in chain.from_iterable(part.items() for part in parts):
        whole[role] = whole.get(role, Spending()) + spent
    return whole
