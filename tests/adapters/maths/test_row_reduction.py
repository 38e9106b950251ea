from random import Random

from gmpy2 import mpq

from prooftrail.adapters.maths import surds
from prooftrail.adapters.maths.polynomials import plus
from prooftrail.adapters.maths.row_reduction import Table


def test_a_row_is_what_is_left_of_it_and_its_weighted_sources():
    random, table = Random(0), Table()
    columns = [(name,) for name in "abcdefghijkl"]
    rows = [{c: mpq(random.choice((-2, -1, 1, 3))) for c in random.sample(columns, 3)} for _ in range(10)]
    for n, row in enumerate(rows):
        table.add(row, n, lambda column: 0)
    for column in columns:
        rest = table.reduce({column: mpq(1)})
        assert table.solved.keys().isdisjoint(rest)
        for n, weight in table.sources({column: mpq(1)}).items():
            rest = plus(rest, rows[n], mpq(weight))
        assert all(abs(miss) < 1e-9 for miss in plus(rest, {column: mpq(-1)}).values())


def test_a_copy_and_its_original_grow_apart():
    table = Table()
    table.add({("b",): mpq(1), ("a",): mpq(-1)}, "b = a", lambda column: 0)
    other = table.copy()
    other.add({("a",): mpq(1), (): mpq(-2)}, "a = 2", lambda column: 0)
    table.add({("a",): mpq(1), (): mpq(-3)}, "a = 3", lambda column: 0)
    assert (other.form(("b",)), set(other.behind([("b",)]))) == ({(): 2}, {"b = a", "a = 2"})
    assert (table.form(("b",)), set(table.behind([("b",)]))) == ({(): 3}, {"b = a", "a = 3"})


def test_the_sources_at_the_end_of_a_long_chain_are_found():
    table = Table()
    for n in range(1500):
        table.add({(f"{n + 1:04}",): mpq(1), (f"{n:04}",): mpq(-1)}, n, lambda column: 0)
    assert set(table.behind([("1500",)])) == set(range(1500))


def test_equal_numbers_keep_their_own_spellings_whichever_came_first():
    sine, cosine = surds.sin(mpq(35)), surds.cos(mpq(55))
    assert not sine - cosine
    assert [surds.to_expr(each * 2).args[1].name for each in (sine, cosine)] == ["sin", "cos"]
