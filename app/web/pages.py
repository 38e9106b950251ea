"""The pages that only read."""

import difflib
from collections.abc import Iterator
from statistics import median
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response

from prooftrail.engine import Aggregate, Refused, VersionConflict
from prooftrail.engine.catalogue import Filter
from prooftrail.history.stories import told
from prooftrail.outputs.gradebook import gradebook
from prooftrail.outputs.mistakes import commonest_first_errors
from prooftrail.outputs.sketches.outline import outline
from prooftrail.web import layouts
from prooftrail.web.access import Visitor, Who
from prooftrail.web.downloads import spreadsheet
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.rendering import page

router = APIRouter(include_in_schema=False)

_PAGE = 25
_FIRST = 8
_Words = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]


@router.get("/")
def home(
    request: Request,
    who: Who,
    ops: Ops,
    q: _Words = "",
    kind: _Words = "",
    state: _Words = "",
    needs: bool = False,
    number: Annotated[int, Query(alias="page", ge=1, le=10**7)] = 1,
) -> Response:
    given = {"search": q.strip(), "kind": kind, "state": state, "needs_person": needs}
    where: Filter = {name: value for name, value in given.items() if value}  # type: ignore[assignment]
    entries = ops.entries(who, where, _PAGE + 1, (number - 1) * _PAGE)
    first = [] if where or number > 1 else ops.entries(who, {"needs_person": True}, _FIRST + 1)
    counts: dict[str, dict[str, int]] = {}
    for (each_kind, each_state), count in ops.trail.log.store.counts().items() if who.may("overview") else ():
        counts.setdefault(each_kind, {})[each_state] = count
    return page(
        request,
        "home.html",
        query={"q": q, "kind": kind, "state": state, "needs": "true" * needs},
        kinds=list(ops.trail.workflows),
        counts=counts,
        first=first[:_FIRST],
        more_first=len(first) > _FIRST,
        entries=entries[:_PAGE],
        number=number,
        more=len(entries) > _PAGE,
        live=any(entry.waiting and entry.paused is None for entry in entries),
    )


@router.get("/a/{stream}")
def aggregate(
    request: Request,
    stream: str,
    who: Who,
    ops: Ops,
    at: int | None = None,
    step: int | None = None,
    attempt: int | None = None,
    unchanged: bool = False,
) -> Response:
    return _aggregate(request, who, ops, ops.load(ops.key(who, stream), at), at, step, attempt, unchanged=unchanged)


def changed(
    request: Request, who: Visitor, ops: Operations, conflict: VersionConflict, decision: str, typed: dict[str, Any]
) -> Response:
    """The answer to a form from a page that was out of date: the work as it is now, and what wasn't recorded.

    `typed` has the form's fields, and its name as `form`. They are put back only if the text is still the same, so
    that one more click can't carry a decision over to other words.
    """
    shown = ops.load(conflict.key)
    seen = conflict.seen if 1 <= conflict.seen < shown.version else None
    same = seen is not None and _wording(ops.load(shown.key, seen)) == _wording(shown)
    refused = {"seen": seen, "decision": decision, "reason": typed.get("reason"), "rewritten": seen and not same}
    kept = typed if same else {}
    return _aggregate(request, who, ops, shown, step=kept.get("step"), refused=refused, typed=kept)


def _wording(work: Aggregate[Any]) -> object:
    """What a decision is about, without the verdicts on it."""
    match work.key.kind:
        case "solution":
            return work.state.submission.problem, work.state.submission.steps, work.state.meanings
        case "insight":
            return work.state.text
        case "sketch":
            return work.state.submission.theorem, work.state.best
    return work.state


def _aggregate(
    request: Request,
    who: Visitor,
    ops: Operations,
    shown: Aggregate[Any],
    at: int | None = None,
    step: int | None = None,
    attempt: int | None = None,
    refused: dict[str, Any] | None = None,
    typed: dict[str, Any] | None = None,
    unchanged: bool = False,
) -> Response:
    key = shown.key
    history = list(told(ops.trail, key))
    report, now = ops.trail.describe(shown), at is None or shown.version == len(history)
    path = [event["state"] for event in history[: shown.version]]
    particulars: dict[str, Any] = {}
    if key.kind == "solution":
        chosen = step or report["first_error"] or next((s["n"] for s in report["steps"] if s["status"] == "unclear"), 0)
        particulars = {
            "chosen": next((each for each in report["steps"] if each["n"] == chosen), None),
            "stating_goal": shown.state.coverage.reaches_goal if shown.state.coverage else (),
            "unchanged": unchanged,
        }
    elif key.kind == "insight":
        particulars = _insight(ops, who, shown)
    elif key.kind == "sketch":
        particulars = _sketch(report, attempt)
    return page(
        request,
        f"{key.kind}.html" if particulars else "other.html",
        409 if refused else 200,
        r=report,
        stream=key.stream,
        refused=refused,
        typed_in=lambda form: typed if typed and typed["form"] == form else {},
        at=None if now else at,
        history=history,
        diagram=layouts.state_diagram(shown.machine, path),
        # A refresh would take away the notice of a refusal, and what was typed.
        live=now and bool(shown.effects) and shown.paused is None and not refused,
        may=lambda action: now and who.may(action, key) and _is_possible(ops, shown, action),
        **particulars,
    )


def _is_possible(ops: Operations, shown: Aggregate[Any], action: str) -> bool:
    """A button is offered only where the machine would act on it."""
    if action == "resume":
        return shown.paused is not None
    if command := ops.trail.workflow(shown.key.kind).decisions.get(action):
        try:
            decisions, _ = shown.handle_all([command(by="someone", reason="A trial, which is not stored.")])
        except Refused:
            return False
        return any(events for _, events, _ in decisions)
    return any(row.command.trigger == action and shown.state.phase in row.sources for row in shown.machine.table)


def _insight(ops: Operations, who: Visitor, shown: Aggregate[Any]) -> dict[str, Any]:
    others = {entry.key.id: entry for entry in ops.readable(who, "insight", shown.key.collection)}
    edges: dict[str, Any] = {id: entry.summary["depends_on"] for id, entry in others.items()}
    edges[shown.key.id] = shown.state.proposal.depends_on
    return {"graph": layouts.dependency_graph(shown.key.id, edges), "others": others}


def _sketch(report: dict[str, Any], wanted: int | None) -> dict[str, Any]:
    attempts = {each["iteration"]: each for each in report["attempts"]}
    n = wanted if wanted in attempts else report["best_iteration"]
    before = attempts.get((n or 0) - 1)
    return {
        "attempt": attempts.get(n),
        "outline": outline(report),
        "sections": outline({**report, "best_iteration": n}).sections,
        "changes": list(_changes(before, attempts[n])) if before else None,
    }


def _changes(before: dict[str, Any], after: dict[str, Any]) -> Iterator[tuple[str, str]]:
    def lines(attempt: dict[str, Any]) -> list[str]:
        proof = attempt["sketch"]["detailed_proof"]
        steps = [f"{step['goal']} — {step['action']} ({step['justification']})" for step in proof["steps"]]
        return [attempt["sketch"]["synthesis"]["chosen_method"], proof["overview"], *steps, proof["conclusion"]]

    old, new = lines(before), lines(after)
    for change, a, b, c, d in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change != "equal":
            yield from (*(("removed", line) for line in old[a:b]), *(("added", line) for line in new[c:d]))


def _class(ops: Operations, who: Visitor, name: str) -> list[dict[str, Any]]:
    keys = [entry.key for entry in ops.readable(who, "solution", name)]
    if not keys:
        raise HTTPException(404, "There is no such class.")
    return [{**ops.trail.describe(ops.load(key)), "stream": key.stream} for key in keys]


@router.get("/class")
def class_(request: Request, name: _Words, who: Who, ops: Ops) -> Response:
    reports = _class(ops, who, name)
    points = [report["total_points"] for report in reports if report["total_points"] is not None]
    return page(
        request,
        "class.html",
        name=name,
        reports=reports,
        streams={report["id"]: report["stream"] for report in reports},
        median=median(points) if points else None,
        spread=layouts.spread(points),
        errors=commonest_first_errors(reports)[:10],
        live=any(report["state"] in ("submitted", "checking") and not report["paused"] for report in reports),
    )


@router.get("/gradebook.{format}")
def download(format: Literal["csv", "xlsx"], name: _Words, who: Who, ops: Ops) -> Response:
    return spreadsheet(gradebook(_class(ops, who, name), format), name, format)
