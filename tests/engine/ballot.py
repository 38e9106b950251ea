"""A small machine with nothing of mathematics in it: a ballot that needs a vote from each voter."""

from prooftrail.engine import Command, Effect, Event, Machine, Request, State, Transition


class Open(Command):
    trigger = "open"
    voters: tuple[str, ...]


class Vote(Command):
    trigger = "vote"
    voter: str


class Opened(Event):
    event_name = "ballot.opened/1"
    voters: tuple[str, ...]


class Voted(Event):
    event_name = "ballot.voted/1"
    voter: str


class Ask(Effect):
    pass


class Ballot(State):
    phase: str = "new"
    waiting: tuple[str, ...] = ()


def decide(state, command):
    return [Opened(voters=command.voters) if isinstance(command, Open) else Voted(voter=command.voter)]


def evolve(state, event):
    waiting = event.voters if isinstance(event, Opened) else tuple(v for v in state.waiting if v != event.voter)
    return Ballot(phase="open" if waiting else "closed", waiting=waiting)


def may_vote(state, command):
    """Each voter votes once."""
    return command.voter in state.waiting


def is_last(state, command):
    return len(state.waiting) == 1


BALLOT = Machine(
    kind="ballot",
    initial=Ballot(),
    states=["new", "open", "closed"],
    table=[
        Transition(Open, ("new",), "open"),
        Transition(Vote, ("open",), "closed", (may_vote, is_last)),
        Transition(Vote, ("open",), None, (may_vote,)),
    ],
    events=[Opened, Voted],
    decide=decide,
    evolve=evolve,
    effects=lambda state: [Ask(key=voter) for voter in state.waiting],
    summary=lambda state: {"missing": len(state.waiting)},
)
KEY = BALLOT.key("club", "treasurer")


def opening(*voters, key=KEY, **more):
    return Request(key, [Open(voters=voters)], "chair", **more)


def vote(voter, key=KEY, **more):
    return Request(key, [Vote(voter=voter)], voter, **more)
