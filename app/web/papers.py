"""Typing a paper in, editing it, and amending its pupil. Nothing here replaces work unasked."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine import Aggregate, Entry, Key, VersionConflict
from prooftrail.errors import InputError
from prooftrail.inputs.documents import documents_in
from prooftrail.inputs.edits import edited
from prooftrail.inputs.solutions import given_problem, given_steps
from prooftrail.inputs.values import given_name
from prooftrail.web.access import Visitor, Who
from prooftrail.web.bodies import LONGEST_NAME
from prooftrail.web.forms import FormText, Sender
from prooftrail.web.operations import Operations, Ops
from prooftrail.web.pages import not_recorded
from prooftrail.web.rendering import link, page
from prooftrail.workflows.assignment.assigning import Work
from prooftrail.workflows.assignment.follow_through import own_steps
from prooftrail.workflows.assignment.places import place_of

router = APIRouter(include_in_schema=False)

_RECENT = 300


def _problems(ops: Operations, who: Visitor) -> list[Entry]:
    """The latest solution in each of the latest classes, which holds that class's problem."""
    latest: dict[str, Entry] = {}
    for entry in ops.entries(who, {"kind": "solution"}, _RECENT):
        if entry.state != "refused":
            latest.setdefault(entry.key.collection, entry)
    return list(latest.values())


def _paper(ops: Operations, who: Visitor, stream: str) -> Aggregate[Solution]:
    if (key := ops.key(who, stream)).kind != "solution":
        raise HTTPException(404, "There is no such paper.")
    return ops.load(key)


def _grade_page(
    request: Request, ops: Operations, who: Visitor, typed: dict[str, str], code: int = 200, **more: Any
) -> Response:
    picked = ops.trail.describe(ops.load(ops.key(who, typed["like"]))) if typed["like"] else None
    values = {"problems": _problems(ops, who), "typed": typed, "picked": picked, "taken": None, **more}
    return page(request, "grade.html", code, **values)


@router.get("/grade")
def grade_page(request: Request, who: Who, ops: Ops, like: str = "") -> Response:
    return _grade_page(request, ops, who, {"like": like, "problem": "", "id": "", "steps": ""})


@router.post("/grade")
def grade(
    request: Request,
    who: Sender,
    ops: Ops,
    like: FormText = "",
    problem: FormText = "",
    id: FormText = "",
    steps: FormText = "",
    choose: FormText = "",
    replace: FormText = "",
) -> Response:
    """`replace` names the paper and its version, so that a tick can't carry over to another name or to newer work."""
    typed = {"like": like, "problem": problem, "id": id, "steps": steps}
    if choose:
        return _grade_page(request, ops, who, typed)
    try:
        if like:
            other = _paper(ops, who, like)
            posed, collection = other.state.submission.problem, other.key.collection
        else:
            posed = _problem_in(problem)
            collection = posed.problem_id
        key = _key_for(ops, collection, given_name(id, "The name"))
        who.must("submit", key)
        if not like:
            _check_new(ops, posed)
        if not (written := given_steps(steps.replace("\r\n", "\n"))):
            raise InputError("Type at least one step.")
        old = ops.load(key)
        holds_work = old.version and old.state.phase != "refused" and own_steps(old.state) != written
        if holds_work and replace != (token := f"{key.stream}:{old.version}"):
            report = ops.trail.describe(old) if who.may("read", key) else None
            return _grade_page(request, ops, who, typed, 409, taken={"token": token, "stream": key.stream, "r": report})
        _hand_in(ops, who, key, posed, written, old.version)
    except (InputError, VersionConflict) as error:
        return _grade_page(request, ops, who, typed, 422, error=str(error))
    return RedirectResponse(link(request, f"/a/{key.stream}"), 303)


def _problem_in(text: str) -> Problem:
    documents = documents_in(text, "The problem")
    if len(documents) != 1:
        raise InputError("Pick a problem, or enter one.")
    value = documents[0].value
    return given_problem(value.get("problem", value) if isinstance(value, dict) else value)


def _key_for(ops: Operations, collection: str, name: str) -> Key[Any]:
    """A pupil who was renamed is still the same pupil."""
    place = place_of(ops.trail, collection)
    id = ops.trail.assigning.pupil_or_new(place.name, name).id if place.assignment.roster else name
    return ops.paper_key(collection, id)


def _check_new(ops: Operations, problem: Problem) -> None:
    """A typed problem joins a class only if it is that class's very problem."""
    name = problem.problem_id
    is_a_part = place_of(ops.trail, name).label
    has_parts = any(ops.trail.log.entries(kind="assignment", id=name)) and not any(
        ops.trail.log.entries(collection=name)
    )
    if is_a_part or has_parts or not ops.is_set(problem, name):
        raise InputError(
            f"The class “{name}” is set another problem. Give this one a problem_id of its own, "
            "or choose that class from the list."
        )
    if why := ops.trail.grading.refusal(problem):
        raise InputError(f"The problem is refused: {why}")


def _hand_in(
    ops: Operations, who: Visitor, key: Key[Any], problem: Problem, steps: tuple[Step, ...], version: int
) -> None:
    place = place_of(ops.trail, key.collection)
    if not place.label:
        given = {"id": key.id, "problem": problem, "steps": steps, "collection": key.collection}
        ops.grade(who, given, None, version, corrects=bool(version))
        return
    # Only the assignment knows what is carried into a part, and which later parts must follow.
    who.must("override", place.key)
    work = Work(place.pupil(key.id), {place.label: steps})
    ops.trail.assigning.hand_in(place.name, [work], actor=who.name, replace=True, version=version)


@router.post("/a/{stream}/edit")
def edit(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    version: Annotated[int, Form(ge=1, le=2**62)],
    steps: FormText = "",
) -> Response:
    paper = _paper(ops, who, stream)
    who.must("override", paper.key)
    try:
        if (written := edited(own_steps(paper.state), steps)) != own_steps(paper.state):
            _hand_in(ops, who, paper.key, paper.state.submission.problem, written, version)
    except (InputError, VersionConflict) as error:
        return not_recorded(request, who, ops, stream, error, "new steps", {"form": "edit", "steps": steps})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)


@router.post("/a/{stream}/pupil")
def pupil(
    request: Request,
    stream: str,
    who: Sender,
    ops: Ops,
    change: Annotated[Literal["rename", "withdraw", "restore"], Form()],
    call: FormText = "",
) -> Response:
    key = _paper(ops, who, stream).key
    place = place_of(ops.trail, key.collection)
    who.must("override", place.key)
    try:
        if change == "rename" and len(call := given_name(call, "The name")) > LONGEST_NAME:
            raise InputError(f"The name should have at most {LONGEST_NAME} characters.")
        said = (call, None) if change == "rename" else (None, change == "withdraw")
        ops.trail.assigning.amend(place.name, key.id, *said, actor=who.name)
    except InputError as error:
        return not_recorded(request, who, ops, stream, error, change, {"form": "pupil", "call": call})
    return RedirectResponse(link(request, f"/a/{stream}"), 303)
