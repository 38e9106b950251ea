"""Notation, CDL and claims."""

import re
from contextlib import suppress
from unittest.mock import patch

from benchmarks.fuzz.samples import example_lines, literals
from prooftrail.adapters.claims.text import check_text
from prooftrail.adapters.geometry.problem import cdl
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.reading import read_steps
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.formulas import parse_chain, parse_expression
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.figures_to_read import scene


def notation():
    scenes = [scene("triangle"), scene("circle")]

    def read(text):
        for parse in (parse_expression, parse_chain):
            with suppress(NotationError):
                parse(text)
        for figure in scenes:
            read_steps([Step(text=line) for line in text.split("\n")[:5] if line.strip()], figure)

    return literals("tests/adapters/language/*.py", "tests/adapters/geometry/reading/test_reading*.py") + example_lines(
        "examples/*/*.txt"
    ), read


def conditions():
    figure = scene("circle")

    def read(text):
        for parse in (cdl.parse_statement, lambda text: cdl.parse_statement(f"Equation({text})")):
            with suppress(BadProblem):
                cdl.to_cdl(parse(text))
        with suppress(BadProblem):
            cdl.parse_goal(text)
        if text.strip():
            read_steps([Step(claim_cdl=(text,))], figure)

    return [text for text in literals("tests/adapters/geometry/**/*.py") if re.fullmatch(r"[A-Z]\w+\(.*\)", text)], read


def claims():
    def read(text):
        # A checker's exception becomes an unclear finding, which would hide it here.
        with patch("prooftrail.adapters.claims.text._failed", reraise):
            check_text(text)

    def reraise(_checker, error):
        raise error

    return literals("tests/adapters/claims/*.py") + example_lines("examples/insights.yaml"), read
