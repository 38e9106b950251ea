"""All that a link's holder can ask of the trail. Verdicts leave only through `feedback` and `marked`."""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from fastapi import HTTPException

from prooftrail.api.gate import Gate
from prooftrail.bootstrap import Backend
from prooftrail.domain.answer_sheet.state import Typed
from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Pupil, Worksheet
from prooftrail.domain.solution.findings import ProblemFinding
from prooftrail.domain.solution.submission import Problem
from prooftrail.inputs.steps import steps_from
from prooftrail.inputs.worksheets import problems_of
from prooftrail.runtime.processes.pool import cores
from prooftrail.web.returning.allowance import Allowance, Lane
from prooftrail.workflows.answer_sheet.sheets import actor_of, typed_text
from prooftrail.workflows.assignment.posing import PosedQuestion, posed
from prooftrail.workflows.assignment.returning import Returning

_Result = TypeVar("_Result")
_READING_SECONDS = 3
_THREAD = "prooftrail-pupils"


class Holder(NamedTuple):
    name: str
    """The assignment's."""
    pupil: Pupil
    assignment: Assignment

    @property
    def id(self) -> tuple[str, str]:
        return self.name, self.pupil.id

    @property
    def is_practice(self) -> bool:
        return self.assignment.worksheet.mode == "practice"


class Desk:
    def __init__(self, trail: Backend, gate: Gate) -> None:
        self._trail, self._assigning = trail, trail.assigning
        self.returning = Returning(trail, trail.assigning)
        self._found = lru_cache(256)(self._finding_of)
        self._quick = gate.threads(4, _THREAD)
        self._requests = Allowance(300, per_second=3)
        self.reading = Lane(gate.threads(1, _THREAD), Allowance(30, per_second=0.1))
        self.checking = Lane(gate.threads(max(1, cores() // 2), _THREAD), Allowance(90, per_second=0.1))

    async def quickly(self, job: Callable[[], _Result]) -> _Result:
        """Saving has threads of its own, so that it never waits for anybody's reading or checking."""
        return await asyncio.wrap_future(self._quick.submit(job))

    def holder(self, token: str) -> Holder:
        found = self._assigning.holder_of(token)
        if not found:
            raise HTTPException(404, "This link doesn't work, or no longer does. Ask your teacher for a new one.")
        holder = Holder(*found, self._assigning.load(found[0]))
        self._requests.require(holder.id)
        self._requests.spend(holder.id, 1)
        return holder

    def questions(self, name: str, worksheet: Worksheet) -> list[PosedQuestion]:
        return posed(name, worksheet, self._found)

    def _finding_of(self, problem: Problem) -> ProblemFinding:
        finding = self._trail.grading.try_out(problem, ())[0]
        return finding if isinstance(finding, ProblemFinding) else ProblemFinding()

    def _problem(self, holder: Holder, label: str) -> Problem:
        if holder.assignment.phase != "draft":
            for part, problem in problems_of(holder.name, holder.assignment.worksheet):
                if part.label == label:
                    return problem
        raise HTTPException(404, "There is no such part. Reload the page.")

    def typed(self, holder: Holder, label: str) -> Typed:
        return self._assigning.typed(holder.name, label, holder.pupil.id)

    def save(self, holder: Holder, label: str, text: str, seen: int) -> Typed:
        if holder.assignment.phase != "open":
            raise HTTPException(423, "Your teacher has closed this assignment.")
        self._problem(holder, label)
        saved = self._assigning.sheets.save(holder.name, holder.pupil.id, label, text, seen)
        self._catch_the_close(holder)
        return saved

    def _catch_the_close(self, holder: Holder) -> None:
        """If it was closed meanwhile, the closing may have missed what has just been stored."""
        if self._assigning.load(holder.name).phase != "open":
            self._hand_in(holder)

    def _hand_in(self, holder: Holder) -> None:
        self._assigning.hand_in_typed(holder.name, [holder.pupil.id], actor=actor_of(holder.pupil.id), jobs=1)

    def check(self, holder: Holder) -> None:
        """Nothing of a test is graded while it is open, so not even the time taken tells a pupil anything."""
        if not holder.is_practice or holder.assignment.phase != "open":
            raise HTTPException(403, "Your work is checked when your teacher marks it.")
        self._hand_in(holder)
        self._catch_the_close(holder)

    def read(self, holder: Holder, label: str, text: str) -> list[tuple[str, list[Any] | None]]:
        """Each line with how it was read, or None where there was no time for it."""
        # Imported here because the lexer's tables would slow the server's start.
        from prooftrail.workflows.solution.interpreting import read_working

        lines = [step.text for step in steps_from(typed_text(text))]
        readings, until = read_working(lines, self._problem(holder, label)), None
        read: list[tuple[str, list[Any] | None]] = []
        for line in lines:
            read.append((line, next(readings) if until is None or time.thread_time() < until else None))
            # The first line may have had to load the grammar.
            until = until or time.thread_time() + _READING_SECONDS
        return read

    def marked(self, holder: Holder) -> dict[str, Any] | None:
        return self._own_work(holder) if holder.assignment.phase == "released" else None

    def feedback(self, holder: Holder) -> dict[str, dict[str, Any]]:
        """By label, for each part that has been checked as it now stands. A test has none."""
        if not holder.is_practice:
            return {}
        sheet = self._assigning.sheets.load(*holder.id)
        checked = (part for part in self._own_work(holder)["parts"] if part["report"])
        return {part["label"]: part for part in checked if not sheet.typed(part["label"]).is_pending}

    def _own_work(self, holder: Holder) -> dict[str, Any]:
        marks = self._assigning.marks(holder.name)
        rows = (row for row in (*marks["pupils"], *marks["withdrawn"]) if row["id"] == holder.pupil.id)
        return next(self.returning.marked_work(marks, rows))
