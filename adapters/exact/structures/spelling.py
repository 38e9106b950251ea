"""One spelling for the names and stock phrases of groups, planes, graphs and solids."""

import re

from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.numerals import IN_WORDS, ON_THE_LINE, in_digits
from prooftrail.adapters.notation.rewriting import Rewriting
from prooftrail.adapters.notation.words import CONTRACTIONS


def _colourable(match: re.Match[str]) -> str:
    return f"is {'not ' if match[1] else ''}{match[2]}-colourable"


_RULES = Rewriting(
    [
        (r"\\(?=P?[GS]L|Aut)", ""),
        (r"≃", "≅"),
        (r"⊕", "·"),
        (r"\s+", " "),
        (r"^A(?= [\w])(?! \d+ (?:is|has))|\b(?:McGee|[A-Z][a-zöá]+)\b", lambda word: word[0].lower()),
        (IN_WORDS, in_digits),
        (r"[₀-₉]+(?:,[₀-₉]+)?", lambda index: "_" + index[0].translate(ON_THE_LINE)),
        (r"\( ?([^(),]{1,9}?) ?, ?([^(),]{1,9}?(?:\(\d+\))?) ?\)", r"(\1,\2)"),
        (r"_\((\d+(?:,\d+)?)\)", r"_\1"),
        (r"\b(?:F_?(\d+)|G?F\((\d+)\))", r"F\1\2"),
        (r"(?<=[A-Z]) (?=\(\d)", ""),
        (r"\bZ ?/ ?(\d+) ?Z\b|\bZ/(\d+)", r"Z_\1\2"),
        (r"(?<=[\d)]) ?x ?(?=[A-Z])", " · "),
        (r" ?([=≅]) ?", r" \1 "),
        *CONTRACTIONS,
        (r"\bas (?:its|an?) (?=(?:full )?(?:automorphism|symmetry|rotation) group|dual)", "as its "),
        (r"\b(?:its own dual|dual to itself)\b", "self-dual"),
        (r"\b(?:an? )?(?:well-known|famous) (?=\w)", ""),
        (r"\bcan(not)? be (?:properly )?colou?red (?:with|using|in) (\d+) colou?rs\b", _colourable),
        (r"\b(?:exactly|precisely|a total of|also|indeed|itself|in fact|both(?= \w+ and)|distinct) ", ""),
        (r" (?:in total|in all|altogether)\b", ""),
        (r"\b(?:a unique|a single)\b", "1"),
        (r"\bonly (?=\d)", ""),
        (r"\bevery\b", "each"),
        (r"\bcommutative\b|(?<=\bnon)commutative", "abelian"),
        (r"soluble\b", "solvable"),
        (r"\b(neighbo|colo)r", r"\1ur"),
        (r"\b(?:corner|node)(s?)\b", lambda word: "vertices" if word[1] else "vertex"),
        (r"\bvalenc[ey]\b", "degree"),
        (r"\bcardinality\b", "order"),
        (r"\bedge[- ]chromatic number\b", "chromatic index"),
        (r"\bhamilton\b", "hamiltonian"),
        (r"\b(?:is equal to|equals)\b", "is"),
        (r"(?<=\d),? (?:which is|that is,?|i\.e\.,?) (?=\d[\d ·^!+/²³-]*$)", " = "),
        (r"\b(?:consists of|is made up of|is composed of|comprises|possesses|admits)\b", "has"),
        (r"\bdoes not (?:have|contain|admit|possess)\b", "has not"),
        (r"\bfails to be\b", "is not"),
        (r"\bis (?:neither ([\w-]+) nor|not ([\w-]+),? n?or)\b", r"is not \1\2 and is not"),
        (r"\bgroup of (?:rotations|rotational symmetries)\b", "rotation group"),
        (r"\b(?:rotation(?:al)?|proper|orientation-preserving) symmetry group\b", "rotation group"),
        (r"\brotational symmetries\b", "rotations"),
        (r"\bgroup of symmetries\b", "symmetry group"),
        (r"\b(?:group of (?:automorphisms|collineations)|collineation group)\b", "automorphism group"),
        (r"\bfull (?:symmetry|automorphism) group\b", "automorphism group"),
        (r"\bcollineations\b", "automorphisms"),
    ]
)


def respell(text: str) -> str:
    return _RULES(normalise(text)).strip(" .")
