from library import BOOK, Lend, Lent, Return

import prooftrail
from prooftrail.testing import explore, given


def test_a_book_has_one_reader_and_at_most_two_renewals():
    given(BOOK, Lent(reader="a")).when(Lend(reader="b")).then_refused("may_renew")
    explore(BOOK, invariants=[lambda book: len(set(book.loans)) <= 1 and len(book.loans) <= 3], reach_all=True)


def test_a_loan_outlives_the_process(tmp_path):
    key = BOOK.key("shelf", "Elements")
    with prooftrail.open(tmp_path / "library.db", machines=[BOOK]) as trail:
        trail.send(key, Lend(reader="a"), Return(), Lend(reader="b"), actor="desk")
    with prooftrail.open(tmp_path / "library.db", machines=[BOOK]) as trail:
        assert trail.load(key).state.loans == ("b",)
