"""One spelling for the functions and stock phrases of number theory."""

import re

from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import IN_WORDS, in_digits, without_spaces
from prooftrail.adapters.notation.rewriting import Rewriting
from prooftrail.adapters.notation.words import CONTRACTIONS

_SETS = {"Z": "integer", "N": "natural", "R": "real", "Q": "rational"}


def _arguments(match: re.Match[str]) -> str:
    """In gcd(84,360) the comma parts two numbers, and in gcd(1,000, 250) only the second one does."""
    inside = match[2]
    if ", " in inside:
        inside = re.sub(r", |(?<!\d),|,(?!\d{3}\b)", ";", inside)
    elif inside.count(",") == 1 or not re.search(r"\d,\d{3}\b", inside):
        inside = inside.replace(",", ";")
    return f"{match[1]}({inside})"


_LATEX = Rewriting(
    [
        (r"\\[dt]?binom\s*\{([^{}]*)\}\s*\{([^{}]*)\}|\{([^{}]*)\\choose([^{}]*)\}", r" binomial(\1\3;\2\4)"),
        (r"\\pmod\s*(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\w+))", r" (mod \1\2)"),
        (r"\\b?mod(?![a-z])", " mod "),
        (r"\\([{}])", ""),
    ]
)
_WORDS = Rewriting(
    [
        (r"Σ", "∑"),
        (r"⌊", " floor("),
        (r"⌈", " ceiling("),
        (r"[⌋⌉]", ")"),
        (r"^[A-Z](?=[a-z]| [a-z]{3})", lambda first: first[0].lower()),
        (r"\b(?:GCD|GCF|HCF|gcf|hcf|(?:greatest|highest|largest) common (?:divisor|factor))\b", "gcd"),
        (r"\b(?:LCM|(?:least|lowest|smallest) common multiple)\b", "lcm"),
        (r"\b(?:[Ee]uler(?:'s)? )?(?:totient|phi)(?: function)?\b|φ(?= ?\()", "totient"),
        (r"σ(?= ?\()", "sigma"),
        (r"τ(?= ?\()", "tau"),
        (r"\b(?:C|binom|nCr)(?=\([^()]*,)", "binomial"),
        (r"\b(\d+)C(\d+)\b", r"binomial(\1;\2)"),
        (r"\b(gcd|lcm|binomial|totient|sigma|tau|min|max) \(", r"\1("),
        *[(r"(gcd|lcm|binomial|min|max)\(((?:[^()]|\([^()]*\))*,(?:[^()]|\([^()]*\))*)\)", _arguments)] * 2,
        (r"···|· · ·", "…"),
        (r"\bmodulo\b", "mod"),
        (r"(?<=[\d)a-z]) % (?=\d)", " mod "),
        (r"∀ ?", "for all "),
        (r"∃ ?", "there exists "),
        (
            r"(?<!\w)((?:[a-z], ?)*[a-z]) ?(?:∈| in ) ?([ZNRQ])(\^?\+|\^\(\+\))?(?![\w^])",
            lambda m: f"{'positive ' if m[3] else ''}{_SETS[m[2]]} {m[1]}",
        ),
        *CONTRACTIONS,
        # Otherwise "one hundred and one" would be a list of two. Smaller numbers are words of their phrases.
        (rf"(?=\w+ hundred){IN_WORDS}", in_digits),
        (r"\b(?:cannot|can't|can not) be\b", "is not able to be"),
        (r"\bcan be\b", "is able to be"),
        (r"\bable to be (?:evenly|exactly) divided by\b", "divisible by"),
        (r"\bable to be (?:written|expressed) as\b ", ""),
        (r"\b(is|are) (?:also|indeed|clearly|itself|actually|in fact|therefore|thus|again)\b", r"\1"),
        (r"\b(?:evenly|exactly) (divisible|divides)\b", r"\1"),
        (r"\b(?:relatively|mutually) prime\b|\bco-prime\b", "coprime"),
        (r"\bnon-(?=negative|zero|positive)", "non"),
        (r"\bsquare-free\b", "squarefree"),
        (r"factorization", "factorisation"),
        (r"\s+", " "),
        (r"\( ", "("),
        (r" ([),])", r"\1"),
    ]
)


def respell(clause: str) -> str:
    return _WORDS(without_spaces(normalise(_LATEX(clause))).rstrip(". ")).strip()
