"""The one place where the store, the workflows and the adapters are wired together."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from prooftrail.config import Config
from prooftrail.domain.solution.checking import Checker
from prooftrail.engine.forks import Lock
from prooftrail.engine.messages import BUILDING
from prooftrail.history import descriptions, listing
from prooftrail.history.intervals import Checkpointing
from prooftrail.runtime.databases import store_at
from prooftrail.runtime.runner import Runtime
from prooftrail.runtime.workflow import Workflow
from prooftrail.workflows import decisions
from prooftrail.workflows.answer_sheet.workflow import ANSWER_SHEET_WORKFLOW
from prooftrail.workflows.assignment.assigning import Assigning
from prooftrail.workflows.assignment.places import why_closed
from prooftrail.workflows.assignment.previewing import Previewing
from prooftrail.workflows.assignment.settling import Settling
from prooftrail.workflows.assignment.workflow import ASSIGNMENT_WORKFLOW
from prooftrail.workflows.erasure.workflow import erasure_workflow
from prooftrail.workflows.insight.reviewing import Reviewing
from prooftrail.workflows.insight.workflow import insight_workflow
from prooftrail.workflows.sketch.sketching import Sketching
from prooftrail.workflows.sketch.workflow import sketch_workflow
from prooftrail.workflows.solution.grading import Grading
from prooftrail.workflows.solution.workflow import solution_workflow

if TYPE_CHECKING:
    from prooftrail.adapters.claims.checker import ClaimChecker
    from prooftrail.adapters.models.gateway import Gateway
    from prooftrail.adapters.models.hosted import Models
    from prooftrail.adapters.models.records import Spending

if hasattr(os, "register_at_fork"):
    # So that a child inherits no schema that is half built.
    os.register_at_fork(before=BUILDING.acquire, after_in_parent=BUILDING.release, after_in_child=BUILDING.release)


class Backend(Runtime):
    """What the API, the command line and the web all call. With no database, its log is kept in memory."""

    find = listing.find
    describe = descriptions.describe
    decide = decisions.decide

    def __init__(
        self,
        db: Path | str | None = None,
        config: Config | None = None,
        checker: Checker | None = None,
        workflows: Iterable[Workflow] = (),
        claim_checkers: Iterable["ClaimChecker"] = (),
        models: "Models | None" = None,
    ) -> None:
        self.config = config or Config()
        self._hosts_models, self._gateway_lock = models, Lock()
        self._gateway: Gateway | None = None
        self.reviewing = Reviewing(self, self.gateway, claim_checkers)
        self.sketching = Sketching(self, self.gateway, self.reviewing.check)
        with ExitStack() as resources:
            store = resources.enter_context(closing(store_at(db, self.config)))
            self.grading = resources.enter_context(
                closing(Grading(self, self.gateway, checker, partial(why_closed, self)))
            )
            ours = solution_workflow(self.grading), insight_workflow(self.reviewing), sketch_workflow(self.sketching)
            hosts = list(workflows)
            # A host may have had a machine of such a kind before we did.
            taken = {each.machine.kind for each in hosts}
            more = [each for each in (ASSIGNMENT_WORKFLOW, ANSWER_SHEET_WORKFLOW) if each.machine.kind not in taken]
            super().__init__(store, self.config, [*ours, *more, erasure_workflow(store), *hosts])
            self.assigning = Assigning(self, self.grading)
            self.settling = Settling(self, self.assigning, self.grading)
            self.previewing = resources.enter_context(closing(Previewing(self.config)))
            self.checkpointing = resources.enter_context(closing(Checkpointing(self)))
            self._resources = resources.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    @property
    def spent(self) -> Mapping[str, "Spending"]:
        """On models since it was opened, by role."""
        return self._gateway.spent if self._gateway else {}

    def gateway(self) -> "Gateway":
        """The one gateway to the models, made when it is first needed."""
        with self._gateway_lock:
            if self._gateway is None:
                from prooftrail.workflows.models import gateway_for

                self._gateway = self._resources.enter_context(closing(gateway_for(self.config, self._hosts_models)))
            return self._gateway
