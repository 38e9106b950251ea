"""False lines that may be a right method all the same, with a slip that they don't show."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.marking import rounding
from prooftrail.adapters.geometry.marking.judgement import Judgement
from prooftrail.adapters.geometry.marking.paper import Paper
from prooftrail.adapters.geometry.problem.propositions import leaves_in
from prooftrail.adapters.geometry.reading.guesses import nearly_holds
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, replace

_MOST_NUMBERS = 12


def possible_slips(paper: Paper, n: int, claim: Judgement) -> Iterator[str]:
    marked, figure = paper.marked[n - 1], paper.bench.scene.figure
    if claim.carried or claim.slip:
        return
    if claim.follows_from or any(paper.marked[m - 1].finding.truth == "false" for m in marked.finding.depends_on):
        yield f"Step {n} carries an earlier error, and we can't tell by what method."
    # To give another quantity's value is a misunderstanding, and no slip.
    written = {leaf.value for leaf in leaves_in(*claim.equations[:1]) if isinstance(leaf, Num)}
    if claim.justification.cited == "fits" and not written <= _numbers_in_hand(paper, n):
        yield f"Step {n} names a theorem that gives the right value, and may only have slipped in using it."
    for equation in map(paper.judge.names.spelt_out, claim.equations[:1]) if figure else ():
        assert figure
        last = marked.judgements[-1].equations[1:]
        if any(nearly_holds(paper.judge.names.spelt_out(each), figure) for each in last):
            yield f"Step {n} is false as written, but ends in the right value."
        if _one_number_mends(equation, _numbers_in_hand(paper, n), figure):
            yield f"Step {n} would be right with one number changed, which may have been miscopied."


def _numbers_in_hand(paper: Paper, n: int) -> set[Fraction]:
    stated = [equation for m, claim in paper.claims() if m < n for equation in claim.equations]
    return {leaf.value for leaf in leaves_in(*paper.bench.scene.givens, *stated) if isinstance(leaf, Num)}


def _one_number_mends(equation: Comparison, known: set[Fraction], figure: Figure) -> bool:
    """Any value is one number away from the right one, so there has to be working."""
    if (sides := rounding.subject_and_number(equation)) and len(list(leaves_in(*sides))) <= 2:
        return False
    known |= {number**2 for number in known} | {Fraction(90), Fraction(180), Fraction(360)}
    strangers = [leaf for leaf in leaves_in(equation) if isinstance(leaf, Num) and leaf.value not in known]

    def mended(side: Expr, stranger: Num, number: Fraction) -> Expr:
        return replace(side, lambda leaf: Num(number) if leaf == stranger else leaf)

    return any(
        figure.holds(Comparison(mended(equation.left, *change), "=", mended(equation.right, *change)))
        for change in product(strangers[:_MOST_NUMBERS], known)
    )
