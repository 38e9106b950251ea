"""The ledger agent's four tools. They read the library of the run that calls them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import dspy
from rapidfuzz import fuzz, process, utils

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.insight.verification import verification
from prooftrail.domain.sketch.components import Result
from prooftrail.domain.sketch.dependencies import closure, requirements

_LIBRARY = "prooftrail_library"
_MATCHES = 5
_PREVIEW = 300


@contextmanager
def using(library: Sequence[Result]) -> Iterator[None]:
    with dspy.context(**{_LIBRARY: {result.label: result for result in library}}):
        yield


def _library() -> dict[str, Result]:
    library: dict[str, Result] = dspy.settings.get(_LIBRARY) or {}
    return library


def look_up(label: str) -> dict[str, object]:
    """Gives the definition or theorem that has this label."""
    if result := _library().get(label):
        return result.model_dump(mode="json", exclude={"insight"})
    return {"label": label, "missing": True}


def search(words: str) -> list[dict[str, str]]:
    """Finds the results in the library that best match some words."""
    texts = {label: f"{label} {result.title} {result.statement}" for label, result in _library().items()}
    found = process.extract(words, texts, scorer=fuzz.token_set_ratio, processor=utils.default_process, limit=_MATCHES)
    return [{"label": label, "statement": _library()[label].statement[:_PREVIEW]} for _, _, label in found]


def dependencies_of(label: str) -> dict[str, object]:
    """Lists all that a labelled result depends on, directly or not."""
    library = _library()
    reached = closure([label], requirements(library.values()))
    return {"depends_on": reached[1:], "missing": [other for other in reached if other not in library]}


def check_claim(claim: str) -> dict[str, object]:
    """Decides a concrete claim about numbers, identities, small groups or graphs, by exact computation."""
    result = verification(check_text(claim))
    return {"verdict": result.verdict, "evidence": result.counterexample or result.formal_proof or ""}


TOOLS = (look_up, search, dependencies_of, check_claim)
