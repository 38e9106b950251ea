"""Gives the tokens of a clause the kinds that rules/analysis.lark has: dx, d/dx, f, 25₈ and the like."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from prooftrail.adapters.language.errors import NotUnderstood
from prooftrail.adapters.language.numerals import in_digits
from prooftrail.adapters.language.tokens import CLOSING, OPENING, SIGNS, Token, Tokens, at, has, merged, partner
from prooftrail.adapters.language.vocabulary import Condition, Vocabulary

_CONDITIONS: dict[str, Condition] = {
    "before a word": lambda _, __, after: after.kind == "WORD",
    "after is": lambda before, _, __: before.kind == "is",
    "after a count": lambda before, _, __: before.kind in ("LETTER", "NUMBER", "WORD", ")"),
}
WORDS = Vocabulary("formulas", "analysis", conditions=_CONDITIONS)

_FUNCTIONS = ("sin", "cos", "tan", "ln")
_HEX = frozenset("0123456789ABCDEF")
_BEFORE_A_WORD = ("letters of", "arrangements of", "the word")
_BEFORE_A_LABEL = (
    "of",
    "the function",
    "the sequence",
    "the matrix",
    "area under",
    "slope of",
    "tangent to",
    "domain of",
    "area between",
    "average of",
    "differentiating",
    "EXTREME",
    "eigenvalues of",
)
_LABELS = ("MAP ( LETTER ) =", "LETTER =", "NAME =")
_RESULTS = ("MAP ' ( LETTER ) =", "LETTER ' =", "LEIBNIZ LETTER =")
_LISTS = (
    "∈",
    "∉",
    "SET_SIGN",
    "JOIN",
    "set open",
    "solution set of",
    "NAMED",
    "VECTOR_PRODUCT",
    "size of",
    "DEPENDENCE",
    "eigenvector of",
    "power set of",
    "lattice paths from",
    "orthogonal",
    "domain of",
    "over",
    "on",
)


def tagged(tokens: Tokens) -> Tokens:
    """Raises `NotUnderstood` where the notation could mislead."""
    found = list(WORDS.tag(list(_letters(list(_numerals(tokens))))))
    found = [token.becomes(token.text.lower()) if token.kind == "as said" else token for token in found]
    if has(found, {"WORD"}):
        found = list(in_digits(_unhyphenated(found)))
    return tuple(_lists(list(_unlabelled(list(_names(_differentials(list(_leibniz(found)))))))))


def _unhyphenated(tokens: Sequence[Token]) -> Tokens:
    """The number in "five-card hands" and "two-element subsets" counts something."""
    counted = ("card hands", "card deck", "elements")
    return tuple(
        token
        for place, token in enumerate(tokens)
        if token.kind != "-" or token.gap or at(tokens, place + 1).kind not in counted
    )


def _numerals(tokens: Tokens) -> Iterator[Token]:
    """25₈, 1A_16 and 0xFF are one token, whose value has the digits and the base."""
    place = 0
    while place < len(tokens):
        end = place + 1
        while at(tokens, end).kind in ("NUMBER", "NAME", "LETTER", "·") and not tokens[end].gap and end < place + 20:
            end += 1
        text = "".join(token.text if token.kind == "·" else token.value for token in tokens[place:end])
        digits, _, base = text.partition("_")
        if text[:2] in ("0x", "0b") and text[2:]:
            digits, base = text[2:], "16" if text[1] == "x" else "2"
        elif not base and at(tokens, end).kind == "_":
            size = 3 if at(tokens, end + 1).kind in OPENING and at(tokens, end + 3).kind in CLOSING else 1
            base, end = at(tokens, end + 1 + size // 2).value, end + 1 + size
        is_numeral = digits.isdecimal() or (base == "16" and len(digits) > 1)
        if is_numeral and set(digits) <= _HEX and base.isdecimal() and len(base) < 3 and 2 <= int(base) <= 16:
            yield merged(tokens[place:end], "BASED", f"{digits} {base}")
            place = end
        else:
            yield tokens[place]
            place += 1


def _letters(tokens: Sequence[Token]) -> Iterator[Token]:
    """Parts "xe", "dx" and "sinx". A short word is a product only if the clause uses its letters elsewhere."""
    known = {token.value for token in tokens if token.kind == "LETTER"}
    pairs = [token.value for token in WORDS.tag(tokens) if token.kind == "LETTERS"]
    known.update(*pairs, "de")
    for place, token in enumerate(tokens):
        word = token.value
        function = next((name for name in _FUNCTIONS if name in word), "")
        rest = word.replace(function, "", 1)
        is_short = token.kind == "WORD" and token.text.islower() and len(rest) <= 3 and not WORDS.knows(word)
        if is_short and (set(rest) <= known or word in ("du", "sinx", "cosx", "tanx", "lnx")):
            before, _, after = word.partition(function) if function else (word, "", "")
            for index, part in enumerate([*before, *filter(None, [function]), *after]):
                kind = "WORD" if part[1:] else "LETTER"
                yield token._replace(kind=kind, value=part, text=part, gap=0 if index else token.gap)
        elif token.kind == "·" and token.text == "x" and "x" in known:
            yield token.becomes("LETTER", "x")
        elif token.kind == "₋" and at(tokens, place + 1).kind == "_":
            yield token.becomes("_")
        elif token.kind == "_" and at(tokens, place - 1).kind == "₋":
            yield token.becomes("-")
        elif word in ("∂", "\\partial"):
            yield token.becomes("LETTER", "∂")
        else:
            yield token


def _leibniz(tokens: Sequence[Token]) -> Iterator[Token]:
    """d²y/dx² becomes an operator with its letter and order, and then y."""
    place = 0
    while place < len(tokens):
        end = (partner(tokens, place) or 0) + 1 if tokens[place].kind in ("{", "(") else 0
        ends = [end] if end else range(place + 7, place + 3, -1) if tokens[place].value in ("d", "∂") else ()
        for end in ends:
            run = [token for token in tokens[place:end] if token.kind not in ("{", "}", "(", ")")]
            is_whole = end <= len(tokens) and (tokens[place].kind in OPENING or len(run) == end - place)
            if is_whole and (found := _operator(run)):
                yield from found
                place = end
                break
        else:
            yield tokens[place]
            place += 1


def _operator(run: list[Token]) -> list[Token]:
    if len(run) < 4 or run[0].value not in ("d", "∂"):
        return []
    order = run[1].value if run[1].kind == "POWER" else "1"
    if order != "1" and run[-1][:2] != ("POWER", order):
        return []
    *named, stroke, mark, letter = run[1:] if order == "1" else [*run[2:-1]] if len(run) > 5 else run[:3]
    if stroke.kind != "/" or mark.value != run[0].value or letter.kind != "LETTER" or len(named) > 1:
        return []
    operator = merged(run, "LEIBNIZ", f"{mark.value} {letter.value} {order}")
    return [operator, *named] if all(token.kind == "LETTER" for token in named) else []


def _differentials(tokens: list[Token]) -> list[Token]:
    """One that stands in a numerator goes to the end of its fraction."""
    for place in reversed(range(len(tokens) - 1)) if has(tokens, {"∫", "integrating"}) else ():
        if tokens[place][:2] != ("LETTER", "d") or tokens[place + 1].kind != "LETTER":
            continue
        mark = merged(tokens[place : place + 2], "DIFFERENTIAL", tokens[place + 1].value)
        del tokens[place : place + 2]
        end = place
        if [token.kind for token in tokens[place : place + 2]] == ["}", "/"]:
            end = (partner(tokens, (partner(tokens, place) or 1) - 1) or place) + 1
        elif at(tokens, place).kind == "/":
            stops = (*SIGNS, "is", "from", "BEHAVES", "converges to")
            end = next((n for n in range(place, len(tokens)) if tokens[n].kind in stops), len(tokens))
        tokens.insert(end, mark)
        is_alone = at(tokens, place - 1).kind in ("{", "∫") or _ends_the_bounds(tokens, place)
        if is_alone or at(tokens, place - 1).kind == "of":
            tokens.insert(place, mark.becomes("NUMBER", "1"))
    return tokens


def _ends_the_bounds(tokens: Sequence[Token], place: int) -> bool:
    sign = max((n for n in range(place) if tokens[n].kind == "∫"), default=0)

    def past(start: int) -> int:
        start += at(tokens, start).kind == "-"
        return (partner(tokens, start) or start) + 1 if at(tokens, start).kind in OPENING else start + 1

    top = past(sign + 2)
    return at(tokens, sign + 1).kind == "_" and place == (past(top + 1) if at(tokens, top).kind == "^" else top + 1)


def _names(tokens: list[Token]) -> Iterator[Token]:
    for place, token in enumerate(tokens):
        before, after = at(tokens, place - 1), at(tokens, place + 1)
        is_applied = after.kind in ("(", "'", '"') and not after.gap
        if (
            token.kind == after.kind
            and token.kind in ("∫", "lim", "BIG")
            and token.text[-1].isalpha()
            and "\\" not in token.text
        ):
            continue
        if (token.kind, after.kind) == ("the", "∫") and at(tokens, place + 2).kind == "∫":
            continue
        if token.value in ("P", "C") and before.kind == after.kind == "NUMBER" and not (token.gap or after.gap):
            yield token.becomes("choose" if token.value == "C" else "permute")
        elif token.kind == "π" and not token.gap and before.kind == "POWER" and _ends_the_bounds(tokens, place):
            raise NotUnderstood(tokens[place:])
        elif token.kind in ("LETTER", "NAME") and token.value.rstrip("'") in ("f", "g", "h", "F", "G") and is_applied:
            yield token.becomes("MAP", token.value.rstrip("'"))
            yield from [token.beside("'")] * token.value.count("'")
        elif token.kind == "NAME" and token.value in ("C", "P", "S") and after.kind == "(" and not after.gap:
            # S(n, k) has many meanings, unless it is introduced.
            yield token.becomes("NAMED", token.value) if token.value != "S" or before.kind == "called" else token
        elif token.kind == "NAME" and token.value.isalpha() and (before.kind in _BEFORE_A_WORD or len(token.value) > 3):
            yield token.becomes("SPELT", token.value)
        elif before.kind == "LOG" and token.kind == "NUMBER" and not token.gap and after.kind == "(":
            yield from (token.becomes("_"), token)
        elif token.kind == "in" and before.kind == "LETTER" and after.kind in ("(", "[", "NUMBERS", "the interval"):
            yield token.becomes("∈") if not has(tokens, {"coefficient of"}) else token
        else:
            yield token


def _unlabelled(tokens: list[Token]) -> Iterator[Token]:
    """ "The derivative of f(x) = x² is f'(x) = 2x" says the same without the names."""
    if has(tokens[:1], {"the function"}) and tokens[-1][:2] in (("KIND", "odd"), ("KIND", "even")):
        tokens[-1] = tokens[-1].becomes("PARITY", tokens[-1].value)
    place, is_first = (
        0,
        has(tokens, {"DERIVATIVE", "differentiating"})
        and not any("second" in t.text or "third" in t.text for t in tokens),
    )
    while place < len(tokens):
        token, place = tokens[place], place + 1
        shapes = (
            _LABELS
            if token.kind in _BEFORE_A_LABEL
            else _RESULTS
            if is_first and token.kind in ("is", "gives", "DERIVATIVE")
            else ()
        )
        for shape in map(str.split, shapes):
            is_argument = tokens[place : place + 1] and tokens[place].value in ("x", "t", "n", "k")
            if [each.kind for each in tokens[place : place + len(shape)]] == shape and not is_argument:
                place += len(shape)
                break
        if token.kind != "the function":
            yield token


def _lists(tokens: Sequence[Token]) -> Iterator[Token]:
    """In a list, "1,2" is two numbers, and nobody can tell what "1,200" is."""
    has_lists = has(tokens, _LISTS) or any(a.kind == b.kind == "[" for a, b in pairwise(tokens))
    for place, token in enumerate(tokens):
        first, *others = token.value.split(",")
        if token.kind != "NUMBER" or not others:
            yield token
        elif has_lists == all(len(other.partition(".")[0]) == 3 for other in others):
            raise NotUnderstood(tokens[place:])
        elif has_lists:
            yield from (token.becomes("NUMBER", first), token.beside(","), token.beside("NUMBER", others[0]))
        else:
            yield token.becomes("NUMBER", "".join((first, *others)))
