"""A question's answer. SymPy finds it, and it is given only if it passes as a pupil's line would."""

from collections.abc import Iterator

from prooftrail.adapters.algebra.equations import is_inequality
from prooftrail.adapters.algebra.question import Question
from prooftrail.adapters.algebra.rewriting import target_of
from prooftrail.adapters.algebra.writing import written
from prooftrail.adapters.maths.expressions import Expr, Var
from prooftrail.adapters.maths.libraries import library
from prooftrail.adapters.maths.lines import symbols
from prooftrail.adapters.maths.lines.comparison import number
from prooftrail.adapters.maths.lines.terms import args_of, comparisons, joined, name_of, op
from prooftrail.adapters.maths.lines.values import holds


def proposed(question: Question) -> list[str]:
    """Lines of working, the answer last."""
    if question.task == "system":
        gaps = tuple(op("sub", *args_of(each)) for each in question.statements if name_of(each) == "=")
        real = (each for each in symbols.common_zeros(gaps, question.unknowns) if all(r.is_real for r in each.values()))
        pairs = (", ".join(f"{x} = {written(symbols.plain(each[x]))}" for x in question.unknowns) for each in real)
        return [" or ".join(pairs) or "no solution"]
    if question.expression is None:
        return [written(joined("or", list(_cases(question)))).replace("every number", "all real numbers")]
    sympy, x = library("sympy"), symbols.symbolic(Var(question.unknowns[0]), True)
    found = symbols.symbolic(target_of(question), True).doit()
    if question.task == "prove":
        both = written(symbols.plain(sympy.expand(sympy.simplify(found))))
        return [f"LHS = {both}", f"RHS = {both}"]
    if question.task == "square" and (polynomial := found.as_poly(x)) and polynomial.degree() == 2:
        a, b, c = polynomial.all_coeffs()
        return [written(op("add", symbols.plain(a * (x + b / (2 * a)) ** 2), symbols.plain(c - b * b / (4 * a))))]
    ways = {"expand": sympy.expand, "factorise": sympy.factor, "rationalise": sympy.radsimp}
    tidy = ways.get(question.task, lambda each: sympy.radsimp(each) if each.is_number else sympy.simplify(each))
    return [written(symbols.plain(tidy(found))) + " + c" * (question.task == "integrate" and not question.limits)]


def _cases(question: Question) -> Iterator[Expr]:
    [name], goal = question.unknowns, joined("and", list(question.statements))
    x, gaps = Var(name), [op("sub", *each.args) for each in comparisons(goal)]
    roots = [root for gap in gaps for root in symbols.zeros(gap, name)]
    if question.task == "subject":
        equation = next(each for each in question.statements if name_of(each) == "=")
        roots = [r for r in symbols.zeros(op("sub", *args_of(equation)), name) if not r.has(library("sympy").I)]
        yield from (op("=", x, symbols.plain(root)) for root in roots[-1 if question.statements[1:] else 0 :])
        return
    edges = sorted({at: symbols.plain(root) for root in roots if (at := number(root, {})) is not None}.items())
    inside = set()
    for low, high in zip([None, *edges], [*edges, None], strict=True) if is_inequality(goal) else ():
        middle = (low[0] + high[0]) / 2 if low and high else low[0] + 1 if low else high[0] - 1 if high else 0
        if holds(goal, {name: middle}):
            ends = [(end, signs[holds(goal, {name: end[0]})]) for end, signs in ((low, ">≥"), (high, "<≤")) if end]
            inside |= {end[0] for end, _ in ends}
            yield joined("and", [op(sign, x, end[1]) for end, sign in ends])
    yield from (op("=", x, root) for at, root in edges if at not in inside and holds(goal, {name: at}))
