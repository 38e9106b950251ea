"""A goal in school notation: what to find and in which form, what to prove, or what to decide."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from prooftrail.adapters.geometry.figures.scene import Scene
from prooftrail.adapters.geometry.loading.rounded_givens import without_rounded_givens
from prooftrail.adapters.geometry.loading.school_notation import (
    QUANTITIES,
    as_drawn,
    claims_in,
    holds_in,
    quantities_in,
    scene_to_read_in,
)
from prooftrail.adapters.geometry.problem.construction import Construction
from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.fit import check_fit
from prooftrail.adapters.geometry.problem.propositions import Form, Goal, Relation, Statement, negated, variables_in
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.language.geometry.tasks import Asked, Task, region_defined, task_in
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import has
from prooftrail.adapters.maths.expressions import Expr, Op
from prooftrail.domain.solution.submission import Problem

MAX_SOUGHT = 8
_MOST_TRIED = 4


def read_goal(problem: Problem, construction: Construction, givens: Sequence[Statement]) -> Goal:
    scene = scene_to_read_in(construction, givens, problem)
    with blaming(f"goal, {problem.goal[:80]!r}"):
        task = task_in(problem.goal)
        if task.kind == "find":
            return _to_find(task, problem, scene)
        try:
            claims = claims_in(task.aim, problem, scene)
        except BadProblem:
            if task.kind:
                raise
            raise BadProblem(
                'write "Prove that" or "Determine whether" and a statement, or "Find" and a quantity'
            ) from None
        solved = Scene(construction, givens, Goal())
        solved = without_rounded_givens(solved) if task.kind == "whether" else solved
        prove: list[Statement] = []
        for claim in claims:
            first, *others = readings = as_drawn(claim.readings, construction)
            meant = next((reading for reading in readings if holds_in(reading, solved)), first) if others else first
            # Of three concurrent lines, two only say where the point is.
            drawn = [s for s in meant if isinstance(s, Relation) and s.points in construction.facts.get(s[0], ())]
            prove += [statement for statement in meant if statement not in drawn] or meant
        for statement in prove:
            check_fit(statement, construction, given=False)
        return (
            _to_decide(task.aim, claims, tuple(prove), solved) if task.kind == "whether" else Goal(prove=tuple(prove))
        )


def _to_decide(question: str, claims: Sequence[Claim], said: tuple[Statement, ...], solved: Scene) -> Goal:
    """The figures tell which answer is to be proved."""
    if holds_in(said, solved):
        return Goal(prove=said, question=question)
    for claim in claims if solved.figure else ():
        readings = as_drawn(claim.readings, solved.construction)
        failing = [
            next((s for s in reading if all(figure.holds(s) is False for figure in solved.figures())), None)
            for reading in readings
        ]
        if all(failing) and not any(map(solved.figure_with, readings[:_MOST_TRIED])):
            return Goal(prove=tuple(negated(each) for each in failing if each), question=question, is_so=False)
    why = "it holds in some figures that meet them and fails in others" if solved.figure else "no figure meets them"
    raise BadProblem(f"the givens don't determine it: {why}")


def _to_find(task: Task, problem: Problem, scene: Scene) -> Goal:
    if not 0 < len(task.parts) <= MAX_SOUGHT:
        raise BadProblem(f"{QUANTITIES}, and up to {MAX_SOUGHT} of them")
    found = list(_sought(task, problem, scene))
    sought = {quantity: form for _, quantity, form in found}
    # A sum of areas is better known by the teacher's words for it.
    called = [(text, q) for text, q, form in found if isinstance(q, Op) and _is_a_region(text) and not form.is_ratio]
    terms = tuple(term for text in task.terms[:MAX_SOUGHT] for term in quantities_in(text, problem, scene))
    if any(isinstance(term, Op) for term in terms) or not set(terms).isdisjoint(sought):
        raise BadProblem('"in terms of" takes other letters or quantities, such as x or AB')
    if strangers := sorted(set(variables_in(*terms)) - scene.variables):
        raise BadProblem(f"no given says what {strangers[0]} stands for")
    first, *others = sought
    return Goal(
        find=first,
        also=tuple(others),
        forms=tuple(sought.values()),
        terms=terms,
        regions=(*called, *scene.goal.regions),
    )


def _sought(task: Task, problem: Problem, scene: Scene) -> Iterator[tuple[str, Expr, Form]]:
    parts = list(task.parts)
    while parts:
        part, *parts = parts
        if parts and _goes_on(part.text):
            part, parts = Asked(f"{part.text} and {parts[0].text}", parts[0].precision), parts[1:]
        places, figures, is_directed, is_coarse = part.precision or (None, 0, False, False)
        if is_directed or is_coarse:
            raise BadProblem("a precision is in decimal places, significant figures or the nearest whole unit")
        name, text = region_defined(part.text) or (part.text, part.text)
        quantities = _in_context(text, task.parts, problem, scene)
        is_ratio = any(token.value in (":", "ratio") for token in lex(text))
        form = Form(None if figures else places, figures, task.is_exact and not part.precision, is_ratio)
        yield from ((name, quantity, form) for quantity in quantities)


def _goes_on(text: str) -> bool:
    """Whether the "and" after it is a part of it, as in "the distance between A and B"."""
    words = [token.value for token in lex(text)]
    return bool({"between", "sum", "product"}.intersection(words)) and "circles" not in words


def _is_a_region(text: str) -> bool:
    return any(token.value in ("area", "perimeter", "shaded") for token in lex(text))


def _in_context(text: str, parts: Sequence[Asked], problem: Problem, scene: Scene) -> list[Expr]:
    """In "the perimeter and area of ABCD" and "the areas of △ABC and △ACD", the parts share some words."""
    owner, aspect = parts[-1].text.partition(" of ")[2], parts[0].text.partition(" of ")[0]
    if owner and not has(lex(text), {"NAME", "LETTER", "∠"}) and " of " not in text:
        with suppress(BadProblem):
            return quantities_in(f"{text} of {owner}", problem, scene)
    if aspect != parts[0].text and " of " not in text and aspect.endswith(("areas", "perimeters")):
        return quantities_in(f"{aspect} of {text}", problem, scene)
    is_an_angle = (
        any("angles" in part.text.split() for part in parts) and text.isupper() and len(text) != 2 and text.isalnum()
    )
    return quantities_in(f"∠{text}" if is_an_angle else text, problem, scene)
