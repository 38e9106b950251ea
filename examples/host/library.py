"""A host's own machine: a book that is lent, renewed at most twice, and returned."""

import prooftrail


class Lend(prooftrail.Command):
    trigger = "lend"
    reader: str


class Return(prooftrail.Command):
    trigger = "return"


class Lent(prooftrail.Event):
    event_name = "book.lent/1"
    reader: str


class Returned(prooftrail.Event):
    event_name = "book.returned/1"


class Book(prooftrail.State):
    phase: str = "shelved"
    loans: tuple[str, ...] = ()


def may_renew(book, command):
    """Only the reader who has the book may renew it, and only twice."""
    return command.reader == book.loans[0] and len(book.loans) < 3


def evolve(book, event):
    return Book(phase="lent", loans=(*book.loans, event.reader)) if isinstance(event, Lent) else Book()


BOOK = prooftrail.Machine(
    kind="book",
    initial=Book(),
    states=["shelved", "lent"],
    table=[
        prooftrail.Transition(Lend, ("shelved",), "lent"),
        prooftrail.Transition(Lend, ("lent",), None, (may_renew,)),
        prooftrail.Transition(Return, ("lent",), "shelved"),
    ],
    events=[Lent, Returned],
    decide=lambda book, command: [Lent(reader=command.reader) if isinstance(command, Lend) else Returned()],
    evolve=evolve,
)
