"""One clause, to its claims about the figure."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import pairwise

from prooftrail.adapters.geometry.figures.figure import Figure
from prooftrail.adapters.geometry.problem.propositions import Statement
from prooftrail.adapters.geometry.reading import predications, referents
from prooftrail.adapters.geometry.reading.cdl_claims import read_cdl
from prooftrail.adapters.geometry.reading.figure_names import FigureNames, NotInFigure
from prooftrail.adapters.geometry.reading.precision import as_asked, to_figures, with_rounded_givens
from prooftrail.adapters.geometry.reading.quantities import Quantities, check_degrees
from prooftrail.adapters.geometry.reading.step_claims import Claim
from prooftrail.adapters.geometry.reading.things import named
from prooftrail.adapters.geometry.reading.units import note_wrong_unit
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.geometry.bracketed_working import as_working
from prooftrail.adapters.language.geometry.clauses import BareValue, Chain, Clause, Either, Formal, Predication, thing
from prooftrail.adapters.language.geometry.draft import OR_IN_DOUBT
from prooftrail.adapters.language.geometry.precision import Precision
from prooftrail.adapters.language.tokens import SIGNS, has, outside_brackets, spell
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import Comparison, Expr, Num, leaves

_NUMBERS = Figure({})
IsFalse = Callable[[list[Claim]], bool | None]
"""Whether the figure tells against some claims. None where there is no figure to ask."""


def bind(clause: Clause, names: FigureNames, is_false: IsFalse) -> list[Claim]:
    match clause:
        case Formal():
            return [read_cdl(clause.text, names)]
        case Predication():
            return [Claim(clause.text, tuple(readings)) for readings in predications.bind(clause, names)]
        case BareValue():
            return [_answer(clause.value, names)]
        case Either():
            options = [[claim for each in option for claim in bind(each, names, is_false)] for option in clause.options]
            if _only_restates(clause, options, names):
                return [claim for claims in options for claim in claims]
            readings = tuple(reading for claims in options for reading in _together(claims))
            return [Claim(clause.text, readings, is_a_choice=True)]
    return _as_referred(clause, names, is_false)


def _as_referred(chain: Chain, names: FigureNames, is_false: IsFalse) -> list[Claim]:
    """Where its subject is only described, and the first guess at it fails, the context may give a better one."""
    first = copy(names)
    first.doubt = ""
    with suppress(NotationError):
        claims = _of_each(chain, first, is_false)
        if not first.doubt or not (is_false(claims) or referents.singles_out(chain)):
            vars(names).update(vars(first), doubt=first.doubt or names.doubt)
            return claims
    for chains in referents.meanings(chain, names):
        with suppress(NotationError):
            other = copy(names)
            claims = [claim for each in chains for claim in _of_each(each, other, is_false)]
            if is_false([claim for claim in claims if not claim.continues]) is False:
                names.doubt, names.blemish = f'it isn\'t clear what "{spell(chain.sides[0])}" is', other.blemish
                return claims
    if referents.singles_out(chain):
        raise NotInFigure("it doesn't say which one")
    return _of_each(chain, names, is_false)


def _of_each(clause: Chain, names: FigureNames, is_false: IsFalse) -> list[Claim]:
    subject, *rest = clause.tree.children
    if (left := subject.children[0]).data == "each":
        sizes = [
            Tree("ratio", [Tree("quantity", [one])]) for one in named(thing(left.children[0]), names, several=True)
        ]
        chains = (clause._replace(tree=Tree("chain", [size, *rest])) for size in sizes)
        names.doubt = names.doubt or "it doesn't say which ones"
        return [claim for each in chains for claim in _of_each(each, names, is_false)]
    claims = _product_or_working(clause, names, is_false)
    if _holds_in_older_notation(clause, claims, names, is_false):
        raise NotationError("without their signs, its names could be areas or arcs")
    return claims


def _only_restates(either: Either, options: list[list[Claim]], names: FigureNames) -> bool:
    """Whether "or" means "that is", as in "x = 170/2 or x = 85": nothing is left to choose between."""
    said = [statement for claims in options for claim in claims for statement in claim.readings[0]]
    figures = names.scene.figures()
    if figures and not names.scene.choices and all(figure.holds(statement) for figure in figures for statement in said):
        return True
    equations = [each for each in said if isinstance(each, Comparison) and each.sign == "="]
    if len(equations) != len(either.options) or len({each.left for each in equations}) != 1:
        return False
    if all(_NUMBERS.holds(_as_written(one.right, other.right)) for one, other in pairwise(equations)):
        return True
    (first, *_), *_, (last, *_) = either.options
    is_unworked = [isinstance(each, Chain) and has(each.sides[-1], "/√") for each in (first, last)]
    values = [_NUMBERS.value(each.right) or 0.0 for each in equations]
    # "x = 140/2 or x = 60" is as likely a slip as a choice.
    if is_unworked == [True, False] and values[0].is_integer() and min(values) > 0:
        raise NotationError(OR_IN_DOUBT)
    return False


def _as_written(value: Expr, result: Expr) -> Comparison:
    is_rounded = isinstance(result, Num) and result.places and not isinstance(value, Num)
    return Comparison(value, "≈" if is_rounded else "=", result)


def _holds_in_older_notation(chain: Chain, claims: list[Claim], names: FigureNames, is_false: IsFalse) -> bool:
    """ "AOB = BOC" may be of two triangles' areas, and "∠AOB = AB" of an arc."""
    bare = {node.children[0].value for node in chain.tree.find_data("capitals")}
    is_of_areas = any(len(name) == 3 for name in bare) and (has(chain.tokens, ":/·") or names.is_about_areas())
    kinds = ["area"] * is_of_areas + ["arc"] * bool(bare and names.construction.circles)
    are_distinct = len(set(map(frozenset, bare))) == len(bare)
    for older in kinds if kinds and are_distinct and is_false(claims) else ():
        with suppress(NotationError):
            if is_false(_chain(chain, copy(names), older)) is False:
                return True
    return False


def _together(claims: list[Claim]) -> tuple[tuple[Statement, ...], ...]:
    if len(claims) == 1:
        return claims[0].readings
    if not claims or any(claim.readings[1:] for claim in claims):
        raise NotationError("it can be read in too many ways")
    return (tuple(statement for claim in claims for statement in claim.readings[0]),)


def _product_or_working(chain: Chain, names: FigureNames, is_false: IsFalse) -> list[Claim]:
    """After a space, a bracket is a factor, or shows where a value came from: "AB = 10 (AD + DB)"."""
    doubt, product = names.doubt, _chain(chain, names)
    if not (shown := as_working(chain)) or is_false(product) is False:
        return product
    try:
        names.doubt = doubt
        *stated, link = _chain(shown, names)
    except NotationError:
        return _chain(chain, names)
    if is_false([*stated, link]) is False:
        return [*stated, link]
    if not is_false(stated):
        raise NotationError(f'"({spell(shown.sides[-1])})" could be a factor or working, and we can confirm neither')
    # Either meaning may carry on an earlier error.
    first, second = (stated, product) if is_false([link]) is False else (product, stated)
    pairs = zip(first, second, strict=True)
    return [replace(one, readings=tuple(dict.fromkeys(one.readings + other.readings))) for one, other in pairs]


def _chain(chain: Chain, names: FigureNames, older: str = "") -> list[Claim]:
    sides = [ratio.children[0] for ratio in chain.tree.children[::2]]
    if len(sides) == 2 and all(side.data == "figure" and thing(side).kind == "△" for side in sides):
        names.doubt = "it doesn't say whether the triangles are congruent or equal in area"
        said = Predication("alike_to", (thing(sides[0]),), ("≅", thing(sides[1]), None), spell(chain.tokens))
        if chain.tree.children[1].kind == "=":
            return bind(said, names, lambda _: None)
    builder = Quantities(names, chain, older=older)
    readings = list(builder.readings(lambda: builder.links(chain.tree)))
    cuts = [-1, *(n for n in outside_brackets(chain.tokens) if chain.tokens[n].kind in SIGNS), len(chain.tokens)]
    claims = [
        Claim(
            spell(tokens := chain.tokens[cuts[place] + 1 : cuts[place + 2]] if len(cuts) > place + 2 else chain.tokens),
            tuple(dict.fromkeys(links[place] for links in readings)),
            role="premise" if place < chain.carried - 1 else "conclusion",
            continues=place > 0,
            is_a_choice=has(tokens, "±"),
        )
        for place in range(len(sides) - 1)
    ]
    if chain.carried and len(claims) > chain.carried:
        # After "x² = 9", "= x = 3" uses its first sign for "so".
        head, first = claims[0].readings[0][0], claims[chain.carried - 1].readings[0][0]
        names_of_head = leaves(head.left) if isinstance(head, Comparison) else ()
        later = set(leaves(first.right)) if isinstance(first, Comparison) else set()
        if any(leaf in later for leaf in names_of_head if not isinstance(leaf, Num)):
            raise NotationError('its first "=" could mean "equals" or "so"')
    note_wrong_unit(claims[0], chain, names)
    claims = [with_rounded_givens(claim, names) for claim in claims]
    return [*claims[:-1], as_asked(_rounded(claims[-1], chain.precision, names), claims[0], names)]


def _answer(value: Chain, names: FigureNames) -> Claim:
    """A bare value claims to be the quantity that the problem asks for."""
    builder = Quantities(names, value)
    values = list(builder.readings(lambda: builder.value(value.tree)))
    if not all(isinstance(leaf, Num) for each in values for leaf in leaves(each)):
        raise NotationError("it compares nothing")
    if (sought := names.scene.goal.find) is None:
        raise NotInFigure("it gives a value, but the problem asks for none")
    if names.scene.goal.also:
        raise NotInFigure("it doesn't say which of the quantities to be found it gives")
    if value.tokens[-1].kind == "°" and not has(value.tokens, {"FUNCTION", "√", "("}):
        check_degrees(sought)
    readings = tuple((Comparison(sought, "=", each),) for each in values)
    claim = Claim(spell(value.tokens), readings, is_a_choice=has(value.tokens, "±"))
    note_wrong_unit(claim, value, names)
    return as_asked(_rounded(claim, value.precision, names), claim, names)


def _rounded(claim: Claim, precision: Precision | None, names: FigureNames) -> Claim:
    """The claim with ≈ for =, as the words after it say."""
    if precision is None:
        return claim
    readings = tuple(tuple(map(_about, reading)) for reading in claim.readings)
    said, figure = readings[0][-1], names.scene.figure
    if isinstance(said, Comparison) and isinstance(number := said.right, Num):
        digits = len(str(abs(int(number.value))).lstrip("0"))
        # A whole number is checked to the nearest unit, which would fail 1200 (2 s.f.) for 1234.
        if precision.is_coarse or (0 < precision.figures < digits and not number.value % 10):
            if precision.figures > 1 and not precision.is_coarse:
                return to_figures(claim, precision.figures)
            raise NotationError("it is rounded to tens or more")
        holds = figure.holds(said) if figure else False
        if holds is None and precision.is_directed:
            raise NotationError("it is not rounded to the nearest value")
        places = precision.figures - digits if precision.figures else precision.places
        if (
            figure
            and holds
            and not figure.holds(said._replace(right=number._replace(places=max(places, number.places or 0))))
        ):
            names.blemish = "it has fewer digits than it says"
    return replace(claim, readings=readings)


def _about(statement: Statement) -> Statement:
    return statement._replace(sign="≈") if isinstance(statement, Comparison) and statement.sign == "=" else statement
