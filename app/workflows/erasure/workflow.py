"""An erasure's machine, with the work that finishes it and its ways of being shown."""

from collections import Counter

from prooftrail.engine import Calls, Command, Event, Fault, Store
from prooftrail.engine.erasure.machine import ERASURE, Finish, Ordered, Scrub
from prooftrail.runtime.queue.orphans import drop_orphans
from prooftrail.runtime.workflow import Workflow


def erasure_workflow(store: Store) -> Workflow:
    def scrub(effect: Scrub, calls: Calls) -> list[Command]:
        drop_orphans(store)
        if not store.scrub():
            raise Fault("A long read, such as an audit or a backup, still holds old pages. Resume when it has ended.")
        return [Finish()]

    return Workflow(ERASURE, {Scrub: scrub}, story=_story, recheck=lambda history, config: ())


def _story(event: Event) -> str:
    if not isinstance(event, Ordered):
        return "Cleared the database's old copies."
    events: Counter[str] = Counter()
    for target in event.targets:
        events[target.kind] += target.events
    return f"Erased events ({', '.join(f'{kind}: {count}' for kind, count in events.items())}). Why: {event.reason}"
