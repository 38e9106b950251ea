"""Sorts the words that are no clause: into remarks, reasons, theorems in general words, and what we couldn't read."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.language.geometry.margins import number_of
from prooftrail.adapters.language.geometry.words import RELATIONS
from prooftrail.adapters.language.numerals import ORDINALS, VALUES, in_digits
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, Token, Tokens, at, has, spell, split
from prooftrail.adapters.language.vocabulary import roles_in

Sort: TypeAlias = Literal["remark", "reason", "theorem", "unread"]
Stance: TypeAlias = Literal["plain", "cited", "inferred", "concluded"]
"""Words are cited in brackets or after "because". After "so" they are concluded, or inferred if a claim follows."""

PLANS = ("find", "prove", "look", "do")
_VERBS = RELATIONS | {"is", "has", "bisects", "bisected", "meets", "touches", "through", "share", "total", "equal"}
_VERBS |= {"VERB", "divides", "SAME", "subtends", "which is", "form", "made of", "LAYOUT", "matches"}
_NO_TERMS = _VERBS - {"equal", "bisects"} | {
    "of",
    "to",
    "on",
    "in",
    "at",
    "between",
    "a",
    "filler",
    "they",
    "each other",
}
_NO_TERMS |= {"PLAIN", "in two", "product", "mean", "/", "-", "+", "point", "region", "of the way"}
_OF_ANGLE_PAIRS = ("PAIR", "base", "TERM", "subtends", "common", "PLAIN", "SEAT", "⌒", "chord")
_OF_LAYOUT = {"LAYOUT", "region", "made of", "into", "divides", "NAME", "△", "polygon", "line", "point", "side", "⊙"}
_OF_LAYOUT |= {"is", "they", "PLAIN", "a", "of", "in", "on", "to", "at", "from", "by", "and", ","}
_MEASURED = ("SIZE", "∠", "side", "altitude", "base")
_SMALL = ("one", "two", "three", "four")
"""In words they nearly always count something, and are no values."""
_NO_REASON = {"by", "from", "and", "in", "also", "with", "filler", "earlier", "that", "they", "since", "step"}
_NO_REASON |= {"equation", "end", "answer", "on", "to", *".,:()"}


class Reference(NamedTuple):
    number: int
    """-1 for the step before."""
    is_a_step: bool = False
    """It says "step", so it is no equation's label."""


def is_term(token: Token) -> bool:
    return token.kind in ("RULE", "TRIPLE", "given") or (
        token.kind in roles_in("figures") and token.kind not in _NO_TERMS
    )


def without_references(tokens: Tokens, *, is_a_note: bool = False) -> tuple[Tokens, list[Reference]]:
    """Takes out "step 3", "(1) and (ii)", "steps 1-3", and the numbers of "from 1 and 2"."""
    rest: list[Token] = []
    found: list[Reference] = []
    place, listing, is_a_step = 0, is_a_note and all(number_of(t) or t.kind in (",", "and") for t in tokens), False
    while place < len(tokens):
        token = tokens[place]
        size = 3 if (token.kind, at(tokens, place + 2).kind) == ("(", ")") else 1
        inside, after = tokens[place + size // 2], at(tokens, place + size)
        is_bare = after.kind not in ("°", "UNIT", "LETTER", "POWER", "·", "/", "=") and not is_term(after)
        if (number := number_of(inside)) and (size == 3 or token.kind == "LABEL" or (listing and is_bare)):
            is_range = found and at(tokens, place - 1).kind in ("-", "to") and is_a_step
            found += [Reference(n, is_a_step) for n in range(found[-1].number + 1 if is_range else number, number + 1)]
            listing, place = True, place + size
            continue
        opens = token.kind in ("step", "equation") or token.text.lower() in ("line", "lines")
        is_joint = token.kind in (",", "and", "-", "to", "in", "also", "#", "+", "(", ")")
        if token.kind == "previous":
            found.append(Reference(-1, True))
        elif (
            token.kind != "LABEL" and not (opens and after.kind in ("NUMBER", "(", "#")) and not (listing and is_joint)
        ):
            rest.append(token)
        is_a_step = token.kind != "equation" if opens else is_a_step
        listing, place = opens or token.kind == "from" or (listing and is_joint), place + 1
    return tuple(rest), found


def reason_in(tokens: Tokens, *, is_cited: bool) -> str | None:
    """The words of a reason, without the connectives at their ends. That of a plan is what it goes by."""
    if is_context(tokens):
        return None
    if has(tokens, {"do"}) and not is_cited and has(tokens, {"NUMBER", "LETTER", "side"}):
        return "algebra"
    if has(tokens, {"find", "prove"}):
        tokens = tokens[next((place for place, token in enumerate(tokens) if token.kind == "by"), 0) :]
    start, end = 0, len(tokens)
    while start < end and tokens[start].kind in ("by", "from", "and", "since", "also", ","):
        start += 1
    while start < end and tokens[end - 1].kind in _NO_REASON and tokens[end - 1].kind not in ("earlier", "equation"):
        end -= 1
    if all(token.kind in _NO_REASON for token in tokens[start:end]):
        return None
    return spell([_in_one_spelling(token) for token in tokens[start:end]])


def _in_one_spelling(token: Token) -> Token:
    if token.kind == "given" and token.text.lower() != "given":
        return token._replace(text="given")
    if token.kind in ("RULE", "TRIPLE") and token.value not in ("RULE", "in doubt"):
        text = token.text.replace(".", "").upper() if token.value == "test" else token.value
        return token._replace(kind="WORD", text=text)
    return token


def sort(tokens: Tokens, stance: Stance = "plain") -> Sort:
    words = [token for token in tokens if token.kind not in ("filler", "also", "earlier")]
    if _only_chooses_a_letter(words) or _only_tells_the_story(tokens):
        return "remark"
    if has(words, {"COMMAND", "CDL"}) or any(_is_in_a_formula(words, place) for place in range(len(words))):
        return "unread"
    if is_context(words) or not words or _is_layout(words):
        return "remark"
    is_plan = has(words[:3], PLANS) or (has(words, (*PLANS, "we")) and not has(words, _VERBS))
    digits = in_digits([token for token in words if token.value not in _SMALL])
    values = [digits[place].value for place in range(len(digits)) if _is_a_value(digits, place)]
    if stance == "cited":
        return _cited(words, values)
    if has(words, _VERBS - {"equal"}) or (has(words, {"equal"}) and not is_plan):
        return _stated(tokens, words, values, stance, is_plan=is_plan)
    if has(words, {"do"}):
        return "reason"
    if values and not (has(words, {"look"}) and is_plan):
        return "unread"
    if has(words, {"RULE", "given"}) or is_plan:
        return "reason" if has(words, {"RULE", "given"}) else "remark"
    if _names(words):
        return "reason" if has(words, {"common"}) else "remark" if has(words, {"counted"}) else "unread"
    if not any(map(is_term, words)):
        return "unread" if stance == "concluded" and words[0].kind == "a" else "remark"
    # "So a rectangle" is a claim, though it has no verb.
    leads_on = stance == "inferred" and (has(words, _OF_ANGLE_PAIRS) or tokens[0].kind == "filler")
    return "reason" if stance == "plain" or leads_on or is_generic(tokens[1:]) else "unread"


def _only_chooses_a_letter(words: Sequence[Token]) -> bool:
    """ "Let x = the measure of the missing angle". What x is, the lines that use it must show."""
    is_a_naming = [token.kind for token in words[:3]] in (["let", "LETTER", "="], ["let", "LETTER", "is"])
    plain = {"of", "in", "a", "PLAIN", "WORD", "△", "polygon", "SHAPE", *_MEASURED}
    return is_a_naming and has(words[3:], _MEASURED) and all(token.kind in plain for token in words[3:])


def _only_tells_the_story(tokens: Tokens) -> bool:
    """ "Let AB be the ladder and BC be the wall"."""
    parts = split(tokens[1:], {"and", ","}) if has(tokens[:1], {"let"}) else []
    return bool(parts) and all(
        [token.kind for token in part] == ["NAME", "is", "filler", "WORD"] and len(part[0].value) == 2 for part in parts
    )


def _is_layout(words: Sequence[Token]) -> bool:
    """Whether it only tells how the drawing is put together, as "ABCD is divided into five regions" does."""
    return (
        has(words, {"LAYOUT", "region", "made of", "into"})
        and all(
            token.kind in _OF_LAYOUT
            or token.value in (*VALUES, *ORDINALS)
            or (
                is_term(token)
                and not has([token], RELATIONS | {"SIZE", "ALIKE"})
                and at(words, place + 1).kind == "NAME"
            )
            for place, token in enumerate(words)
        )
        and not (has(words, {"made of", "into"}) and len(_names(words)) > 2)
    )


def _cited(words: list[Token], values: list[str]) -> Sort:
    """A reason may have the numbers of its theorem, and name where it applies. Anything more is a claim."""
    is_a_move = has(words, {"do"}) or words[0].kind in OPERATORS
    if not is_a_move and not is_generic(words) and not set(values) <= {"90", "180", "360"}:
        return "unread"
    if not has(words, _VERBS):
        is_a_formula = has(words, OPERATORS - {"-"}) and bool(values or _names(words))
        return "unread" if is_a_formula and not is_a_move and not any(map(is_term, words)) else "reason"
    names = [words[place] for place in _names(words) if not _is_a_place(words, place)]
    return "reason" if not names or (has(words, _OF_ANGLE_PAIRS) and not has(names, {"LETTER"})) else "unread"


def _stated(tokens: Tokens, words: list[Token], values: list[str], stance: Stance, *, is_plan: bool) -> Sort:
    """For words with a verb."""
    # "The angles around E add up to 360°" only says where a theorem applies.
    is_a_total = set(values) in ({"180"}, {"360"}) and has(words[:3], {"∠", "sum"})
    if any(not (is_a_total and _is_a_place(words, place)) for place in _names(words)):
        return "unread"
    if not any(map(is_term, words)):
        return "unread" if values else "remark"
    if is_plan or is_generic(tokens) or _names(words) or (has(words[:2], {"RULE"}) and not values):
        return "theorem"
    first = next(token for token in tokens if token.kind != "also")
    is_pointed_at = first.kind in ("they", "earlier", "each", *_VERBS) or first.text.lower() in ("all", "both", "there")
    is_the_subject = at(words, 0).kind in ("△", "polygon", "diagonal", "chord", "line") and at(words, 1).kind in _VERBS
    is_pointed_at = is_pointed_at or (first.kind == "filler" and is_the_subject)
    # "So alternate angles are equal" quotes a theorem, wherever it stands.
    is_quoted = [first.kind, at(words, 1).kind] == ["PAIR", "∠"]
    return "unread" if (stance == "concluded" and not is_quoted) or is_pointed_at else "theorem"


def has_a_verb(tokens: Sequence[Token]) -> bool:
    return has(tokens, _VERBS - {"subtends", "form", "equal"})


def is_generic(tokens: Sequence[Token]) -> bool:
    """Whether words are about any figure, as "the diagonals of a kite" is, and "this is a kite" is not."""
    return (
        has(tokens, {"any", "if", "collinear"})
        or any(
            token.kind == "a"
            and any(map(is_term, tokens[place + 1 : place + 3]))
            and at(tokens, place - 1).kind in ("", "of", "in", "on", "to", "from", "by", "at", "and", "that", "bisects")
            for place, token in enumerate(tokens)
        )
        or any(
            token.kind == "a" and at(tokens, place - 1).value in ("around", "round", "about")
            for place, token in enumerate(tokens)
        )
    )


def is_a_books_number(reason: str) -> bool:
    """ "Theorem 6.2" means something only to a reader who has the book."""
    word, _, number = reason.lower().partition(" ")
    return word in ("theorem", "thm", "prop", "axiom", "property") and number.replace(".", "").isdecimal()


def may_frame(tokens: Tokens, stance: Stance) -> bool:
    """Whether the words may doubt, quote or suppose the claims beside them, as "Nothing tells us that" does."""
    if is_context(tokens) or has(tokens[:1], {"in"}) or tokens[0].value == "for":
        return is_generic(tokens) or (tokens[0].value == "for" and not has(tokens, {"NAME"}))
    if any(token.text.lower().endswith(("need", "want")) for token in tokens[-1:]):
        return True
    is_familiar = (
        has(tokens, (*PLANS, "RULE", "given")) or stance == "cited" or (stance != "plain" and any(map(is_term, tokens)))
    )
    return (
        has(tokens, {"WORD"})
        and not is_familiar
        and not _is_layout([t for t in tokens if t.kind != "filler"])
        and not is_generic(tokens)
    )


def is_context(tokens: Sequence[Token]) -> bool:
    """ "In the right triangles ABD and ACD"."""
    first, *rest = [token for token in tokens if token.kind not in ("a", "filler")] or [at(tokens, 0)]
    if [token.kind for token in rest[-2:]] in (["has", "side"], ["has", "∠"]):
        rest = rest[:-2]
    is_a_shape = (
        has([first, *rest[:1]], ("△", "polygon", "SHAPE", "⊙"))
        and is_term(first)
        and not has(rest, ("∠", "line", "side"))
    )
    opens = first.kind in ("in", "on", "given") or (first.value == "for" and any(map(is_term, rest))) or is_a_shape
    is_plain = all(
        is_term(t) or t.kind in ("NAME", "a", "filler", "and", ",", "with", "any", "counted") or t.value == "diagram"
        for t in rest
    )
    return (
        opens
        and bool(rest)
        and is_plain
        and not has(rest, {"RULE", "equal", "bisects", "ALIKE", "SIZE", "PAIR"})
        and (any(t.kind == "NAME" and len(t.value) != 2 for t in rest) or not is_a_shape)
    )


def _names(words: Sequence[Token]) -> list[int]:
    """The places of the figure's names and of unknowns."""
    return [
        place
        for place, token in enumerate(words)
        if token.kind in ("NAME", "LETTERS")
        or (token.kind == "LETTER" and token.value != "s")
        or (token.kind == "NUMBER" and at(words, place - 1).kind == "∠")
    ]


def _is_a_place(words: Sequence[Token], place: int) -> bool:
    """The name in "the angle sum of triangle ABC is 180" only says where a rule applies."""
    before = [token.value for token in words[:place][-3:]]
    return (
        words[place].kind == "NAME"
        and len(words[place].value) != 2
        and not {"of", "in", "to", "on", "at", "around"}.isdisjoint(before)
    )


def _is_a_value(words: Sequence[Token], place: int) -> bool:
    """A number that neither names nor counts something."""
    before, after = at(words, place - 1), at(words, place + 1)
    if words[place].kind not in ("NUMBER", "CUT_SHORT") or before.kind in ("∠", "counted", "FUNCTION"):
        return False
    counts = (
        is_term(after)
        or after.kind in ("counted", "PRECISION", "LETTER")
        or (after.text.endswith("s") and after.kind == "WORD")
    )
    counts = counts or (before.kind == "RULE" and after.kind != "°")
    return not counts and not (before.kind in ("and", ",") and has(words[:place], {"∠"}) and after.kind != "°")


def _is_in_a_formula(words: Sequence[Token], place: int) -> bool:
    """A sign beside a name or after a number. In "opp. sides = and ∥" it is only a word."""
    token, before, after = words[place], at(words, place - 1), at(words, place + 1)
    if token.kind not in RELATIONS or token.text[:1].isalpha():
        return False
    return (
        before.kind in ENDS_A_VALUE
        or after.kind in ("NAME", "LETTER")
        or (after.kind == "∠" and at(words, place + 2).kind == "NAME")
    )
