"""Branches side by side, which the referees nest."""

import sys
import threading

import dspy
import pytest

from prooftrail.adapters.sketcher.agent import in_parallel


def test_nested_branches_all_answer_and_see_the_callers_context():
    def leaf(number):
        return number, dspy.settings.marker

    def referee():
        return in_parallel([(leaf, {"number": number}) for number in range(2)])

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with dspy.context(marker="ours"):
            for _ in range(100):
                assert in_parallel([(referee, {})] * 8) == [[(0, "ours"), (1, "ours")]] * 8
    finally:
        sys.setswitchinterval(interval)


def test_a_failure_is_raised_once_every_branch_has_finished():
    failed, finished = threading.Event(), []

    def failing():
        failed.set()
        raise ConnectionError("an outage")

    def slower():
        finished.append(failed.wait(60))

    with pytest.raises(ConnectionError, match="an outage"):
        in_parallel([(failing, {}), (slower, {})])
    assert finished == [True]
