"""Which schema of a database holds the log. It is chosen once, and every statement is then pinned to it."""

from typing import Any, NamedTuple

from psycopg import Connection, sql

from prooftrail.engine.errors import StoreError

_ADVICE = "say which to use with ?schema=NAME in the URL"
_SESSION = """
    SELECT current_schema(), coalesce(has_schema_privilege(current_schema(), 'CREATE'), false), source
    FROM pg_settings WHERE name='search_path'
"""
_LOGS = """
    SELECT nspname, nspname=ANY(current_schemas(false)), pg_get_userbyid(relowner)=current_user,
        has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT'),
        has_table_privilege(c.oid, 'INSERT')
    FROM pg_class c JOIN pg_namespace n ON n.oid=relnamespace
    WHERE relname='prooftrail_events' AND relkind IN ('r', 'p') AND relpersistence<>'t' ORDER BY nspname
"""


class _Log(NamedTuple):
    schema: str
    is_on_path: bool
    is_ours: bool
    may_read: bool
    may_write: bool


def schema_of(connection: Connection[Any], name: str, named: str | None) -> str:
    """Where the log is, or is to be made. In doubt it is an error, since a guess could mix two tenants' work."""
    if named is not None:
        if not connection.execute("SELECT 1 FROM pg_namespace WHERE nspname::text=%s", [named]).fetchall():
            raise StoreError(f"{name}: there is no schema {named!r}; check the name, or make it with CREATE SCHEMA")
        return named
    [(first, may_create, source)] = connection.execute(_SESSION).fetchall()
    logs = [_Log(*row) for row in connection.execute(_LOGS)]
    # A path in the URL or PGOPTIONS picks a tenant. One that was SET may do so, or be left by a pooler's other client.
    picks, may_pick = source == "client", source in ("client", "session")
    if any(log.schema == first for log in logs):
        found = [log for log in logs if log.schema == first or (log.is_on_path and log.may_write and not picks)]
        if len(found) == 1:
            return str(first)
    else:
        readable = [log for log in logs if log.may_read and (log.is_on_path or not picks)]
        found = [log for log in readable if log.is_on_path] or [log for log in readable if log.is_ours] or readable
        if not found and first is None:
            raise StoreError(f"{name}: no schema on the search path exists and is open to this role; {_ADVICE}")
        if not found:
            return str(first)
        # A role with a schema of its own, which can also see another's log, may be a new tenant.
        if len(found) == 1 and not may_pick and (found[0].is_ours or (found[0].is_on_path and not may_create)):
            return found[0].schema
    schemas = " and ".join(repr(log.schema) for log in found)
    if len(found) > 1:
        raise StoreError(f"{name}: the schemas {schemas} each hold a log; {_ADVICE}")
    raise StoreError(f"{name}: there is a log in the schema {schemas}, but the search path starts elsewhere; {_ADVICE}")


def pinning(schema: str) -> str:
    """For one transaction, since a pooler gives the next to another session. Triggers and functions follow it too."""
    return sql.SQL("SET LOCAL search_path={}, pg_temp").format(sql.Identifier(schema)).as_string()
