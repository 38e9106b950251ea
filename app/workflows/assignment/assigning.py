"""What a teacher does with an assignment. The papers on each part go through grading as any others do."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from prooftrail.domain.answer_sheet.state import Typed
from prooftrail.domain.assignment.commands import Close, Enrol, Open, Release, Set, SetLink
from prooftrail.domain.assignment.machine import ASSIGNMENT
from prooftrail.domain.assignment.state import Assignment
from prooftrail.domain.assignment.worksheet import Part, Pupil, Question, Worksheet, collection_of
from prooftrail.domain.solution.machine import SOLUTION
from prooftrail.domain.solution.state import Solution
from prooftrail.domain.solution.submission import Problem, Step
from prooftrail.engine import Aggregate, Command, Key, Refused, Request, VersionConflict
from prooftrail.errors import InputError
from prooftrail.inputs.steps import steps_from
from prooftrail.inputs.values import given_name, short_text
from prooftrail.inputs.worksheets import problems_of
from prooftrail.runtime.revisions import Replaced
from prooftrail.runtime.runner import Runtime
from prooftrail.workflows.answer_sheet.sheets import Sheets
from prooftrail.workflows.assignment import corrections, follow_through
from prooftrail.workflows.assignment.marks import marks_of, pupil_of
from prooftrail.workflows.solution.grading import Grading

COLLECTION = "assignments"
STATES: Mapping[str, Sequence[Command]] = {"open": [Open()], "marking": [Close()], "released": [Close(), Release()]}


class Work(NamedTuple):
    pupil: Pupil
    parts: Mapping[str, Sequence[Step]]
    """By label. A part that is left out or empty keeps what was handed in before."""


class Assigning:
    def __init__(self, runtime: Runtime, grading: Grading) -> None:
        self._runtime, self._grading = runtime, grading
        self.sheets = Sheets(runtime.log)

    def key(self, name: str) -> Key[Assignment]:
        if self._runtime.workflows[ASSIGNMENT.kind].machine is not ASSIGNMENT:
            raise InputError("a machine of your own has the kind 'assignment', so the built-in one isn't loaded")
        return ASSIGNMENT.key(COLLECTION, name)

    def load(self, name: str) -> Assignment:
        """A collection of solutions that was never set as an assignment is one question out of 100."""
        if (stored := self._runtime.log.load(self.key(name))).version:
            return stored.state
        if worksheet := self._implied(name):
            return Assignment(phase="marking", worksheet=worksheet)
        raise InputError(
            f"there is no assignment {name!r}; `prooftrail list --kind assignment` shows those that are set"
        )

    def _implied(self, name: str) -> Worksheet | None:
        entries = self._runtime.log.store.page({"kind": SOLUTION.kind, "collection": name}, 1, 0, True)
        if not entries:
            return None
        problem = self._runtime.log.load(entries[0].key).state.submission.problem
        fields = problem.model_dump(mode="json", exclude_defaults=True)
        return Worksheet(questions=(Question(fields=fields, parts=(Part(label="", marks=100),)),))

    def _send(self, name: str, commands: Sequence[Command], actor: str, version: int | None = None) -> None:
        key = self.key(name)
        if not self._runtime.log.load(key).version and (implied := self._implied(name)):
            commands = [Set(worksheet=implied), Close(), *commands]
        elif not isinstance(commands[0], Set):
            self.load(name)
        try:
            self._runtime.log.send(Request(key, commands, actor, seen=self._runtime.seen(key, version)))
        except Refused as error:
            why = error.why if error.guard else f"It can't {error.command} while it is in the state {error.state}."
            raise InputError(f"{name}: {why}") from error

    def marks(self, name: str) -> dict[str, Any]:
        return marks_of(self._runtime.log, name, self.load(name))

    def set(
        self, name: str, worksheet: Worksheet, roster: Iterable[Pupil] = (), *, actor: str, version: int | None = None
    ) -> dict[str, Any]:
        """Set or correct it. Papers on a part that has changed are graded again, and `changes` lists what moved."""
        problems = dict(_by_label(name, worksheet))
        for label, problem in problems.items():
            if why := self._grading.refusal(problem):
                raise InputError(f"part {label or 1} is refused: {why}")
        before = None
        with suppress(InputError):
            before = self.load(name)
        marks = self.marks(name) if before else None
        if before and marks:
            _check_labels(dict(_by_label(name, before.worksheet)), problems, marks)
        listed = [Enrol(pupil=each) for each in roster if not before or each.id not in before.roster]
        self._send(name, [Set(worksheet=worksheet), *listed], actor, version)
        pupils = [row["id"] for row in (*marks["pupils"], *marks["withdrawn"])] if marks else []
        self._grade(name, worksheet, {pupil: {} for pupil in pupils}, actor)
        now = self.marks(name)
        return {**now, "changes": _changes(marks, now) if marks else []}

    def advance(self, name: str, state: str, *, actor: str) -> dict[str, Any]:
        if state not in STATES:
            raise InputError(f"state should be one of {', '.join(STATES)}, not {state!r}")
        for command in STATES[state] if self.load(name).phase != state else STATES[state][-1:]:
            self._send(name, [command], actor)
            if isinstance(command, Close):
                self.hand_in_typed(name, self.sheets.started(name), actor=actor)
        return self.marks(name)

    def pupils(self, name: str) -> list[Pupil]:
        """With the withdrawn, and with those who have a paper though the roster lacks them."""
        marks = self.marks(name)
        return [pupil_of(row) for row in (*marks["pupils"], *marks["withdrawn"])]

    def pupil(self, name: str, who: str) -> Pupil:
        """By their id, their name, their number or their email."""
        pupils = self.pupils(name)
        found = [p for p in pupils if p.id == who] or [p for p in pupils if who and who in (p.name, p.number, p.email)]
        if found[1:]:
            raise AmbiguousPupil(f"{who!r} is ambiguous in {name}; give one of {', '.join(p.id for p in found)}")
        if not found:
            raise InputError(f"{name} has no pupil {who!r}")
        return found[0]

    def pupil_or_new(self, name: str, who: str) -> Pupil:
        try:
            return self.pupil(name, who)
        except AmbiguousPupil:
            raise
        except InputError:
            self.load(name)
            return Pupil(id=who, name=who)

    def enrol(self, name: str, pupils: Sequence[Pupil], *, actor: str) -> None:
        """Add them, or rename, withdraw or restore them. Their papers stay as they are."""
        if pupils:
            self._send(name, [Enrol(pupil=each) for each in pupils], actor)

    def amend(self, name: str, who: str, call: str | None, withdrawn: bool | None, *, actor: str) -> None:
        """With nothing to change, it adds a pupil whom the roster lacks."""
        changes = {"name": call and given_name(call, "the name"), "is_withdrawn": withdrawn}
        said = {field: value for field, value in changes.items() if value not in (None, "")}
        pupil = self.pupil(name, who) if said else self.pupil_or_new(name, who)
        self.enrol(name, [pupil.model_copy(update=said)], actor=actor)

    def register(self, name: str, id: str | None, call: str, number: str, email: str, *, actor: str) -> Pupil:
        """Say how the pupil with this id is known. Without an id, it adds one."""
        said = {"name": given_name(call, "the name"), "number": number, "email": email}
        said = {field: short_text(value, f"the {field}") for field, value in said.items()}
        if id is None:
            pupil = Pupil.model_validate({"id": said["number"] or said["name"], **said})
        else:
            pupil = self.pupil(name, id).model_copy(update=said)
        for other in self.pupils(name):
            if id is None and other.id == pupil.id:
                raise InputError(f"{other.name} is listed already; give a namesake a number of their own")
            if other.id != pupil.id and (
                same := next((f for f in ("number", "email") if said[f] and said[f] == getattr(other, f)), None)
            ):
                raise InputError(f"{other.name} has that {same} already")
        self.enrol(name, [pupil], actor=actor)
        return pupil

    def paper(self, name: str, label: str, pupil: str) -> Aggregate[Solution]:
        return self._runtime.log.load(SOLUTION.key(collection_of(name, label), pupil))

    def replaced_by(self, name: str, work: Work) -> list[str]:
        """The parts for which the pupil has handed in something else already, or has typed it at their link."""
        sheet = self.sheets.load(name, work.pupil.id)

        def held(label: str) -> tuple[Step, ...]:
            typed = steps_from(sheet.typed(label).text) if sheet.typed(label).is_pending else ()
            return typed or follow_through.own_steps(self.paper(name, label, work.pupil.id).state)

        said = ((label, tuple(steps)) for label, steps in work.parts.items() if _says_something(steps))
        return [label for label, steps in said if held(label) not in ((), steps)]

    def hand_in(
        self,
        name: str,
        works: Sequence[Work],
        *,
        actor: str,
        replace: bool = False,
        jobs: int | None = None,
        version: int | None = None,
    ) -> dict[str, Any]:
        """Enrol the pupils and grade their work. Without `replace`, nothing is stored if it would replace a paper.

        Gives the marks. If other work came for one of these parts meanwhile, the rest is graded, and then it raises.
        `version` is for a correction of one paper: the one that its sender saw.
        """
        worksheet = self.admit(name, works, actor=actor, replace=replace)
        handed = {work.pupil.id: work.parts for work in works}
        self._grade(name, worksheet, handed, actor, jobs, replace=replace, version=version)
        marks = self.marks(name)
        for pupil, parts in handed.items():
            for label in (label for label, steps in parts.items() if _says_something(steps)):
                paper = self.paper(name, label, pupil)
                if follow_through.own_steps(paper.state) != tuple(parts[label]):
                    raise Replaced(paper.key, 0, paper.version)
        return marks

    def admit(self, name: str, works: Sequence[Work], *, actor: str, replace: bool) -> Worksheet:
        """The quick half of handing in: the refusals, and the enrolling."""
        assignment = self.load(name)
        labels = [part.label for part in assignment.worksheet.parts()]
        for work in works:
            if unknown := [label for label in work.parts if label not in labels]:
                raise InputError(
                    f"{name} has no part {unknown[0]!r}; its parts are {', '.join(labels) or 'unlabelled'}"
                )
            if not replace and (taken := self.replaced_by(name, work)):
                parts = f" for {', '.join(taken)}" * any(taken)
                raise InputError(f"{work.pupil.name} has other work{parts} in {name} already; say to replace it")
        # Otherwise closing would put what was typed earlier in the place of this.
        typists = self.sheets.started(name)
        for work in (work for work in works if work.pupil.id in typists):
            typed = self.sheets.load(name, work.pupil.id).parts
            replaced = {label: each for label, each in typed.items() if _says_something(work.parts.get(label, ()))}
            self.sheets.note_handed_in(name, work.pupil.id, replaced, actor)
        self.enrol(name, [work.pupil for work in works if work.pupil.id not in assignment.roster], actor=actor)
        return assignment.worksheet

    def hand_in_typed(self, name: str, pupils: Iterable[str], *, actor: str, jobs: int | None = None) -> None:
        """Grade what they have typed at their links since it was last handed in."""
        sheets = ((pupil, self.sheets.load(name, pupil).parts) for pupil in pupils)
        pending = {pupil: {label: each for label, each in parts.items() if each.is_pending} for pupil, parts in sheets}
        steps = {
            pupil: {label: steps_from(each.text) for label, each in parts.items()}
            for pupil, parts in pending.items()
            if parts
        }
        if steps:
            self._grade(name, self.load(name).worksheet, steps, actor, jobs)
        for pupil in steps:
            self.sheets.note_handed_in(name, pupil, pending[pupil], actor)

    def typed(self, name: str, label: str, pupil: str) -> Typed:
        """What the pupil's page holds for a part: what they typed, unless other work has been handed in since."""
        typed = self.sheets.load(name, pupil).typed(label)
        own = follow_through.own_steps(self.paper(name, label, pupil).state)
        if typed.is_pending or not own or steps_from(typed.text) == own:
            return typed
        return typed.model_copy(update={"text": "\n".join(step.text or "; ".join(step.claim_cdl) for step in own)})

    def _grade(
        self,
        name: str,
        worksheet: Worksheet,
        handed: Mapping[str, Mapping[str, Sequence[Step]]],
        actor: str,
        jobs: int | None = None,
        *,
        replace: bool = True,
        version: int | None = None,
    ) -> None:
        """Part by part, since each may carry the results of those before it. What is unchanged is left alone."""
        problems = dict(_by_label(name, worksheet))
        for part in worksheet.parts():
            due: dict[str, tuple[tuple[Step, ...], Solution | None]] = {}
            seen: dict[str, int] = {}
            for pupil, parts in handed.items():
                old = self.paper(name, part.label, pupil)
                own = follow_through.own_steps(old.state)
                steps = tuple(parts[part.label]) if _says_something(parts.get(part.label, ())) else own
                steps, seen[pupil] = steps if replace else own or steps, old.version
                if steps != own and version not in (None, old.version):
                    raise VersionConflict(old.key, version or 0, old.version)
                earlier = ((label, problems[label], self.paper(name, label, pupil).state) for label in part.uses)
                carried = [s for each in earlier for s in follow_through.carried_from(*each, problems[part.label])]
                whole = follow_through.after(carried, steps)
                latest = old.state.latest
                if steps and (
                    not latest or (latest.problem, latest.steps) != (problems[part.label], whole) or old.effects
                ):
                    due[pupil] = whole, old.state if steps == own and old.state.grade else None
            papers = ((pupil, problems[part.label], steps) for pupil, (steps, _) in due.items())
            collection = collection_of(name, part.label)
            graded: list[Aggregate[Solution]] = []
            with suppress(VersionConflict):
                graded += self._grading.grade_all(
                    papers, actor=actor, collection=collection, jobs=jobs, corrects=True, versions=seen
                )
            for paper in graded:
                if (before := due[paper.key.id][1]) and paper.state.grade:
                    with suppress(VersionConflict):
                        self._keep_decisions(before, paper, actor)
            if len(graded) < len(due):
                # A paper has changed since it was read here, so what is due is worked out again.
                self._grade(name, worksheet, handed, actor, jobs, replace=replace, version=version)
                return
        # A correction that was made meanwhile found only the papers that were stored by then.
        if (now := self.load(name).worksheet) != worksheet:
            self._grade(name, now, {pupil: {} for pupil in handed}, actor, jobs)

    def _keep_decisions(self, before: Solution, paper: Aggregate[Solution], actor: str) -> None:
        for meaning in corrections.meanings(before, paper.state):
            paper = self._grading.reword(paper.key, meaning, version=paper.version)
        for command in corrections.decisions(before, paper.state) if paper.state.grade else ():
            # A cascade whose root has gone, say, no longer applies.
            with suppress(Refused):
                seen = self._runtime.seen(paper.key, paper.version)
                paper = self._runtime.log.send(Request(paper.key, [command], actor, seen=seen)).aggregate

    def new_link(self, name: str, pupil: Pupil, *, actor: str) -> str:
        return self.new_links(name, [pupil], actor=actor)[0]

    def new_links(self, name: str, pupils: Sequence[Pupil], *, actor: str) -> list[str]:
        """A token for each, which opens their work alone. It can't be shown again, and their earlier one stops."""
        made = [secrets.token_urlsafe(24) for _ in pupils]
        self._set_links(name, zip(pupils, map(_digest, made), strict=True), actor)
        return [self.key(name).stream + secret for secret in made]

    def revoke_link(self, name: str, pupil: Pupil, *, actor: str) -> None:
        self.revoke_links(name, [pupil], actor=actor)

    def revoke_links(self, name: str, pupils: Sequence[Pupil], *, actor: str) -> None:
        self._set_links(name, ((pupil, None) for pupil in pupils), actor)

    def _set_links(self, name: str, digests: Iterable[tuple[Pupil, str | None]], actor: str) -> None:
        pairs = ((Enrol(pupil=pupil), SetLink(pupil=pupil.id, digest=digest)) for pupil, digest in digests)
        if commands := [command for pair in pairs for command in pair]:
            self._send(name, commands, actor)

    def holder_of(self, token: str) -> tuple[str, Pupil] | None:
        """The assignment and the pupil that a link is for, unless it is revoked or they are withdrawn."""
        names = (e.key.id for e in self._runtime.log.entries(kind=ASSIGNMENT.kind) if e.key.stream == token[:32])
        for name in names:
            state, digest = self.load(name), _digest(token[32:])
            found = (state.roster[id] for id, own in state.links.items() if secrets.compare_digest(own, digest))
            return next(((name, pupil) for pupil in found if not pupil.is_withdrawn), None)
        return None


class AmbiguousPupil(InputError):
    """Several pupils go by one name."""


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _says_something(steps: Sequence[Step]) -> bool:
    return any(step.text.strip() or step.claim_cdl for step in steps)


def _by_label(name: str, worksheet: Worksheet) -> Iterable[tuple[str, Problem]]:
    return ((part.label, problem) for part, problem in problems_of(name, worksheet))


def _check_labels(before: Mapping[str, Problem], now: Mapping[str, Problem], marks: Mapping[str, Any]) -> None:
    """Papers stay with their part's label, so a question that is put in between must not shift it."""

    def posed(problem: Problem) -> Problem:
        return problem.model_copy(update={"problem_id": ""})

    rows = (*marks["pupils"], *marks["withdrawn"])
    for label in dict.fromkeys(cell["label"] for row in rows for cell in row["parts"] if cell["state"] != "missing"):
        if label in now and posed(now[label]) == posed(before[label]):
            continue
        if moved := next((other for other, each in now.items() if posed(each) == posed(before[label])), None):
            raise InputError(f"part {label or 1} has papers, and would become {moved}; give it `label: {label!r}`")
        if not label and label not in now:
            raise InputError(f"{marks['name']} names a class's papers on one problem; give the worksheet another name")


def _changes(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[dict[str, Any]]:
    old = {(row["id"], cell["label"]): cell for row in before["pupils"] for cell in row["parts"]}
    labels = {part["label"] for part in now["parts"]}
    gone = [{**part, "marks": None, "state": "removed"} for part in before["parts"] if part["label"] not in labels]
    cells = (
        (row, cell, old.get((row["id"], cell["label"]))) for row in now["pupils"] for cell in (*row["parts"], *gone)
    )
    return [
        {
            "pupil": row["name"],
            "part": cell["label"],
            "before": was["marks"],
            "after": cell["marks"],
            "state": cell["state"],
        }
        for row, cell, was in cells
        if was and was["state"] != "missing" and (was["marks"], was["state"]) != (cell["marks"], cell["state"])
    ]
