"""Reads one form of a theorem, written in FormalGeo's definition language (GDL)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.cdl_syntax import MAX_DEPTH
from prooftrail.adapters.geometry.problem.errors import BadProblem, blaming
from prooftrail.adapters.geometry.problem.propositions import Relation, Statement, points_in, variables_in

MAX_ALTERNATIVES = 64


class Form(NamedTuple):
    """Wherever points for the `letters` meet all the premises, the conclusions hold. Letters may coincide."""

    name: str
    letters: str
    premises: tuple[Statement, ...]
    conclusions: tuple[Statement, ...]


def read_forms(theorem: str, branches: Sequence[tuple[str, Sequence[str]]]) -> tuple[Form, ...]:
    """The forms of a theorem's premises and conclusions. A premise with `|` gives a form for each alternative."""
    forms: list[Form] = []
    for premise, conclusions in branches:
        if "~" in premise:
            raise BadProblem("a premise can't use ~, because a fact that isn't known may still be true")
        if len(premise) > cdl.MAX_LENGTH:
            raise BadProblem(f"a premise is longer than {cdl.MAX_LENGTH} characters")
        for premises in _alternatives("".join(premise.split())):
            forms.append(_form(f"{theorem}/{len(forms) + 1}", premises, conclusions))
    return tuple(forms)


def _alternatives(premise: str, depth: int = 0) -> list[list[str]]:
    if depth > MAX_DEPTH:
        raise BadProblem(f"a premise is nested more than {MAX_DEPTH} deep")
    found: list[list[str]] = []
    for option in _split(premise, "|"):
        factors = [
            _alternatives(part[1:-1], depth + 1) if part.startswith("(") and part.endswith(")") else [[part]]
            for part in _split(option, "&")
        ]
        for choice in product(*factors):
            found.append([text for texts in choice for text in texts])
            if len(found) > MAX_ALTERNATIVES:
                raise BadProblem(f"a premise has more than {MAX_ALTERNATIVES} alternatives")
    return found


def _split(text: str, operator: str) -> list[str]:
    """The parts between the operators that stand outside all brackets."""
    parts: list[str] = []
    for piece in text.split(operator):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += operator + piece
        else:
            parts.append(piece)
    return parts


def _form(name: str, premises: Sequence[str], conclusions: Sequence[str]) -> Form:
    given, concluded = [_read(text) for text in premises], [_read(text) for text in conclusions]
    binding = (item.points for item in given if isinstance(item, Relation) and item.predicate != "Distinct")
    letters = "".join(dict.fromkeys("".join(binding)))
    for text in (*premises, *conclusions):
        if loose := _points(text).difference(letters):
            raise BadProblem(f"{text} uses {min(loose)}, which no relation of the premise names")
    return Form(name, letters, tuple(given), tuple(concluded))


@lru_cache(maxsize=4096)
def _points(text: str) -> frozenset[str]:
    return frozenset(points_in(_read(text)))


@lru_cache(maxsize=4096)
def _read(text: str) -> Statement:
    with blaming(f"can't read {text!r}"):
        statement = cdl.parse_statement(text)
    if unknowns := variables_in(statement):
        raise BadProblem(f"{text} has the unknown {unknowns[0]}, and a theorem may only speak of measures")
    return statement
