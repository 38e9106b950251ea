"""One clause, parsed whole, to what it claims."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from prooftrail.adapters.language.errors import NotationError, NotUnderstood
from prooftrail.adapters.language.geometry.negation import affirmed
from prooftrail.adapters.language.geometry.precision import Precision
from prooftrail.adapters.language.grammar import Grammar, Node
from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.tokens import NOTHING, SIGNS, Token, Tokens, has, outside_brackets, spell, split
from prooftrail.adapters.language.trees import Tree

GRAMMAR = Grammar("geometry", starts=("chain", "comparison", "relation", "subjects"))

CORNERS = {"pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8, "nonagon": 9, "decagon": 10, "dodecagon": 12}

_AS_SIGNS = {"is": "=", "≅": "=", "∼": "≈", "equal": "="}
_NEVER_IN_A_RELATION = SIGNS - {"="} | frozenset("+-·/°√")
_DETERMINERS = ("this", "these", "those", "our")
_AFTER_A_DETERMINER = ("△", "polygon", "SHAPE", "⊙", "right", "isosceles", "equilateral", "PLAIN")
_VERBS = ("=", "total", "has", "divides")
_COLLECTIVE = {"alike", "equal", "total", "placed", "collinear", "cyclic", "meet", "bisect_each_other", "share"}
_COLLECTIVE |= {"straight_line", "form_a_line", "form_a_corner", "equidistant", "same_size", "concurrent"}
_COLLECTIVE |= {"made_of", "splits", "across"}


class Thing(NamedTuple):
    """A part of the figure, as it was named: "the isosceles triangle ABC". Without a name, the context must give it."""

    name: str
    kind: str = ""
    qualities: tuple[str, ...] = ()
    of: "Thing | None" = None


class Predication(NamedTuple):
    """ "D is the midpoint of BC". `word` is the name of its rule in the grammar."""

    word: str
    subjects: tuple[Thing, ...]
    objects: tuple[Thing | str | None, ...] = ()
    text: str = ""
    has_a_sign: bool = False
    """It is written with one, such as ≅, and not in words."""
    is_denied: bool = False


class Chain(NamedTuple):
    """ "AB = 2 + 3 = 5", or a value by itself."""

    tree: Node
    tokens: Tokens
    precision: Precision | None = None
    carried: int = 0
    """How many of its sides stood in an earlier clause, which it carries on."""

    @property
    def sides(self) -> list[Tokens]:
        return split(self.tokens, SIGNS)

    @property
    def is_a_value(self) -> bool:
        return len(self.tree.children) == 1


class BareValue(NamedTuple):
    """A value that stands for what the problem asks."""

    value: Chain
    is_labelled: bool


class Formal(NamedTuple):
    """A statement in CDL."""

    text: str


class Either(NamedTuple):
    options: tuple[tuple["Clause", ...], ...]
    text: str


Clause: TypeAlias = Predication | Chain | BareValue | Formal | Either


def parse_clause(tokens: Sequence[Token]) -> list[Clause]:
    """A clause about several things gives one for each. Raises `NotUnderstood` where it stops."""
    if [token.kind for token in tokens] == ["CDL"]:
        return [Formal(tokens[0].value)]
    if plain := affirmed(tokens):
        return _denied(parse_clause(plain), tokens)
    points_at = {a for a, b in pairwise(tokens) if a.text.lower() in _DETERMINERS and b.kind in _AFTER_A_DETERMINER}
    words = in_digits([t for t in tokens if t.kind not in ("filler", "each", "either") and t not in points_at])
    for count, noun, after in zip(tokens, tokens[1:], [*tokens[2:], NOTHING], strict=False):
        if count.text.lower().endswith("two") and noun.kind in ("side", "∠") and after.kind in ("of", "in"):
            raise NotationError("it doesn't say which two")
        if (count.kind, noun.value) == ("side", "opposite") and after.kind in ("filler", "∠", "NAME"):
            raise NotUnderstood(tokens[tokens.index(noun) :])
    if any([token.text.lower() for token in side] == ["one"] for side in split(words, {"is", "="})[:-1]):
        raise NotationError("it doesn't say which one")
    words = _as_a_range(words)
    stops = []
    if not has(words, _NEVER_IN_A_RELATION) and (not has(words, "=") or has(words, {"ALIKE"})):
        try:
            relations = _relations(GRAMMAR.parse(words, "relation"), spell(tokens))
            return [each._replace(has_a_sign=has(words, "≅∼")) for each in relations]
        except NotUnderstood as error:
            stops.append(error)
    signed = tuple(token.becomes(_AS_SIGNS[token.kind]) if token.kind in _AS_SIGNS else token for token in words)
    try:
        tree = GRAMMAR.parse(signed, "comparison")
        if tree.data == "all_being" and not {"each", "all", "both"}.intersection(spell(tokens).lower().split()):
            raise NotUnderstood(signed[-1:])
        return list(_chains(tree, signed))
    except NotUnderstood as error:
        raise min([error, *stops], key=lambda stop: len(stop.at)) from None


def _as_a_range(words: Tokens) -> Tokens:
    """ "AC is between 2 and 8" as 2 < AC < 8."""
    subject, *rest = split(words, {"is"})
    ends = split(rest[0][1:], {"and"}) if len(rest) == 1 and has(rest[0][:1], {"between"}) else []
    if len(ends) != 2 or not all(has(end, {"NUMBER"}) and not has(end, {"∠"}) for end in ends):
        return words
    less = Token("<", "<", "<")
    return (*ends[0], less, subject[0]._replace(gap=1), *subject[1:], less, *ends[1]) if subject else words


def _denied(clauses: list[Clause], tokens: Sequence[Token]) -> list[Clause]:
    """In "is not acute and equal to ∠B", the "not" may reach the second description or stop short of it."""
    relations = [each for each in clauses if isinstance(each, Predication)]
    if relations and (len({each.word for each in relations}) == 1 or any(token.value == "nor" for token in tokens)):
        return [each._replace(text=spell(tokens), is_denied=not each.is_denied) for each in relations]
    chains = [each for each in clauses if isinstance(each, Chain) and len(each.tree.children) == 3]
    if len(chains) != len(clauses) or any(each.tree.children[1].kind != "=" for each in chains):
        raise NotUnderstood([token for token in tokens if token.kind == "hedge"])
    verb = next(token for token in tokens if token.kind in ("is", *_VERBS, *_AS_SIGNS))
    sign, said = verb.becomes("≠"), tuple(token.becomes("≠") if token is verb else token for token in tokens)
    return [Chain(Tree("chain", [each.tree.children[0], sign, each.tree.children[2]]), said) for each in chains]


def is_expression(tokens: Sequence[Token]) -> bool:
    with suppress(NotationError):
        return len(GRAMMAR.parse([token for token in tokens if token.kind != "filler"]).children) == 1
    return False


def things_in(tokens: Sequence[Token]) -> list[Thing]:
    """Empty unless the tokens are a list of things and nothing else."""
    with suppress(NotationError):
        return things(GRAMMAR.parse([token for token in tokens if token.kind not in ("filler", "a")], "subjects"))
    return []


def figures_in(tokens: Sequence[Token]) -> Iterator[Thing]:
    """The things that words name with their kind, such as "isosceles triangle ABC"."""
    for place in (place for place, token in enumerate(tokens) if token.kind == "NAME"):
        tries = (things_in(tokens[start : place + 1]) for start in range(max(0, place - 3), place))
        yield from next((found for found in tries if len(found) == 1 and found[0].name), ())


def things(node: Node) -> list[Thing]:
    """In "angles ABD and ACD", the kind is that of both."""
    if isinstance(node, Thing) or node.data not in ("things", "subjects", "listed"):
        return [thing(node)]
    found = [thing(child) for child in node.children]
    if found[1:] and not all(each.name for each in found):
        raise NotationError("it lists things that have no names")
    if len({len(each.name.rstrip("'")) for each in found if each.name.isalpha()}) > 1 and found[0].kind != "∠":
        raise NotationError("it lists things of different kinds")
    for place, (before, each) in enumerate(pairwise(found), 1):
        if not each.kind and (len(each.name) == len(before.name) or found[place - 1].kind == "∠"):
            found[place] = each._replace(kind=found[place - 1].kind, qualities=found[place - 1].qualities)
    return found


def thing(node: Node | Thing) -> Thing:
    if isinstance(node, Thing):
        return node
    match node.data, node.children:
        case "bare", [name]:
            return Thing(name.value)
        case "owner", [whole, name]:
            return Thing(name.value, whole.children[0].value)
        case "sector_on", [arc]:
            return Thing("", "sector", of=thing(arc))
    qualities, kind, *rest = node.children
    word, said = kind.children[0], tuple(token.value for token in qualities.children)
    if word.value != word.kind == "⊙":
        return Thing(word.value, "⊙")
    if word.value != word.kind == "⌒":
        word, said = word.becomes("⌒"), (*said, word.value)
    if node.data == "figure" and rest[0].kind == "NUMBER" and word.kind in ("side", "base", "altitude", "hypotenuse"):
        raise NotationError(f"{word.text} {rest[0].text} names nothing")
    if node.data == "unnamed":
        said += (word.text.lower(),) * (word.text.lower() in CORNERS)
        return Thing("", word.value, said, thing(rest[0]) if rest and rest[0] else None)
    return Thing(rest[0].value, word.value, said, thing(rest[1]) if rest[1] else None)


def _relations(tree: Node, text: str) -> Iterator[Predication]:
    if tree.data == "midpoint_first":
        yield Predication("midpoint", (thing(tree.children[1]),), (thing(tree.children[0]),), text)
        return
    if tree.data == "extreme_first":
        sign, whole, part = tree.children
        yield Predication("extreme", (thing(part),), (sign.value, whole and thing(whole)), text)
        return
    if tree.data == "corner_first":
        yield Predication("square_corner", (thing(tree.children[0]),), (), text)
        return
    if tree.data == "bisectors_meet":
        for angle in things(tree.children[0]):
            line = Thing(angle.name[len(angle.name) // 2 :][:1] + thing(tree.children[1]).name, "line")
            yield Predication("bisects", (line,), (angle,), text)
        return
    if tree.data == "related":
        named = [thing(node) for node in tree.children[::2]]
        for (one, other), sign in zip(pairwise(named), tree.children[1::2], strict=True):
            yield Predication("alike_to", (one,), (sign.children[0].value, other, None), text)
        return
    subjects = things(tree.children[0])
    said = [each for node in tree.children[1:] for each in (node.children if node.data == "being" else [node])]
    for node in said:
        objects = [_object(child) for child in node.children]
        if node.data == "unequal":
            yield Predication("equal", tuple(subjects), (), text, is_denied=True)
        elif node.data in _COLLECTIVE:
            lists = [each if isinstance(each, list) else [each] for each in objects]
            yield Predication(node.data, tuple(subjects), tuple(each for one in lists for each in one), text)
        else:
            yield from (Predication(node.data, (one,), tuple(rest), text) for one, *rest in _paired(subjects, objects))


def _object(child: Any) -> Any:
    if child is None or isinstance(child, Token):
        return child and child.value
    if child.data == "pieces":
        return " ".join(token.value for token in child.scan_values(lambda token: token is not None))
    return child.children[0].value if child.data in ("relates", "seat") else things(child)


def _paired(subjects: list[Thing], objects: list[Any]) -> Iterator[list[Any]]:
    """ "D and E are the midpoints of AB and BC" pairs them off, and "O is the midpoint of AC and BD" doesn't."""
    columns = [subjects, *(each if isinstance(each, list) else [each] for each in objects)]
    if len(sizes := {len(column) for column in columns} - {1}) > 1:
        raise NotationError("its lists are of different lengths")
    for place in range(max(sizes, default=1)):
        yield [column[place % len(column)] for column in columns]


def _chains(tree: Node, tokens: Tokens) -> Iterator[Chain]:
    first, *rest = tree.children
    if tree.data == "chain":
        yield Chain(tree, tokens)
        return
    verb = next(tokens[place] for place in outside_brackets(tokens) if tokens[place].kind in _VERBS)
    equals, said = verb.becomes("="), tuple(token.becomes("=") if token is verb else token for token in tokens)
    if tree.data == "totalling":
        yield Chain(_chain(Tree("sum_of", [first]), equals, rest[0].children), said)
    elif tree.data == "having" and first.data == "unnamed" and first.children[1].data == "part":
        # "Each angle of ABCDE has measure 108°".
        is_plain = rest[0].children[0].value in ("measure", "length")
        left = Tree("each", [first]) if is_plain else Tree("size", [rest[0], first, None])
        yield Chain(_chain(left, equals, rest[1].children), said)
    elif tree.data == "having":
        yield Chain(_chain(Tree("size", [rest[0], first, None]), equals, rest[1].children), said)
    elif tree.data == "having_sides":
        yield Chain(_chain(Tree("common_side", [first]), equals, rest[-1].children), said)
    elif not verb.text[:1].isalpha():
        raise NotationError("it sets a list equal to something")
    elif tree.data == "being_in_ratio":
        yield Chain(_chain(Tree("in_ratio", [first, rest[0]]), equals, rest[1].children), said)
    elif tree.data == "dividing":
        yield Chain(_chain(Tree("division", [first, rest[0]]), equals, rest[1].children), said)
    elif tree.data == "along":
        yield Chain(_chain(Tree("way", [first, *rest[1:]]), equals, rest[:1]), said)
    elif tree.data == "all_being":
        yield Chain(_chain(Tree("each", [first]), equals, rest[0].children), said)
    elif tree.data in ("having_parts", "parts_being"):
        yield from (Chain(_chain(left, equals, [value]), said) for left, value in _parts(tree))
    else:
        yield from (Chain(_chain(left, equals, right), said) for left, right in _each_of(tree))


def _parts(tree: Node) -> Iterator[tuple[Node, Node]]:
    """For "△ABC has a base of 9 and a height of 4", each part with its value. Only a figure can tell which it is."""
    first, *rest = tree.children
    shape, dimensions = (
        (first, [each.children for each in rest])
        if tree.data == "having_parts"
        else (rest[0] or Thing("", "they"), [[first, *rest[1:]]])
    )
    said = [
        (word.children[0].value, value) for word, *values in dimensions for value in values if isinstance(value, Tree)
    ]
    if [word for word, _ in said] == ["side"]:
        yield Tree("common_side", [shape]), said[0][1]
    else:
        yield from ((Tree("part", [shape, said, place]), value) for place, (_, value) in enumerate(said))


def _each_of(tree: Node) -> Iterator[tuple[Node, list[Any]]]:
    """For "AB and AC are 5", "… are 5 and 6" and "the areas of … are equal", the two sides of each equation."""
    several, *values = tree.children
    aspect = next((each for each in several.children if each.data == "aspect"), None)
    subjects = next(things(each) for each in several.children if each is not aspect)
    sizes: list[Node] = [Tree("size", [aspect, one, None]) if aspect else Tree("quantity", [one]) for one in subjects]
    if tree.data == "each_being":
        yield from ((size, values[0].children) for size in sizes)
    elif tree.data == "all_equal":
        yield from ((one, [Tree("ratio", [other])]) for one, other in pairwise(sizes))
    elif len(sizes) != len(values):
        raise NotationError("its lists are of different lengths")
    else:
        yield from ((size, [value]) for size, value in zip(sizes, values, strict=True))


def _chain(left: Node, sign: Token, rest: list[Any]) -> Node:
    return Tree("chain", [Tree("ratio", [left]), sign, *rest])
