"""The catalogue's queries and indexes, written once for SQLite and PostgreSQL."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from prooftrail.engine.catalogue import Filter, name_spellings, spellings
from prooftrail.engine.flags import Flags, FlagsByKind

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
    position: str
    """The column that orders the log."""
    insert_entry: str
    keeps_stream: bool
    """The catalogue has a last column for it."""
    is_true: str
    text: str
    tags: str
    """A table of them, as `value`. This, `text` and `is_true` read the summary, and don't fail on a damaged one."""
    like: str
    patterns: Callable[[str], tuple[str, str]]
    """A search's patterns, for a name and for the text."""
    stored: Callable[[Any], Any]
    """A value as its column holds it."""
    loaded: Callable[[Any], Any]
    by_collection: str
    has_counts: str
    trigger: tuple[str, ...]

    def marked(self, statement: str) -> str:
        return statement.replace("?", self.mark)

    def additions(self, usual: Flags) -> list[str]:
        """What a database without `prooftrail_counts` lacks. Triggers keep the counts, whichever version writes."""
        flags = self._conditions(FlagsByKind(usual))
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
        self, where: Filter, flags: FlagsByKind, limit: int, offset: int = 0, newest_first: bool = False, after: int = 0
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
        for flag, test in self._conditions(flags).items():
            if flag in wanted:
                partial = wanted[flag] and flag != "needs_person"
                tests.append(f"({test})" if partial else f"({test})={bool(wanted[flag])}")
                values += map(self.stored, flags.others if flag in ("failed", "needs_person") else ())
        if search := where.get("search"):
            like, (name, text) = f"{self.like} {self.mark}", self.patterns(search)
            tagged = f"EXISTS (SELECT 1 FROM {self.tags} WHERE value {like})"
            tests.append(f"((collection||'/'||id) {like} OR ({self.text}) {like} OR {tagged})")
            values += name, text, text
        order = f"ORDER BY number {'DESC' if newest_first else 'ASC'} LIMIT {self.mark} OFFSET {self.mark}"
        query = f"SELECT * FROM prooftrail_catalogue WHERE {' AND '.join(tests)} {order}"
        bound: tuple[object, ...] = (*values, min(limit, sys.maxsize // 2), min(offset, sys.maxsize // 2))
        return (query, *bound)

    def _conditions(self, flags: FlagsByKind) -> dict[str, str]:
        """The last two take the kinds in `flags.others` as their values. With any, they are beyond the indexes."""

        def by_kind(test: Callable[[Flags], str]) -> str:
            cases = "".join(f"WHEN {self.mark} THEN {test(each)} " for each in flags.others.values())
            return f"CASE kind {cases}ELSE {test(flags.usual)} END" if cases else test(flags.usual)

        failed = by_kind(lambda each: f"state='{each.failed_state}'" if each.failed_state else "FALSE")
        review = by_kind(lambda each: self.is_true.format(key=each.review_key) if each.review_key else "FALSE")
        return {
            "waiting": "waiting",
            "paused": "paused IS NOT NULL",
            "failed": f"paused IS NOT NULL OR {failed}",
            "needs_person": f"paused IS NOT NULL OR coalesce({review}, FALSE)",
        }


def _glob(forms: list[str]) -> str:
    return "*" + "".join(f"[{each}]" if len(each) > 1 or each in "*?[" else each for each in forms) + "*"


def _regex(forms: list[str], stored: Callable[[str], str]) -> str:
    return "".join(f"(?:{'|'.join(re.escape(stored(form)) for form in each)})" for each in forms)


def _escaped(value: Any) -> Any:
    """PostgreSQL's text holds no NUL, and only what the database's encoding has."""
    return value.encode("unicode_escape").decode() if isinstance(value, str) else value


def _unescaped(value: Any) -> Any:
    return value.encode().decode("unicode_escape", errors="replace") if isinstance(value, str) else value


SQLITE = Dialect(
    mark="?",
    position="rowid",
    insert_entry="INSERT INTO prooftrail_catalogue VALUES (NULL,?,?,?,?,?,?,?,?,?) ON CONFLICT (id, collection, kind)",
    keeps_stream=False,
    is_true="CASE WHEN json_valid(summary) THEN json_type(summary, '$.{key}')='true' END",
    text="CASE WHEN json_valid(summary) THEN json_extract(summary, '$.text') END",
    tags="json_each(CASE WHEN json_valid(summary) THEN"
    " CASE json_type(summary, '$.tags') WHEN 'array' THEN json_extract(summary, '$.tags') END END)",
    like="GLOB",
    patterns=lambda search: (_glob(name_spellings(search)), _glob(spellings(search))),
    stored=lambda value: value,
    loaded=lambda value: value,
    by_collection="(collection, number)",
    has_counts="SELECT 1 FROM sqlite_master WHERE name='prooftrail_counts'",
    trigger=("CREATE TRIGGER {name} AFTER {change} ON prooftrail_catalogue {when} BEGIN {body} END",),
)

# PostgreSQL can't look inside JSON that holds a NUL.
_JSON = r"replace(summary, '\u0000', '\u0020')::json"
# So that a match can't start inside an escape.
_WHOLE_CHARACTERS = r"^(?:[^\\]|\\(?:x..|u....|U........|[^xuU]))*"
POSTGRES = Dialect(
    mark="%s",
    position="notification_id",
    insert_entry="INSERT INTO prooftrail_catalogue VALUES (DEFAULT,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s) ON CONFLICT (stream)",
    keeps_stream=True,
    is_true=f"CASE WHEN summary IS JSON THEN ({_JSON}->'{{key}}')::text='true' END",
    text=f"CASE WHEN summary IS JSON THEN {_JSON}->>'text' END",
    tags="json_array_elements_text(CASE WHEN summary IS JSON THEN"
    f" CASE json_typeof({_JSON}->'tags') WHEN 'array' THEN {_JSON}->'tags' END END)",
    like="~",
    patterns=lambda search: (
        _WHOLE_CHARACTERS + _regex(name_spellings(search), _escaped),
        _regex(spellings(search), str),
    ),
    stored=_escaped,
    loaded=_unescaped,
    # A B-tree refuses long values.
    by_collection="USING hash (collection)",
    has_counts="SELECT 1",
    trigger=(
        "CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body} RETURN NULL; END $$",
        "CREATE TRIGGER {name} AFTER {change} ON prooftrail_catalogue FOR EACH ROW {when} EXECUTE FUNCTION {name}()",
    ),
)
