"""A line that starts with "=" carries on the chain of the line before it."""

import re
from dataclasses import replace

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.reading.sentences import read_sentence
from prooftrail.adapters.geometry.statements import Claim, Line
from prooftrail.adapters.geometry.writing import write
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.expressions import Comparison, Num, leaves
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.parsing import check_length

_NO_CHAIN = "it starts with a sign, and the line before it has no calculation to carry on"


def continuation(text: str) -> str | None:
    """The line from its opening sign, if it has one."""
    check_length(text)
    text = prose.without_numbering(normalise(text))
    return text if re.match("[=≈]", text) else None


def read_continuation(text: str, before: Line, before_text: str, names: Names, n: int) -> Line:
    """After `BC = √144`, "= 12" is read as `BC = √144 = 12`, so that a slip in the new link shows as one."""
    if before.kind == "remark" and re.fullmatch(r"[^=:]*(?:=[^=?]*)+", before_text):
        return read_sentence(f"{before_text} {text}", names, n)
    chain = _last_chain(before, before_text)
    links = [[each for reading in claim.readings for each in reading] for claim in chain]
    equations = [[each for each in link if isinstance(each, Comparison) and each.sign in "=≈"] for link in links]
    if not chain or equations != links or len({each.left for each in equations[0]}) > 1:
        raise NotationError(_NO_CHAIN)
    head, ends = equations[0][0].left, {each.right for each in equations[-1]}
    if restates := len(ends) == 1:
        rounded = any(each.sign == "≈" for link in equations for each in link)
        opening = write(Comparison(head, "≈" if rounded else "=", ends.pop()), names.scene)
    else:
        opening = write(head, names.scene)
    line = read_sentence(f"{opening} {text}", names, n)
    new = line.claims[restates:]
    first = new[0].readings[0][0] if len(new) > 1 and new[1].continues else None
    named = {leaf for leaf in leaves(head) if not isinstance(leaf, Num)}
    # After "x² = 9", "= x = 3" uses its first sign for "so".
    if isinstance(first, Comparison) and named.intersection(leaves(first.right)):
        raise NotationError('its first "=" could mean "equals" or "so"')
    if restates and new:
        return replace(line, claims=(replace(line.claims[0], role="premise"), *new))
    return line


def _last_chain(line: Line, text: str) -> list[Claim]:
    chains: list[list[Claim]] = []
    for claim in line.claims:
        chains += [] if claim.continues and chains else [[]]
        chains[-1].append(claim)
    if text.rstrip(". ").endswith((")", "]")):
        chains = [chain for chain in chains if chain[-1].role == "conclusion"]
    return chains[-1] if len(chains) == 1 or (chains and chains[-1][-1].role == "conclusion") else []
