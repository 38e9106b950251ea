"""A text is read in order, and each line of working is checked against what it rests on."""

import random

import pytest

from prooftrail.adapters.claims.text import check_text, located
from prooftrail.adapters.claims.working.recheck import fault_in
from prooftrail.adapters.language.claims.sides import WORDS
from prooftrail.adapters.language.lexer import lex
from prooftrail.adapters.maths import budget, calculator
from prooftrail.domain.insight.verification import verification

REFUTED = r"""
Let x = 3. Then x² + 1 = 11. | x² + 1 = 11 | At x = 3:
Let x = 3 and y = x + 1. Then xy = 13. | xy = 13 | left side is 12
Let x = 3. Let x = 4. Then 2x = 6. | 2x = 6 | At x = 4:
Let x = 3. Then 2x > 7. | 2x > 7 | left side is 6
Given x + y = 5 and x - y = 1. So x = 2. | x = 2 | At x = 3, y = 2:
2x + 1 = 5, so 2x = 6, so x = 3. | 2x = 6 | At x = 2: 2x + 1 = 5 holds
3x - 4 = 11⏎3x = 7⏎x = 7/3 | 3x = 7 | At x = 5:
\[ x^2 - 5x + 6 = 0 \implies (x + 2)(x + 3) = 0 \] | (x + 2)(x + 3) = 0 | holds, but
We have $x^2 - 2x - 1 = 0$. Factoring gives $(x - 3)(x + 1) = 0$. | (x - 3)(x + 1) = 0 | At x = about 2.414213562
$3(a + b) = 5b + 1$. Expanding, $3a + b = 5b + 1$. | 3a + b = 5b + 1 | holds, but
The area is $A = (x + 3)^2 = x^2 + 9$. | x^2 + 9 | At x = 2: the left side is 25
Expanding, we get $(x + 1)(x + 4) = x^2 + 4x + 4$. | x^2 + 4x + 4 | left side is 18
Suppose the box is full. Its mass is $m = 12 \cdot 7 + 5 = 79$. | = 79 | left side is 89
\[ d = \sqrt{5^2 + 12^2} \] \[ d = 17 \] | d = 17 | left side is 13
\[ S = 3(x + 2) + x \] \[ = 4x + 2 \] | 4x + 2 | left side is 14
\[ r = 100 \mod 7 \] \[ r = 3 \] | r = 3 | left side is 2
"""
VERIFIED = r"""
Let x = 3. Then x² + 1 = 10.
Let $a = 2$ and $b = 5$. Then $a^b = 32$.
Let x = √2. Then x² = 2.
Let x = 3. Then 2x < 7.
"""
NOT_REFUTED = r"""
2x + 1 = 5, so 2x = 4, so x = 2.
x² = 9, so x = 3.
$x^3 = 1$, so $x^2 + x + 1 = 0$.
x² - 5x + 6 = 0, so x = 2 or x = 3.
(x - 2)(x + 3) = 0, so x - 2 = 0 or x + 3 = 0.
\[ x + y = 5 \] \[ 2x - y = 1 \]
$x + y = 5$ and $x - y = 1$. Adding, $2x + 0y = 6$.
We know $y = 2x$. Also $x + y = 6$. Simplifying, $2x + 2y - 6 = 3x$.
1. 2x + 1 = 5⏎2. 3(x - 1) = 9⏎3. x = 8
\[ y = (x - 1)^2 \] \[ y = 2x + 3 \]
The two areas are equal, so $A = x(x + 2) = x^2 + 10$.
$AB = 2x + 1 = 3x - 2$
Since $x^2 = x + 1$, we have $x^3 = x(x + 1) = 2x + 1$.
For matrices, $M = (A + B)^2 = A^2 + 2AB + B^2 + C$ and $N = (A + B)(A - B) = A^2 - B^2 + A - B$.
Work mod 2. Then $y = (x + 1)^2 = x^2 + 1$.
Ann wrote $y = (x + 3)^2 = x^2 + 9$.
We might think that 2x = 6, so x = 4.
We cannot have 2x = 4, so x = 3.
3x = 10, so x = 3.33.
$3n = 10$, so $n = 4$ boxes.
\[ x = \frac{3 + 5}{2} \] \[ x = \frac{3 - 5}{2} \]
$t = 2 \times 3 = 360$ minutes
$x = 2 + 3 = 5 \times 2 = 10$
$h = 7.07 \times 1.41 = 10.00$
First term = 3 + 4⏎Next term = 11
$a = 3 + 4$⏎$b$ = 9
Let x = 3. For the second circle, x + 1 = 9. So x = 8.
Let x = 3. For every x, 2x = x + x. Then x = 5 will do.
Let x = 3. If x = 4, then 2x = 8.
Let x = 3. Then 2x = 7 is false.
Let x = 3. Then 2x = 7. That is a contradiction.
Let n = 5. Let n = n + 1. Then n = 6.
Let x = 30. Then sin x = 1/2.
Given x² = 4. Then x = -2.
$x = 5 \cdot 2 = 1 \mod 3$
$x = 10 \mod 3 = 4$
Let x = 3. Add 1 to it. Then x = 4.
Let x = 3. Next, x = 4.
Let x = 0. Then x = x + 1.
Let x = 3. Solving 2x = 10 gives x = 5.
Let θ = 180°. Then θ = π.
2x + 1 = 5. The next equation is 3x = 9, so x = 3.
We solve $2x + 1 = 5$. Now we solve $3x - 1 = 8$.
$y = (x + 1)^2$. Moving to the right by 3, this becomes $y = (x - 2)^2$.
$2x = \pi$, so $x = 90^\circ$.
$S = 1 + 2$⏎$S = 1 + 2 + 3$
$A = 3 \times 4$ and then $A = 5 \times 6$.
$A = 3 \times 4$, so $A = 1200$ cm².
$P = \frac{3}{4} \times 2 = 150$ percent
We look for x with $g = (x+1)^2 = 4x + 5$.
$2(x+1) = 3(x-1) = y$
$p = (x+y)^2 = x^2 + y^2$, since one of them is zero.
Factoring, $x(x + 2) = 3x + 6$.
Let n = 1. Then 2n = 2. Next n = 2.
$d = 2(l + w) = lw$
Try x = 2: then 3x + 1 = 9, which fails.
$m = 10 \mathrm{~g} - 0.2(30) = 10 \mathrm{~g} - 6 \mathrm{~g}$
\[ 2x + 2y = 8 \] \[ 3x - 3y + 1 = 7 \] This simplifies to \[ x + y = 4 \] \[ x - y - 2 = 0 \]
\( a \[ -9 + (-8) = -17 \] \[ -17 + (-7) = -24 \]
We have a + 14d = 99. Substituting, 0 + 14 * 7 = 99, which simplifies to 14 * 7 = 98.
"""
NOT_VERIFIED = r"""
Given x² = 4. Then x = 2.
Let x = 0. Then x/x = 1.
Let x = 3. Another line meets the axis at x. Then 2x = 6.
Let x = 3. Then 2x = 6 and y = 5.
Let x = 3 be the only root. Then 2x = 6.
Let x = 3 and x + 1 = 5. Then 2x = 6.
Let x = 1/3. Then x = 0.33.
"""


def rows(table):
    return [line.replace("⏎", "\n") for line in table.strip().splitlines()]


def verdict(text, problem=""):
    return verification(check_text(text, problem=problem)).verdict


@pytest.mark.parametrize(("text", "claim", "evidence"), [row.split(" | ") for row in rows(REFUTED)])
def test_only_the_line_with_the_slip_is_refuted_and_its_values_show_it(text, claim, evidence):
    [found] = [each for each in located(text) if each.finding.verdict == "refuted"]
    assert claim in found.finding.claim
    assert evidence in found.finding.evidence
    assert fault_in(found.finding.evidence, found.shown) is None


@pytest.mark.parametrize("text", rows(VERIFIED))
def test_what_follows_from_a_definition_is_verified(text):
    assert verdict(text) == "verified"


@pytest.mark.parametrize("text", rows(NOT_REFUTED))
def test_sound_or_unasserted_working_is_not_refuted(text):
    assert verdict(text) != "refuted"


@pytest.mark.parametrize("text", rows(NOT_VERIFIED))
def test_what_the_givens_leave_open_is_not_verified(text):
    assert verdict(text) != "verified"


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        ("Solve 2x + 1 = 5.", "2x = 4, so x = 2.", "verified"),
        ("Solve 2x + 1 = 5.", "x = 3.", "refuted"),
        ("Solve x² = 4.", "x = 2.", "unclear"),
        ("Solve x + y = 5 and x - y = 1.", "So y = 3.", "refuted"),
        ("Show that 2x + 1 = 5.", "x = 2.", "unclear"),
        ("Is 2x + 1 = 5?", "x = 2.", "unclear"),
        ("Solve 2x + 1 = 5 in base 3 or mod 3.", "x = 5.", "unclear"),
        ("Why is 2 + 2 = 5 wrong?", "2 + 2 = 4.", "verified"),
    ],
)
def test_the_problem_gives_hypotheses_and_is_not_checked(problem, text, expected):
    assert verdict(text, problem) == expected


def test_a_sound_move_is_never_refuted_and_a_wrong_constant_always_is():
    choose = random.Random(1).randint
    for _ in range(25):
        a, b, c, root = choose(2, 9), choose(1, 30), choose(2, 5), choose(1, 12)
        start = f"{c}({a}x + {b}) = {c * (a * root + b)}. Expanding, {c * a}x + {{}} = {c * (a * root + b)}."
        assert verdict(start.format(c * b) + f" So x = {root}.") != "refuted"
        assert verdict(start.format(b)) == "refuted"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [("At x = 2", "At x = 3", "don't satisfy"), ("side is 4", "side is 5", "don't have"), ("At x", "", "no values")],
)
def test_evidence_that_shows_nothing_is_a_fault(old, new, fault):
    [found] = [each for each in located("2x + 1 = 5, so 2x = 6.") if each.shown]
    assert fault in fault_in(found.finding.evidence.replace(old, new), found.shown)


def test_a_repeated_claim_is_computed_once(monkeypatch):
    tested, is_prime = [], calculator.is_prime
    monkeypatch.setattr(calculator, "is_prime", lambda n: tested.append(n) or is_prime(n))
    assert verdict("2^521 - 1 is prime. ") == "verified"
    once = len(tested)
    assert verdict("2^521 - 1 is prime. " * 30) == "verified"
    assert len(tested) == 2 * once > 0


def test_claims_past_the_budget_are_unclear_and_the_next_text_has_its_own(monkeypatch):
    monkeypatch.setattr(budget, "MAX_TEXT_WORK", 1000)
    findings = check_text(" ".join(f"{n} + 1 = {n + 1}." for n in range(40)))
    assert findings[0].verdict == "verified"
    assert findings[-1].verdict == "unclear"
    assert "budget" in findings[-1].evidence
    assert verdict("39 + 1 = 40.") == "verified"


@pytest.mark.parametrize("entry", WORDS.entries, ids=lambda entry: entry.example)
def test_the_example_of_a_word_uses_it(entry):
    assert entry.role in [token.kind for token in WORDS.tag(lex(entry.example))]
