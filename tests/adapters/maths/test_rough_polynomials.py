from random import Random

import pytest
from gmpy2 import mpq

from prooftrail.adapters.maths import polynomials, rough_polynomials

MONOMIALS = [(), ("x",), ("y",), ("z",), ("x", "x"), ("x", "y"), ("x", "x", "z"), ("y", "z")]


def test_elimination_agrees_with_the_exact_one_but_for_a_factor():
    random, eliminated = Random(0), 0
    for _ in range(300):
        target, tool = (
            {monomial: mpq(random.choice([-2, -1, 1, 3]), random.choice([1, 3, 7])) for monomial in monomials}
            for monomials in (random.sample(MONOMIALS, 3), random.sample(MONOMIALS, 2))
        )
        packing = rough_polynomials.Packing()
        [x] = packing.packed({("x",): mpq(1)})
        found = rough_polynomials.eliminate(*(rough_polynomials.by_power(packing.packed(p), x) for p in (target, tool)))
        exact = polynomials.eliminate(target, tool, "x")
        assert (found is None) == (exact is None)
        if exact is not None:
            ours, theirs = (rough_polynomials.normalised(each)[0] for each in (found, packing.packed(exact)))
            assert ours == pytest.approx(theirs)
        eliminated += bool(exact)
    assert eliminated > 100


def test_terms_that_cancel_but_for_rounding_are_dropped():
    target, tool = {1: {1: 0.1 + 0.2}, 0: {3: 0.3}}, {1: {1: 1.0}, 0: {3: 1.0}}
    assert rough_polynomials.eliminate(target, tool) == {}


def test_a_monomial_gives_its_names_back():
    packing = rough_polynomials.Packing()
    assert [tuple(sorted(packing.names(each))) for each in packing.packed(dict.fromkeys(MONOMIALS, 1))] == MONOMIALS
