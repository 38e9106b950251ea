"""Reads a general claim: its letters, what it assumes of them, and what it concludes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from prooftrail.adapters.exact.numbers.statements import (
    Fact,
    Statement,
    conditional,
    conjuncts,
    description,
    every,
    facts,
    first_of,
    negated,
    predicate,
    properties,
    statement,
    unknowns,
)
from prooftrail.adapters.exact.numbers.terms import term
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Expr, Op, Var, whole
from prooftrail.adapters.notation.numerals import from_words

_FOR_ALL = r"for (?:all|every|each|any|arbitrary)"
_LETTER = r"[a-zα-ορ-ω](?![a-z])"
_LETTERS = rf"{_LETTER}(?:(?:,? and |, ?){_LETTER})*"
_VERB = r" (?=(?:is|are|has|have|divides?|leaves?|ends?|satisf(?:y|ies))\b)"
_LINK = r",? (?:with|such that|where|satisfying|for which) "
MAX_LETTERS = 5


@dataclass(frozen=True)
class General:
    letters: tuple[str, ...]
    conditions: tuple[Statement, ...]
    conclusion: Statement
    denied: bool = False
    """The text says that this claim fails somewhere, as "there is an n…" and "not every…" do."""
    where_defined: bool = False


def read_general(text: str, earlier: Sequence[str]) -> General | None:
    trimmed = re.sub(r",? (?:where|wherever|whenever|for which) (?:both sides are |it is )?defined$", "", text)
    for claim in _readings(trimmed, earlier):
        used = unknowns(every([*claim.conditions, claim.conclusion]))
        if used - {"e"} <= set(claim.letters) and used & set(claim.letters) and len(claim.letters) <= MAX_LETTERS:
            return replace(claim, where_defined=trimmed != text)
    return None


def _cuts(text: str, separator: str) -> Iterator[tuple[str, str]]:
    for match in re.finditer(separator, text):
        yield text[: match.start()], text[match.end() :]


def _readings(text: str, earlier: Sequence[str]) -> Iterator[General]:
    if m := re.fullmatch(rf"{_FOR_ALL} (.+)", text):
        for separator in (r",? (?:we have(?: that)?|it holds that|one has),? ", r"[,:] ", " "):
            # The last comma first: in "x, y > 0, …" the earlier ones belong to the list of letters.
            for binder, body in reversed(list(_cuts(m[1], separator))[:12]):
                if separator != " " or not re.search(r"[,:] |[-+=<>≤≥≠]", binder):
                    yield from _bound(binder, body)
    elif m := re.fullmatch(rf"(.+?),? (?:holds |is true |is valid )?\(?{_FOR_ALL} (.+)", text):
        body = re.sub(r"^(?:the (?:identity|equation|inequality|formula)|we have) ", "", m[1])
        # "… is not prime for all n" may deny the whole claim, and so may "≠".
        if not re.search(r"\bnot\b|≠", body) or re.search(r"for any|^if", text):
            yield from _bound(m[2][:-1] if "(for " in text else m[2], body)
    elif m := re.fullmatch(r"there (?:is|are|exists?) (no |an? |some )?(.+)", text):
        for binder, body in _cuts(m[2], rf"{_LINK}|: "):
            for claim in _bound(binder, body, conditional_too=False):
                yield replace(claim, conclusion=negated(claim.conclusion), denied=m[1] != "no ")
    elif m := re.fullmatch(r"(not )?(every|all|each|any|no) (.+)", text):
        # After "15 = 3 × 5", "each prime" means those two.
        for binder, rest in () if earlier and m[2] == "each" else _cuts(m[3], _VERB):
            if not rest.startswith(("is not", "are not")):
                for claim in _described(binder, rest):
                    conclusion = negated(claim.conclusion) if m[2] == "no" else claim.conclusion
                    yield replace(claim, conclusion=conclusion, denied=bool(m[1]))
    elif m := re.fullmatch(
        r"the (sum|product|difference|square|cube) of (?:(any|every|each|an?) )?(.+?) (is|has|leaves) (.+)", text
    ):
        yield from _combined(m[1], m[2], m[3], f"{m[4]} {m[5]}")
    else:
        yield from _unstated(text, earlier)


def _binder(text: str, default: str = "") -> tuple[list[str], list[Statement]]:
    """The letters and conditions of "odd primes p > 3", "x, y ≥ 0" or "integers n from 1 to 9"."""
    if m := re.fullmatch(rf"(.+?){_LINK}(.+)", text):
        names, conditions = _binder(m[1], default)
        return names, [*conditions, statement(m[2])]
    for left, right in _cuts(text, rf",? and (?:{_FOR_ALL} |all |every |any )?(?=[a-z]{{3}}|{_LETTER} ?[<>≤≥≠])"):
        if re.search(r"[<>≤≥≠]", left) or not re.match(rf"{_LETTER}", right):
            (names, conditions), (more, further) = _binder(left), _binder(right)
            return list(dict.fromkeys(names + more)), conditions + further
    text = re.sub(r"^(?:two |values? of )", "", text)
    rest = properties(text, Var("n"))[1]
    kind = text[: len(text) - len(rest)]
    chain = re.fullmatch(rf"-?\d+ ?[<≤] ?({_LETTER}) ?[<≤].+", rest)
    if m := chain or re.match(rf"({_LETTERS})", rest):
        names, rest = re.findall(rf"(?<![a-z]){_LETTER}", m[1]), "" if chain else rest[m.end() :].lstrip(", ")
    elif default and (kind or rest.startswith(("multiple", "power", "divisor", "factor"))):
        names = [default]
    else:
        raise NotationError("it names no letter")
    conditions = [fact for name in names for fact in properties(kind, Var(name))[0]]
    if chain:
        conditions.append(statement(chain[0]))
    if rest:
        conditions += [_restriction(rest, Var(name)) for name in names]
    return names, conditions


def _restriction(text: str, x: Var) -> Statement:
    if m := re.fullmatch(r"from (\S+) (?:to|through|up to) (\S+)|between (\S+) and (\S+),? inclusive", text):
        return every([Fact("≥", (x, term(m[1] or m[3]))), Fact("≤", (x, term(m[2] or m[4])))])
    if m := re.fullmatch(r"(?:that|which) (.+)", text):
        return predicate(m[1], x)
    if not re.match(r"[a-z]{2}|[<>≤≥≠]", text):
        raise NotationError("it is not a restriction")
    return first_of(lambda: description(text, x), lambda: statement(f"{x.name} {text}"))


def _claim(names: Sequence[str], conditions: Sequence[Statement], conclusion: Statement) -> General:
    return General(tuple(names), tuple(part for one in conditions for part in conjuncts(one)), conclusion)


def _bound(binder: str, body: str, conditional_too: bool = True) -> Iterator[General]:
    # In "for all x, x³ > 0, and x is positive", the last part may be a condition.
    if re.search(rf", (?:and|but) {_LETTER}(?: is | ?[<>≤≥≠])", body) and not conditional(body) and conditional_too:
        return
    try:
        names, conditions = _binder(binder)
        body = re.sub(r" (?:holds|is true)$", "", body).replace(" is always ", " is ").replace(" is never ", " is not ")
        if conditional_too and " only if " not in body and (m := conditional(body)):
            conditions, body = [*conditions, statement(m["if"])], m["then"]
        yield _claim(names, conditions, statement(body))
    except NotationError:
        return


def _described(binder: str, rest: str) -> Iterator[General]:
    try:
        names, conditions = _binder(binder, "n")
        if not conditions:
            return
        if m := re.fullmatch(r"satisf\w+ (.+)", rest):
            yield _claim(names, conditions, statement(m[1]))
        elif len(names) == 1:
            yield _claim(names, conditions, predicate(rest, Var(names[0])))
    except NotationError:
        return


def _combined(operation: str, article: str | None, binder: str, rest: str) -> Iterator[General]:
    """ "The sum of two odd numbers is even". With "two numbers" or "is 12" it would open a puzzle instead."""
    try:
        adverb = re.match(r"(\w+) (not always|always|never) (.+)", rest)
        how_often, conclusion_text = (adverb[2], f"{adverb[1]} {adverb[3]}") if adverb else ("", rest)
        if how_often not in ("", "always") and re.search(r" (?:and|but) ", conclusion_text):
            return
        numbers: list[Expr]
        if operation in ("square", "cube"):
            names, conditions = _binder(binder, "n")
            subject = Op("pow", (Var(names[0]), whole(2 if operation == "square" else 3)))
        elif m := re.fullmatch(r"(two|three|four|five) (consecutive )?(.+)", binder):
            count = from_words(m[1])
            names = ["n"] if m[2] else list("abcdk"[:count])
            conditions = [condition for name in names for condition in _binder(m[3], name)[1]]
            kinds = {fact.name for fact in facts(every(conditions))}
            if (operation == "difference" and count > 2) or (
                m[2] and kinds - {"integer", "natural", ">", "odd", "even"}
            ):
                return
            step = 2 if kinds & {"odd", "even"} else 1
            if m[2]:
                conditions = conditions or [Fact("integer", (Var("n"),))]
                numbers = [Op("add", (Var("n"), whole(step * i))) for i in range(count)]
            else:
                numbers = [Var(name) for name in names]
            subject = Op({"sum": "add", "product": "mul"}.get(operation, "sub"), tuple(numbers))
            subject = Op("abs", (subject,)) if operation == "difference" else subject
        else:
            return
        conclusion = predicate(conclusion_text, subject)
        stated = article in ("any", "every", "each") or how_often
        kinds = {fact.name for fact in facts(every(conditions))}
        usual = all(fact.name in ("even", "odd", "congruent", "remainder") for fact in facts(conclusion))
        if stated or (usual and (kinds & {"odd", "even"} or "consecutive" in binder)):
            claim = _claim(names, conditions, negated(conclusion) if how_often == "never" else conclusion)
            yield replace(claim, denied=how_often == "not always")
    except NotationError:
        return


def _unstated(text: str, earlier: Sequence[str]) -> Iterator[General]:
    """ "If n is odd then…" and "n² + n is always even" are general, unless the text has said what n is."""
    try:
        if " only if " not in text and (m := conditional(text)):
            condition = statement(m["if"])
            if any(fact.name == "=" for fact in facts(condition)):
                return
            conclusion = statement(m["then"].replace(" is always ", " is "))
            claim = _claim(sorted(unknowns(condition)), [condition], conclusion)
        elif re.search(" is (?:always|never|not always) ", text):
            denied = " is not always " in text
            if denied and re.search(r" (?:and|but|or) ", text):
                return
            conclusion = statement(re.sub(" is (?:not )?always ", " is ", text).replace(" is never ", " is not "))
            if any(isinstance(fact.terms[0], Var) for fact in facts(conclusion)):
                return
            claim = replace(_claim(sorted(unknowns(conclusion) - {"e"}), [], conclusion), denied=denied)
        else:
            return
    except NotationError:
        return
    mention = rf"(?<![A-Za-z'])(?:{'|'.join(map(re.escape, claim.letters))})(?![A-Za-z])"
    if not any(re.search(mention, re.sub(r"\ba (?=[a-z]{3})", "", clause)) for clause in earlier):
        yield claim
