"""What stands around the mathematics of a line: its number, a bullet, a label, or a note in the margin."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import digits

from prooftrail.adapters.language.geometry.words import RELATIONS
from prooftrail.adapters.language.tokens import ENDS_A_VALUE, OPERATORS, TAB, WIDE, Token, Tokens, at, has, merged

_DASHES = tuple("-−–‐‑‒")
_BULLETS = frozenset("•●▪◦‣·>#➢➤►▶✓✔✅👉❖■◆≫")
_ROMAN = {name: n for n, name in enumerate(["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"], 1)}
_SIGNED = ("NUMBER", "LETTER", "(", "{", "√", "π", "sin", "cos", "tan")
_HEADS_A_PAGE = ("q", "question", "problem", "exercise", "ex", "page", "no")


def without_numbers(texts: Sequence[str]) -> list[str]:
    """The lines with blanks for the numbers that run down the paper, as in "1 - …", "2 - …"."""
    labels = [{style: (number, end) for style, number, end in _numbers(text)} for text in texts]
    run = max((_run(texts, [each.get(style) for each in labels]) for style in range(5)), key=len)
    return [" " * run.get(place, 0) + text[run.get(place, 0) :] for place, text in enumerate(texts)]


def without_own_number(text: str, n: int) -> list[str]:
    """The line without what may be its number, where no run shows that it is."""
    return [text[end:] for _, number, end in _numbers(text) if number in (1, n)]


def _numbers(text: str) -> Iterator[tuple[int, int, int]]:
    """Each style of numbering that the line may start with, with its number and where that ends."""
    rest = text.lstrip().lstrip(digits)
    number = text.lstrip()[: len(text.lstrip()) - len(rest)]
    if not 0 < len(number) < 4:
        return
    mark, part = rest.lstrip(" "), rest[1:].lstrip(digits)
    if (dash := mark.removeprefix(".")).startswith(_DASHES):
        yield 0, int(number), len(text) - len(dash) + 1
    if mark.startswith(("/ ", "/\t", "、")) or (mark.startswith(tuple("º°ª:")) and not mark[1:2].isdigit()):
        yield 1, int(number), len(text) - len(mark) + 1
    if rest[:1] == "." and 1 < len(rest) - len(part) < 4 and part.removeprefix(".")[:1].isspace():
        yield 2, int(rest[1 : len(rest) - len(part)]), len(text) - len(part.removeprefix("."))
    if rest[:1] in (".", ")"):
        yield 3, int(number), len(text) - len(rest) + 1
    if not rest[:1].strip() and not rest.lstrip().startswith((*_DASHES, *"+×*·÷/:=|")):
        yield 4, int(number), len(text) - len(rest)


def _run(texts: Sequence[str], labels: Sequence[tuple[int, int] | None]) -> dict[int, int]:
    """Where each line of the longest run starts, after its number."""
    runs: list[dict[int, int]] = [{}]
    due = None
    for place, (number, end) in ((place, label) for place, label in enumerate(labels) if label):
        if number != due and (number == 1 or (number == place + 1 and len(runs[-1]) < 2)):
            runs.append({})
        elif number != due:
            continue
        runs[-1][place], due = end, number + 1
    run = max(runs, key=len)
    # Two lines may start with 1.5 and 2.5 by chance.
    starts = [texts[place][end:].lstrip()[:3] for place, end in run.items()]
    is_plain = all(start[:1].isupper() or start.startswith(("∠", "△")) or start.isalpha() for start in starts)
    return run if len(run) > 2 or (len(run) == 2 and is_plain) else {}


def is_no_step(tokens: Tokens, *, last: bool) -> bool:
    """A date, a question's number, or the same thing done under both sides."""
    values, half = [token.value.lower() for token in tokens], len(tokens) // 2
    if len(values) == 5 and values[1] == values[3] and values[1] in "-/" and all(map(str.isdecimal, values[::2])):
        return any(len(year) == 4 and year.startswith(("19", "20")) for year in values[::4])
    if 0 < half < 4 and tokens[0].kind in OPERATORS and tokens[half].gap and values[:half] == values[half:]:
        return True
    named = bool(values) and values[0] in _HEADS_A_PAGE
    number, *rest = [value for value in values[named:] if value != "."] or [""]
    is_short = len(rest) < 3 and all(len(each) == 1 and each not in "=°" for each in rest)
    return not last and number.isdecimal() and (is_short if named else values[1:] in (["."], [")"]))


def without_margins(tokens: Tokens, n: int) -> Tokens:
    """The statement of step `n`, with a LABEL for each of "…(1)" and "-(ii)"."""
    is_a_row = at(tokens, 0).kind == at(tokens, len(tokens) - 1).kind == "|" and sum(t.kind == "|" for t in tokens) > 2
    if is_a_row and (tokens[1].gap or tokens[-2].kind == "WORD" or tokens[-2].gap):
        cells = (token._replace(gap=TAB) if before.kind == "|" else token for before, token in pairwise(tokens))
        tokens = tuple(token for token in cells if token.kind != "|")
    tokens = tokens[sum(map(len, _openings(tokens))) :]
    if has(tokens, "="):
        tokens = tokens[: _operation_in_margin(tokens)]
    done: list[Token] = []
    for place, token in enumerate(tokens):
        done.append(token)
        if (
            token.kind in (".", ")")
            and at(done, len(done) - 2).kind == "NUMBER"
            and _starts_a_column(done, len(done) - 2)
        ):
            # The second column repeats the line's number.
            done[-2:] = [merged(done[-2:], "|", "|")._replace(gap=TAB)]
        if token.kind in (")", "]") and len(done) > 3 and (size := _label(done, at(tokens, place + 1), n)):
            done[-size:] = [merged(done[-size:], "LABEL", done[-2].value)]
    if at(done, len(done) - 2).kind == "…" and number_of(done[-1]):
        done[-2:] = [merged(done[-2:], "LABEL", done[-1].value)]
    return tuple(done)


def _starts_a_column(tokens: Sequence[Token], place: int) -> bool:
    before = at(tokens, place - 1)
    return before.kind == "|" or (
        tokens[place].gap >= WIDE and bool(before.kind) and before.kind not in OPERATORS | RELATIONS
    )


def number_of(token: Token) -> int | None:
    """The number that labels an equation or a step, in digits or in small Roman numerals."""
    if token.value.isdecimal() and token.kind != "POWER":
        return int(token.value) if len(token.value) < 4 else None
    return _ROMAN.get(token.value)


def own_number(tokens: Tokens) -> int | None:
    """The number that a line starts with."""
    return next((int(t.value) for each in _openings(tokens) for t in each if t.value.isdecimal()), None)


def _openings(tokens: Tokens) -> Iterator[Tokens]:
    for _ in range(8):
        size = _opening(tokens)
        size += bool(size) and at(tokens, size).kind == "|" and bool(at(tokens, size + 1).gap)
        if not size or (size >= len(tokens) and tokens[0].kind == "NUMBER"):
            return
        yield tokens[:size]
        tokens = tokens[size:]


def _opening(tokens: Tokens) -> int:
    """How many tokens the bullet or the number takes."""
    first, second, third, fourth = (at(tokens, place) for place in range(4))
    is_counter = number_of(first) or (
        first.kind in ("LETTER", "NAME") and first.value.lower() in (*"abcdefgh", *_ROMAN)
    )
    if first.kind in (*_BULLETS, "LABEL") or "\ue000" <= first.kind <= "\uf8ff":
        return 1
    if first.kind == "[" and (second.kind == "]" or (second.value in "xX" and third.kind == "]")):
        return 2 + (second.kind != "]")
    if second.gap == TAB and (first.value in (*"-—+o§Øü",) or first.kind == "NUMBER"):
        return 1
    if first.kind == "+" and second.gap and second.kind in ("∠", "△", "NAME", "WORD", "["):
        return 1
    if first.kind == "-":
        ends_negative = any(a.kind == "=" and b.kind == "-" for a, b in pairwise(tokens))
        return int(bool(second.gap) and not (_is_signed(second) and ends_negative))
    if first.value in ("step", "line", "statement", "Q") and second.kind == "NUMBER":
        if third.value in (",", "and", "gives", "shows", "=") or (first.value == "Q" and third.kind not in (".", ")")):
            return 0
        is_dash = third.kind == "-" and (not third.gap or bool(fourth.gap) or not _is_signed(fourth))
        return 2 + (is_dash or third.kind in ("—", ".", ":", ")"))
    if first.kind in ("(", "[") and third.kind in (")", "]") and _opening((second, third.becomes(")"), fourth)):
        is_operand = fourth.kind in (*OPERATORS, "=", "⇒", "&", "POWER") or fourth.value in ("and", "gives")
        return 3 * (not is_operand and bool(fourth.gap or fourth.kind in ("", ".")))
    if not is_counter:
        return 0
    if first.kind == "NUMBER" and second.kind in ("|", ":"):
        return 1 + (second.kind == ":") if third.gap and not has(tokens[2:], ":") else 0
    return 2 * (second.kind == ")" or (second.kind == "." and bool(third.gap or first.kind == "NUMBER")))


def _is_signed(token: Token) -> bool:
    return token.kind in _SIGNED or token.value in _SIGNED


def _operation_in_margin(tokens: Tokens) -> int:
    """Where the "÷2" of "2x = 32     ÷2" or the "/+22" of "10 = 2x - 22 /+22" starts."""
    start = len(tokens)
    while len(tokens) - start < 2 and tokens[start - 1].kind in ("NUMBER", "LETTER", "°"):
        start -= 1
    sign, before = at(tokens, start - 1), at(tokens, start - 2)
    if start == len(tokens) or sign.kind not in (*"+-·/:",) or not has(tokens[: start - 2], "="):
        return len(tokens)
    if before.kind in ("/", "|") and before.gap:
        return start - 2
    return start - 1 if sign.gap >= WIDE and not sign.formula and before.kind in ENDS_A_VALUE else len(tokens)


def _label(done: list[Token], after: Token, n: int) -> int:
    """How many of the last tokens are a label. With no row of dots or dashes, "(2)" may be arithmetic."""
    number = number_of(done[-2])
    if not number or done[-3].kind not in "([" or after.kind in OPERATORS | RELATIONS | {"POWER", "°"}:
        return 0
    start = len(done) - 3
    while start > 1 and done[start - 1].kind in ("…", "-", "—", ".", "_", "⇒"):
        start -= 1
    leader = done[start:-3]
    if len(leader) > 1 or has(leader, {"…", "—"}):
        return len(done) - start
    is_small = not done[-2].value.isdecimal() or number <= max(n, 9 * (not leader and done[start - 1].kind == "NUMBER"))
    follows_a_claim = has(done[:start], RELATIONS) and done[start - 1].kind in ENDS_A_VALUE
    is_apart = (
        bool(leader or done[start].gap) and done[-2].value != "x" and after.kind in ("", "(", "[", ".", ",", "\n")
    )
    return len(done) - start if is_small and follows_a_claim and is_apart and not _multiplies(done, start) else 0


def _multiplies(done: list[Token], start: int) -> bool:
    """The "(4)" of "1/2 (6) (4)" and of "½ (4)"."""
    last = done[start - 1]
    return done[start].kind == "(" and (
        last.kind in ("}", "π") or at(done, start - 2).kind == "/" or at(done, start - 3).kind == "("
    )


def after_dash(tokens: Tokens) -> Tokens | None:
    """What follows a dash that is taken for a bullet."""
    place = 0
    for opening in _openings(tokens):
        place += len(opening)
        if opening[0].kind == "-" and at(tokens, place).gap != TAB:
            return tokens[place:]
    return None


def may_be_minus(tokens: Tokens, paper: Sequence[Tokens]) -> bool:
    """Whether the opening dash may be a sign. The paper may show that its dashes are bullets."""
    if not (rest := after_dash(tokens)) or not (_is_signed(rest[0]) or tokens[0].text == "−"):
        return False
    others = [after_dash(other) for other in paper if other != tokens]
    dashed = [other for other in others if other]
    return all(_is_signed(other[0]) for other in dashed) and not 2 * len(dashed) > len(others) > 0


def runs_on(tokens: Tokens, following: Tokens) -> bool:
    """Whether a line may be only the start of a statement, which the next one finishes."""
    if at(following, 0).kind in ("=", "≈"):
        return not has(tokens, RELATIONS)
    last = at(tokens, len(tokens) - 1)
    if [token.value for token in tokens[-3:] if token.value not in (":", "then", "therefore")][-1:] in (
        ["is"],
        ["equals"],
    ):
        return True
    return last.kind in (*"+-·/",) or (
        last.kind == "=" and not (has(following, "=") and has(following[:2], {"NAME", "LETTER"}))
    )
