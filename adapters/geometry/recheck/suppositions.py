"""Whether assumptions are made only where the paper makes them, and end only by a contradiction or by cases."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, product

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.figures.worlds import loosened
from prooftrail.adapters.geometry.problem.cdl import to_cdl
from prooftrail.adapters.geometry.problem.propositions import ABSURD, Statement, negated
from prooftrail.adapters.geometry.reading.step_claims import Line, Opening
from prooftrail.adapters.geometry.recheck.inferences import InferenceChecker
from prooftrail.domain.solution.findings import Inference, StepFinding

_Assumption = tuple[int, str]
_Open = frozenset[_Assumption]


class Suppositions:
    def __init__(self, lines: Sequence[Line], checker: InferenceChecker) -> None:
        self._checker = checker
        moves = ((n, move) for n, line in enumerate(lines, 1) for _, move in line.moves)
        self._openings = [(n, move) for n, move in moves if isinstance(move, Opening)]
        self._quoted: dict[tuple[int, str], _Open] = {}

    def assumed_in(self, steps: Sequence[int]) -> list[list[Statement]]:
        """For each way of taking one supposition from each of these steps."""
        each = ([opening.assumed for n, opening in self._openings if n == step] or [()] for step in steps)
        return [[statement for part in parts for statement in part] for parts in product(*each)]

    @cached_property
    def figures(self) -> list[Figure]:
        """Those from which a theorem's configuration may have been read."""
        scene, found = self._checker.scene, []
        for _, opening in self._openings:
            whole = scene.figure_with(opening.assumed)
            worlds = (
                [scene.changed((*scene.givens, *opening.assumed))] if whole else loosened(scene, (), opening.assumed)
            )
            found += [world.figure for world in worlds if world.figure]
        return found

    def faults(self, finding: StepFinding, derivation: Sequence[Inference]) -> Iterator[str]:
        rests: list[_Open] = []
        for at, line in enumerate(derivation):
            premises = [place for place in line.premises if 0 <= place < at]
            ended = frozenset(_key(derivation[p]) for p in premises if derivation[p].by == "assumption")
            resting = frozenset().union(*(rests[place] for place in premises))
            if line.by in ("assumption", "step"):
                resting = frozenset([_key(line)]) if line.by == "assumption" else self._quoted.get(_key(line), resting)
            rests.append(resting - ended if line.by in ("discharge", "cases") else resting)
            self._quoted.setdefault((finding.n, line.statement), rests[-1])
            if cause := self._fault(line, [(derivation[place], rests[place]) for place in premises], ended):
                yield f"line {at}, {line.statement}: {cause}"
        claimed = finding.evidence.claims if finding.evidence else ()
        for text in claimed:
            self._quoted[finding.n, text] = min(
                (r for r, line in zip(rests, derivation, strict=True) if line.statement == text),
                key=len,
                default=frozenset(),
            )
            for step in sorted({step for step, _ in self._quoted[finding.n, text]} - set(finding.supposing)):
                yield f"{text} rests on what step {step} supposes, and stands outside it"

    def _fault(self, line: Inference, premises: list[tuple[Inference, _Open]], ended: _Open) -> str | None:
        read, algebra = self._checker.read, self._checker.algebra
        if line.by == "assumption":
            return None if self._opened({_key(line)}, whole=False) else f"step {line.step} doesn't suppose it"
        if line.by == "contradiction":
            clash = line.statement == to_cdl(ABSURD) and algebra.clash([read(each.statement) for each, _ in premises])
            return None if clash else "its premises don't clash"
        if line.by == "discharge":
            is_absurd = any(each.by != "assumption" and each.statement == to_cdl(ABSURD) for each, _ in premises)
            denials = [to_cdl(each) for opening, own in self._opened(ended) if own == ended for each in opening.denial]
            return None if is_absurd and line.statement in denials else "no contradiction denies its assumption so"
        return self._by_cases(read(line.statement), premises, ended) if line.by == "cases" else None

    def _opened(self, assumptions: set[_Assumption] | _Open, *, whole: bool = True) -> list[tuple[Opening, _Open]]:
        """The suppositions that these make up, or that they are a part of."""
        each = ((opening, frozenset((n, to_cdl(s)) for s in opening.assumed)) for n, opening in self._openings)
        return [
            (opening, own) for opening, own in each if own and (own <= assumptions if whole else own >= assumptions)
        ]

    def _by_cases(self, said: Statement, premises: list[tuple[Inference, _Open]], ended: _Open) -> str | None:
        read, algebra, cases = self._checker.read, self._checker.algebra, self._opened(ended)
        for opening, own in cases:
            known = [read(line.statement) for line, rests in premises if rests & ended <= own]
            if not any(each in (ABSURD, said) or algebra.follows([each], said) for each in known):
                return f"the case {' and '.join(map(to_cdl, opening.assumed))} doesn't give it"
        grounds = [read(line.statement) for line, rests in premises if not rests & ended]
        is_whole = cases and leave_nothing_out([opening.assumed for opening, _ in cases], grounds, self._checker)
        return None if is_whole else "its cases leave something out"


def leave_nothing_out(
    cases: Sequence[Sequence[Statement]], known: Sequence[Statement], checker: InferenceChecker
) -> bool:
    """However the givens' own choices fall, denying every case leads to a clash."""
    ways = product(product(*cases), product(*checker.scene.choices))
    return all(checker.algebra.clash([*known, *map(negated, denied), *chain(*options)]) for denied, options in ways)


def _key(line: Inference) -> _Assumption:
    return line.step or 0, line.statement
