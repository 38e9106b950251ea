"""Each limit of docs/limits.md on problems, steps, claims and requests: the last input within it, and the next."""

from cmath import rect
from itertools import combinations
from math import tau
from string import ascii_lowercase, ascii_uppercase

import pytest
from pydantic import ValidationError

from prooftrail.adapters.claims.text import check_text
from prooftrail.adapters.geometry.loading import load_scene
from prooftrail.adapters.geometry.loading.drawing.sheet import Sheet
from prooftrail.adapters.geometry.problem.cdl import parse_statement
from prooftrail.adapters.geometry.problem.errors import BadProblem
from prooftrail.adapters.geometry.problem.outline import read_outline
from prooftrail.adapters.language.errors import NotationError
from prooftrail.adapters.language.formulas import parse_expression
from prooftrail.domain.solution.submission import Drawing, Problem
from prooftrail.web.bodies import NewSolution

NAMES = ascii_uppercase + "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟ"
THREE = "Equal(LengthOfLine(AB),3)"


def sheet(points=14, segments=1, circles=0):
    at = {name: rect(10, tau * n / points) for n, name in enumerate(NAMES[:points])}
    drawing = {
        "points": {name: [z.real, z.imag] for name, z in at.items()},
        "segments": list(map("".join, combinations(at, 2)))[:segments],
        "circles": [{"centre": name, "radius": 1} for name in NAMES[:circles]],
    }
    return Sheet(Drawing.model_validate(drawing))


def scene(**givens):
    return load_scene(Problem(problem_id="p", construction_cdl=["Shape(AB,BC,CA)"], goal_cdl="Value(1)", **givens))


def with_variables(count):
    return scene(text_cdl=[f"Equal({name},1)" for name in [*ascii_lowercase, "α"][:count]])


def with_points(count):
    return read_outline([f"Collinear({NAMES[0]}{name})" for name in NAMES[1:count]])


def body(depth):
    note = []
    for _ in range(depth - 2):
        note = [note]
    return NewSolution.model_validate({"id": "a", "problem": {"note": note}, "steps": []})


REFUSED = {
    "drawn points": (sheet, 26, "one capital letter"),
    "segments": (lambda n: sheet(segments=n), 80, "more than 80 segments"),
    "circles": (lambda n: sheet(circles=n), 8, "or 8 circles"),
    "entries": (lambda n: read_outline(["Shape(AB,BC,CA)"] * n), 120, "more than 120 entries"),
    "points": (with_points, 40, "more than 40 points"),
    "on a line": (lambda n: read_outline([f"Collinear({NAMES[:n]})"]), 14, "more than 14 points"),
    "on a circle": (lambda n: read_outline([f"Cocircular(Z,{NAMES[:n]})"]), 14, "more than 14 points"),
    "givens": (lambda n: scene(givens=["AB = 3"] * n), 200, "more than 200 entries"),
    "text_cdl": (lambda n: scene(text_cdl=[THREE] * n), 200, "more than 200 entries"),
    "image_cdl": (lambda n: scene(image_cdl=[THREE] * n), 200, "more than 200 entries"),
    "variables": (with_variables, 26, "more than 26 variables"),
    "notation's length": (lambda n: parse_expression("1 +".ljust(n - 1) + "2"), 1000, "longer than 1000"),
    "notation's depth": (lambda n: parse_expression("√(" * n + "5" + ")" * n), 60, "nested too deeply"),
    "written digits": (lambda n: parse_expression("9" * n), 40, "too long"),
    "a value's digits": (lambda n: parse_expression(f"10^{n - 1}"), 20_000, "too large"),
    "CDL's length": (lambda n: parse_statement("Equal(x,".ljust(n - 2) + "1)"), 2000, "longer than 2000"),
    "CDL's depth": (lambda n: parse_statement(f"Equal(x,{'Add(1,' * n}1{')' * n})"), 40, "more than 40 deep"),
    "CDL's digits": (lambda n: parse_statement(f"Equal(x,{'9' * n})"), 30, "more than 30 digits"),
    "a request's depth": (body, 32, "more than 32 deep"),
}


@pytest.mark.parametrize("limit", REFUSED)
def test_it_is_read_up_to_the_limit_and_refused_past_it(limit):
    read, most, message = REFUSED[limit]
    read(most)
    with pytest.raises((BadProblem, NotationError, ValidationError), match=message):
        read(most + 1)


def padded(claim, length):
    """The claim, with zeros in place of its `…`."""
    spare = length - len(claim) + 1
    return claim.replace("…", "+0" * (spare // 2 - 1) + "+" + "0" * (1 + spare % 2))


UNDECIDED = {
    "sentence": (lambda n: "We see " + "o" * (n - 26) + " here, so 2 + 3 = 5", 2000),
    "arithmetic": (lambda n: "+".join(["1" + "0" * 38] * 24) + " > " + "1" * (n - 962), 1000),
    "structure": (lambda n: "S_3 has order " + ("0" * 38 + "+") * 9 + "6".zfill(n - 365), 400),
    "number theory": (lambda n: padded("7… is prime", n), 300),
    "bits": (lambda n: f"gcd(2^{n - 1}, 6) = 2.", 60_000),
    "bits of a prime": (lambda n: f"2^{n - 1} + 2^{n - 2} - 1 is not prime.", 5000),
    # 294! has 599 digits, and 295! has 602.
    "order": (lambda n: f"S_{n} does not have order 6.", 294),
    "listed order": (lambda n: f"S_{n} has {15 if n == 7 else 22} conjugacy classes.", 7),
    "vertices": (lambda n: f"The cycle graph C_{n} has diameter 64.", 128),
    "edges": (lambda n: f"The complete bipartite graph K_{{26,{n}}} has diameter 2.", 50),
}


@pytest.mark.parametrize("limit", UNDECIDED)
def test_a_claim_is_decided_up_to_the_limit_and_left_open_past_it(limit):
    claim, most = UNDECIDED[limit]
    assert [check_text(claim(n))[-1].verdict for n in (most, most + 1)] == ["verified", "unclear"]


@pytest.mark.parametrize(
    ("claim", "most"),
    [
        ("For all x, (x+1)^{0} = (1+x)^{0}.", 40),
        # In three letters, degree 18 allows 1,330 terms, and degree 19 allows 1,540.
        ("For all a, b and c, (a+b+c)^{0} = (c+b+a)^{0}.", 18),
    ],
)
def test_a_polynomial_past_the_limit_is_left_to_the_analysis_checker(claim, most):
    assert [check_text(claim.format(n))[-1].by for n in (most, most + 1)] == ["general claims", "analysis"]
