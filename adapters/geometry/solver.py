"""Solves a problem from its givens, and writes the derivation as a student's steps."""

from collections.abc import Iterator

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted, System
from prooftrail.adapters.geometry.deduction.joining import missing_segments
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking import answers
from prooftrail.adapters.geometry.marking.auxiliary_search import AuxiliarySearch, Drawing
from prooftrail.adapters.geometry.marking.evidence import derivation, statement_of
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.marking.route import Use, milestones_of
from prooftrail.adapters.geometry.marking.workbench import WORK, Workbench
from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.language.writing import write as write_number
from prooftrail.adapters.maths.expressions import Comparison, Measure, Op
from prooftrail.adapters.maths.polynomials import is_constant, unknowns_of
from prooftrail.adapters.maths.surds import Real, to_expr
from prooftrail.domain.solution.submission import Step
from prooftrail.domain.solution.worked import Worked

_MOST_WORK = 5 * WORK
_LONG = 10
"""A derivation that uses theorems more often than this may be shorter with more segments drawn."""


def solve(bench: Workbench) -> Worked:
    if not (drawing := _best_drawing(bench)):
        return Worked(proved=False)
    setting, found = drawing.bench.setting, drawing.found
    results = [statement_of(fact, setting) for fact in found]
    # Some theorems read the configuration from the first figure, and another figure may differ.
    if any(figure.holds(result) is False for figure in bench.scene.figures() for result in results):
        return Worked(proved=False)
    end = answers.solved(bench.scene, results)
    scheme = [use.as_milestone(setting) for use in milestones_of([Use(fact) for fact in proof_of(found)])]
    return Worked(
        proved=True,
        answer=end.answer,
        value=end.value,
        steps=_readable(bench, drawing.steps, list(_lines(drawing.bench, found)), end.lines),
        derivation=derivation(found, setting),
        milestones=(*{each.text: each for each in scheme}.values(), *end.milestones),
    )


def _best_drawing(bench: Workbench) -> Drawing | None:
    tries = (_shortest(Drawing(bench.joined(segments), [], (), segments)) for segments in _joinings(bench))
    plain = next(filter(None, tries), None)
    if plain and _length(plain) <= _LONG:
        return plain
    search = AuxiliarySearch(bench, _MOST_WORK)
    if not (fuller := search.by_joining() or (None if plain else search.by_adding_points())):
        return plain
    fuller = _shortest(fuller) or fuller
    return plain if plain and plain.size <= fuller.size else fuller


def _shortest(drawing: Drawing) -> Drawing | None:
    bench = drawing.bench
    aim = bench.goal()
    found, _ = bench.prover.shortest(bench.start(), aim, None)
    return None if found is None else drawing._replace(found=bench.prover.leanest(bench.start(), found, aim))


def _length(drawing: Drawing) -> int:
    return len({use for fact in proof_of(drawing.found) if (use := fact.application) and not use.routine})


def _joinings(bench: Workbench) -> Iterator[tuple[str, ...]]:
    """No segments, then those that the problem speaks of, then also its radii, and its chords."""
    scene = bench.scene
    wanted = [*scene.givens, *scene.goal.prove, *scene.goal.sought]
    circles = scene.construction.circles
    radii = [centre + point for circle, on in circles.items() if (centre := scene.centre(circle)) for point in on]
    chords = [a + b for on in circles.values() for a in on for b in on if a < b]
    more = ([*wanted, *(Measure("LengthOfLine", ends) for ends in each)] for each in ([], radii, radii + chords))
    return iter(dict.fromkeys([(), *(missing_segments(said, scene, most=8) for said in more)]))


def _lines(bench: Workbench, found: list[Fact]) -> Iterator[str]:
    """Each use of a theorem with its name, and after it the values that it settles."""
    unknowns, proof = bench.setting.unknowns, proof_of(found)
    system = System(unknowns, Budget(WORK))
    told: set[str] = set()
    waiting: dict[str, None] = {}
    for fact in _forwards(proof, system):
        if fact.by == "algebra":
            continue
        if fact.application and not _is_obvious(fact):
            yield f"{write(statement_of(fact, bench.setting), bench.scene)} ({fact.application.theorem})"
        if not fact.equation:
            continue
        names = unknowns_of(fact.equation)
        told.update(names if len(names) == 1 and max(map(len, fact.equation)) == 1 else ())
        waiting |= dict.fromkeys(names)
        try:
            system.add(fact)
            system.settle()
        except Exhausted:
            continue
        for name in waiting if not _is_obvious(fact) else ():
            form, quantity = system.linear.form((name,)), unknowns.expr(name)
            if name not in told and is_constant(form) and form and not isinstance(quantity, Op):
                told.add(name)
                if not isinstance(form[()], Real) or len(write_number(to_expr(form[()]))) < 25:
                    yield write(Comparison(quantity, "=", to_expr(form[()])), bench.scene)


def _forwards(proof: list[Fact], system: System) -> Iterator[Fact]:
    """The facts from what is known towards the goal: next comes the one that leaves the fewest quantities open."""

    def openness(fact: Fact) -> tuple[bool, int]:
        left = (name for name in unknowns_of(fact.equation or {}) if not is_constant(system.linear.form((name,))))
        return fact.by != "algebra" and not _is_obvious(fact), len(list(left))

    waiting = dict.fromkeys(proof)
    while waiting:
        fact = min((fact for fact in waiting if waiting.keys().isdisjoint(fact.premises)), key=openness)
        del waiting[fact]
        yield fact


def _is_obvious(fact: Fact) -> bool:
    """A given, a definition, or a bare fact about the drawing, which a written solution takes for granted."""
    use = fact.application
    if use is None or use.theorem == DEFINITION:
        return True
    return use.routine and (isinstance(fact.statement, Relation) or len(unknowns_of(fact.equation or {})) == 1)


def _readable(bench: Workbench, drawing: list[str], lines: list[str], results: list[str]) -> tuple[str, ...]:
    """What is drawn, the lines and the results, without any line that the grader would not take as it was meant."""
    lines = list(dict.fromkeys(lines))
    last = [result for result in results if not any(line.startswith(f"{result} (") for line in lines[-1:])]
    lines = drawing + [line for line in lines if line not in last] + last
    findings = Paper(bench, [Step(text=line) for line in lines], limit=len(bench.rules)).mark()
    return tuple(
        line
        for line, finding in zip(lines, findings, strict=True)
        if line in drawing + last or (finding.truth == "true" and finding.citation in ("none", "fits"))
    )
