"""Findings in few words."""

from prooftrail.domain.solution.findings import Evidence, StepFinding

LEAP = ("a", "b", "c", "d")


def true(**more):
    return {"truth": "true", "evidence": Evidence(kind="derived"), **more}


def false(**more):
    return {"truth": "false", "evidence": Evidence(kind="counterexample"), **more}


def unknown(**more):
    return {"truth": "unknown", **more}


def numbered(steps):
    return [StepFinding(n=n, explanation="Because.", **step) for n, step in enumerate(steps, 1)]
