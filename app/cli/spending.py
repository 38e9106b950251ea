"""The calls and tokens that a command has spent."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from operator import add
from typing import Annotated

import typer

from prooftrail.bootstrap import Backend
from prooftrail.cli.terminal import complain

EstimateOnly = Annotated[
    bool, typer.Option("--estimate", help="Only estimate the calls and tokens. No model is called, and nothing stored.")
]


@contextmanager
def reported(trail: Backend) -> Iterator[None]:
    """Even if the command is interrupted."""
    try:
        yield
    finally:
        if spent := trail.spent:
            total = reduce(add, spent.values())
            roles = ", ".join(f"{role} {spent[role].tokens:,}" for role in sorted(spent))
            complain(
                f"{total.calls:,} call{'s' * (total.calls != 1)} and {'about ' * total.estimated}{total.tokens:,} "
                f"tokens ({total.prompt_tokens:,} in, {total.completion_tokens:,} out): {roles}",
                "spent",
            )
