"""Sorts the words that are no clause: into remarks, reasons, theorems in general words, and what we couldn't read."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from prooftrail.adapters.language.geometry.layout import number_of
from prooftrail.adapters.language.geometry.words import RELATIONS
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, Token, Tokens, at, has, spell
from prooftrail.adapters.language.vocabulary import roles_in

Sort: TypeAlias = Literal["remark", "reason", "theorem", "unread"]

PLANS = ("find", "prove", "look", "do")
_VERBS = RELATIONS | {"is", "has", "bisects", "bisected", "meets", "touches", "through", "share", "total", "equal"}
_VERBS |= {"VERB", "subtends", "which is", "form"}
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
_NO_TERMS |= {"PLAIN", "/", "-", "+", "point"}
_OF_ANGLE_PAIRS = ("PAIR", "base", "TERM", "subtends", "common", "PLAIN", "SEAT", "⌒", "chord")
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
    if token.kind in ("RULE", "TRIPLE") and token.value != "RULE":
        text = token.text.replace(".", "").upper() if token.value == "test" else token.value
        return token._replace(kind="WORD", text=text)
    return token


def sort(tokens: Tokens, *, is_cited: bool, is_concluded: bool = False) -> Sort:
    """Words are cited in brackets or after "by" or "because", and concluded after "so"."""
    words = [token for token in tokens if token.kind not in ("filler", "also", "earlier")]
    if has(words, {"COMMAND", "CDL"}) or any(_is_in_a_formula(words, place) for place in range(len(words))):
        return "unread"
    is_plan = has(words[:3], PLANS) or (has(words, (*PLANS, "we")) and not has(words, _VERBS))
    is_rule, has_verb = (
        any(map(is_term, words)),
        has(words, _VERBS - {"equal"}) or (has(words, {"equal"}) and not is_plan),
    )
    values = [place for place in range(len(words)) if _is_a_value(words, place)]
    if has_verb and not is_context(words):
        names = [words[place] for place in _names(words) if not (is_cited and _is_a_place(words, place))]
        if names:
            is_of_angles = is_cited and has(words, _OF_ANGLE_PAIRS) and not has(names, {"LETTER"})
            return "reason" if is_of_angles else "unread"
        if is_cited:
            return "reason"
        if words[0].kind in ("is", "has", "bisects", "=") and is_rule:
            return "unread"
        if not is_rule:
            return "unread" if values else "remark"
        return "unread" if _is_particular(tokens, is_concluded) and not is_plan else "theorem"
    if is_cited and values and not is_rule and not has(words, {"do", "WORD", *OPERATORS}):
        return "unread"
    if has(words, {"do"}) or (is_cited and (is_rule or not has(words, OPERATORS) or words[0].kind in OPERATORS)):
        return "reason"
    if values and not (has(words, {"RULE"}) or (has(words, {"look"}) and is_plan)):
        return "unread"
    if (has(words, {"find", "prove"}) and not has(words, {"RULE"})) or is_context(words):
        return "remark"
    if any(_names(words)) and not is_plan and not has(words, {"RULE", "given", "common"}):
        return "unread" if not has(words, {"counted"}) else "remark"
    return "reason" if is_rule and (not is_plan or has(words, {"RULE"})) else "remark"


def is_context(tokens: Sequence[Token]) -> bool:
    """ "In the right triangles ABD and ACD"."""
    first, *rest = [token for token in tokens if token.kind not in ("a", "filler")] or [at(tokens, 0)]
    if [token.kind for token in rest[-2:]] in (["has", "side"], ["has", "∠"]):
        rest = rest[:-2]
    is_a_shape = first.kind in ("△", "polygon", "⊙") and not has(rest, ("∠", "line", "side"))
    opens = first.kind in ("in", "on", "given") or first.value == "for" or is_a_shape
    is_plain = all(
        is_term(t) or t.kind in ("NAME", "a", "filler", "and", ",", "counted") or t.value == "diagram" for t in rest
    )
    return (
        opens
        and bool(rest)
        and is_plain
        and not has(rest, {"RULE", "equal", "bisects", "ALIKE", "SIZE", "PAIR"})
        and (has(rest, {"NAME"}) or not is_a_shape)
    )


def _names(words: Sequence[Token]) -> list[int]:
    """The places of the figure's names and of unknowns, from 1 so that `any` sees the first."""
    return [
        place - len(words)
        for place, token in enumerate(words)
        if token.kind in ("NAME", "LETTERS")
        or (token.kind == "LETTER" and token.value != "s")
        or (token.kind == "NUMBER" and at(words, place - 1).kind == "∠")
    ]


def _is_a_place(words: Sequence[Token], place: int) -> bool:
    """The name in "the angle sum of triangle ABC is 180" only says where a rule applies."""
    before = [token.kind for token in words[:place][-3:]]
    return (
        words[place].kind == "NAME"
        and len(words[place].value) != 2
        and not {"of", "in", "to", "on", "at"}.isdisjoint(before)
    )


def _is_a_value(words: Sequence[Token], place: int) -> bool:
    """A number that neither names nor counts something."""
    before, after = at(words, place - 1), at(words, place + 1)
    if words[place].kind not in ("NUMBER", "CUT_SHORT") or before.kind in ("∠", "counted", "RULE", "FUNCTION"):
        return False
    counts = is_term(after) or after.kind in ("counted", "PRECISION", "LETTER", "WORD")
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


def _is_particular(tokens: Tokens, is_concluded: bool) -> bool:
    """Whether a statement with no names is about this figure, and not about any."""
    is_indefinite = any(
        token.kind == "a" and any(map(is_term, tokens[n + 1 : n + 3])) and at(tokens, n - 1).kind != "is"
        for n, token in enumerate(tokens)
    )
    if is_indefinite or has(tokens, {"any", "if", "collinear"}):
        return False
    first = next(token for token in tokens if token.kind != "also")
    is_pointed_at = first.kind in ("they", "earlier", "which is", "each") or first.text.lower() in ("all", "both")
    return (
        is_concluded
        or is_pointed_at
        or (
            first.kind == "filler"
            and at(tokens, 1).kind in ("△", "polygon", "line", "∠")
            and at(tokens, 2).kind == "is"
        )
    )
