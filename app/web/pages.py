"""The pages that only read."""

from functools import cache, partial
from statistics import median
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response

from prooftrail.engine import Aggregate, Entry, Key, Refused, VersionConflict
from prooftrail.engine.catalogue import Filter, is_found, name_spellings
from prooftrail.engine.errors import UnreadableLog
from prooftrail.errors import InputError
from prooftrail.history.stories import told
from prooftrail.inputs.edits import as_lines
from prooftrail.outputs.gradebook import gradebook
from prooftrail.outputs.mistakes import commonest_first_errors
from prooftrail.web import layouts
from prooftrail.web.access import Visitor, Who
from prooftrail.web.downloads import spreadsheet
from prooftrail.web.operations import Operations, Ops, right_to
from prooftrail.web.records import insights, sketches, timeline
from prooftrail.web.records.chain import fault_in
from prooftrail.web.rendering import page
from prooftrail.workflows.assignment.follow_through import own_steps
from prooftrail.workflows.assignment.places import Place, place_of
from prooftrail.workflows.assignment.settling import standing
from prooftrail.workflows.solution.story import decision_in

router = APIRouter(include_in_schema=False)

_PAGE = 25
_FIRST = 8
_REPLAYED = 150
"""Papers that the class page replays for its table, and for its errors. The rest comes from the catalogue."""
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
    place = cache(partial(place_of, ops.trail))
    is_front = not where and number == 1
    assignments = ops.entries(who, {"kind": "assignment", "collection": "assignments"}, _PAGE) if is_front or q else []
    waiting = ops.entries(who, {"needs_person": True}, 10 * _FIRST) if is_front else []
    first = [each for each in waiting if not place(each.key.collection).pupil(each.key.id).is_withdrawn]
    renamed = _renamed(ops, who, where, assignments) if q and number == 1 else []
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
        entries=[*(each for each in renamed if each not in entries), *entries[:_PAGE]],
        assignments=assignments[:_FIRST] if is_front else [],
        pupil=lambda key: place(key.collection).pupil(key.id),
        number=number,
        more=len(entries) > _PAGE,
        live=any(entry.waiting and entry.paused is None for entry in entries),
    )


def _renamed(ops: Operations, who: Visitor, where: Filter, assignments: list[Entry]) -> list[Entry]:
    """The papers of pupils whose name fits the search. The catalogue knows only their ids."""
    wanted, found = name_spellings(where.get("search", "")), list[Entry]()
    for entry in assignments:
        for pupil in getattr(ops.load(entry.key).state, "roster", {}).values():
            if pupil.name != pupil.id and is_found(wanted, pupil.name) and len(found) < _PAGE:
                papers = ops.entries(who, {**where, "search": "", "id": pupil.id}, _PAGE)
                found += [each for each in papers if place_of(ops.trail, each.key.collection).name == entry.key.id]
    return found


@router.get("/a/{stream}")
def aggregate(
    request: Request,
    stream: str,
    who: Who,
    ops: Ops,
    at: int | None = None,
    step: int | None = None,
    attempt: int | None = None,
    against: int | None = None,
    unchanged: bool = False,
) -> Response:
    key = ops.key(who, stream)
    try:
        return _aggregate(request, who, ops, ops.load(key, at), at, step, attempt, against=against, unchanged=unchanged)
    except (UnreadableLog, LookupError) as error:
        # An edit can leave events that no longer make a state to show.
        if fault := fault_in(ops.trail, key):
            raise HTTPException(503, f"This record can't be trusted. {fault}") from error
        raise


def not_recorded(
    request: Request,
    who: Visitor,
    ops: Operations,
    stream: str,
    error: VersionConflict | InputError,
    decision: str,
    typed: dict[str, Any],
) -> Response:
    """The answer to a form that was refused, or out of date: the work as it is now, and what wasn't recorded.

    `typed` has the form's fields, and its name as `form`. They are put back only if the text is still the same, so
    that one more click can't carry a decision over to other words.
    """
    shown = ops.load(ops.key(who, stream))
    if isinstance(error, InputError):
        why, code = (
            str(error).removeprefix(str(shown.key)).lstrip(":, "),
            409 if isinstance(error.__cause__, Refused) else 422,
        )
        return _aggregate(request, who, ops, shown, step=typed.get("step"), typed=typed, error=why, code=code)
    seen = error.seen if 1 <= error.seen < shown.version else None
    same = seen is not None and _wording(ops.load(shown.key, seen)) == _wording(shown)
    refused = {"seen": seen, "decision": decision, "reason": typed.get("reason"), "rewritten": seen and not same}
    kept = typed if same or typed["form"] == "edit" else {}
    return _aggregate(request, who, ops, shown, step=kept.get("step"), refused=refused, typed=kept, code=409)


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
    error: str | None = None,
    code: int = 200,
    against: int | None = None,
) -> Response:
    key, fault = shown.key, fault_in(ops.trail, shown.key)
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
            **_paper(ops, who, shown),
        }
    elif key.kind == "insight":
        particulars = insights.particulars(ops, who, shown, history)
    elif key.kind == "sketch":
        particulars = sketches.particulars(ops, who, shown, history, attempt, against)
    return page(
        request,
        f"{key.kind}.html" if particulars else "other.html",
        code,
        error=error,
        r=report,
        stream=key.stream,
        refused=refused,
        typed_in=lambda form: typed if typed and typed["form"] == form else {},
        at=None if now else at,
        history=history,
        runs=timeline.runs(history),
        fault=fault,
        may_submit=who.may("submit", key),
        diagram=layouts.state_diagram(shown.machine, path),
        # A refresh would take away the notice of a refusal, and what was typed.
        live=now and bool(shown.effects) and shown.paused is None and code == 200,
        may=lambda action: now and not fault and who.may(right_to(action), key) and _is_possible(ops, shown, action),
        **particulars,
    )


def _paper(ops: Operations, who: Visitor, shown: Aggregate[Any]) -> dict[str, Any]:
    place, history = place_of(ops.trail, shown.key.collection), ops.trail.log.history
    last = next(standing(history(shown.key)[: shown.version])) if shown.state.undoable else None
    return {
        "place": place,
        "pupil": place.pupil(shown.key.id),
        "lines": as_lines(own_steps(shown.state)),
        "may_amend": who.may("override", place.key),
        "may_edit": who.may("override", shown.key)
        and (who.may("override", place.key) if place.label else who.may("submit", shown.key)),
        "last": last and f"{last.actor} {decision_in(last.event)}",
    }


def _is_possible(ops: Operations, shown: Aggregate[Any], action: str) -> bool:
    """A button is offered only where the machine would act on it."""
    if action == "resume":
        wait = ops.trail.workflow(shown.key.kind).wait
        return shown.paused is not None or bool(wait and shown.state.phase == wait.state and wait.can_go_on(shown.key))
    if command := ops.trail.workflow(shown.key.kind).decisions.get(action):
        try:
            decisions, _ = shown.handle_all([command(by="someone", reason="A trial, which is not stored.")])
        except Refused:
            return False
        return any(events for _, events, _ in decisions)
    return any(row.command.trigger == action and shown.state.phase in row.sources for row in shown.machine.table)


def _class_list(ops: Operations, who: Visitor, name: str) -> tuple[Place, list[Entry], list[Entry]]:
    """The papers that count, and those of withdrawn pupils."""
    entries, place = list(ops.readable(who, "solution", name)), place_of(ops.trail, name)
    if not entries:
        raise HTTPException(404, "There is no such class.")
    gone = {id for id, pupil in place.assignment.roster.items() if pupil.is_withdrawn}
    return place, [e for e in entries if e.key.id not in gone], [e for e in entries if e.key.id in gone]


def _named(ops: Operations, place: Place, key: Key[Any]) -> dict[str, Any]:
    return {**ops.trail.describe(ops.load(key)), "stream": key.stream, "name": place.pupil(key.id).name}


def _class(ops: Operations, who: Visitor, name: str) -> list[dict[str, Any]]:
    place, entries, _ = _class_list(ops, who, name)
    return [_named(ops, place, entry.key) for entry in entries]


@router.get("/class")
def class_(
    request: Request,
    name: _Words,
    who: Who,
    ops: Ops,
    number: Annotated[int, Query(alias="page", ge=1, le=10**7)] = 1,
    every_error: bool = False,
) -> Response:
    place, entries, withdrawn = _class_list(ops, who, name)
    report = cache(partial(_named, ops, place))
    points = [points for entry in entries if isinstance(points := entry.summary.get("total_points"), int)]
    flawed = [e for e in entries if e.summary.get("first_error") or e.summary.get("total_points") != 100]
    counted = [report(entry.key) for entry in (flawed if every_error else flawed[:_REPLAYED])]
    return page(
        request,
        "class.html",
        name=name,
        place=place,
        size=len(entries),
        reports=[report(entry.key) for entry in entries[(number - 1) * _REPLAYED : number * _REPLAYED]],
        number=number,
        more=len(entries) > number * _REPLAYED,
        withdrawn=withdrawn,
        provisional=sum(entry.state == "provisional" for entry in entries),
        may_review=who.may("override", place.key),
        median=median(points) if points else None,
        spread=layouts.spread(points),
        counted={each["id"]: each for each in counted},
        flawed=len(flawed),
        errors=commonest_first_errors(counted)[:10],
        live=any(entry.waiting and entry.paused is None for entry in entries),
    )


@router.get("/gradebook.{format}")
def download(format: Literal["csv", "xlsx"], name: _Words, who: Who, ops: Ops) -> Response:
    return spreadsheet(gradebook(_class(ops, who, name), format), name, format)
