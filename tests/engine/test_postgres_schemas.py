"""The log is found where it is, and tenants' logs stay apart."""

import secrets
from contextlib import closing

import psycopg
import pytest

from prooftrail.engine import Log, StoreError
from prooftrail.engine.audit import audit_log
from prooftrail.engine.postgres import PostgresStore
from tests.engine.ballot import BALLOT, opening


@pytest.fixture
def url(postgres_url):
    return postgres_url


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def add_to(store):
    Log(store, [BALLOT]).send(opening("a", key=BALLOT.key("club", secrets.token_hex())))
    audit = audit_log(store, [BALLOT])
    assert (audit.ok, sum(store.counts().values())) == (True, audit.events)
    return store.schema, audit.events


def add(url):
    """One event. Gives the schema that it went to, and how many that has now."""
    with closing(PostgresStore(url)) as store:
        return add_to(store)


def role(url, postgres):
    name = f"school_{secrets.token_hex(4)}"
    sql(url, f"CREATE ROLE {name} LOGIN PASSWORD '{postgres.password}'")
    return name, url.replace("//prooftrail:", f"//{name}:")


@pytest.mark.parametrize(
    "change",
    [
        "CREATE SCHEMA prooftrail",
        "CREATE SCHEMA other; ALTER DATABASE {database} SET search_path=other",
        "ALTER DATABASE {database} SET search_path=''",
    ],
)
def test_the_log_is_found_whatever_the_search_path_becomes(url, change):
    with closing(PostgresStore(url)) as running:
        add_to(running)
        sql(url, change.format(database=url.rpartition("/")[2]))
        assert add(url) == ("public", 2)
        assert add_to(running) == ("public", 3)
        assert running.scrub()


def test_a_running_store_keeps_to_its_log_when_another_comes_first_on_the_path(url):
    with closing(PostgresStore(url)) as running:
        sql(url, "CREATE SCHEMA prooftrail")
        assert add(f"{url}?schema=prooftrail") == ("prooftrail", 1)
        assert add_to(running) == ("public", 1)
    with pytest.raises(StoreError, match=r"schemas 'prooftrail' and 'public' each hold a log.*\?schema=NAME"):
        PostgresStore(url)
    assert add(f"{url}?application_name=a&schema=public&sslmode=disable") == ("public", 2)


def test_a_named_schema_must_exist_and_may_have_any_name(url):
    with pytest.raises(StoreError, match="there is no schema 'Year 9'"):
        PostgresStore(f"{url}?schema=Year%209")
    sql(url, '''CREATE SCHEMA "Year 9; ""B"" 'x'"''')
    assert add(f"{url}?schema=Year%209;%20%22B%22%20'x'") == ("""Year 9; "B" 'x\'""", 1)


def test_tenants_by_search_path_stay_apart(url):
    sql(url, "CREATE SCHEMA a; CREATE SCHEMA b; CREATE SCHEMA c")
    path = f"{url}?options=-csearch_path%3D"
    assert [add(path + each) for each in "aba"] == [("a", 1), ("b", 1), ("a", 2)]
    with pytest.raises(StoreError, match="schemas 'a' and 'b' each hold a log"):
        PostgresStore(url)
    assert [add(path + each) for each in ("public", "b,public")] == [("public", 1), ("b", 2)]
    assert add(url) == ("public", 2)
    with pytest.raises(StoreError, match="a log in the schema 'public', but the search path starts elsewhere"):
        PostgresStore(path + "c,public")
    with pytest.raises(StoreError, match="no schema on the search path exists"):
        PostgresStore(path + "mistyped")


def test_tenants_by_role_stay_apart(url, postgres):
    add(url)
    for name, theirs in (role(url, postgres), role(url, postgres)):
        sql(url, f"CREATE SCHEMA AUTHORIZATION {name}")
        assert add(theirs) == (name, 1)
        sql(url, f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {name}")
        assert add(theirs) == (name, 2)
    assert add(url) == ("public", 2)


def test_a_role_that_may_be_a_new_tenant_is_not_given_anothers_log(url, postgres):
    add(url)
    name, theirs = role(url, postgres)
    sql(
        url,
        f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {name}; GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {name}",
    )
    assert add(theirs) == ("public", 2)
    sql(url, f"CREATE SCHEMA AUTHORIZATION {name}")
    with pytest.raises(StoreError, match="a log in the schema 'public', but the search path starts elsewhere"):
        PostgresStore(theirs)
