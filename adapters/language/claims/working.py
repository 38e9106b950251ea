"""The lines of working in a text: each chain of formulas, and the words that lead to it from the one before."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from typing import cast

from prooftrail.adapters.language.claims import framing, sides
from prooftrail.adapters.language.claims.layout import as_written
from prooftrail.adapters.language.claims.passages import CUES, Passage
from prooftrail.adapters.language.claims.reading import Sentence
from prooftrail.adapters.language.statements import Unread
from prooftrail.adapters.language.tokens import (
    CLOSING,
    ENDS_A_VALUE,
    OPENING,
    OPERATORS,
    SIGNS,
    WIDE,
    Token,
    Tokens,
    at,
    has,
    outside_brackets,
    split,
)
from prooftrail.adapters.language.units import UNITS
from prooftrail.adapters.maths.expressions import Expr, Sign, Var, leaves

_BREAKS = frozenset({",", ";", ":", "⇒", "⇔", "∴", "LABEL", "—", "?", "."})
_JOINTS = frozenset({"and", "or", "so", "if", "for", "where", "when", "with", "since", "thus", "then", "which"})
_BEFORE_A_FORMULA = frozenset({"LEAD_IN", "VERB", "CONJUNCTION", "IF", "OR", "SUBSTITUTES", "SUPPOSING", "SETS_UP"})
_ALSO_BEFORE = frozenset({"that", "given", "solve", "equation", "obtain", "find", "giving", "to", "as"})
_BRINGS_IN = SIGNS | {"WORD", "SEVERAL", "OTHER_ALGEBRA", "GIVEN", "ASKS", "≡", "∈", "|", "…", "?"}
_LONGEST_LEAD = 60
_LONGEST_RUN = 12
_LONGEST_LABEL = 3
# The bullet or the number of an item is in no sentence.
_ITEM = re.compile(r"\n[ \t]*(?:[-*•#]|\(?\w{1,3}[.)])\s")


class Side:
    def __init__(self, tokens: Tokens, functions: Set[str], letters: Set[str], *, is_whole: bool, label: bool) -> None:
        """Unless it `is_whole`, the prose beside it may be a part of it. A `label` such as "metres" came after it."""
        self.tokens, self._functions, self._letters, self._is_whole = tokens, functions, letters, is_whole
        self.label = label
        self.has_no_letter = not has(tokens, {"LETTER", "LETTERS", "NAME", "WORD"})

    @cached_property
    def readings(self) -> tuple[Expr, ...]:
        tokens = self.tokens
        if not has(tokens, {"FUNCTION"}):
            tokens = tuple(token for token in tokens if token.kind != "°")
        return sides.readings(tokens, self._functions, self._letters) if self._is_whole else ()

    @cached_property
    def unknowns(self) -> frozenset[str]:
        return frozenset(leaf.name for each in self.readings for leaf in leaves(each) if isinstance(leaf, Var))

    @property
    def is_number(self) -> bool:
        return self.has_no_letter and bool(self.readings)

    @property
    def is_letter(self) -> bool:
        return bool(self.readings) and isinstance(self.readings[0], Var)


class Lead:
    """What stands between two lines."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tuple(tokens)
        self.roles = {token.kind for token in sides.WORDS.tag(self.tokens[-_LONGEST_LEAD:])}
        words = [token.value for token in tokens if token.kind == "WORD"]
        self.is_empty = not words and self.roles.isdisjoint({"FOLLOWS", "NUMBER", "LETTER", "NAME"})
        is_another = words[-1:] in (["and"], ["solve"], ["solving"]) or words[-2:] == ["and", "then"]
        self.is_plain = self.roles.isdisjoint(_BRINGS_IN) and len(tokens) <= _LONGEST_LEAD and not is_another
        """It says no more than that the line before is worked on."""
        self.rewrites = not self.roles.isdisjoint({"REWRITES", "EXPANDS", "BOTH_SIDES"}) or has(tokens, "⇒⇔")
        self.infers = self.rewrites or "FOLLOWS" in self.roles
        self.may_change_a_value = "OPERATES" in self.roles and "BOTH_SIDES" not in self.roles
        """As "add 1" may."""
        self.may_rebind = frozenset() if self.is_plain else letters_in(tokens)
        """The letters that it may give another meaning."""


class Line:
    def __init__(self, tokens: Tokens, parts: Sequence[Side], lead: Lead, sentence: Sentence, place: int) -> None:
        self.tokens, self.sides, self.lead, self.sentence = tokens, parts, lead, sentence
        self.place = place
        """That of its sentence in the text."""
        self.signs = [cast(Sign, tokens[n].kind) for n in outside_brackets(tokens) if tokens[n].kind in SIGNS]
        self.is_equation = set(self.signs) <= {"=", "≈"}
        self.letters = letters_in(tokens)
        self.has_terms = has(tokens, {"NAME", "_", "("})
        self.before: Line | None = None
        self.after: Line | None = None
        self._opening = lead
        """The last words before it, past any lines that follow one another without a word."""
        self._previous: Line | None = None

    def follow(self, before: "Line") -> None:
        self.before, before.after = before, self
        self._opening = before._opening if self.lead.is_empty else self.lead
        is_another_root = before._is_solved and self._is_solved and self._starts_as(before)
        is_joined = [token.value for token in self.lead.tokens if token.kind != ","] in (["or"], ["and"])
        self._previous = (
            before._previous if is_another_root and is_joined else before if self._goes_on(before) else None
        )

    def _goes_on(self, before: "Line") -> bool:
        """Whether it is offered as the next form of the line before, and not as another of a list."""
        if not (self.lead.is_plain and self.is_equation and before.is_equation):
            return False
        if not self.sides[0].tokens:
            return not self.lead.tokens
        if self.lead.may_change_a_value and self._starts_as(before) and before.sides[0].is_letter:
            return False
        if self.lead.infers:
            return True
        if not self.lead.is_empty and self.lead.roles.isdisjoint({"OPERATES", "SUBSTITUTES"}):
            return False
        source = self.sentence.whole.source.text
        between = source[max(token.end for token in before.tokens) : self.tokens[0].start]
        is_listed = (before.place == self.place and has(self.lead.tokens, ",;")) or _ITEM.search(between)
        return not is_listed and self._shape != before._shape and "SEVERAL" not in self._opening.roles

    def _starts_as(self, other: "Line") -> bool:
        return [token.value for token in self.sides[0].tokens] == [token.value for token in other.sides[0].tokens]

    @property
    def _shape(self) -> list[str]:
        return [token.kind for side in self.sides[:2] for token in side.tokens if token.kind not in "+-"]

    @property
    def _is_solved(self) -> bool:
        return len(self.sides[0].tokens) == 1 and not self.sides[0].has_no_letter and self.sides[1].has_no_letter

    @cached_property
    def text(self) -> str:
        whole = self.sentence.whole
        return as_written(whole.within(self.tokens), whole.source.text)

    @cached_property
    def _ahead(self) -> Passage:
        """What comes before it in its sentence."""
        return Passage(tuple(token for token in _all_of(self.sentence) if token.start < self.tokens[0].start))

    @cached_property
    def _behind(self) -> Passage:
        end = max(token.end for token in self.tokens)
        return Passage(tuple(token for token in self.sentence.whole.tokens if token.start >= end and token.text))

    @property
    def is_whole_definition(self) -> bool:
        """Whether its sentence only gives letters their values, and so can't be false."""
        first = self
        while first.before and first.before.place == self.place:
            first = first.before
        line: Line | None = first
        while line and line.place == self.place:
            is_new = line.sides[0].is_letter and line.sides[0].unknowns.isdisjoint(line.sides[1].unknowns)
            if not (line.is_given and is_new and len(line.sides) == 2 and line.sides[1].readings):
                return False
            if not line._behind.tokens:
                return line.is_definition
            line = line.after
        return False

    @property
    def repeats_its_start(self) -> bool:
        """As in `x = 3 + 4` and then `x = 7`, or just `= 7`."""
        before = self._previous
        return before is not None and before is self.before and (not self.sides[0].tokens or self._starts_as(before))

    @property
    def rewrites(self) -> "Line | None":
        """The equation that it is said to follow from. With no word to say so, the lines must end in a solution."""
        before = self._previous
        if not before or "SUBSTITUTES" in self.lead.roles or not before._is_affirmed:
            return None
        last = self
        for _ in range(_LONGEST_RUN):
            last = last.after if last.after and last.after._previous is last and not last._is_solved else last
        is_said = self._opening.infers or "SUBSTITUTES" in self._opening.roles
        return before if is_said or last._is_solved else None

    @property
    def block_above(self) -> list["Line"]:
        """The last two lines before the words that opened this block, if they stood together as these do."""
        first = self
        for _ in range(_LONGEST_RUN):
            first = first.before if first.before and first.lead.is_empty else first
        last = first.before if first is not self else None
        return [last.before, last] if last and last.before and last.lead.is_empty else []

    @property
    def is_rewritten(self) -> bool:
        """Whether the words before it say that only algebra is being done."""
        if not self.sides[0].tokens:
            return True
        is_substituted = self.lead.is_empty and "SUBSTITUTES" in self._opening.roles
        return is_substituted or self._opening.rewrites

    @property
    def is_expansion(self) -> bool:
        return "EXPANDS" in self.lead.roles and self.lead.roles.isdisjoint({"BOTH_SIDES", "EQUATES"})

    @property
    def may_equate(self) -> bool:
        """Whether two expressions in it may be set equal, rather than worked out."""
        roles = self.lead.roles | {token.kind for token in sides.WORDS.tag(self._behind.tokens[:_LONGEST_LEAD])}
        is_explained = self._behind.has("QUALIFIER", "IF") or any(
            t.value in ("since", "because") for t in self._behind.tokens
        )
        return not self.lead.rewrites and (is_explained or not roles.isdisjoint({"EQUATES", "GIVEN"}))

    @property
    def _is_affirmed(self) -> bool:
        return not self._ahead.has("NEGATION", "OR") and not self._behind.opening("COMMENT", "NEGATION")

    @property
    def has_a_modulus(self) -> bool:
        carried = self.before.tokens if self.before and self.repeats_its_start else ()
        return has(carried + self.tokens, {"mod"})

    @cached_property
    def is_asserted(self) -> bool:
        """What is supposed or conditional must still be worked out rightly. What is quoted or rejected need not."""
        sentence, context = self.sentence, self.sentence.context
        if not (
            (self.has_a_modulus and not sentence.whole.has("SYSTEM")) or sentence.is_ordinary
        ) or framing.has_foreign_notation(sentence.whole):
            return False
        if {sentence.frame, context.frame} & {framing.REPORTED, framing.ASKED} or sentence.whole.denied:
            return False
        is_rejected = sentence.whole.has("ABSURD", "MISTAKE", "ROUGH") or self._behind.opening("COMMENT")
        return not is_rejected and not self._ahead.has("NEGATION") and not framing.is_question(sentence.whole)

    @property
    def is_plain_calculation(self) -> bool:
        """With numbers alone, a line may be a value on trial, or the absurdity that an argument ends in."""
        is_set_apart = bool(self.tokens[0].formula) and not self.sentence.frame and not self.sentence.context.frame
        is_tried = self._ahead.has("SUBSTITUTES", "DEMAND", "QUALIFIER") or "SUBSTITUTES" in self._opening.roles
        is_doubted = self._behind.has("NEGATION", "≠", "QUALIFIER") or self.sentence.context.after.has("NEGATION", "≠")
        return is_set_apart and not is_tried and not is_doubted and not (self.before and self.lead.is_plain)

    @property
    def tries_values(self) -> bool:
        """Whether it puts numbers into the equation before it, whose right side it keeps."""
        before, spelt = self.before, [token.value for token in self.sides[-1].tokens]
        if not before or len(self.sides) != 2 or not all(side.has_no_letter for side in self.sides):
            return False
        is_kept = not before.sides[0].has_no_letter and spelt == [token.value for token in before.sides[-1].tokens]
        return is_kept and "SUBSTITUTES" in self.lead.roles

    @cached_property
    def is_given(self) -> bool:
        """`Let x = 3`, and `y = 4` in `Let x = 3 and y = 4`."""
        words = [token.value for token in self._ahead.tokens if token.kind == "WORD"]
        opens = [word for word in words if word not in ("now", "that", "we", "are", "it", "is", "and", "also")]
        after = self._behind.tokens
        is_last = not after or (after[0].value in (",", "and") and not self._behind.has("OR", "QUALIFIER", "IF"))
        is_listed = not self.before or self.before.place != self.place or self.before.is_given
        is_free = self.sentence.is_ordinary and not self.sentence.context.frame
        return opens in (["let"], ["given"]) and is_last and is_listed and is_free and self.is_equation

    @property
    def is_definition(self) -> bool:
        return self._ahead.has("DEFINITION") or any(token.value == "let" for token in self._ahead.tokens)

    @property
    def is_posed(self) -> bool:
        """In a problem, whether it is a condition on the unknowns."""
        is_open = self.sentence.whole.has("OR", "NEGATION", "QUANTIFIER", "MISTAKE", "ASKS_WHETHER")
        return self.is_equation and not is_open and "ASKS" not in self.lead.roles

    @property
    def is_inferred(self) -> bool:
        """Whether it is asserted as a consequence of what is before it."""
        is_framed = self.sentence.frame and not (
            self.before and self.before.is_given and self.before.place == self.place
        )
        is_joined = [token.value for token in self.lead.tokens if token.kind != ","] == ["and"]
        is_drawn = self.lead.is_plain and (self.lead.infers or self.lead.is_empty) and not self.lead.may_change_a_value
        if self.sides[0].is_letter and self.sides[0].unknowns <= self.sides[1].unknowns:
            # "x = x + 1" may give x a new value.
            return False
        follows = is_drawn or (is_joined and self.before is not None and self.before.place == self.place)
        is_qualified = self._behind.has("QUALIFIER", "OR", "IF") or self._ahead.has("IF") or self._is_a_case
        return self.is_asserted and follows and not (is_framed or is_qualified or self.sentence.context.frame)

    @property
    def _is_a_case(self) -> bool:
        """`For x = 2`, and `Substituting x = 2`."""
        last = at(self._ahead.tokens, len(self._ahead.tokens) - 1)
        return last.kind == "WORD" and not CUES.of_word(last).isdisjoint({"SUBSTITUTES", "QUALIFIER"})


def letters_are_numbers(parts: Sequence[Sentence | Unread]) -> bool:
    return not any(has(sides.WORDS.tag(_all_of(part)), {"OTHER_ALGEBRA"}) for part in parts)


def letters_in(tokens: Sequence[Token]) -> frozenset[str]:
    runs = (token.value for token in tokens if token.kind == "LETTERS" or (token.kind == "WORD" and token.formula))
    letters = (letter for run in runs if not run[3:] for letter in run)
    return frozenset({*letters, *(token.value for token in tokens if token.kind in sides.LETTERS)})


def lines_of(parts: Sequence[Sentence | Unread]) -> list[Line]:
    everything = tuple(token for part in parts for token in _all_of(part))
    functions, letters = sides.functions_in(everything), {t.value for t in everything if t.kind in sides.LETTERS}
    found, lead = list[Line](), list[Token]()
    for place, part in enumerate(parts):
        plain = _all_of(part)
        if isinstance(part, Unread) or not has(plain, SIGNS):
            lead += plain
            continue
        tokens, done = sides.tagged(plain), -1
        for start, end in _runs(tokens, part.whole.source.text):
            if not has(tokens[start:end], SIGNS) or len(pieces := split(tokens[start:end], SIGNS)) < 2:
                continue
            if not pieces[0] and _is_a_name(tokens, start - 1):
                start -= 1
                pieces[0] = tokens[start : start + 1]
            last = len(pieces) - 1
            pieces[last], label = _without_label(pieces[last], tokens[end:])
            edges = {0: _starts_here(tokens, start), last: label or _ends_here(tokens, end)}
            read = [
                Side(piece, functions, letters, is_whole=edges.get(n, True), label=label and n == last)
                for n, piece in enumerate(pieces)
            ]
            lead += [token for token in plain if done <= token.start < tokens[start].start and token.text]
            found.append(Line(tokens[start:end], read, Lead(lead), part, place))
            if found[1:]:
                found[-1].follow(found[-2])
            lead, done = [], max(token.end for token in tokens[start:end])
        lead += [token for token in plain if token.start >= done and token.text]
    return found


def _is_a_name(tokens: Tokens, place: int) -> bool:
    """As "Area" is in "so Area = 3 × 4"."""
    word, before = at(tokens, place), at(tokens, place - 1)
    return word.kind == "WORD" and word.text.istitle() and not (before.kind == "WORD" and before.text.istitle())


def _without_label(side: Tokens, rest: Tokens) -> tuple[Tokens, bool]:
    """A last number without the words that say what it counts, and whether it had any."""
    words = side[1:] or rest
    if len(side) == 1 and side[0].kind == "NUMBER" and at(rest, 0).value in UNITS:
        return side, True
    is_label = 0 < len(words) <= _LONGEST_LABEL and all(word.kind == "WORD" and word.value[1:] for word in words)
    is_label = is_label and not Passage(words).has("CHANGES", "RELATES", "REMAINDER", "LEFT_OVER", "MODULUS", "ROUGH")
    is_outside = not side[1:] and (at(side, 0).formula or at(rest, 0).value in _JOINTS)
    return (side[:1], True) if is_label and at(side, 0).kind == "NUMBER" and not is_outside else (side, False)


def _all_of(part: Sentence | Unread) -> Tokens:
    return part.tokens if isinstance(part, Unread) else part.whole.lead_in + part.whole.tokens


def _runs(tokens: Tokens, source: str) -> Iterator[tuple[int, int]]:
    """Where each formula starts and ends."""
    start = depth = 0
    for place, token in enumerate(tokens):
        before = at(tokens, place - 1)
        is_spaced = token.gap >= WIDE and not depth and token.kind not in SIGNS and before.kind not in SIGNS
        is_closed = token.formula != before.formula or (token.gap and "\\]" in source[before.end : token.start])
        if place and (is_closed or (is_spaced and not _joins(token, at(tokens, place + 1)))):
            yield start, place
            start, depth = place, 0
        is_word = token.kind == "WORD" and (not token.formula or (token.value in _JOINTS and not depth))
        if is_word or (not depth and (token.kind in _BREAKS or token.kind in CLOSING)):
            yield start, place
            start, depth = place + 1, 0
        else:
            depth += (token.kind in OPENING) - (token.kind in CLOSING)
    yield start, len(tokens)


def _joins(token: Token, after: Token) -> bool:
    return token.kind in OPERATORS - {"√"} and (token.kind != "-" or after.gap > 0)


def _starts_here(tokens: Tokens, start: int) -> bool:
    before, first = at(tokens, start - 1), tokens[start]
    if before.kind == "WORD":
        roles = CUES.of_word(before)
        if first.formula and not before.formula:
            return roles.isdisjoint({"CHANGES", "RELATES"}) and before.value != "of"
        return first.kind != "-" and (before.value in _ALSO_BEFORE or not roles.isdisjoint(_BEFORE_A_FORMULA))
    # A colon or a comma between numbers may be in a ratio or a list.
    is_within = before.formula == first.formula and at(tokens, start - 2).kind in ENDS_A_VALUE
    if before.kind in (":", ",", "."):
        earlier = tokens[: start - 1]
        last = split(earlier, {",", "WORD"})[-1]
        return not is_within or (before.kind == "," and has(last, SIGNS))
    return before.kind in ("", *_BREAKS) or (first.formula != before.formula and before.kind not in OPERATORS | SIGNS)


def _ends_here(tokens: Tokens, end: int) -> bool:
    last, after = tokens[end - 1], at(tokens, end)
    if after.kind in SIGNS:
        return bool(last.formula and after.formula)
    if after.kind == "WORD":
        if last.formula and not after.formula and not after.value.startswith("per"):
            return CUES.of_word(after).isdisjoint({"CHANGES", "RELATES"}) and after.value != "with"
        return after.value in _JOINTS - {"with"}
    if after.kind in (":", ",") and after.formula == last.formula:
        following = split(tokens[end + 1 :], {",", "WORD"})[0]
        return not following or (after.kind == "," and has(following, SIGNS))
    if after.kind == "(" or (after.kind == "COMMAND" and after.formula == last.formula):
        return not any(token.value in ("mod", "\\pmod") for token in tokens[end : end + 2])
    return after.kind in ("", *_BREAKS) or (after.kind not in OPERATORS | SIGNS | {"%", "°", "mod"})
