"""A host's workflow for workers: ballots whose voters misbehave as their names say."""

import os
import signal
import time
from pathlib import Path

from prooftrail.runtime.workflow import Workflow
from tests.engine.ballot import BALLOT, Ask, Vote


def ask(effect, calls):
    with Path("asked").open("a") as asked:
        asked.write(f"{effect.key} {os.getpid()}\n")
    if effect.key == "failing":
        raise ValueError("Ada is out")
    if effect.key == "deadly":
        os.kill(os.getpid(), signal.SIGKILL)
    while effect.key == "slow" and not Path(f"release-{os.getpid()}").exists():
        time.sleep(0.02)
    return [Vote(voter=effect.key)]


POLLING = Workflow(BALLOT, handlers={Ask: ask})
