"""What `doctor` tries, and how it says to mend what fails."""

import os
import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from pydantic import BaseModel

from prooftrail.adapters.models.endpoints import REVIEWERS, ROLES, Endpoint
from prooftrail.adapters.models.names import are_different
from prooftrail.adapters.models.prompting import prompt
from prooftrail.config import Config
from prooftrail.engine import Fault, StoreError
from prooftrail.errors import InputError
from prooftrail.runtime.databases import database, store_at
from prooftrail.workflows.models import endpoints_for, gateway_for
from prooftrail.workflows.sketch.sketching import ROLES as SKETCHERS

if TYPE_CHECKING:
    from prooftrail.adapters.models.gateway import Gateway


class Finding(NamedTuple):
    part: str
    status: Literal["ok", "unset", "failed"]
    detail: str
    model: str | None = None
    """The one that answered."""


class Ready(BaseModel):
    ready: bool


def findings(db: str, settings: Config) -> Generator[Finding, None, None]:
    endpoints, roles = endpoints_for(settings), {}
    yield _database(db, settings)
    # The gateway closes first, so that Ctrl-C ends the calls under way.
    with ThreadPoolExecutor(len(ROLES)) as pool, closing(gateway_for(settings)) as gateway:
        for finding in pool.map(partial(_role, gateway), endpoints, endpoints.values()):
            roles[finding.part] = finding
            yield finding
    yield _team("review", roles, REVIEWERS, REVIEWERS)
    yield _team("sketch", roles, SKETCHERS, ("perspective_1", "perspective_2"))


def _database(db: str, settings: Config) -> Finding:
    try:
        place = database(db, "--db")
        if isinstance(place, Path):
            # SQLite keeps its journal beside the file.
            for path in (place, place.absolute().parent):
                if path.exists() and not os.access(path, os.W_OK):
                    return Finding("database", "failed", f"{path} can't be written. Allow it, or give another --db.")
            if not place.exists():
                return Finding("database", "ok", f"{place} doesn't exist yet, and will be made when it is needed.")
        with closing(store_at(place, settings)) as store:
            records = sum(store.counts().values())
    except (InputError, StoreError, OSError) as error:
        return Finding("database", "failed", f"{str(error).rstrip('.')}. Mend that, or give another --db.")
    name = "PostgreSQL" if isinstance(place, str) else place or "Memory"
    return Finding("database", "ok", f"{name} holds {records:,} record{'s' * (records != 1)}.")


def _role(gateway: "Gateway", role: str, endpoint: Endpoint) -> Finding:
    if gateway.model(role) is None:
        return Finding(role, "unset", f"Set {endpoint.key_variable} to use {endpoint.model} at {endpoint.server}.")
    started = time.monotonic()
    try:
        call = gateway.probe(role, prompt("probe", question="Are you ready?"), Ready)
    except Fault as fault:
        return Finding(role, "failed", f"{str(fault).removeprefix(f'{role} ').removesuffix(', then resume.')}.")
    answered = "answered" if call.author == call.model else f"answered as {call.author}"
    cost = f"in {time.monotonic() - started:.1f} s, for {call.usage.total_tokens:,} tokens"
    said = [f"{call.model} at {endpoint.server} {answered} {cost}.", *gateway.concessions(role)]
    return Finding(role, "ok", " ".join(said), call.author)


def _team(command: str, roles: dict[str, Finding], needed: tuple[str, ...], judges: tuple[str, ...]) -> Finding:
    if lacking := [role for role in needed if roles[role].status != "ok"]:
        failed = any(roles[role].status == "failed" for role in lacking)
        return Finding(command, "failed" if failed else "unset", f"It still needs {', '.join(lacking)}.")
    if are_different(str(roles[role].model) for role in judges):
        return Finding(command, "ok", "Its reviewers are independent.")
    return Finding(command, "ok", f"Its reviewers aren't independent: give {', '.join(judges)} different models.")
