"""Plans, such as "Find the third angle", and the working that may follow one on its line."""

import re
from typing import NamedTuple

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.formulas import without_formula
from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.reading.pieces import pieces_of
from prooftrail.adapters.geometry.reading.precision import PRECISION
from prooftrail.adapters.language.errors import NotationError

_NO_VALUE = re.compile(
    # Numbers that name something, or belong to a unit or a rule
    r"(?i)(?:∠ ?|\bangles? )\d\d?(?:(?:, ?| and )\d\d?)*(?![\d°.]| ?[-+·/=])|\^\d|(?<=m)[23]\b|\b\d+(?=[a-z]\b)"
    r"|\d+ marks?\b|(?:sin|cos|tan) ?\d+°?|\b\d+(?:-\d+){2}(?= tri)"
    r"|\b(?:add(?:s|ing)?(?: up)?|sums?) to (?:90|180|360)\b"
)
_SEPARATOR = re.compile(r"(?::|,|;|\.) |:(?!\d)| ?⇒ ?|\t")
_MEANS = re.compile(r"(?i),? (?:by using|using|by|with|from) ")
_LONE_VALUE = re.compile(r"(?:≈ ?)?-?[\d.]*[√π]?[\d.]+π? ?(?:°|[a-z]+[²2]?)?(?: \([^()]*\))?")


class Carried(NamedTuple):
    """A plan that is carried out at once."""

    working: str
    reason: str | None


def is_only_a_plan(text: str, names: Names) -> bool:
    """ "To prove: AB = CD" claims nothing, but "We find x = 3", "Find x: 3" and "To show this, AB = CD" do."""
    if opening := prose.PROOF_PLAN.match(text):
        rest = text[opening.end() :]
        goes_on = any(piece.after in ("so", "since", "stop") for piece in pieces_of(rest))
        return not goes_on and not re.match(r" (?:this|it|that),", rest)
    if not prose.PLAN.match(text):
        return False
    aim, *means = _MEANS.split(text, maxsplit=1)
    text = aim if means and not without_formula(means[0], names) else text
    words = _NO_VALUE.sub("", PRECISION.sub("", prose.split_references(text, 0)[0]))
    return not prose.asserts(text) and not re.search(r"\d", words)


def carried_out(text: str, names: Names) -> Carried | None:
    """What follows the plan in "Find AC using Pythagoras: AC² = 169". A lone value is that of the plan's subject."""
    opening = prose.PLAN.match(text)
    cut = _SEPARATOR.search(text, opening.end()) if opening and opening["find"] else None
    if not opening or not cut or not is_only_a_plan(text[: cut.start()], names):
        return None
    subject, *means = _MEANS.split(text[opening.end() : cut.start()].strip(), maxsplit=1)
    working = text[cut.end() :].strip()
    if not subject or not working or prose.doubt(subject):
        return None
    if _LONE_VALUE.fullmatch(working) and cut[0].strip() in (":", "⇒"):
        working = f"{subject} {'' if working[0] == '≈' else '= '}{working}"
    elif not prose.has_relation(working) and not prose.has_verb(working):
        raise NotationError(f"it doesn't say what {working} is the value of")
    return Carried(working, means[0] if means and prose.names_a_rule(means[0]) else None)
