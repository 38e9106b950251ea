"""A job names its stream by the hash of a name, so it must go when the stream does."""

from prooftrail.engine import Store
from prooftrail.engine.sql_store import Tables

TASK = "prooftrail.effects"
_HAS_QUEUE = "SELECT 1 WHERE to_regclass('procrastinate_jobs') IS NOT NULL"
_DELETE = (
    "DELETE FROM procrastinate_jobs WHERE task_name=%s"
    " AND NOT EXISTS (SELECT 1 FROM prooftrail_events WHERE originator_id=args->>'stream')"
)


def drop_orphans(store: Store) -> None:
    if store.url:
        with store.transaction(write=True) as stored:
            assert isinstance(stored, Tables)
            if stored.execute(_HAS_QUEUE):
                stored.execute(_DELETE, TASK)
