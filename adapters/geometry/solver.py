"""Solves a problem from its givens, and writes the derivation as a student's steps."""

from collections.abc import Iterator

from prooftrail.adapters.geometry.deduction.algebra.facts import Fact, proof_of
from prooftrail.adapters.geometry.deduction.algebra.system import Budget, Exhausted, System
from prooftrail.adapters.geometry.deduction.joining import missing_segments
from prooftrail.adapters.geometry.deduction.knowledge import DEFINITION
from prooftrail.adapters.geometry.figures.writing import write
from prooftrail.adapters.geometry.marking import answers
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


def solve(bench: Workbench) -> Worked:
    for drawing in _drawings(bench):
        aim, start = drawing.goal(), drawing.start()
        found, _ = drawing.prover.shortest(start, aim, None)
        if found is None:
            continue
        found = drawing.prover.leanest(drawing.start(), found, aim)
        results = [statement_of(fact, drawing.setting) for fact in found]
        # Some theorems read the configuration from the first figure, and another figure may differ.
        if any(figure.holds(result) is False for figure in bench.scene.figures() for result in results):
            break
        end = answers.solved(bench.scene, results)
        scheme = [use.as_milestone(drawing.setting) for use in milestones_of([Use(fact) for fact in proof_of(found)])]
        return Worked(
            proved=True,
            answer=end.answer,
            value=end.value,
            steps=_readable(bench, list(_lines(drawing, found)), end.lines),
            derivation=derivation(found, drawing.setting),
            milestones=(
                *{each.text: each for each in scheme}.values(),
                *end.milestones,
            ),
        )
    return Worked(proved=False)


def _drawings(bench: Workbench) -> Iterator[Workbench]:
    """The figure as it is, then with the segments that the problem speaks of, its radii, its chords and others."""
    scene = bench.scene
    wanted = [*scene.givens, *scene.goal.prove, *scene.goal.sought]
    circles, points = scene.construction.circles, scene.construction.points
    radii = [centre + point for circle, on in circles.items() if (centre := scene.centre(circle)) for point in on]
    chords = [a + b for on in circles.values() for a in on for b in on if a < b]
    tried = set()
    for segments in (None, [], radii, radii + chords, [a + b for a in points for b in points if a < b]):
        said = [*wanted, *(Measure("LengthOfLine", ends) for ends in segments or ())]
        if (missing := () if segments is None else missing_segments(said, scene)) not in tried:
            tried.add(missing)
            yield bench.joined(missing)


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


def _readable(bench: Workbench, lines: list[str], results: list[str]) -> tuple[str, ...]:
    """The lines, then the results, without any line that the grader would not take as it was meant."""
    lines = list(dict.fromkeys(lines))
    last = [result for result in results if not any(line.startswith(f"{result} (") for line in lines[-1:])]
    lines = [line for line in lines if line not in last] + last
    findings = Paper(bench, [Step(text=line) for line in lines], limit=len(bench.rules)).mark()
    return tuple(
        line
        for line, finding in zip(lines, findings, strict=True)
        if line in last or (finding.truth == "true" and finding.citation in ("none", "fits"))
    )
