"""The lexer's last pass: neighbours that are one thing become one token, and "x" and "a" get their part."""

from collections.abc import Callable

from prooftrail.adapters.language import symbols
from prooftrail.adapters.language.tokens import (
    CLOSING,
    OPERATORS,
    SIGNS,
    SPACE,
    TAB,
    Token,
    Tokens,
    at,
    merged,
)

_HAT = "\u0302"
_BEFORE_TIMES = frozenset({"NUMBER", "NAME", "POWER", "°", "%", "π", *CLOSING})
_AFTER_TIMES = frozenset({"NUMBER", "NAME", "(", "{", "√", "π", "∠", "⌒", "$", "sin", "cos", "tan"})
_STARTS_A_SENTENCE = ("", ".", ":", "(", "[", "\n", "?", "!", "•", '"', "—", "|", ";")


def joined(tokens: list[Token]) -> Tokens:
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        join = _JOINS.get(tokens[place].kind)
        taken = join(done, tokens, place) if join else 0
        if not taken:
            done.append(tokens[place])
        place += taken or 1
    return tuple(done)


def _script(tokens: list[Token], place: int) -> tuple[list[Token], int]:
    """What is raised or lowered by the mark at `place`, and how many tokens that takes, with the mark."""
    first = at(tokens, place + 1)
    if first.kind in ("{", "("):
        end = next((n for n in range(2, 5) if at(tokens, place + n).kind in CLOSING), 0)
        return tokens[place + 2 : place + end], end + 1
    size = 2 if first.kind == "-" and not at(tokens, place + 2).gap else 1
    return tokens[place + 1 : place + 1 + size], size + 1


def _raised(done: list[Token], tokens: list[Token], place: int) -> int:
    script, taken = _script(tokens, place)
    value = "".join(token.value for token in script)
    if value == "°" or (value == "o" and at(done, len(done) - 1).kind in ("NUMBER", "LETTER", ")")):
        done.append(merged(tokens[place : place + taken], "°", "°"))
    elif value == "'":
        return taken * _prime(done, script, 0)
    elif _is_whole(script[-1:]) and value.removeprefix("-") == script[-1].value:
        if at(tokens, place + taken).kind in ("^", "POWER", "!"):
            return 0
        done.append(merged(tokens[place : place + taken], "POWER", value))
    else:
        return 0
    return taken


def _lowered(done: list[Token], tokens: list[Token], place: int) -> int:
    (script, taken), base = _script(tokens, place), at(done, len(done) - 1)
    is_plain = len(script) == 1 and script[0].kind in ("NUMBER", "LETTER", "NAME") and script[0].value.isalnum()
    if base.kind not in ("NAME", "LETTER") or not is_plain or base.value[-1].isdigit():
        return 0
    done[-1] = merged([base, *tokens[place : place + taken]], base.kind, f"{base.value}_{script[0].value}")
    return taken


def _prime(done: list[Token], tokens: list[Token], place: int) -> int:
    mark, base = tokens[place], at(done, len(done) - 1)
    is_quote = mark.text in ('"', "”", "“") or (mark.text in ("'", "’") and at(done, len(done) - 2).kind == "'")
    if base.kind != "NAME" or mark.gap or is_quote:
        return 0
    done[-1] = merged([base, mark], "NAME", base.value + ("'" if mark.kind == "'" else "''"))
    return 1


def _hat(done: list[Token], tokens: list[Token], place: int) -> int:
    """Â is ∠A, and AB̂C is ∠ABC."""
    if at(done, len(done) - 1).kind != "NAME":
        return 0
    name, after = [done.pop()], at(tokens, place + 1)
    if len(name[0].value) == 1 and at(done, len(done) - 1).kind == after.kind == "NAME" and not done[-1].value[1:]:
        name.insert(0, done.pop())
    if len(letters := "".join(token.value for token in name)) == 2 and after.kind == "NAME":
        name, letters = [*name, after], letters + after.value
    whole = merged(name, "NAME", letters)
    done += [] if at(done, len(done) - 1).kind == "∠" else [whole.becomes("∠")._replace(text="", end=whole.start)]
    done.append(whole._replace(gap=0))
    return 1 + (name[-1] is after)


def _name(done: list[Token], tokens: list[Token], place: int) -> int:
    token, before = tokens[place], at(done, len(done) - 1)
    if before.kind == "NAME" and before.end == token.end - len(token.text) and at(tokens, place + 1).kind != _HAT:
        done[-1] = merged([before, token], "NAME", before.value + token.value)
        return 1
    return _letter(done, tokens, place) if token.value in ("A", "I", "X") else 0


def _letter(done: list[Token], tokens: list[Token], place: int) -> int:
    token, before, after = tokens[place], at(done, len(done) - 1), at(tokens, place + 1)
    if token.value in ("x", "X"):
        is_between = before.kind in _BEFORE_TIMES and not _AFTER_TIMES.isdisjoint(after[:2]) and token.gap and after.gap
        in_numbers = before.kind == after.kind == "NUMBER" and bool(token.gap) == bool(after.gap)
        if in_numbers or (is_between and token.value == "x"):
            done.append(token.becomes("·"))
            return 1
    elif token.value in ("a", "A", "I") and after.gap and _is_a_word(before, token, after):
        done.append(token.becomes("WORD", token.value.lower()))
        return 1
    return 0


def _is_a_word(before: Token, letter: Token, after: Token) -> bool:
    """A letter beside an operator is never an English word. In a formula, only one between two words is."""
    if letter.formula and (not before.kind == after.kind == "WORD" or {before.value, after.value} & symbols.WORDS):
        return False
    if before.kind in (*OPERATORS, "∠", "NUMBER") and (before.kind != "-" or not letter.gap):
        return False
    if letter.value == "I":
        return after.kind == "WORD" and after.value not in ("is", "are", "lie", "lies", "and", "be", "to", "on")
    if letter.value == "A" and before.kind not in _STARTS_A_SENTENCE and letter.gap != TAB:
        return False
    if after.kind == "WORD":
        return after.value not in symbols.AFTER_A_LETTER and before.value not in ("angle", "side")
    is_a_shape = after.kind in ("△", "▱") or (after.kind == "∥" and before.value in ("is", "of", "in"))
    return (is_a_shape or after.kind in ("NUMBER", "$")) and before.kind not in SIGNS


def _is_whole(tokens: list[Token], digits: range = range(1, 41)) -> bool:
    return bool(tokens) and all(t.kind == "NUMBER" and t.value.isdecimal() and len(t.value) in digits for t in tokens)


def _thousands(done: list[Token], tokens: list[Token], place: int) -> int:
    """ "1 200" is one number, unless it is part of a list such as "25 50 100", or a mixed number."""
    before, end = at(done, len(done) - 1), place + 1
    if before.kind in ("NUMBER", "^", "∠", "_") or before.value == "step":
        return 0
    while (group := at(tokens, end)).kind == "NUMBER" and group.gap == SPACE:
        end += 1
    first, *groups = tokens[place:end]
    if not groups or first.value[0] == "0":
        return 0
    units = [each._replace(value=each.value.replace(",", ".").partition(".")[0]) for each in groups[-1:]]
    if not _is_whole([first], range(1, 4)) or not _is_whole(groups[:-1] + units, range(3, 4)):
        return 0
    bottom = at(tokens, end + 1)
    is_fraction = at(tokens, end).kind == "/" and _is_whole([bottom]) and groups[0].value[0] != "0"
    if is_fraction and len(groups) == 1 and int(units[0].value) < int(bottom.value):
        return 0
    done.append(merged(tokens[place:end], "NUMBER", "".join(token.value for token in tokens[place:end])))
    return end - place


def _mixed(done: list[Token], tokens: list[Token], place: int) -> int:
    """3½ is the mixed number 3 1/2."""
    inside = tokens[place + 1 : place + 5]
    if [token.kind for token in inside] != ["NUMBER", "/", "NUMBER", "}"] or inside[1].text:
        return 0
    if not _is_whole([at(done, len(done) - 1), *inside[::2]]) or int(inside[0].value) >= int(inside[2].value):
        return 0
    if at(done, len(done) - 2).kind in ("^", "/", "√", "_"):
        return 0
    done += [inside[0]._replace(gap=SPACE, start=tokens[place].start), *inside[1:3]]
    return 5


def _line_break(done: list[Token], tokens: list[Token], place: int) -> int:
    return int(not done or done[-1].kind == "\n" or place == len(tokens) - 1)


_JOINS: dict[str, Callable[[list[Token], list[Token], int], int]] = {
    "^": _raised,
    "_": _lowered,
    "'": _prime,
    '"': _prime,
    _HAT: _hat,
    "NAME": _name,
    "LETTER": _letter,
    "NUMBER": _thousands,
    "{": _mixed,
    "\n": _line_break,
}
"""Each adds to the tokens that are done, and says how many it took. 0 leaves the token as it is."""
