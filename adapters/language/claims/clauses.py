"""A clause, what it states, and what it may do to a claim beside it if it goes unread."""

from collections.abc import Set
from functools import cached_property
from typing import NamedTuple

from prooftrail.adapters.language.claims import hypotheses
from prooftrail.adapters.language.claims.calculations import Calculations
from prooftrail.adapters.language.claims.layout import as_written, clause_spans
from prooftrail.adapters.language.claims.passages import CUES, Passage, is_number, shape
from prooftrail.adapters.language.claims.quantities import WORDS
from prooftrail.adapters.language.tokens import OPERATORS, SIGNS, WIDE, Tokens, at, has, spell, split

_PUNCTUATION = (",", ";", ":")


class Source(NamedTuple):
    text: str
    unknowns: Set[str]
    """The letters that it uses for numbers."""


class Clause(Passage):
    """A sentence or a part of one, without a leading "so" or "and"."""

    def __init__(self, tokens: Tokens, source: Source, rest: Tokens = (), *, is_first: bool = True) -> None:
        """`rest` is what follows it in its sentence."""
        super().__init__(tokens)
        start = 0
        while end := self.opening("LEAD_IN", start=start) or (at(tokens, start).kind in _PUNCTUATION) * (start + 1):
            start = end
        if start:
            super().__init__(tokens[start:])
        self.source, self._rest, self.lead_in = source, rest, tokens[:start]
        self._joints = tokens[:start][:1] + tuple(token for token in rest[:2] if is_first and token.kind == "WORD")[:1]
        """The word that opens it, and the one that parts a sentence's first clause from the next."""

    @cached_property
    def text(self) -> str:
        return as_written(self.tokens, self.source.text).rstrip(" :")

    def within(self, part: Tokens) -> Tokens:
        """Its own tokens, from where a part of it starts to where that ends."""
        end = max(token.end for token in part)
        return tuple(token for token in self.tokens if part[0].start <= token.start and token.end <= end)

    @cached_property
    def may_be_calculation(self) -> bool:
        """A quick test, which most prose fails."""
        words = [token for token in self.tokens if token.kind == "WORD" and not is_number(token)]
        is_spaced = any(token.gap >= WIDE and token.formula for token in self.tokens)
        return not is_spaced and all(WORDS.knows(word.value) or word.value == "a" for word in words)

    @cached_property
    def calculations(self) -> Calculations:
        has_sign = self.has("RELATION") or any(token.value in ("equals", "equal") for token in self.tokens)
        may_calculate = (has_sign or self.may_be_calculation) and (self.has("NUMBER", "π") or self.has_number)
        tokens = self.tokens[: len(self.tokens) - (at(self.tokens, len(self.tokens) - 1).kind == ":")]
        return Calculations(tokens if may_calculate else (), self.source.unknowns)

    @cached_property
    def denied(self) -> "Clause | None":
        """What "it is false that …" says is false. With two clauses, it may deny the first alone."""
        ending = self.first("DENIED")
        if not self.opening("DENIAL") and not ending:
            return None
        inner = self.tokens[self.opening("DENIAL", "THE_CLAIM") : ending.start if ending else None]
        clause = Clause(tuple(token for token in inner if token.kind != '"'), self.source)
        return clause if len(clause_spans(clause)) == 1 and not (ending and self.opening("DENIAL")) else None

    @cached_property
    def worked_out(self) -> "tuple[Clause, Clause] | None":
        """ "S4 has order 24 = 4 · 6" says that it has order 24, and that 24 = 4 · 6."""
        claim, *rest = split(self.tokens, "=") if self.has("TERM", "PARTS") else [()]
        ends_with_a_value = shape(claim[-2:]) == "WORD N"
        if len(rest) != 1 or not ends_with_a_value or has(rest[0], {"WORD"}):
            return None
        return Clause(claim, self.source), Clause(self.tokens[len(claim) - 1 :], self.source)

    def may_go_on_from(self, result: Tokens) -> bool:
        """Whether, being no claim by itself, it may be one after a calculation: "so is 9", or a bare "48"."""
        if not self.has("WORD", "LETTER", "NAME"):
            return self.has("NUMBER", "π") and _digits(self.tokens) != _digits(split(result, SIGNS)[-1])
        is_comment = bool(self.opening("REFERS_BACK")) and self.has("MISTAKE")
        return self.has_number or self.has("GOES_ON") or is_comment or spell(self.tokens) == "one"

    @property
    def qualifies(self) -> bool:
        """ "Among the quaternions" claims nothing itself, and changes what its neighbours claim."""
        first = at(self.tokens, 0).value
        is_participle = first.endswith("ed") and first[5:] and (not self.tokens[1:] or self.opening("LINK", start=1))
        return bool(self.opening("QUALIFIER") or is_participle) and not (self.opening("HARMLESS") > 1 or self._leads_in)

    @property
    def hedges(self) -> bool:
        """A fragment such as "roughly speaking" or "give or take" can only be about its neighbour."""
        if self._is_harmless or self._is_joined("CONJUNCTION", "INFERENCE") or self._is_heading or self._leads_in:
            return False
        return not (self.has("VERB", "RELATION") or self.opening("SUBJECT", "INFERENCE"))

    @property
    def is_a_tail(self) -> bool:
        """ "… and 8 lines" has no verb of its own."""
        return self._is_joined("CONJUNCTION") and not self.has("VERB", "RELATION") and not self.has(*SIGNS)

    def narrows(self, claim: Passage) -> bool:
        """Beside a general claim, even a whole clause may be its condition or its exception: "2 is special"."""
        if self._is_harmless or (self._is_joined("INFERENCE") and self._joints[0].start < self.tokens[0].start):
            return False
        is_added = not self.has_number and any(joint.value == "and" for joint in self._joints)
        is_apart = self._is_heading or self._is_joined("INFERENCE") or self.tokens[0].value == "which" or is_added
        return hypotheses.may_restrict(self, claim) if is_apart else True

    @property
    def _is_harmless(self) -> bool:
        is_working = self.opening("WORKING") and not self.has("NUMBER")
        is_phrase = self.tokens[0].value in ("as", "in") and self.opening("HARMLESS") > 1
        is_blank = not self.has("WORD", "NUMBER", "LETTER", "NAME")
        return bool(is_working or is_phrase or is_blank) or self.opening("HARMLESS") == len(self.tokens)

    @property
    def _is_heading(self) -> bool:
        return at(self._rest, 0).kind in (":", "—")

    def _is_joined(self, *roles: str) -> bool:
        return any(not CUES.of_word(joint).isdisjoint(roles) for joint in self._joints)

    @property
    def _leads_in(self) -> bool:
        """Whether it only says how a calculation is done."""
        left, *results = split(self._rest, "=")
        if self.opening("WORKING") and self.tokens[-1].kind == "NUMBER" and len(self.tokens) < 4:
            # In "Adding 5, 3 · 4 = 17" the operation is part of the calculation.
            return at(left, len(left) - 2).kind in OPERATORS and left[-1].value == self.tokens[-1].value
        if self.opening("BY_A_RULE") == len(self.tokens):
            # With work left on its right, as in "4² + 5² = 6²", the rule may be on trial.
            return bool(results) and not has(results[-1], {"POWER", *OPERATORS})
        return self.opening("BY_A_STEP") == len(self.tokens) - 1 > 0


def is_absurdity(tokens: Tokens) -> bool:
    """Nobody miscalculates "0 = 5". In an argument, it shows that something before it is impossible."""
    left, *rest = split(tokens, SIGNS)
    return len(rest) == 1 and {shape(left), shape(rest[0])} <= {"N", "- N"}


def _digits(tokens: Tokens) -> list[str]:
    return [token.value.replace(",", "") for token in tokens if token.kind in ("NUMBER", "POWER", "π", "%", *OPERATORS)]


def as_conditional(first: Clause, second: Clause) -> str | None:
    """ "Suppose that P. Then Q." in one sentence."""
    opening = (*second.lead_in, *second.tokens)[:1]
    if at(first.tokens, 0).value not in ("let", "suppose", "assume") or at(opening, 0).value != "then":
        return None
    premise = first.tokens[1 + (at(first.tokens, 1).value == "that") :]
    if not (premise and second.tokens):
        return None
    return f"Let {as_written(premise, first.source.text)}, then {second.text}"
