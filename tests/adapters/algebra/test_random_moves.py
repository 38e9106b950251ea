"""Equations with known roots, under moves that are known to keep or to change them."""

from random import Random

import pytest

from tests.adapters.algebra.marked import marked, problem, statuses

FLIPPED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}


def sound(random, left, sign, right):
    k = random.randint(2, 9)
    return random.choice(
        [
            (f"{left} + {k}x", sign, f"{right} + {k}x"),
            (f"{k}({left})", sign, f"{k}({right})"),
            (f"({left})/(-{k})", FLIPPED[sign], f"({right})/(-{k})"),
            (right, FLIPPED[sign], left),
            (f"{left} - ({right})", sign, "0"),
        ]
    )


def unsound(random, left, sign, right, roots):
    k = random.randint(2, 9)
    moves = [(f"{left} + {k}", sign, right), (f"{left} - {k}", sign, f"{right} + {k}")]
    if sign == "=":
        moves += [(f"({left})(x - 50)", sign, f"({right})(x - 50)")]
        moves += [(f"({left} - ({right}))/(x - ({roots[0]}))", sign, "0")]
    else:
        moves += [(f"-{k}({left})", sign, f"-{k}({right})")]
    return random.choice(moves)


@pytest.mark.parametrize("seed", range(60))
def test_no_unsound_move_is_verified_and_no_sound_one_refuted(seed):
    random = Random(seed)
    roots = random.sample(range(-9, 10), random.randint(1, 3))
    line = "".join(f"(x - ({root}))" for root in roots), random.choice("===<>≤≥"), "0"
    question, lines = problem("Solve for x", " ".join(line)), []
    for _ in range(2):
        lines.append(line := sound(random, *line))
    lines.append(line := unsound(random, *line, roots))
    lines.append(sound(random, *line))
    steps, _ = marked(question, *map(" ".join, lines))
    assert statuses(steps) == ["verified", "verified", "refuted", "cascading_error"], lines
