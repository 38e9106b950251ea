"""Tokens that the grammar would take for part of a formula, though the writer may have meant something else."""

from prooftrail.adapters.language.tokens import (
    CLOSING,
    ENDS_A_VALUE,
    OPENING,
    OPERATORS,
    SIGNS,
    WIDE,
    Tokens,
    at,
    has,
    partner,
)

LETTERS = frozenset({"LETTER", "LETTERS", "NAME"})
_ENDS = ENDS_A_VALUE | {"!", "⌋", "⌉"}
_STARTS = LETTERS | OPENING | {"NUMBER", "π", "√", "NAMED", "FUNCTION", "binom", "⌊", "⌈"}
_GOES_ON = OPERATORS | SIGNS | CLOSING | {"(", "!", "POWER", "≡", "is"}
_TAKES_BRACES = frozenset({"^", "_", "FUNCTION", "binom", "pmod", "mod"})


def may_mislead(tokens: Tokens) -> bool:
    has_label = [token.kind for token in tokens[:3:2]] == ["(", ")"] or (tokens[0].kind == "-" and _is_apart(tokens, 1))
    # "The gcd of 4 and 6 times 2" may double the 6 or the gcd.
    has_doubtful_reach = has(tokens, {"of", "VALUE_OF", "POWER_OF", "RELATION"}) and any(
        token.kind in ("+", "-", "·") and token.text[:2].isalpha() and token.text[1:] for token in tokens
    )
    return has_label or has_doubtful_reach or any(misleads(tokens, place) for place in range(len(tokens)))


def _is_apart(tokens: Tokens, place: int) -> bool:
    return bool(at(tokens, place).gap) and not at(tokens, place - 1).formula


def misleads(tokens: Tokens, place: int) -> bool:
    before, token, after = at(tokens, place - 1), tokens[place], at(tokens, place + 1)
    # Neither a formula's edge nor a wide space stands within a sum.
    is_cut = before.formula != token.formula or token.gap >= WIDE
    if is_cut and before.kind in _ENDS and token.kind in _STARTS | {"-"} and after.kind not in ("mod", "for all"):
        return True
    match token.kind:
        case "(":
            is_spaced = token.gap and before.kind in _ENDS and after.kind not in ("mod", "for all", "for any")
            return before.kind == "π" or bool(is_spaced and _may_be_a_remark(tokens, place))
        case "[" | "{":
            return token.text == token.kind and _may_round(tokens, place)
        case "LETTER" | "LETTERS" | "NAME":
            others = {other.value for n, other in enumerate(tokens) if other.kind in LETTERS and _is_used(tokens, n)}
            # A letter that only ever stands before a bracket may be a function, as in p(x) and tg(x).
            return not _is_used(tokens, place) and not any(token.value in other for other in others)
        case "NUMBER":
            is_in_a_list = any(at(tokens, n).kind == "," and not at(tokens, n + 1).gap for n in (place - 1, place + 1))
            follows_a_label = after.kind == "!" and token.gap and before.kind in ("NUMBER", "LETTER", ")")
            return bool(follows_a_label) or ("," in token.value and is_in_a_list)
        case "POWER":
            # 3^2n may be 3^(2n).
            is_bare = token.text[1:].isdecimal() and after.kind in LETTERS and not after.gap
            return is_bare and (before.kind == "NUMBER" or before.value == "e")
        case "-":
            # A row of hyphens leads to a label.
            return after.kind == "-" and not after.gap and (token.gap > 0 or before.kind == "-")
        case "!":
            # x!=0 may be x ≠ 0.
            return before.kind in LETTERS and after.kind == "=" and not after.gap
        case "·":
            return token.text == "x" and any(other.kind == "LETTER" and other.value == "x" for other in tokens)
    return False


def _is_used(tokens: Tokens, place: int) -> bool:
    return at(tokens, place + 1).kind != "("


def _may_be_a_remark(tokens: Tokens, place: int) -> bool:
    """After a space, a bracket is a factor only on two signs that it is, which "5! = 120 (5 × 24)" lacks."""
    end = partner(tokens, place) or place
    is_algebra = has(tokens[place:end], LETTERS)
    signs = (is_algebra, tokens[place].formula, at(tokens, end + 1).kind in _GOES_ON)
    follows_a_factor = is_algebra and tokens[place - 1].kind in CLOSING
    return end - place < 3 or sum(map(bool, signs)) + follows_a_factor < 2


def _may_round(tokens: Tokens, place: int) -> bool:
    """[x] may be the floor and {x} the fractional part. Not so in [n(n + 1)/2]², nor where LaTeX needs braces."""
    before, end = at(tokens, place - 1), partner(tokens, place) or place
    inside, is_raised = tokens[place:end], at(tokens, end + 1).kind in ("POWER", "^")
    if tokens[place].kind == "[":
        return not (is_raised and has(inside, {"("}))
    is_second = before.kind == "}" and at(tokens, (partner(tokens, place - 1) or 0) - 1).kind == "binom"
    return not (
        before.kind in _TAKES_BRACES or is_second or has(inside, {"choose"}) or (is_raised and inside[0].formula)
    )
