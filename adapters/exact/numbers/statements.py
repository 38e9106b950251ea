"""From a clause without quantifiers to a tree of facts. What isn't understood whole raises `NotationError`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from prooftrail.adapters.exact.numbers.terms import DIVISORS, collection, divisors_of, letters, split, term, terms
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Expr, Op, whole
from prooftrail.adapters.notation.words import COMPARATIVES


@dataclass(frozen=True)
class Fact:
    """A sign between two terms, a property of one, or `congruent` (a, b, modulus), `coprime`, `list` and the like."""

    name: str
    terms: tuple[Expr, ...]


@dataclass(frozen=True)
class Joined:
    """`and`, `or`, or `not` with one part."""

    word: str
    parts: tuple["Statement", ...]


Statement: TypeAlias = Fact | Joined

ZERO = whole(0)
_COMPARISONS = {
    "≥": COMPARATIVES["≥"],
    "≤": COMPARATIVES["≤"] + "|up to",
    ">": COMPARATIVES[">"] + "|above|over",
    "<": COMPARATIVES["<"] + "|below|under",
    "≠": "other than|different from|except(?: for)?|apart from|besides",
    "=": "equal to|exactly|precisely|only|just",
}
_SIGNED = {"positive": ">", "negative": "<", "nonnegative": "≥", "nonpositive": "≤", "nonzero": "≠"}
_PROPERTY = re.compile(
    r"(?:perfect (?=square|cube))?(prime|composite|square|cube|even|odd|perfect|abundant|deficient|triangular"
    r"|squarefree|integer|natural|whole|real|rational"
    r"|positive|negative|nonnegative|nonpositive|nonzero|number|value)s?(?: |$)"
)
_VERB = r" (?=(?:is|are|has|have|does|do|divides?|leaves?|gives?|equals?|factors|factori[sz]es|goes|ends?|exceeds)\b)"
_REMAINDER = r"[,;]? (?:with |and )?(?:a |the )?remainder (?:of |is )?"
_MOD = r"(?:,? \(mod ([^()]+|.+\))\)|\(mod (\w+)\)|,? mod (\S+))"


def negated(statement: Statement) -> Statement:
    return Joined("not", (statement,))


def every(statements: Sequence[Statement]) -> Statement:
    return statements[0] if len(statements) == 1 else Joined("and", tuple(statements))


def implies(condition: Statement, conclusion: Statement) -> Statement:
    return Joined("or", (negated(condition), conclusion))


def conjuncts(statement: Statement) -> list[Statement]:
    if isinstance(statement, Joined) and statement.word == "and":
        return [inner for part in statement.parts for inner in conjuncts(part)]
    return [statement]


def facts(statement: Statement) -> Iterator[Fact]:
    if isinstance(statement, Fact):
        yield statement
    else:
        for part in statement.parts:
            yield from facts(part)


def unknowns(statement: Statement) -> set[str]:
    return {name for fact in facts(statement) for expr in fact.terms for name in letters(expr)}


def first_of(*attempts: Callable[[], Statement]) -> Statement:
    for attempt in attempts:
        try:
            return attempt()
        except NotationError:
            continue
    raise NotationError("it is not understood")


def statement(text: str) -> Statement:
    found = _statement(text)
    if found is None:
        raise NotationError("it is not understood")
    return found


@lru_cache(maxsize=1024)
def _statement(text: str) -> Statement | None:
    try:
        return first_of(lambda: _symbolic(text), lambda: _worded(text), lambda: _compound(text))
    except NotationError:
        return None


def subject_of(text: str) -> str:
    return split(text, _VERB)[0]


def _compound(text: str) -> Statement:
    if m := re.fullmatch(r"(.+?),? (?:if and only if|iff|⇔|exactly when) (.+)", text):
        left, right = statement(m[1]), statement(m[2])
        return every([implies(left, right), implies(right, left)])
    if m := conditional(text):
        return implies(statement(m["if"]), statement(m["then"]))
    pieces = split(text.removeprefix("either "), r",? (?:and|but|or) ")
    words = {"or" if word.endswith("or") else "and" for word in pieces[1::2]}
    for cut in range(1, len(pieces), 2):
        left_part = _statement(" ".join(pieces[:cut]))
        if len(words) == 1 and left_part and (right_part := _statement(" ".join(pieces[cut + 1 :]))):
            return Joined(words.pop(), (left_part, right_part))
    raise NotationError("it is not understood")


def conditional(text: str) -> re.Match[str] | None:
    return (
        re.fullmatch(r"(?:if|whenever) (?P<if>.+?),? then (?P<then>.+)", text)
        or re.fullmatch(r"(?:if|whenever) (?P<if>[^,]+), (?P<then>.+)", text)
        or re.fullmatch(r"(?P<if>.+?) ?(?:⇒|implies(?: that)?) ?(?P<then>.+)", text)
        or re.fullmatch(r"(?P<then>.+?),? (?:whenever|if|provided(?: that)?) (?P<if>.+)", text)
    )


def _symbolic(text: str) -> Statement:
    if (m := re.fullmatch(rf"(.+[≡≢=].+?){_MOD}", text)) and " mod " not in m[1]:
        pieces, modulus = split(m[1], "[≡≢=]"), term(m[2] or m[3] or m[4])
        sides = [term(piece) for piece in pieces[::2]]
        if len(sides) < 2:
            raise NotationError("it compares nothing")
        links = [Fact("congruent", (a, b, modulus)) for a, b in zip(sides, sides[1:], strict=False)]  # noqa: RUF007
        return every([negated(link) if sign == "≢" else link for link, sign in zip(links, pieces[1::2], strict=True)])
    if m := re.fullmatch(r"([^|∤]+)([|∤])([^|∤]+)", text):
        fact = Fact("congruent", (term(m[3]), ZERO, term(m[1])))
        return fact if m[2] == "|" else negated(fact)
    pieces = split(text, "[=≠<≤>≥]")
    if len(pieces) == 1 or re.search(r"[a-z]!=", text):
        raise NotationError("it compares nothing")
    sides = [term(piece) for piece in pieces[::2]]
    return every([Fact(sign, (sides[i], sides[i + 1])) for i, sign in enumerate(pieces[1::2])])


def _worded(text: str) -> Statement:
    if m := re.fullmatch(r"there are (?:exactly )?(\w+) (.+)", text):
        return Fact("=", (Op("count", (collection(m[2]),)), term(m[1])))
    if m := re.fullmatch(r"(?:the )?prime (?:factorisation|decomposition) of (.+?) (?:is|=) (?:\1 ?= ?)?(.+)", text):
        return Fact("factorisation", (term(m[1]), term(m[2])))
    if m := re.fullmatch(r"(?:dividing (.+) by|(.+) divided by) (\S+) (?:leaves|gives|has) (.*remainder.*)", text):
        return predicate(f"leaves {m[4]} when divided by {m[3]}", term(m[1] or m[2]))
    if m := re.fullmatch(rf"(\d+) ?(?:/|divided by) ?(\d+) (?:is|=|gives) (\d+){_REMAINDER}(\d+)", text):
        n, divisor, quotient, left = map(term, m.groups())
        undone = Op("add", (Op("mul", (divisor, quotient)), left))
        return every([Fact("=", (Op("mod", (n, divisor)), left)), Fact("=", (n, undone))])
    if m := re.fullmatch(r"when (.+) is divided by (.+?),? the remainder is (.+)", text):
        return Fact("=", (Op("mod", (term(m[1]), term(m[2]))), term(m[3])))
    if m := re.fullmatch(r"(.+) (?:have|share) no common (?:factors?|divisors?)(?: (?:other|greater) than 1)?", text):
        return _coprime(terms(m[1]))
    if m := re.fullmatch(r"(.+) are (not )?(pairwise )?(coprime|twin primes)", text):
        found = _coprime(terms(m[1]), bool(m[3])) if m[4] == "coprime" else _twins(terms(m[1]))
        return negated(found) if m[2] else found
    if m := re.fullmatch(r"(\S+) and (\S+) are (not )?congruent (.+)", text):
        return predicate(f"is {m[3] or ''}congruent to {m[2]} {m[4]}", term(m[1]))
    if m := re.fullmatch(r"neither (.+) nor (.+?) (is .+)", text):
        return every([negated(predicate(m[3], term(one))) for one in (m[1], m[2])])
    if m := re.fullmatch(r"((?:the|all) .*(?:divisors|factors|primes|prime numbers)\b.*?) are:? (-?\d.*)", text):
        if "positive" in m[1] and "-" in m[2]:
            raise NotationError("it lists a negative number as positive")
        return Fact("list", (collection(m[1]), *terms(m[2])))
    if m := re.fullmatch(r"([^a-z=]+)=([^a-z=]+?)(?:, which)? (is (?:not )?(?:an? )?[a-z ]+)", text):
        return every([Fact("=", (term(m[1]), term(m[2]))), predicate(m[3], term(m[1]))])
    if m := re.fullmatch(r"(.+) (?:ends (?:in|with) (?:exactly )?(\w+)|has (?:exactly )?(\w+) trailing) zeroe?s", text):
        count, zeros = Op("trailing zeros", (term(m[1]),)), term(m[2] or m[3])
        return Fact("=" if m[3] or "exactly" in text else "ends in zeros", (count, zeros))
    pieces = split(text, _VERB)[::2]
    for cut in range(1, len(pieces)):
        subject, rest = " ".join(pieces[:cut]), " ".join(pieces[cut:])
        try:
            plural = re.match(r"(?:are|have|divide|do) ", rest)
            subjects = terms(subject) if plural else (term(subject),)
            if len(subjects) > 1 and re.match(r"are (?:the |(?:un)?equal$)", rest):
                continue
            return every([predicate(re.sub(r"^are (?:both|all|each) ", "are ", rest), one) for one in subjects])
        except NotationError:
            continue
    raise NotationError("it is not understood")


def _coprime(numbers: tuple[Expr, ...], pairwise: bool = False) -> Statement:
    if len(numbers) < 2:
        raise NotationError("it takes two numbers")
    return Fact("pairwise coprime" if pairwise else "coprime", numbers)


def _twins(numbers: tuple[Expr, ...]) -> Statement:
    if len(numbers) != 2:
        raise NotationError("it takes two numbers")
    gap = Fact("=", (Op("abs", (Op("sub", numbers),)), whole(2)))
    return every([*(Fact("prime", (one,)) for one in numbers), gap])


def predicate(text: str, x: Expr) -> Statement:
    """What "is odd", "divides 12" or "has 6 divisors" says of `x`."""
    if m := re.fullmatch(r"(?:does|do) not (.+)", text):
        if _lists_all(text):
            raise NotationError('the reach of "not" is not clear')
        return negated(predicate(m[1], x))
    if m := re.fullmatch(r"(?:is|are) (.+)", text):
        return description(m[1], x)
    if m := re.fullmatch(r"(?:divides?(?: into)?|go(?:es)? (?:evenly )?into) (.+?)(?: evenly| exactly)?", text):
        return every([Fact("congruent", (one, ZERO, x)) for one in terms(m[1])])
    if m := re.fullmatch(r"(equals?|exceeds?) (.+)", text):
        return Fact("=" if m[1].startswith("equal") else ">", (x, term(m[2])))
    if m := re.fullmatch(r"ends? (?:in|with) (?:a |the digit )?(\d)", text):
        return Fact("=", (Op("mod", (Op("abs", (x,)) if letters(x) else x, whole(10))), term(m[1])))
    if m := re.fullmatch(r"(?:has (?:the )?(prime )factorisation|factor(?:s|i[sz]es) (?:as|into)) (.+)", text):
        if not re.search("[·^²³⁴-⁹]", m[2]) and not m[1]:
            raise NotationError("it is not a product")
        return Fact("factorisation" if m[1] else "product", (x, term(m[2])))
    if m := re.fullmatch(
        r"(?:leaves?|gives?|has|have) (?:(?:a |the )?remainder (?:of )?(\w+)|no remainder) "
        r"(?:when divided by|(?:on|upon|after) division by|mod) (.+)",
        text,
    ):
        return Fact("remainder", (x, term(m[1] or "0"), term(m[2])))
    if m := re.fullmatch(rf"ha(?:s|ve) an? (odd|even) number of {DIVISORS}", text):
        return description(m[1], Op("count", (divisors_of(m[2], x),)))
    if m := re.fullmatch(rf"ha(?:s|ve) (.+?) {DIVISORS}(?: in (?:all|total))?", text):
        count, amount = Op("count", (divisors_of(m[2], x),)), m[1]
        return first_of(lambda: _comparison(amount, count), lambda: Fact("=", (count, term(amount))))
    if m := re.fullmatch(rf"has {DIVISORS} (\d.*)", text):
        # "12 has factors 3 and 4" doesn't say that there are no others.
        if m[1] not in ("", "prime "):
            raise NotationError("the kind of factor is not understood")
        listed = terms(m[2])
        # Prime factors, or a list from 1 up, may be meant as all of them.
        if len(listed) > 3 or (len(listed) > 1 and whole(1) in listed) or re.match(r"has prime \w+s ", text):
            return Fact("open list", (divisors_of(m[1], x), *listed))
        primes = [Fact("prime", (one,)) for one in listed] if m[1] else []
        return every([*(Fact("congruent", (x, ZERO, one)) for one in listed), *primes])
    raise NotationError("it is not understood")


def description(text: str, x: Expr) -> Statement:
    """What "an odd prime", "not a square" or "divisible by 3 but not by 9" says of `x`."""
    if m := re.fullmatch(r"neither (.+?),? nor (.+)", text):
        return every([negated(description(part, x)) for part in (m[1], m[2])])
    if m := re.fullmatch(r"((?:not )?(?:divisible by|a multiple of) .+?),? (and|but) (not )?(?:by|of) (.+)", text):
        text = f"{m[1]} but {m[3] or ''}divisible by {m[4]}"
    if len(pieces := split(text, r",? but ")) > 1:
        return every([description(piece, x) for piece in pieces[::2]])
    if m := re.fullmatch(r"not (.+)", text):
        if _lists_all(text) and not text.startswith("not the "):
            raise NotationError('the reach of "not" is not clear')
        return negated(description(m[1], x))
    return first_of(lambda: _simple(text, x), lambda: _several(text, x))


def _lists_all(text: str) -> bool:
    """After "not", such a list may deny each of its members or only one."""
    return " and " in text or (len(split(text, ", ")) > 1 and " or " not in text)


def _several(text: str, x: Expr) -> Statement:
    pieces = split(re.sub(r"^(?:both|either) ", "", text), r",? (?:and|or) ")
    words = {word.lstrip(", ") for word in pieces[1::2]}
    if len(words) != 1:
        raise NotationError("it is not understood")
    return Joined(words.pop(), tuple(description(piece, x) for piece in pieces[::2]))


def _comparison(text: str, x: Expr) -> Statement:
    for sign, words in _COMPARISONS.items():
        if m := re.fullmatch(rf"(?:(?:{words}) |{sign} ?)(.+)", text):
            return every([Fact(sign, (x, one)) for one in terms(m[1])])
    raise NotationError("it compares nothing")


def _simple(text: str, x: Expr) -> Statement:
    bare = re.sub(r"^an? (?=[a-z]{3})", "", text)
    if m := re.fullmatch(r"(?:divisible by|multiples? of) (?:either |any of )?(.+)", bare):
        if " or " in m[1]:
            return Joined("or", tuple(Fact("congruent", (x, ZERO, term(d))) for d in re.split(r",? or |, ", m[1])))
        return every([Fact("congruent", (x, ZERO, one)) for one in terms(m[1])])
    if m := re.fullmatch(r"(prime )?(?:common )?(?:factor|divisor)s? of (.+)", bare):
        divides = [Fact("congruent", (one, ZERO, x)) for one in terms(m[2])]
        return every([*divides, Fact("prime", (x,))] if m[1] else divides)
    if m := re.fullmatch(rf"(?:congruent|equivalent) to (.+?){_MOD}", text):
        return Fact("congruent", (x, term(m[1]), term(m[2] or m[3] or m[4])))
    if m := re.fullmatch(rf"(-?\d+){_MOD}", text):
        return Fact("congruent", (x, term(m[1]), term(m[2] or m[3] or m[4])))
    if m := re.fullmatch(r"coprime (?:to|with) (.+)", text):
        return _coprime((x, term(m[1])))
    if m := re.fullmatch(r"powers? of (\w+)", bare):
        return Fact("power", (x, term(m[1])))
    if m := re.fullmatch(r"(?:the )?sum of (?:two|2) (?:perfect )?(prime|square)(?:s| numbers)", bare):
        return Fact(f"sum of two {m[1]}s", (x,))
    if bare == "Mersenne prime":
        return every([Fact("prime", (x,)), Fact("power", (Op("add", (x, whole(1))), whole(2)))])
    if bare == "perfect":
        return Fact("called perfect", (x,))
    found, rest = properties(bare, x)
    if found and not rest:
        return every(found)
    if found and re.match(r"\w+ (?:than|by|to) ", rest):
        return every([*found, description(rest, x)])
    return first_of(lambda: _comparison(text, x), lambda: Fact("=", (x, term(text))))


def properties(text: str, x: Expr) -> tuple[list[Statement], str]:
    """The facts in a run of words such as "positive odd integers", and the text after them."""
    found: list[Statement] = []
    while m := _PROPERTY.match(text):
        text = text[m.end() :]
        if m[1] in _SIGNED:
            found.append(Fact(_SIGNED[m[1]], (x, ZERO)))
        elif m[1] not in ("number", "value"):
            found.append(Fact(m[1], (x,)))
    return found, text
