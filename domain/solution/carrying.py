"""A result that is carried from an earlier part of a question. It neither earns nor costs anything again."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from prooftrail.domain.solution.findings import Coverage, Finding, StepFinding
from prooftrail.domain.solution.submission import Carried, Step

_VALUE = re.compile(r"[^;]* [=≈] [\d.]+°?")


def to_check(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Under another goal, an undecided line could be taken to say something else."""
    return tuple(s.model_copy(update={"text": ""}) if s.carried and s.carried.undecided else s for s in steps)


def with_carried(findings: Iterable[Finding], steps: Sequence[Step]) -> Iterator[Finding]:
    """A checker's findings, where some of the steps were carried and it took them for any others."""
    carried = {n: step.carried for n, step in enumerate(steps, 1) if step.carried}
    found: dict[int, StepFinding] = {}
    for finding in findings:
        if isinstance(finding, StepFinding):
            found[finding.n] = finding
        if isinstance(finding, StepFinding) and finding.n in carried:
            yield _as_carried(finding, carried[finding.n].part)
        elif isinstance(finding, Coverage) and carried:
            own = _without(finding, set(carried), {text for each in carried.values() for text in each.milestones})
            own = _with_method(own, {n: each for n, each in found.items() if n not in carried})
            doubt = _doubt(finding, own, carried, {n: each for n, each in found.items() if each.truth == "false"})
            yield _in_doubt(own, doubt) if doubt else own
        else:
            yield finding


def _as_carried(finding: StepFinding, part: str) -> StepFinding:
    why = f"This is carried from part {part}, and is marked there."
    if finding.truth in ("true", "false") and not finding.timed_out:
        free = {"skipped": (), "citation": "none", "needs_forbidden": False, "follows_from": ()}
        return finding.model_copy(update={"explanation": why, "carried": part, **free})
    return StepFinding(n=finding.n, truth="no_claim", explanation=why, carried=part)


def _without(coverage: Coverage, carried: set[int], settled: set[str]) -> Coverage:
    """The route of this part alone."""
    route = tuple(
        each.model_copy(update={"step": None}) if each.step in carried else each
        for each in coverage.route
        if each.kind == "answer" or not (each.step in carried or each.text in settled)
    )
    reaching = tuple(n for n in coverage.reaches_goal if n not in carried)
    return coverage.model_copy(update={"route": route, "reaches_goal": reaching})


def _with_method(coverage: Coverage, own: Mapping[int, StepFinding]) -> Coverage:
    """A wrong answer earns through its method. Where all the theorems were in earlier parts, it has to show one."""
    if any(each.kind != "answer" for each in coverage.route):
        return coverage
    said = [each for each in own.values() if each.truth != "no_claim"]
    is_bare = all(_VALUE.fullmatch(each.read_as or "") and each.citation == "none" for each in said) and not said[1:]
    verdict = (
        {"standing": "unearned", "why": "It is wrong, and no method is shown."}
        if is_bare
        else {"standing": "doubtful", "why": "It is wrong, so a teacher has to say whether its method is right."}
    )
    fresh = {n for n, each in own.items() if each.truth == "false" and not (each.slip or each.follows_from)}
    for n in coverage.reaches_goal:
        # To say a wrong answer again is no method.
        if fresh & set(own[n].follows_from) & set(coverage.reaches_goal):
            fresh.add(n)
    route = tuple(
        each.model_copy(update=verdict) if each.step in fresh and each.standing in ("sound", "likely") else each
        for each in coverage.route
    )
    return coverage.model_copy(update={"route": route})


def _doubt(
    whole: Coverage, own: Coverage, carried: Mapping[int, Carried], false: Mapping[int, StepFinding]
) -> str | None:
    """Why the mark of a paper with a false line of its own can't be final."""
    errors = [each for n, each in false.items() if n not in carried]
    undecided = next((each.part for each in carried.values() if each.undecided), None)
    if undecided and any(not each.follows_from for each in errors):
        return f"Its error may follow from what was written in part {undecided}, so a teacher has to set the mark."
    wrong = false.keys() & carried.keys()
    is_short = own.measured and any(each.step is None for each in own.route)
    if errors and wrong and (is_short or wrong & set(whole.reaches_goal)):
        return "It starts from a wrong result of an earlier part, so a teacher has to say what it earns."
    return None


def _in_doubt(coverage: Coverage, doubt: str) -> Coverage:
    """An answer that is earned stays so meanwhile."""
    route = tuple(
        each.model_copy(update={"standing": "likely", "why": doubt})
        if each.kind == "answer" and each.step and each.standing == "sound"
        else each
        for each in coverage.route
    )
    return coverage.model_copy(update={"route": route, "measured": False, "doubt": doubt})
