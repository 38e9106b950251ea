"""A worker whose checker hangs or crashes where a paper tells it to."""

import os
import signal
import sys
import threading
import time
from pathlib import Path

from prooftrail.adapters.maths import paper_budget
from prooftrail.domain.solution.findings import Coverage, ProblemFinding, StepFinding
from prooftrail.runtime.processes.serving import serve
from tests.domain.solution.findings import true


def obey(text, moment):
    if text == f"hang {moment}":
        Path(f"{os.getpid()}.hung").touch()
        threading.Event().wait()
    if text.startswith("wait for ") and moment == "marking":
        name = text.removeprefix("wait for ")
        Path(f"{name}-{os.getpid()}.waiting").touch()
        while not Path(name).exists():
            time.sleep(0.02)
    if text == f"toil {moment}":
        with paper_budget.PaperBudget(1).counting():
            paper_budget.charge(paper_budget.MAX_JUDGING)
    if text == f"raise {moment}":
        raise ZeroDivisionError("a bug of ours")
    if text == f"die {moment}":
        os.kill(os.getpid(), signal.SIGKILL)


class TroubledChecker:
    digest = "troubled"

    def check(self, problem, steps, *, max_skipped, overran=()):
        print("noise from a library", file=sys.stdout, flush=True)
        texts = ["" if n in overran else step.text for n, step in enumerate(steps, 1)]
        obey(problem.goal_cdl, "loading")
        yield ProblemFinding(goal=str(os.getpid()))
        for text in texts:
            obey(text, "reading")
        for n, text in enumerate(texts, 1):
            obey(text, "marking")
            late = StepFinding(n=n, truth="unknown", explanation="Too long.", timed_out=True)
            yield late if n in overran else StepFinding(n=n, explanation="Because.", **true())
        obey(problem.goal_cdl, "measuring")
        yield Coverage(shares=[1 / len(steps) for _ in steps], reaches_goal=(len(steps),))


if __name__ == "__main__":
    serve(lambda folders: TroubledChecker())
