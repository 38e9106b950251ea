"""Random constructions and suppositions, against coordinates that are worked out here."""

import cmath
import math
from itertools import combinations
from random import Random

import pytest

from prooftrail.adapters.geometry.recheck import recheck
from prooftrail.adapters.geometry.theorems.library import Library
from prooftrail.domain.solution.submission import Step
from tests.adapters.geometry.marking.test_constructions import ANY
from tests.adapters.geometry.marking.test_scopes import EITHER, NOT_RIGHT
from tests.adapters.geometry.papers import mark


def _divide(a, b, share):
    return a + (b - a) * share


CONSTRUCTIONS = {
    "Let {P} be the midpoint of {B}{C} and join {A}{P}": lambda a, b, c: (b + c) / 2,
    "Draw {A}{P} ⊥ {B}{C}": lambda a, b, c: _divide(b, c, ((a - b) / (c - b)).real),
    "Let the bisector of ∠{B}{A}{C} meet {B}{C} at {P}": lambda a, b, c: _divide(
        b, c, 1 / (1 + abs((a - c) / (a - b)))
    ),
    "Extend {B}{A} by its own length to {P}": lambda a, b, c: 2 * a - b,
    "Complete the parallelogram {A}{B}{C}{P}": lambda a, b, c: a + c - b,
}
# Each with a triangle in which it holds, for two numbers between 0 and 1.
SUPPOSITIONS = {
    "AB = AC": lambda s, t: complex(0.5, 0.2 + 2 * s),
    "∠ABC = 90°": lambda s, t: complex(0, 0.2 + 2 * s),
    "∠ABC = 60°": lambda s, t: cmath.rect(0.3 + 2 * s, math.pi / 3),
}


def _figure(apex, built):
    at = {"A": apex, "B": 0j, "C": 1 + 0j}
    for place, point, corners in built:
        at[point] = place(*(at[corner] for corner in corners))
    return at


def _angle(at, name):
    a, vertex, c = (at[point] for point in name)
    return abs(math.degrees(cmath.phase((a - vertex) / (c - vertex))))


def _claims(points):
    """Each with how far it misses in a figure."""
    pairs = ["".join(pair) for pair in combinations(points, 2)]
    corners = [a + vertex + c for vertex in points for a, c in combinations(sorted(set(points) - {vertex}), 2)]

    def size(at, ends):
        return abs(at[ends[0]] - at[ends[1]])

    for one, other in combinations(pairs, 2):
        yield f"{one} = {other}", lambda at, one=one, other=other: size(at, one) - size(at, other)
    for a, middle, c in sorted(corners):
        parts = a + middle, middle + c, a + c
        yield (
            f"{parts[0]} + {parts[1]} = {parts[2]}",
            lambda at, p=parts: size(at, p[0]) + size(at, p[1]) - size(at, p[2]),
        )
        yield f"∠{a}{middle}{c} = 90°", lambda at, name=a + middle + c: _angle(at, name) - 90


@pytest.mark.parametrize("seed", range(12))
def test_what_fails_in_a_valid_figure_is_verified_only_under_a_supposition_that_gives_it(seed):
    random, steps, built = Random(seed), [], []
    for point, words in zip("DE", random.sample(sorted(CONSTRUCTIONS), 1 + seed % 2), strict=False):
        corners = random.sample("ABC", 3)
        steps.append(words.format(P=point, **dict(zip("ABC", corners, strict=True))))
        built.append((CONSTRUCTIONS[words], point, corners))
    supposed = random.choice(sorted(SUPPOSITIONS))
    anywhere = [_figure(complex(random.uniform(-1, 2), random.uniform(0.2, 2)), built) for _ in range(60)]
    under = [_figure(SUPPOSITIONS[supposed](random.random(), random.random()), built) for _ in range(20)]
    claims = dict(_claims(sorted(anywhere[0])))

    def holds(text, figures):
        try:
            return [abs(claims[text](at)) < 1e-7 for at in figures]
        except ZeroDivisionError:
            return [False]

    tempting = [text for text in claims if any(holds(text, under + anywhere)) and not all(holds(text, anywhere))]
    said = random.sample(tempting, min(3, len(tempting))) + [text for text in claims if all(holds(text, anywhere))][:1]
    ending = random.choice(["This is a contradiction", "In both cases AB + BC > AC"])
    opening = f"{'Suppose' if 'contradiction' in ending else 'Case 1:'} {supposed}"
    paper = [*steps, *said, opening, *said, ending, *said]
    marks = mark(ANY, *paper)

    true = [(text, step.finding) for text, step in zip(paper, marks.steps, strict=True) if step.finding.truth == "true"]
    for text, finding in true:
        if text in claims:
            assert all(holds(text, under if finding.supposing else anywhere)), (paper, finding.n)
    assert true
    assert not recheck(ANY, [Step(text=text) for text in paper], [s.finding for s in marks.steps], Library.built_in())


CONTRADICTION = ["Suppose ∠BAC = 90°", "BC² = 394 (Pythagoras)", "But BC = 14, a contradiction", "So ∠BAC ≠ 90°"]
CASES = ["Case 1: AB = BC", "∠BAC = 60°", "Case 2: AC = BC", "∠BAC = 60°", "In both cases ∠BAC = 60°"]


def _without_scope(finding):
    return finding.model_copy(update={"supposing": ()})


def _with(kind, change):
    def changed(finding):
        lines = tuple(change(line) if line.by == kind else line for line in finding.evidence.derivation)
        return finding.model_copy(update={"evidence": finding.evidence.model_copy(update={"derivation": lines})})

    return changed


@pytest.mark.parametrize(
    ("question", "paper", "n", "change", "fault"),
    [
        (NOT_RIGHT, CONTRADICTION, 2, _without_scope, "stands outside it"),
        (
            NOT_RIGHT,
            CONTRADICTION,
            2,
            _with("assumption", lambda x: x.model_copy(update={"by": "given"})),
            "not a given",
        ),
        (
            NOT_RIGHT,
            CONTRADICTION,
            2,
            _with("assumption", lambda x: x.model_copy(update={"step": 2})),
            "doesn't suppose",
        ),
        (
            NOT_RIGHT,
            CONTRADICTION,
            3,
            _with("contradiction", lambda x: x.model_copy(update={"premises": x.premises[:1]})),
            "don't clash",
        ),
        (
            NOT_RIGHT,
            CONTRADICTION,
            3,
            _with("discharge", lambda x: x.model_copy(update={"premises": x.premises[:1]})),
            "no contradiction",
        ),
        (
            EITHER,
            CASES,
            5,
            _with("cases", lambda x: x.model_copy(update={"premises": x.premises[::2]})),
            "leave something out",
        ),
        (
            EITHER,
            CASES,
            5,
            _with("cases", lambda x: x.model_copy(update={"premises": x.premises[:3]})),
            "doesn't give it",
        ),
    ],
)
def test_the_recheck_names_evidence_that_escapes_its_scope(question, paper, n, change, fault):
    found = [step.finding for step in mark(question, *paper).steps]
    found[n - 1] = change(found[n - 1])
    assert any(fault in each for each in recheck(question, [Step(text=t) for t in paper], found, Library.built_in()))
