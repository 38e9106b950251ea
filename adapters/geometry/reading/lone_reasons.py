"""A reason on a line of its own, which speaks for the step before it or the one after."""

import re
from collections.abc import Sequence
from dataclasses import replace

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.statements import Line
from prooftrail.adapters.notation.normalising import normalise
from prooftrail.adapters.notation.parsing import MAX_LENGTH

_OPENING = re.compile(
    r"(?i)[(\[]?(?:(?:now|so|then|first|next|we),? )*"
    r"(?:(?:by|using|use|from|apply(?:ing)?|because(?: of)?|since|according to)\b|reasons? ?[:-])? ?"
)
_NO_REASON = re.compile(r"(?i)(?:in|for|consider|look|to|we|find|prove|show|join|draw|given|statements?)\b")


def with_lone_reasons(lines: Sequence[Line], texts: Sequence[str]) -> list[Line]:
    """A step that gives no reason gets those of the remarks next to it."""
    lent: dict[int, list[str]] = {}
    said = [place for place, line in enumerate(lines) if line.kind != "remark"]
    for place, line in enumerate(lines):
        if line.kind != "remark" or len(texts[place]) > MAX_LENGTH:
            continue
        text = prose.without_numbering(normalise(texts[place]))
        if not (reason := _reason_in(text)):
            continue
        looks_back = bool(re.match(r"(?i)[(\[]|reason|because", text))
        looks_ahead = not looks_back and bool(re.search(r"(?:[,:]|we (?:have|get))$", text))
        before, after = [at for at in said if at < place][-1:], [at for at in said if at > place][:1]
        for at in before * (not looks_ahead) + after * (not looks_back):
            lent.setdefault(at, []).append(reason)
    return [
        replace(line, reason="; ".join(lent[place]), reason_is_apart=True)
        if place in lent and line.claims and not line.reason
        else line
        for place, line in enumerate(lines)
    ]


def _reason_in(text: str) -> str | None:
    opening = _OPENING.match(text)
    words = re.sub(r",? we (?:have|get)$", "", text[opening.end() if opening else 0 :].rstrip(".,:)] "))
    words = prose.punctuated(prose.split_references(words, 0)[0])
    if _NO_REASON.match(words) or prose.INSTRUCTION.match(words):
        return None
    return words if prose.names_a_rule(words) or re.match(r"(?i)\(?(?:by|reason)", text) else None
