"""What every store's catalogue does."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from prooftrail.domain import FLAGS
from prooftrail.engine import Entry, Flags, Key, Log, SQLiteStore
from prooftrail.engine.catalogue_sql import COUNTS, SQLITE
from prooftrail.engine.errors import DefinitionError
from tests.engine.ballot import BALLOT


def entry(id, kind="paper", state="open", collection="7b", paused=None, waiting=False, **summary):
    return Entry(Key(kind, collection, id), state, 1, "2027-01-01", paused, waiting, summary)


ENTRIES = [
    entry("a", needs_review=False, inner={"needs_review": True}),
    entry("b", waiting=True, collection="8c", tags="knots"),
    entry("c", paused="", waiting=True),
    entry("d", state="refused", needs_review=True),
    entry("Émile", kind="idea", text='50% of [x]*^ is "Ω" \\'),
    entry("f", kind="idea", needs_review=True, other="\0", tags=["Knots", "größe"]),
]


def put(store, entries):
    with store.transaction(write=True) as transaction:
        for each in entries:
            transaction.put(each)


def initials(entries):
    return "".join(each.key.id[0] for each in entries)


def test_filters_narrow_each_other(store):
    put(store, ENTRIES)
    for where, expected in [
        ({}, "abcdÉf"),
        ({"kind": "idea"}, "Éf"),
        ({"kind": "paper", "state": "open"}, "abc"),
        ({"kind": "paper", "id": "b"}, "b"),
        ({"collection": "8c"}, "b"),
        ({"waiting": True}, "bc"),
        ({"waiting": True, "paused": False}, "b"),
        ({"paused": True}, "c"),
        ({"failed": True}, "cd"),
        ({"needs_person": True}, "cdf"),
        ({"needs_person": False}, "abÉ"),
        *(({"search": text}, "É") for text in ("éMI", "emi", "7B/é", "%", "[X]*^", '"ω" \\', "*")),
        *(({"search": text}, "f") for text in ("knot", "GRÖ")),
        *(({"search": text}, "") for text in ("_", "?", ".", "needs", "c9", "' OR 1=1 --")),
    ]:
        assert initials(store.entries(where)) == initials(store.page(where, 10)) == expected, where


def test_a_machine_declares_its_own_flags_and_other_kinds_keep_the_usual_ones(store):
    Log(store, [replace(BALLOT, flags=Flags("void", "tied"))])
    ballots = [
        entry("v", kind="ballot", state="void"),
        entry("t", kind="ballot", tied=True),
        entry("r", kind="ballot", state="refused", needs_review=True),
    ]
    put(store, [*ENTRIES, *ballots, entry("x", state="void", tied=True)])
    for flag, expected in ("failed", "cdv"), ("needs_person", "cdft"):
        assert initials(each for each in store.entries({}) if getattr(each, flag)) == expected
        assert initials(store.entries({flag: True, "search": "7b"})) == expected
    assert initials(store.entries({"kind": "ballot", "failed": False, "needs_person": False})) == "r"


def test_a_flag_is_a_plain_name():
    with pytest.raises(DefinitionError, match="ASCII letters"):
        Flags("won't do")


def test_pages_cover_everything_once_in_either_order(store):
    put(store, ENTRIES)
    assert [initials(store.page({}, 4, offset)) for offset in (0, 4, 10**30)] == ["abcd", "Éf", ""]
    assert [initials(store.page({"kind": "paper"}, 3, offset, True)) for offset in (0, 3)] == ["dcb", "a"]


def test_counts_follow_changes_of_state(store):
    assert store.counts() == {}
    put(store, ENTRIES)
    put(store, [replace(ENTRIES[3], state="open"), replace(ENTRIES[4], state="shut"), ENTRIES[0]])
    assert store.counts() == {("idea", "open"): 1, ("idea", "shut"): 1, ("paper", "open"): 4}


@pytest.mark.parametrize(
    "where",
    [
        {},
        {"needs_person": True},
        {"needs_person": False},
        {"waiting": True},
        {"paused": True},
        {"failed": True},
        {"kind": "idea"},
        {"state": "refused"},
        {"collection": "8c"},
        {"kind": "paper", "id": "a"},
    ],
)
def test_sqlite_does_no_more_work_for_a_page_of_a_larger_catalogue(tmp_path, where):
    def instructions(size):
        path, steps = tmp_path / f"{size}.db", []
        with closing(SQLiteStore(path, FLAGS)) as store:
            put(store, [*ENTRIES, *(entry(str(n)) for n in range(size))])
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(COUNTS).fetchall()
            connection.set_progress_handler(lambda: steps.append(1), 1)
            query, *values = SQLITE.select(where, store.flags, 20, newest_first=True)
            connection.execute(query, values).fetchall()
            connection.execute(COUNTS).fetchall()
        return len(steps)

    assert instructions(1000) < 1.2 * instructions(50)
