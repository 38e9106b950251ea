"""The catalogue's queries and indexes, written once for SQLite and PostgreSQL."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass

from prooftrail.engine.catalogue import FAILED_STATE, Filter, spellings

_COLUMNS = ("kind", "collection", "id", "state")
_TALLY = (
    "CREATE TABLE prooftrail_counts (kind TEXT, state TEXT, total INTEGER NOT NULL, PRIMARY KEY (kind, state))",
    "INSERT INTO prooftrail_counts SELECT kind, state, count(*) FROM prooftrail_catalogue GROUP BY kind, state",
)
_ADD = (
    "INSERT INTO prooftrail_counts VALUES (NEW.kind, NEW.state, 1)"
    " ON CONFLICT (kind, state) DO UPDATE SET total=prooftrail_counts.total+1;"
)
_TAKE = "UPDATE prooftrail_counts SET total=total-1 WHERE kind=OLD.kind AND state=OLD.state;"
_CHANGES = (
    ("INSERT", "", _ADD),
    ("UPDATE", "WHEN (OLD.state<>NEW.state OR OLD.kind<>NEW.kind)", _TAKE + _ADD),
    ("DELETE", "", _TAKE),
)

COUNTS = "SELECT kind, state, total FROM prooftrail_counts WHERE total>0 ORDER BY kind, state"
RECOUNT = "SELECT kind, state, count(*) FROM prooftrail_catalogue GROUP BY kind, state ORDER BY kind, state"


@dataclass(frozen=True)
class Dialect:
    mark: str
    """Where a value goes."""
    needs_review: str
    text: str
    """This and `needs_review` read the summary, and don't fail on a damaged one."""
    like: str
    patterns: Callable[[str], tuple[str, str]]
    """A search's patterns, for a name and for the text."""
    stored: Callable[[str], str]
    """A name as its column holds it."""
    by_collection: str
    trigger: tuple[str, ...]

    def additions(self) -> list[str]:
        """What a database without `prooftrail_counts` lacks. Triggers keep the counts, whichever version writes."""
        flags = self._flags()
        indexes = {column: f"({column}, number)" for column in ("kind", "state")}
        indexes["collection"] = self.by_collection
        indexes["needs_person"] = f"(({flags.pop('needs_person')}), number)"
        indexes |= {flag: f"(number) WHERE {test}" for flag, test in flags.items()}
        return [
            *(f"CREATE INDEX prooftrail_by_{name} ON prooftrail_catalogue {on}" for name, on in indexes.items()),
            *_TALLY,
            *(
                statement.format(name=f"prooftrail_count_{change.lower()}", change=change, when=when, body=body)
                for change, when, body in _CHANGES
                for statement in self.trigger
            ),
        ]

    def select(
        self, where: Filter, limit: int, offset: int = 0, newest_first: bool = False, after: int = 0
    ) -> tuple[str, *tuple[object, ...]]:
        """A query for whole rows whose number is past `after`, and its values."""
        wanted: dict[str, object] = dict(where)
        tests, values = [f"number>{self.mark}"], list[object]([after])
        for column in _COLUMNS:
            if column in wanted:
                # An id narrows most, so the planner is kept from the other columns' indexes.
                hidden = "||''" if "id" in wanted and column in ("kind", "state") else ""
                tests.append(f"{column}{hidden}={self.mark}")
                values.append(self.stored(str(wanted[column])))
        # Written out, since a partial index serves only a query that repeats its condition.
        for flag, test in self._flags().items():
            if flag in wanted:
                partial = wanted[flag] and flag != "needs_person"
                tests.append(f"({test})" if partial else f"({test})={bool(wanted[flag])}")
        if search := where.get("search"):
            places = ("collection||'/'||id", self.text)
            tests.append("(" + " OR ".join(f"({place}) {self.like} {self.mark}" for place in places) + ")")
            values += self.patterns(search)
        order = f"ORDER BY number {'DESC' if newest_first else 'ASC'} LIMIT {self.mark} OFFSET {self.mark}"
        query = f"SELECT * FROM prooftrail_catalogue WHERE {' AND '.join(tests)} {order}"
        bound: tuple[object, ...] = (*values, min(limit, sys.maxsize // 2), min(offset, sys.maxsize // 2))
        return (query, *bound)

    def _flags(self) -> dict[str, str]:
        return {
            "waiting": "waiting",
            "paused": "paused IS NOT NULL",
            "failed": f"paused IS NOT NULL OR state='{FAILED_STATE}'",
            "needs_person": f"paused IS NOT NULL OR coalesce({self.needs_review}, FALSE)",
        }


def _glob(search: str) -> str:
    return "*" + "".join(f"[{each}]" if len(each) > 1 or each in "*?[" else each for each in spellings(search)) + "*"


def _regex(search: str, stored: Callable[[str], str]) -> str:
    return "".join(f"(?:{'|'.join(re.escape(stored(form)) for form in each)})" for each in spellings(search))


def _escaped(text: str) -> str:
    return text.encode("unicode_escape").decode()


SQLITE = Dialect(
    mark="?",
    needs_review="CASE WHEN json_valid(summary) THEN json_type(summary, '$.needs_review')='true' END",
    text="CASE WHEN json_valid(summary) THEN json_extract(summary, '$.text') END",
    like="GLOB",
    patterns=lambda search: (_glob(search), _glob(search)),
    stored=str,
    by_collection="(collection, number)",
    trigger=("CREATE TRIGGER {name} AFTER {change} ON prooftrail_catalogue {when} BEGIN {body} END",),
)

# PostgreSQL can't look inside JSON that holds a NUL.
_JSON = r"replace(summary, '\u0000', '\u0020')::json"
# So that a match can't start inside an escape.
_WHOLE_CHARACTERS = r"^(?:[^\\]|\\(?:x..|u....|U........|[^xuU]))*"
POSTGRES = Dialect(
    mark="%s",
    needs_review=f"CASE WHEN summary IS JSON THEN ({_JSON}->'needs_review')::text='true' END",
    text=f"CASE WHEN summary IS JSON THEN {_JSON}->>'text' END",
    like="~",
    patterns=lambda search: (_WHOLE_CHARACTERS + _regex(search, _escaped), _regex(search, str)),
    stored=_escaped,
    # A B-tree refuses long values.
    by_collection="USING hash (collection)",
    trigger=(
        "CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body} RETURN NULL; END $$",
        "CREATE TRIGGER {name} AFTER {change} ON prooftrail_catalogue FOR EACH ROW {when} EXECUTE FUNCTION {name}()",
    ),
)
