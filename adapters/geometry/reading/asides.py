"""Lines that claim nothing: remarks, plans, suppositions and constructions."""

import re

from prooftrail.adapters.geometry.reading import prose
from prooftrail.adapters.geometry.reading.formulas import without_formula
from prooftrail.adapters.geometry.reading.names import Names
from prooftrail.adapters.geometry.reading.pairs import PAIR, check_pair
from prooftrail.adapters.geometry.reading.plans import is_only_a_plan
from prooftrail.adapters.geometry.reading.spelling import respell
from prooftrail.adapters.geometry.statements import Line


def read_aside(text: str, names: Names) -> Line | None:
    """A remark or a supposition."""
    if prose.SUPPOSITION.match(text):
        return Line("supposition", why="it opens a supposition, a case or a construction")
    if prose.LET.search(text[:12]) and (new := new_points(text, names)) and re.search(r" be | point", text):
        return Line("supposition", why=f"it adds the point {new[0]}")
    if is_only_a_plan(text, names) or prose.QUESTION.fullmatch(text):
        return Line("remark")
    heading = re.sub(r",? we (?:have|get)[:,]?$", "", text)
    if prose.REMARK.fullmatch(heading) and not prose.has_mathematics(prose.split_references(heading, 0)[0]):
        return Line("remark")
    if prose.COMMONPLACE.fullmatch(text) or not without_formula(text, names) or _places_angles(text, names):
        return Line("remark")
    if (instruction := prose.INSTRUCTION.fullmatch(heading)) and not instruction["then"]:
        return Line("remark")
    return None


def _places_angles(text: str, names: Names) -> bool:
    """ "∠1 and ∠2 are alternate angles" only describes the drawing, whatever reason is given for it."""
    statement, *reason = re.split(r"\t| \| | [(\[]", prose.GIVEN.sub("", text), maxsplit=1)
    if "∠" not in text and "ngle" not in text:
        return False
    if not (pair := PAIR.fullmatch(respell(statement))) or any(map(prose.asserts, reason)):
        return False
    check_pair(names, *pair.groups())
    return True


def new_points(text: str, names: Names) -> list[str]:
    letters = "".join(re.findall(r"(?<![A-Za-z])[A-Z]+(?![a-z])", text))
    known = {*names.construction.points, *names.construction.circles}
    return [letter for letter in letters if letter not in known] + re.findall("[A-Z]'", text)
