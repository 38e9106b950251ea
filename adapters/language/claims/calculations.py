"""Finds the calculations in a clause. Each side of a sign is read whole, up to the prose around it, or not at all."""

from collections.abc import Iterator, Set
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from prooftrail.adapters.language.building import Link
from prooftrail.adapters.language.claims import surroundings
from prooftrail.adapters.language.claims.labels import Fit, Label
from prooftrail.adapters.language.claims.quantities import GRAMMAR, Numbers, Quantities, parsed
from prooftrail.adapters.language.errors import Ambiguous, NotationError, NotUnderstood, OverLimit
from prooftrail.adapters.language.grammar import MAX_LENGTH, Node
from prooftrail.adapters.language.statements import Assert, Statement, Unread
from prooftrail.adapters.language.tokens import CLOSING, ENDS_A_VALUE, SIGNS, Tokens, at, has, partner
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import Expr


class Side(NamedTuple):
    value: Expr
    labels: tuple[Label, ...] = ()
    figure: Fraction | None = None
    """Where it is one number, that number, without its % or °."""
    is_marked: bool = False
    """It has a % or a °."""


class Equation(NamedTuple):
    """One link of a chain, which may be an inequality."""

    readings: tuple[Link, ...]
    left: Side
    right: Side
    bracket: Side | None = None
    """What follows the result in "0.25 (25%)", which may be a remark or a factor."""
    why_not_refuted: str = ""
    """Why it may have been meant another way, if it is false."""
    why_not_verified: str = ""
    """Why it doesn't settle what was written, if it is true."""
    in_prose: bool = False
    in_degrees: bool = False
    exactly: bool = False


class Rounding(NamedTuple):
    value: Expr
    result: Expr
    digits: int
    are_significant: bool
    """Otherwise they are decimal places, and -2 is the nearest hundred."""


Calculation: TypeAlias = Equation | Rounding


class Uncomputable(Unread):
    """A calculation that was followed, and has no one meaning or is too large."""


class Calculations:
    def __init__(self, tokens: Tokens, unknowns: Set[str]) -> None:
        """The `unknowns` are letters that the text uses for numbers, and so are no units."""
        self._quantities = Quantities(tokens, unknowns)
        self._exactly = any(token.value == "exactly" for token in tokens)
        self.statements = list(self._statements(self._quantities.tokens))
        """One for each sign."""
        is_read = all(type(statement) is not Unread for statement in self.statements)
        self.is_whole = self._quantities.is_whole and is_read and surroundings.is_covered(self._quantities.tokens)

    def _statements(self, tokens: Tokens) -> Iterator[Statement]:
        signs = [place for place, token in enumerate(tokens) if token.kind in SIGNS]
        is_rounding = has(tokens, {"PLACES", "FIGURES", "NEAREST"})
        for sign in signs[:1] if is_rounding else signs:
            start, end = (0, len(tokens)) if is_rounding else surroundings.extent(self._quantities, sign)
            span = tokens[start:end]
            try:
                if span[-1].end - span[0].start > MAX_LENGTH:
                    raise OverLimit(f"it is longer than {MAX_LENGTH} characters")
                yield Assert(span, self._rounding() if is_rounding else self._equation(start, sign, end))
            except (OverLimit, Ambiguous) as error:
                yield Uncomputable(span, str(error))
            except NotationError as error:
                yield Unread(span, str(error), tuple(error.at))

    def _rounding(self) -> Rounding:
        builder, tree = Numbers(self._quantities), GRAMMAR.parse(self._quantities.tokens, "rounding")
        *_, count, kind = next(tree.find_data("precision")).children
        value, result = (builder.expression(node) for node in tree.children if node.data != "precision")
        digits = kind.value if kind.kind == "NEAREST" else count.value
        if has(self._quantities.tokens, "%") or not digits.lstrip("-").isdecimal() or digits[2:]:
            raise Ambiguous("it isn't clear which digits are counted")
        return Rounding(value, result, int(digits), kind.kind == "FIGURES")

    def _equation(self, start: int, sign: int, end: int) -> Equation:
        tokens, builder = self._quantities.tokens, Numbers(self._quantities)
        left = tokens[start:sign]
        right, remark = _parted(tokens[sign + 1 : end], goes_on=at(tokens, end).kind in SIGNS)
        surroundings.refuse_other_notation(left, tokens[sign + 1 : end])
        if unknown := [token for token in tokens[start:end] if token.kind in ("LETTER", "LETTERS", "NAME", "PROSE")]:
            raise NotUnderstood(unknown)
        trees = [parsed(side) for side in (left, right)]
        chain = Tree("chain", [trees[0], tokens[sign], trees[1]])
        readings = tuple(links[0] for links in builder.readings(lambda: builder.links(chain)))
        first = readings[0][0]
        sides = _side(first.left, left, trees[0], builder), _side(first.right, right, trees[1], builder)
        bracket = None
        if remark:
            tree = parsed(remark[1:-1])
            bracket = _side(builder.value(Tree("chain", [tree])), remark[1:-1], tree, builder)
        around = surroundings.Surroundings(self._quantities, start, sign, end, sides[0].labels, sides[1].labels)
        around.refuse_ambiguity(bracket.labels if bracket else ())
        fits = not sides[0].labels or Fit(builder.labels, *trees).holds
        return Equation(
            readings,
            *sides,
            bracket=bracket,
            why_not_refuted=around.why_not_refuted(),
            why_not_verified=around.why_not_verified() if fits else "The numbers agree, and their labels don't.",
            in_prose=bool(self._quantities.words),
            in_degrees=has(tokens[start:end], "°"),
            exactly=self._exactly,
        )


def _parted(right: Tokens, *, goes_on: bool) -> tuple[Tokens, Tokens]:
    """A result, and the bracket after it, if that is set off by a space or has a word or a percentage in it."""
    end = len(right) - (at(right, len(right) - 1).kind == "COUNTED")
    start = partner(right, end - 1) if at(right, end - 1).kind in CLOSING - {"}"} and not goes_on else None
    if not start or right[start - 1].kind not in ENDS_A_VALUE:
        return right, ()
    is_apart = right[start].gap and not (right[start].formula and right[start - 1].kind in CLOSING)
    if is_apart or has(right[start:], {"%", "COUNTED"}):
        return right[:start] + right[end:], right[start:end]
    return right, ()


def _side(value: Expr, tokens: Tokens, tree: Node, builder: Numbers) -> Side:
    labels = tuple(builder.labels[id(node)] for node in tree.iter_subtrees() if id(node) in builder.labels)
    bare = [token for token in tokens if token.kind not in ("COUNTED", "CURRENCY", "%", "°")]
    is_lone = [token.kind for token in bare] in (["NUMBER"], ["-", "NUMBER"])
    figure = Fraction("".join(token.value for token in bare).replace(",", "")) if is_lone else None
    return Side(value, labels, figure, has(tokens, "%°"))
