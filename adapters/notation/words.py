"""The English for signs and operations, which is the same in every subject."""

from prooftrail.adapters.notation.rewriting import Replacement

COMPARATIVES = {
    "≥": "(?:greater|larger|more) than or equal to|at least|no less than",
    "≤": "(?:less|smaller) than or equal to|at most|no (?:more|greater) than",
    ">": "(?:strictly )?(?:greater|larger|bigger|more) than",
    "<": "(?:strictly )?(?:less|smaller|fewer) than",
}
"""What follows "is". Where one wording starts another, the longer comes first."""
OPERATIONS = {"+": "plus", "-": "minus", "·": "times|multiplied by", "/": "divided by"}

# Rows for a reader's `Rewriting`. Whether a bare "is" means "=" is for the reader to say.
CONTRACTIONS: list[tuple[str, Replacement]] = [(r"\b(is|are|has|does|do)n't\b", r"\1 not"), (r"\bit's\b", "it is")]
COMPARISONS: list[tuple[str, Replacement]] = [
    *CONTRACTIONS,
    (r" (?:is not equal to|does not equal) ", " ≠ "),
    *((rf" is (?:{words}) ", f" {sign} ") for sign, words in COMPARATIVES.items()),
    (r" ?(?:(?<= )(?:is|are|equals)|=) (?:approximately|approx\.?|about|roughly)(?: equal to)? ", " ≈ "),
]
