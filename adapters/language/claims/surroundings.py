"""Where a calculation starts and ends, and what the prose and the notation around it leave in doubt."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from prooftrail.adapters.language.claims.labels import Label, is_plural, label_of
from prooftrail.adapters.language.claims.passages import CUES, Passage, shape
from prooftrail.adapters.language.claims.quantities import Quantities
from prooftrail.adapters.language.errors import Ambiguous, NotationError
from prooftrail.adapters.language.tokens import (
    CLOSING,
    ENDS_A_VALUE,
    OPENING,
    OPERATORS,
    SIGNS,
    Tokens,
    at,
    has,
    spell,
    split,
)
from prooftrail.adapters.language.units import UNITS

_LONGEST_LABEL = 5
_STOPS = SIGNS | {",", ";", '"', ".", "⇒", "⇔", "∴", "PROSE", "—"}


def is_covered(tokens: Tokens) -> bool:
    """Whether nothing stands outside the sides of the signs."""
    return has(tokens, {"PLACES", "FIGURES", "NEAREST"}) or not any(
        _stops(tokens, place) for place, token in enumerate(tokens) if token.kind not in SIGNS
    )


def extent(quantities: Quantities, sign: int) -> tuple[int, int]:
    """Where the left side of a sign starts, and its right side ends."""
    tokens, edges = quantities.tokens, []
    for step, inward, outward in ((-1, CLOSING, OPENING), (1, OPENING, CLOSING)):
        place, depth = sign + step, 0
        while (kind := at(tokens, place).kind) and kind not in SIGNS:
            if not depth and (kind in outward or _stops(tokens, place)):
                break
            if not depth and kind == "COUNTED" and not _is_inside(quantities, place):
                place += step > 0
                break
            depth += (kind in inward) - (kind in outward)
            place += step
        edges.append(place)
    return edges[0] + 1, edges[1]


def _stops(tokens: Tokens, place: int) -> bool:
    before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    if token.kind == ":":
        return after.kind != "=" and before.kind not in ("NUMBER", *CLOSING)
    return token.kind in _STOPS and not (token.kind == "." and after.kind == "NUMBER" and after.gap <= token.gap)


def _is_inside(quantities: Quantities, place: int) -> bool:
    """Whether these words are a label in the midst of a formula, and not the prose between two."""
    before, token, after = (at(quantities.tokens, place + step) for step in (-1, 0, 1))
    words = quantities.words[token.start]
    is_negative = after.kind == "-" and after.gap and not at(quantities.tokens, place + 2).gap
    if after.kind not in OPERATORS | SIGNS | CLOSING or after.kind == "√" or is_negative:
        return False
    is_prose = len(words) > _LONGEST_LABEL or any("VERB" in CUES.of_word(word) for word in words)
    return not is_prose and before.formula == words[-1].formula == after.formula


def refuse_other_notation(left: Tokens, right: Tokens) -> None:
    """Raises where numbers and brackets may not be what they are in arithmetic."""
    if at(left, 0).kind == "+" or has(left + right, "±"):
        raise NotationError("it may go on from something before it, or give a tolerance")
    for side in (left, right):
        for place, token in enumerate(side):
            before, after, beyond, last = (at(side, place + step) for step in (-1, 1, 2, 3))
            is_time = token.kind == ":" and not token.gap and len(after.value) == 2 and after.value < "60"
            is_date = token.kind == beyond.kind == "/" and len(last.value) == 4 and last.value[:2] in ("19", "20")
            is_code = token.value == "0" and after.text == "x" and not after.gap
            is_pair = token.kind in OPENING and "," in after.value and beyond.kind in CLOSING and len(side) == 3
            is_set = token.text == "{" and not token.formula and before.kind not in ("^", "√")
            is_answer = token.text == "\\boxed" and place and before.kind not in OPERATORS | OPENING
            if is_time or is_date or is_code or is_pair or is_set or is_answer:
                raise NotationError("it may be a time, a date, a list or an answer by itself")
    numbers = [token.value for token in left + right if token.kind == "NUMBER"]
    are_cycles = all(each.isdecimal() and len({*each} - {"0"}) == len(each) for each in numbers)
    in_brackets = shape(left[:3]) == "( N )" and left[1].value[1:] and at(right, 0).value in ("(", "1")
    if in_brackets and are_cycles and not has(left + right, OPERATORS - {"·"}):
        raise Ambiguous("the brackets may be the cycles of permutations")


class Surroundings:
    def __init__(self, quantities: Quantities, start: int, sign: int, end: int, *labels: Sequence[Label]) -> None:
        tokens, self._words = quantities.tokens, quantities.words
        self._before, self._after = tokens[:start], tokens[end:]
        self._left, self._sign, self._right = tokens[start:sign], tokens[sign], tokens[sign + 1 : end]
        self._left_labels, self._right_labels = labels
        self._last = last = at(tokens, start - 1)
        self._lead = CUES.of_word(self._words[last.start][-1]) if last.kind in ("PROSE", "COUNTED") else set()
        """The roles of the word before it."""

    def refuse_ambiguity(self, others: Sequence[Label]) -> None:
        """Raises unless the words in it and beside it can be left out of the calculation."""
        labels = [*self._left_labels, *self._right_labels, *others]
        terms = [term for side in (self._left, self._right) for term in split(side, "+-") if term]
        known = {label.name for label in labels if label.is_safe and label.name and not label.units}
        if any(not label.is_safe and label.name not in known for label in labels):
            raise Ambiguous("a word in it may be an unknown, or may change a number")
        has_bare_term = not all(has(term, {"COUNTED", "CURRENCY"}) for term in terms)
        # In "4 widths + 2 = 6" nothing else is counted.
        is_alone = len(self._left_labels) == len(labels) == 1 and len(terms) > 2 and not has(self._left, {"CURRENCY"})
        if has_bare_term and (is_alone or _has_letter(self._left)):
            raise Ambiguous("a label in it may be an unknown")
        has_stray_words = any(label.has_stray_words for label in self._left_labels)
        if has_stray_words or self._may_start_earlier() or self._may_end_later():
            raise Ambiguous("the words beside it may be part of the calculation")

    def _may_start_earlier(self) -> bool:
        last, first, roles = self._last, self._left[0], self._lead
        if last.kind in OPENING:
            return bool(last.formula) or not (last.gap or len(self._before) == 1)
        if last.kind == "<" and not first.gap:
            # "<1" may be an angle.
            return at(self._before, len(self._before) - 2).kind not in ENDS_A_VALUE
        if last.kind not in ("PROSE", "COUNTED"):
            return last.kind == "—" or (last.kind == "," and last.formula > 0 and not first.gap)
        words = self._words[last.start]
        word = words[-1]
        if "VERB" in roles and first.gap:
            return first.kind == "-" and self._left[1].gap > 0 and first.formula == word.formula
        is_known = not roles.isdisjoint({"LINK", "LEAD_IN", "SUBJECT"})
        is_inflected = word.value.endswith(("s", "ed", "ing")) and len(word.value) > 3 and not word.formula
        # By itself, in a formula or before a bracket, a word may be a function.
        is_exposed = len(words) == 1 or word.formula or first.kind in OPENING
        if (is_exposed and not (is_known or is_inflected)) or not first.gap or first.kind == "-":
            return True
        is_amount = Passage(words[-2:]).has("AMOUNT") or at(words, len(words) - 3).value in ("a", "an")
        # "3 hours 20 + 5" and "adding 5 to 3 + 4"
        is_near = last.kind == "COUNTED" and len(words) < 3 and (is_known or is_plural(word) or word.value in UNITS)
        acts = Passage(words[-3:]).has("CHANGES") or Passage(words[-6:]).has("APPLIES")
        acts |= bool(roles & {"RELATES", "NUMBERING"})
        is_term = at(self._before, len(self._before) - 2).kind in OPERATORS or has(self._before[-4:], "%+")
        return (word.value == "of" and not is_amount) or is_near or acts or (is_term and "INFERENCE" not in roles)

    def _may_end_later(self) -> bool:
        last, after = self._right[-1], at(self._after, 0)
        # The dash in "= 12 - 2 marks" may set off a note.
        parts = split(self._right, "-")
        is_note = len(parts) == 2 and len(parts[0]) in (1, 2) and last.kind == "COUNTED" and parts[1][0].gap > 0
        if (is_note and after.kind not in SIGNS) or after.kind in OPERATORS or after.kind == "—":
            return True
        if last.kind != "COUNTED" or after.kind not in ("NUMBER", "CURRENCY", "LETTER", "NAME", "{", "√", "π"):
            return False
        words = self._words[last.start]
        roles = CUES.of_word(words[-1])
        is_joined = words[-1].value == "and" or after.kind == "LETTER" or roles.isdisjoint({"LINK", "VERB"})
        return (len(words) < 4 and "RELATES" in roles) or (len(words) < 3 and is_joined)

    def why_not_refuted(self) -> str:
        """Why it may have been meant another way, if it is false."""
        both, in_prose = self._left + self._right, bool(self._words)
        left, right = (shape([token for token in side if token.kind not in "{}"]) for side in (self._left, self._right))
        numbers = [float(token.value.replace(",", "")) for token in self._left if token.kind == "NUMBER"]
        is_lone = left.removeprefix("CURRENCY ") in ("N", "N COUNTED") and self._last.kind not in SIGNS
        is_share = left in ("N %", "N / N") and numbers[0] < [*numbers, 100][1] <= 100
        is_plain = right in ("N", "N %") or not in_prose
        factors = [shape(factor) for side in (self._left, self._right) for factor in split(side, "+-·")]
        are_labels = all(any(map(_is_reference, split(term, "·"))) for term in split(self._left, "+-"))
        has_flat_power = any(
            a.text == "x" and b.value in ("2", "3") and not (a.gap or b.gap) and c.kind in "+-"
            for a, b, c in zip(self._left, self._left[1:], self._left[2:], strict=False)
        )
        in_words = {token.text[1:2].isalpha() and token.text[0] != "\\" for token in both if token.kind in OPERATORS}
        recurs = any("." in one.value and other.kind == "(" and not other.gap for one, other in pairwise(both))
        things = {label.name for label in self._left_labels if label.name and label.name not in UNITS}
        reasons = {
            "The number may name a quantity.": (in_prose or self._before) and is_lone,
            "The x may be an unknown with its power.": has_flat_power,
            "It may name a share of something.": is_share and (self._right_labels or not is_plain),
            "The dash may mark a score.": left == "N - N" and not self._left[1].gap and "SCORES" in self._lead,
            "The colon may end a heading.": any(a.kind == ":" and b.gap > a.gap for a, b in pairwise(self._left)),
            "An operation in words may be a step by itself.": in_prose and len(in_words) > 1,
            "The bracket may hold recurring digits.": recurs,
            "It may be a Legendre symbol.": left == "( N / N )" and spell(self._right) in ("1", "-1", "0"),
            "It may be a count of primes.": left.startswith("π (") and left.endswith(")") and right == "N",
            "The brackets may take the integer part.": any({*each} & {*"[+-"} == {"["} for each in factors),
            "The brackets may hold the numbers of equations.": are_labels,
            "A letter may be a unit or an unknown.": _has_letter(self._right) and not _has_letter(self._left),
            "A word in it may stand for a number.": things and not self._right_labels,
        }
        return next((reason for reason, applies in reasons.items() if applies), "")

    def why_not_verified(self) -> str:
        """Why it doesn't settle what was written: "90 minutes (2 hours)" gives its result again."""
        words = [word for token in self._right + self._after[:4] for word in self._words.get(token.start, ())]
        if self._sign.kind == "≈" and Passage(tuple(words)).has("PRECISION"):
            return "The precision that is stated was not checked."
        is_counted = at(self._after, 0).kind == "NUMBER" and not has(self._after, SIGNS)
        speaks_of_rest = Passage(tuple(words)).has("REMAINDER", *["LEFT_OVER"] * is_counted)
        if speaks_of_rest and has(self._left, "/"):
            return "What is said to be left over was not checked."
        labels = self._right_labels or self._left_labels
        quantities = {unit.quantity for label in labels for unit, power in label.units if power > 0}
        later = list(self._amounts(self._after)) if at(self._after, 0).kind not in SIGNS else []
        if any(unit.quantity in quantities for _, label in later for unit, _ in label.units):
            amounts = [*self._amounts(self._right), *later]
            sizes = [number * unit.size for number, label in amounts for unit, _ in label.units]
            scales = {unit.scale for _, label in amounts for unit, _ in label.units}
            agrees = len(self._right) == 2 and len(scales) == 1 and 2 * sizes[0] == sum(sizes)
        else:
            are_notes = [label.is_safe and label.name != each.name for _, label in later for each in labels]
            agrees = at(self._after, 0).kind != "(" or not has(self._after, {"NUMBER"}) or all(are_notes or [False])
        return "" if agrees else "What follows may give the result again, and isn't seen to agree."

    def _amounts(self, tokens: Tokens) -> Iterator[tuple[Fraction, Label]]:
        for place, token in enumerate(tokens):
            before, after = at(tokens, place - 1), at(tokens, place + 1)
            currency = before.value if before.kind == "CURRENCY" else ""
            if token.kind == "NUMBER" and (currency or after.kind == "COUNTED") and len(token.value) < 40:
                words = self._words[after.start] if after.kind == "COUNTED" else ()
                yield Fraction(token.value.replace(",", "")), label_of(words, currency)


def _is_reference(factor: Tokens) -> bool:
    return shape(factor) == "( N )" and not factor[1].value[1:]


def _has_letter(side: Tokens) -> bool:
    return any(token.kind == "COUNTED" and token.value in UNITS and not token.value[1:] for token in side)
