"""What a description may stand for in a chain: "its area", "the two small squares", "the longer leg".

These are guesses, narrowed by the words and by what the paper last spoke of. They never refute a line.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby, permutations
from typing import Any

from prooftrail.adapters.geometry.problem.propositions import Relation
from prooftrail.adapters.geometry.reading import parts
from prooftrail.adapters.geometry.reading.figure_names import SHAPES, FigureNames, measures_of, turns
from prooftrail.adapters.geometry.reading.things import name_as, named
from prooftrail.adapters.language.geometry.clauses import CORNERS, Chain, Thing, thing, things
from prooftrail.adapters.language.geometry.words import Scope, tagged
from prooftrail.adapters.language.grammar import Node
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.language.tokens import OPERATORS, Token, Tokens, has, split
from prooftrail.adapters.language.trees import Tree
from prooftrail.adapters.maths.expressions import Measure

_WHOLES = ("△", "polygon", "SHAPE", "they")
_QUALITIES = {"right": "RightTriangle", "isosceles": "IsoscelesTriangle", "equilateral": "EquilateralTriangle"}
_CORNERS = {"triangle": 3, "quadrilateral": 4, **CORNERS}
_OF_PARTS = {
    "filler",
    "of",
    "in",
    "they",
    "each",
    "PLAIN",
    "EXTREME",
    "∠",
    "side",
    "base",
    "hypotenuse",
    "right",
    "△",
    "between",
}


def meanings(chain: Chain, names: FigureNames) -> Iterator[list[Chain]]:
    """Each is the chain with names for its description, once for each thing that it is said of."""
    if not names.scene.figure or not names.checks_presumptions or chain.is_a_value:
        return
    subject = chain.tree.children[0].children[0]
    if subject.data == "sought":
        for other in (node for node in chain.tree.find_data("sought") if node is not subject):
            if len(options := list(_quantities(_words(other), names))) != 1:
                return
            chain = chain._replace(tree=_replaced(chain.tree, other, options[0]))
        yield from ([each] for each in _described(chain, _words(subject), names))
    elif subject.data == "in_ratio" and len(chain.tree.children[2].children) == 3:
        # "Its sides are in the ratio 3:4:5" needn't list them in any order.
        said = [each for one in things(subject.children[1]) for each in named(one, copy(names), several=True)]
        for order in permutations(said) if len(said) == 3 and not subject.children[0] else ():
            ratio: Node = Tree("ratio", [Tree("quantity", [each]) for each in order])
            yield [chain._replace(tree=Tree("chain", [ratio, *chain.tree.children[1:]]))]
    elif subject.data == "general" and subject.children[0].value in ("area", "perimeter"):
        for (shape,) in _shapes(Thing("", "they"), names, several=False)[:1]:
            yield [_with_subject(chain, _size(subject.children[0], shape))]
    elif subject.data == "general" and subject.children[0].kind in ("side", "hypotenuse"):
        yield from ([each] for each in _described(chain, chain.sides[0], names))
    elif subject.data == "part" and isinstance(subject.children[0], Thing) and not subject.children[0].name:
        # "…, whose legs are 6 and 3".
        for (shape,) in _shapes(Thing("", "they"), names, several=False):
            yield [_with_subject(chain, _replaced(subject, subject.children[0], shape))]
    elif vague := [node for node in subject.iter_subtrees() if node.data == "unnamed"][:1]:
        noun = vague[0].children[1].children[0]
        several = noun.text.lower().endswith(("s", "these", "they", "them")) and noun.value != "Rhombus"
        for group in _shapes(thing(vague[0]), names, several=several) if noun.kind in _WHOLES else ():
            yield [_with_subject(chain, _replaced(subject, vague[0], shape)) for shape in group]


def singles_out(chain: Chain) -> bool:
    """Whether its subject is such as "the small triangle", which the shape that is sought may not be."""
    described = map(thing, chain.tree.children[0].find_data("unnamed"))
    return any(
        (each.kind == "△" or each.kind.istitle()) and {"larger", "smaller"}.intersection(each.qualities)
        for each in described
    )


def _words(description: Node) -> Tokens:
    return tagged(lex(description.children[0].text), Scope())


def _with_subject(chain: Chain, subject: Node) -> Chain:
    return chain._replace(tree=Tree("chain", [Tree("ratio", [subject]), *chain.tree.children[1:]]))


def _replaced(node: Any, old: Node | Thing, new: Thing | Node) -> Any:
    if node is old:
        return new
    return Tree(node.data, [_replaced(each, old, new) for each in node.children]) if isinstance(node, Tree) else node


def _size(word: Token, shape: Thing) -> Node:
    return Tree("size", [Tree("aspect", [word]), shape, None])


def _shapes(said: Thing, names: FigureNames, *, several: bool) -> list[list[Thing]]:
    """One group at most, of polygons with one area."""
    drawn = [name for name in names.polygons() if name == min(turns(name)) and _is_a(name, said, names)]
    spoken = [*names.focus, *(name_as("polygon", each, names) or "" for each in names.subjects)]
    recent = [name for each in reversed(spoken) for name in drawn if set(name) == set(each)]
    recent = list(dict.fromkeys(recent))

    def area(name: str) -> float:
        figure = names.scene.figure
        return round((figure and figure.value(Measure(f"AreaOf{SHAPES[len(name)]}", name))) or 0.0, 5)

    groups = [list(group) for _, group in groupby(sorted(drawn, key=area), key=area)]
    if several:
        groups = [group for group in groups if group[1:]]
    if {"larger", "smaller"}.intersection(said.qualities):
        groups = [[name] for name in sorted(recent[:2], key=area)] if recent[1:] and not several else groups
        found = groups[-1:] if "larger" in said.qualities else groups[:1]
    elif several:
        found = [recent[:2]] if recent[1:] and area(recent[0]) == area(recent[1]) else groups[:1]
    else:
        found = [recent[:1]] if recent else groups if len(groups) == 1 else []
    return [[Thing(name, "polygon") for name in group[: None if several else 1]] for group in found]


def _is_a(name: str, said: Thing, names: FigureNames) -> bool:
    figure, is_special = names.scene.figure, said.kind[0].isupper()
    sizes = (3,) if said.kind == "△" else (3, 4) if said.kind == "they" else (4,)
    kinds = [_QUALITIES[each] for each in said.qualities if each in _QUALITIES] + [said.kind] * is_special
    if not figure or len(name) not in sizes or not set(said.qualities) <= {*_QUALITIES, "larger", "smaller", "PLAIN"}:
        return False
    return all(
        kind.endswith("Triangle") == (len(name) == 3)
        and any(figure.holds(Relation(kind, turn)) for turn in turns(name))
        for kind in kinds
    )


def _described(chain: Chain, words: Tokens, names: FigureNames) -> Iterator[Chain]:
    """The subject is a run of words, such as "the ratio of their areas"."""
    options = list(_quantities(words, names))
    _, value, *rest = chain.sides
    is_named = bool(rest) and has(value, {"NAME"}) and not has(value, {"NUMBER"})
    # One of several parts would fit many a wrong value, but seldom a wrong calculation.
    is_worked = has(value[1:], OPERATORS - {"/", "√"}) or (has(value[:1], {"√"}) and bool(rest))
    if len(options) == 1 or is_named or is_worked or words[0].value == "one" or has(words, {"ratio"}):
        yield from (_with_subject(chain, option) for option in options)
    if is_named and not options and _is_of_a_kind(words, value):
        # The words only bring in the name.
        tokens = chain.tokens[len(chain.sides[0]) + 1 :]
        yield chain._replace(tree=Tree("chain", chain.tree.children[2:]), tokens=tokens)


def _is_of_a_kind(words: Tokens, value: Tokens) -> bool:
    def kind(tokens: Tokens) -> tuple[bool, bool, bool]:
        is_an_area = has(tokens, {"[", "POWER"}) or any(token.value == "area" for token in tokens)
        return is_an_area, has(tokens, {"∠", "⌒"}), has(tokens, {"ratio", "/", ":"})

    return kind(words) == kind(value) and not has(words, {"PLAIN", "EXTREME", "hypotenuse", "sum"})


def _quantities(words: Tokens, names: FigureNames) -> Iterator[Node]:
    said = {token.value for token in words}
    if has(words, {"sum"}):
        # "The sum of the angles of a pentagon".
        corners = _CORNERS.get(words[-1].text.lower())
        if corners and has(words, "∠") and has(words[-4:], {"a"}) and "exterior" not in said:
            yield Tree("number", [Token("NUMBER", str(180 * (corners - 2)))])
    elif has(words, {"ratio"}):
        pair: list[Any] = [Thing(name, "polygon") for name in names.focus[-2:]]
        sizes: list[Any] = [token for token in words if token.value in ("area", "perimeter")]
        if sizes and len(pair) == 2:
            yield from (Tree("in_ratio", [Tree("aspect", sizes), Tree("things", each)]) for each in (pair, pair[::-1]))
        elif has(words, {"side"}) and "corresponding" in said:
            yield Tree("scale", [])
    elif "opposite" in said:
        yield from _opposite(words, names)
    elif all(token.kind in _OF_PARTS or token.value in ("one", "length", "measure") for token in words):
        yield from (Tree("quantity", [each]) for each in _parts(words, names))


def _opposite(words: Tokens, names: FigureNames) -> Iterator[Node]:
    """ "The side opposite ∠A", "… the 30° angle" or "… the right angle"."""
    head, tail = split(words, {"TERM"})[0], words[-1]
    shapes, figure = _shapes(Thing("", "△"), names, several=False), names.scene.figure
    size = "90°" if tail.kind == "right angle" else tail.value
    for turn in turns(shapes[0][0].name) if shapes and figure and has(head, {"side"}) else ():
        angle = names.angle(turn)
        if tail.value in (turn[1], turn, turn[::-1]) or size == f"{round((figure and figure.value(angle)) or 0, 4):g}°":
            yield Tree("quantity", [Thing(turn[::2], "line")])


def _parts(words: Tokens, names: FigureNames) -> Sequence[Thing]:
    """The sides or the angles of the polygon in hand that the words fit."""
    nouns = [token.value for token in words if token.kind in ("∠", "side", "hypotenuse")]
    said, figure = {token.value for token in words}, names.scene.figure
    if not nouns and not has(words, {"PLAIN"}):
        return names.subjects if len(names.subjects) == 1 else ()
    shapes = _shapes(Thing("", "△" if has(words, "△") else "they"), names, several=False)
    if not figure or not shapes or len(nouns) > 1 or "base" in said:
        return ()
    corners = turns(names.polygon(shapes[0][0].name))
    found = [each for word in nouns or ("∠", "side") for each in parts.called(names, figure, corners, word)]
    found.sort(key=lambda each: figure.value(each) or 0.0)
    if "other" in said:
        found = [each for each in found if not _is_given(each, names)]
    found = found[:1] if said & {"smaller", "<"} else found[-1:] if said & {"larger", ">"} else found
    if "between" in said:
        # "The angle between them" only takes up a given.
        found = [each for each in found if _is_given(each, names)]
    return [Thing(each.points, "∠" if each.kind == "MeasureOfAngle" else "line") for each in found]


def _is_given(measure: Measure, names: FigureNames) -> bool:
    canonical = names.construction.canonical
    return canonical(measure) in map(canonical, measures_of(names.scene.givens))
