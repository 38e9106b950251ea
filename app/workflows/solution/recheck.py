"""Checks the derivations and counterexamples of every revision of a solution again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from prooftrail.config import Config
from prooftrail.domain.solution.events import StepJudged, StepReworded, Submitted, Undone
from prooftrail.domain.solution.findings import StepFinding
from prooftrail.domain.solution.restatements import as_checked, as_restated
from prooftrail.domain.solution.rulings import Meaning, as_meant
from prooftrail.engine import Recorded
from prooftrail.engine.audit import Note
from prooftrail.engine.imports import preload
from prooftrail.inputs.theorem_folders import theorem_library

if TYPE_CHECKING:
    from prooftrail.adapters.geometry.theorems.library import Library


def recheck(history: Sequence[Recorded], config: Config) -> Iterator[str]:
    revisions: list[tuple[Submitted, list[StepFinding]]] = []
    meanings: list[Meaning] = []
    work = None
    for recorded in history:
        if isinstance(event := recorded.event, Submitted):
            meanings, work = meanings if work == (event.problem, event.steps) else [], (event.problem, event.steps)
            revisions.append((event.model_copy(update={"steps": as_meant(event.steps, meanings)}), []))
        elif isinstance(event, StepReworded):
            meanings.append(event.meaning)
        elif isinstance(event, Undone):
            meanings = list(event.restored.meanings)
        elif isinstance(event, StepJudged):
            revisions[-1][1].append(event.finding)
    for submitted, findings in revisions:
        if findings and submitted.problem.subject == "algebra":
            yield from _algebra(submitted, findings)
        elif findings:
            yield from _revision(submitted, findings, config)


def _algebra(submitted: Submitted, findings: Sequence[StepFinding]) -> Iterator[str]:
    preload("prooftrail.adapters.algebra.checker")
    from prooftrail.adapters.algebra.checker import AlgebraChecker

    steps = as_restated(submitted.steps, {each.n: each.restatement for each in findings if each.restatement})
    for fault in AlgebraChecker().recheck(submitted.problem, steps, findings):
        yield f"revision {submitted.revision}, {fault}"


def _revision(submitted: Submitted, findings: Sequence[StepFinding], config: Config) -> Iterator[str]:
    # Imported here because SciPy and SymPy take a second to load, and reading the log needs neither.
    preload("prooftrail.adapters.geometry.recheck")
    from prooftrail.adapters.geometry.problem.errors import BadProblem
    from prooftrail.adapters.geometry.recheck import recheck as faults_in

    folders = config.geometry.theorem_folders
    library, used = _library(folders, _stamps(folders)), submitted.policy.theorem_library
    caveat = ""
    if used != library.digest:
        caveat = " (it was graded with another theorem library, which may be the cause)"
        yield Note(
            f"Some solutions were graded with the theorem library {used[:12]}, "
            f"and were re-checked with the present one, {library.digest[:12]}."
        )
    steps = as_restated(submitted.steps, {each.n: each.restatement for each in findings if each.restatement})
    try:
        faults = faults_in(submitted.problem, steps, [as_checked(each) for each in findings], library)
    except BadProblem as error:
        faults = [f"its problem can't be read: {error}"]
    for fault in faults:
        yield f"revision {submitted.revision}, {fault}{caveat}"


def _stamps(folders: Sequence[Path]) -> tuple[tuple[Path, int], ...]:
    """Part of the cache's key, so that a long-running host sees theorems that were edited."""
    return tuple((file, file.stat().st_mtime_ns) for folder in folders for file in folder.glob("*") if file.is_file())


@lru_cache(maxsize=1)
def _library(folders: tuple[Path, ...], stamps: object) -> "Library":
    return theorem_library(folders)
