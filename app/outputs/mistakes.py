"""The first errors that a class has in common."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_KINDS = {"invalid_theorem": "wrong reason", "missing_premise": "gap"}
_NUMBERING = re.compile(r"(?i)^\s*(?:step ?\d+[.:)]?|\(?\d{1,3}(?:\.(?!\d)|\)))\s*")
_SYMMETRIC = re.compile(r"(Equal|ParallelBetweenLine)\((.*)\)")
_CORRESPONDING = re.compile(r"(?:Mirror)?((?:Congruent|Similar)Between(?:Tri|Quad)\w+)\(([A-Z]+),([A-Z]+)\)")


class Mistake(NamedTuple):
    problem_id: str
    kind: str
    """`false`, `misconception`, `wrong reason` or `gap`."""
    claim: tuple[str, ...]
    """The same however the claim was worded, and wherever it stands."""
    text: str


class CommonError(NamedTuple):
    problem_id: str
    kind: str
    text: str
    """As the first of these students wrote it."""
    students: tuple[str, ...]


def commonest_first_errors(reports: Iterable[Mapping[str, Any]]) -> list[CommonError]:
    """From `describe()` reports, the commonest first."""
    return commonest((report["id"], first_mistake(report)) for report in reports)


def commonest(mistakes: Iterable[tuple[str, Mistake | None]]) -> list[CommonError]:
    groups: dict[object, tuple[Mistake, list[str]]] = {}
    for student, mistake in mistakes:
        if mistake:
            groups.setdefault((mistake.problem_id, mistake.kind, mistake.claim), (mistake, []))[1].append(student)
    errors = [CommonError(first.problem_id, first.kind, first.text, tuple(who)) for first, who in groups.values()]
    return sorted(errors, key=lambda error: -len(error.students))


def first_mistake(report: Mapping[str, Any]) -> Mistake | None:
    """The first false step or, in a paper without one, the first that is unjustified."""
    steps = [step for step in report.get("steps", ()) if not (step.get("provisional") or step.get("carried"))]
    step = next((step for status in ("refuted", "unjustified") for step in steps if step["status"] == status), None)
    if step is None:
        return None
    if name := step.get("misconception"):
        return Mistake(report["problem_id"], "misconception", (name,), name)
    evidence, text = step["evidence"] or {}, _NUMBERING.sub("", step["text"])
    claim = sorted({_unoriented(cdl) for cdl in evidence.get("claims", ())}) or ["".join(text.split())]
    kind = "false" if step["status"] == "refuted" else _KINDS.get(step["error_type"], "gap")
    if evidence.get("actual") and evidence.get("claimed"):
        text += f" [{evidence['actual']}, not {evidence['claimed']}]"
    return Mistake(report["problem_id"], kind, tuple(claim), text)


def _unoriented(cdl: str) -> str:
    """One spelling for `AB = CD` and `DC = BA`, and one for `△ABC ≅ △DEF` and `△EDF ≅ △BAC`."""
    if found := _CORRESPONDING.fullmatch(cdl):
        name, first, second = found.groups()
        if cdl.startswith("Mirror"):
            second = second[0] + second[:0:-1]
        pairs = min(sorted(zip(a, b, strict=False)) for a, b in ((first, second), (second, first)))
        return f"{name}{pairs}"
    if not (found := _SYMMETRIC.fullmatch(cdl)):
        return cdl
    inside = found[2]
    ends = r"\b[A-Z]{2}\b" if found[1] != "Equal" else r"(?:(?<=LengthOfLine\()|(?<=MeasureOfAngle\())[A-Z]+"
    inside = re.sub(ends, lambda points: min(points[0], points[0][::-1]), inside)
    depth = 0
    for place, character in enumerate(inside):
        depth += (character == "(") - (character == ")")
        if character == "," and not depth:
            return f"{found[1]}{sorted((inside[:place], inside[place + 1 :]))}"
    return cdl
