"""Whether an expression is in the form that a task asks for."""

from itertools import combinations

from prooftrail.adapters.maths.expressions import Expr, Num, Var, leaves, parts
from prooftrail.adapters.maths.libraries import library
from prooftrail.adapters.maths.lines.symbols import symbolic
from prooftrail.adapters.maths.lines.terms import CALCULUS, MINUS, args_of, factors, letters, name_of, terms, uses


def is_finished(task: str, expr: Expr) -> bool:
    if uses(expr, *CALCULUS):
        return False
    if task == "factorise":
        return all(map(_is_prime, factors(expr)))
    if task == "square":
        return (
            sum(isinstance(leaf, Var) for leaf in leaves(expr)) == 1
            and is_tidy(terms(expr)[-1])
            and len(terms(expr)) < 3
        )
    if task == "expand":
        return is_tidy(expr) and not any(_has_bracket(term) for term in terms(expr))
    if task in ("simplify", "rationalise"):
        below = (args_of(part)[1] for part in parts(expr) if name_of(part) == "div")
        return is_tidy(expr) and not any(uses(each, "sqrt") and not letters(each) for each in below)
    return bool(letters(expr)) or is_tidy(expr)


def _is_prime(factor: Expr) -> bool:
    if name_of(factor) == "pow":
        return all(map(_is_prime, factors(args_of(factor)[0])))
    if len(terms(factor)) == 1:
        return True
    if not is_finished("expand", factor):
        return False
    if not symbolic(factor).is_polynomial() or not letters(factor):
        return True
    content, found = library("sympy").factor_list(symbolic(factor))
    return (not content.is_Integer or abs(content) == 1) and sum(power for _, power in found) == 1


def _has_bracket(term: Expr) -> bool:
    bases = (args_of(each)[0] if name_of(each) == "pow" else each for each in factors(term))
    return any(name_of(base) == "add" for base in bases)


def is_tidy(expr: Expr) -> bool:
    """Nothing in it is left to collect, cancel or work out."""
    return all(map(_is_worked_out, parts(expr)))


def _is_worked_out(part: Expr) -> bool:
    args = args_of(part)
    match name_of(part):
        case "add":
            each = terms(part)
            kinds = [symbolic(term).as_coeff_Mul()[1] for term in each]
            below = [args_of(f)[1] for term in each for f in factors(term) if name_of(f) == "div"]
            is_apart = any(name_of(bottom) == "add" or _has_bracket(bottom) for bottom in below)
            logs = sum(uses(term, "ln") for term in each)
            return len(set(kinds)) == len(kinds) and not any(map(_has_bracket, each)) and not is_apart and logs < 2
        case "mul" | "neg":
            each = factors(part)
            bases = [symbolic(f).as_base_exp()[0] for f in each if f != MINUS and letters(f)]
            numbers = sum(symbolic(f).is_Rational for f in each if f != MINUS)
            surds = sum(uses(f, "sqrt") and not letters(f) for f in each)
            fractions = [f for f in each if name_of(f) == "div" and letters(f)]
            return (
                max(numbers, surds, each.count(MINUS)) < 2
                and len(set(bases)) == len(bases)
                and not any(
                    letters(a) & letters(b) for a, b in combinations(each, 2) if a in fractions or b in fractions
                )
            )
        case "div":
            top, bottom = map(symbolic, args)
            if uses(part, "ln"):
                return not library("sympy").simplify(top / bottom).is_Rational
            shared = library("sympy").gcd(top, bottom)
            return bool(shared in (1, -1) and bottom not in (1, -1)) and not any(
                name_of(f) == "div" for arg in args for t in terms(arg) for f in factors(t)
            )
        case "pow":
            return (
                name_of(args[0]) not in ("mul", "pow", "div", "sqrt")
                and not symbolic(part).is_Rational
                and symbolic(args[1]) != 1
                and (bool(letters(part)) or name_of(args[0]) != "add")
            )
        case "sqrt":
            found = symbolic(part, True)
            return (
                bool(found.is_Pow and found.exp.q == 2) and (isinstance(args[0], Num) or bool(letters(part)))
                if not found.is_Pow or found.exp.is_Rational
                else True
            )
    return True
