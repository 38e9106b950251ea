"""A class's queue: one doubt at a time, on all the papers that share it."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from prooftrail.domain.solution.commands import Mark, Override
from prooftrail.domain.solution.rulings import WRONG, Meaning, RuledStatus, Ruling
from prooftrail.engine import Command, VersionConflict
from prooftrail.errors import InputError
from prooftrail.web.access import Visitor, Who
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import link, page
from prooftrail.workflows.assignment.marks import scaled
from prooftrail.workflows.assignment.settling import Decided, Item, Paper
from prooftrail.workflows.solution.story import decision_in

router = APIRouter(include_in_schema=False)

_Name = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]
_Number = Annotated[int, Field(ge=1, le=10**7)]
_MOST = 500
"""Papers in one decision, which keeps its form within the limit on fields."""
_IN_FULL = 8
"""Papers of a group whose working is shown."""
_REASON = "Decided on reading the working."


class _Sent(BaseModel):
    csrf: str = ""
    at: _Number = 1
    do: RuledStatus | Literal["reword", "ticks", "all", "none", "mark", "undo"]
    paper: list[Annotated[str, Field(pattern=r"^[0-9a-f]{32}:[0-9]{1,18}:[0-9]{1,6}$")]] = Field([], max_length=_MOST)
    """Each one's stream, the version that was seen, and the step, or 0."""
    reason: str = Field("", max_length=5000)
    text: str = ""
    reaches_goal: bool | None = None
    doubted: list[_Number] = []
    earned: list[_Number] = []
    marks: str = ""


def _papers(ops: Operations, who: Visitor, name: str) -> list[Paper]:
    key = ops.trail.assigning.key(name)
    try:
        papers = ops.trail.settling.papers(name, lambda each: who.may("read", each) and who.may("override", each))
    except InputError:
        papers = None
    if papers is None or not (papers or who.may("override", key)):
        raise HTTPException(404, "There is no such class.")
    return papers


@router.get("/review")
def review(request: Request, name: _Name, who: Who, ops: Ops, at: Annotated[int, Query(ge=1)] = 1) -> Response:
    return _queue(request, ops, who, name, at)


def _queue(
    request: Request,
    ops: Operations,
    who: Visitor,
    name: str,
    at: int,
    sent: _Sent | None = None,
    code: int = 200,
    error: str | None = None,
) -> Response:
    papers = _papers(ops, who, name)
    items, last = ops.trail.settling.queue(papers), ops.trail.settling.last_decided(papers, who.name)
    # What was typed goes back only to the item that it was typed for, wherever that now stands.
    again = [n for n, item in enumerate(items, 1) if sent and set(sent.paper) & set(_tokens(item))]
    at = again[0] if again else at if at <= len(items) else 1
    unmarked = [paper for paper in papers if paper.entry.state not in ("graded", "provisional")]
    return page(
        request,
        "review.html",
        code,
        name=name,
        at=at,
        count=len(items),
        provisional=sum(paper.entry.state == "provisional" for paper in papers),
        unmarked=unmarked,
        item=_shown(ops, items[at - 1]) if items else None,
        last=last and _last(last),
        sent=sent if again else None,
        lost=sent if sent and not again else None,
        error=error,
        marks_of=_marks,
        default_reason=_REASON,
        live=not (items or error) and any(each.entry.waiting and each.entry.paused is None for each in unmarked),
    )


def _tokens(item: Item) -> list[str]:
    pairs = zip(item.papers[:_MOST], item.steps, strict=False)
    return [f"{paper.entry.key.stream}:{paper.entry.version}:{step or 0}" for paper, step in pairs]


def _marks(paper: Paper) -> str:
    """Out of the part's marks, and as a range while that is in doubt."""
    ends: Any = paper.entry.summary.get("points_range") or ()
    return "–".join(dict.fromkeys(f"{scaled(points, paper.part.marks):g}" for points in ends)) or "?"


def _shown(ops: Operations, item: Item) -> dict[str, Any]:
    works = [ops.trail.log.load(paper.entry.key, paper.entry.version) for paper in item.papers[:_MOST]]
    members = [
        {"paper": paper, "token": token, "n": n, "r": ops.trail.describe(work)}
        for paper, token, n, work in zip(item.papers, _tokens(item), item.steps, works, strict=False)
    ]
    steps = [(work.state.marked, n or 0) for work, n in zip(works, item.steps, strict=False)]
    return {
        "members": members,
        "in_full": _IN_FULL,
        "may_cascade": all(any(each.verdict.status in WRONG for each in marked[: n - 1]) for marked, n in steps),
        "may_finish": all(n == len(marked) for marked, n in steps),
    }


def _last(last: Decided) -> dict[str, Any]:
    tokens = _tokens(Item(last.papers, [None] * len(last.papers)))
    return {"said": decision_in(last.decision.event), "papers": last.papers, "tokens": tokens}


@router.post("/review")
def decide(request: Request, name: _Name, who: Who, ops: Ops, sent: Annotated[_Sent, Form()]) -> Response:
    who.access.check_form(request, sent.csrf, who.name)
    known = {paper.entry.key.stream: paper for paper in _papers(ops, who, name)}
    chosen = [(known.get(stream), int(version), int(n)) for stream, version, n in (t.split(":") for t in sent.paper)]
    try:
        if not chosen:
            raise InputError("Tick at least one paper.")
        if not (papers := [paper for paper, _, _ in chosen if paper]) or len(papers) < len(chosen):
            raise InputError("One of these papers is no longer in the class.")
        command = _command(ops, who.name, sent, papers[0].part.marks)
        commands = [(paper.entry.key, version, command(n)) for paper, version, n in chosen if paper]
        ops.trail.settling.decide(commands, who.name)
    except VersionConflict as conflict:
        whose = known[conflict.key.stream].pupil.name
        why = f"The paper of {whose} has changed since you opened this page. Look again, and decide."
        return _queue(request, ops, who, name, sent.at, sent, 409, why)
    except InputError as error:
        return _queue(request, ops, who, name, sent.at, sent, 422, str(error))
    at = _place_of(ops, who, name, papers) if sent.do == "undo" else sent.at
    return RedirectResponse(link(request, "/review", name=name, at=at), 303)


def _place_of(ops: Operations, who: Visitor, name: str, papers: Sequence[Paper]) -> int:
    """Where papers that have come back stand in the queue."""
    keys = {paper.entry.key for paper in papers}
    items = ops.trail.settling.queue(_papers(ops, who, name))
    return next((n for n, item in enumerate(items, 1) if keys <= {each.entry.key for each in item.papers}), 1)


def _command(ops: Operations, by: str, sent: _Sent, out_of: int) -> Callable[[int], Command]:
    """For a paper's step."""
    grading, reason = ops.trail.grading, sent.reason.strip() or _REASON
    match sent.do:
        case "undo":
            return lambda n: grading.undoing(by)
        case "reword":
            return lambda n: grading.rewording(Meaning(step=n, text=sent.text, by=by))
        case "mark":
            return lambda n: Mark(by=by, reason=reason, points=_points(sent.marks, out_of))
        case "all" | "none" | "ticks":
            earned = tuple({"all": sent.doubted, "none": [], "ticks": sent.earned}[sent.do])
            unearned = tuple(row for row in sent.doubted if row not in earned)
            return lambda n: Mark(by=by, reason=reason, earned=earned, unearned=unearned)
        case status:
            return lambda n: Override(
                ruling=Ruling(step=n, status=status, by=by, reason=reason, reaches_goal=sent.reaches_goal)
            )


def _points(typed: str, out_of: int) -> int:
    """A paper keeps whole points out of 100."""
    try:
        marks = float(typed.replace(",", "."))
    except ValueError:
        marks = -1
    if not 0 <= marks <= out_of:
        raise InputError(f"The mark should be a number from 0 to {out_of}.")
    return round(100 * marks / out_of)
