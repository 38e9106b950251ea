"""A claim is decided only with what stands round it, and a plain error is still refuted."""

from pathlib import Path

import pytest

from prooftrail.adapters.claims.text import check_text
from prooftrail.domain.insight.verification import verification

LINES = Path(__file__).with_name("readings.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize(("expected", "text"), [line.split(maxsplit=1) for line in LINES if line[:1].isalpha()])
def test_verdict(expected, text):
    findings = check_text(text.replace("⏎", "\n"))
    assert verification(findings).verdict == expected, findings
    assert not any("checker failed" in finding.evidence for finding in findings)


def test_a_hypothesis_holds_however_far_back_it_was_stated():
    text = "All variables are positive. " + "The day was fine. " * 500 + "If a > b, then a² > b²."
    assert verification(check_text(text)).verdict == "unclear"


def test_a_long_run_of_brackets_is_read():
    assert verification(check_text("(12) " * 190 + "= 2")).verdict == "refuted"
