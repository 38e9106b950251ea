"""What every view says of a mark. A grade that was stored without milestones keeps the words that it had."""

from collections.abc import Mapping
from typing import Any


def is_clean(report: Mapping[str, Any]) -> bool:
    """Full marks with nothing to explain, so that a view may fold the table of milestones away."""
    is_full = report["state"] == "graded" and report["total_points"] == 100
    return (
        is_full and not by_a_teacher(report) and all(row["earned"] and not row["why"] for row in report["milestones"])
    )


def standing_of(row: Mapping[str, Any]) -> str:
    if row["provisional"]:
        return "in doubt, counted" if row["earned"] else "in doubt"
    return "earned" if row["earned"] else "not earned"


def by_a_teacher(report: Mapping[str, Any]) -> str | None:
    """What a teacher has put in place of the milestones."""
    if mark := report["set_mark"]:
        return f"Mark set to {mark['points']} by {mark['by']}" + (f": {mark['reason']}" if mark["reason"] else ".")
    if report["milestones"] and report["covers"] is not None:
        return f"A teacher ruled that the working covers {report['covers']:.0%} of the way, in place of the milestones."
    return None


def reckoning(report: Mapping[str, Any]) -> str:
    """How the points come about."""
    if report["set_mark"]:
        return "The teacher's mark stands in place of the milestones and the deductions."
    worth = int(round(100 * report["covered"], 4) + 0.5)
    what = "The milestones earned are" if report["covers"] is None else "The share that a teacher gave is"
    if not (lost := report["total_deducted"]):
        return f"{what} worth {worth} points, and nothing is deducted."
    return f"{what} worth {worth} points, and 100 less the deductions is {max(0, 100 - lost)}. The lower counts."


def status_of(step: Mapping[str, Any]) -> str:
    """A carried result was marked in its own part, so it is neither right nor wrong here."""
    return "carried" if step["carried"] else str(step["status"])


def why_free(step: Mapping[str, Any], report: Mapping[str, Any]) -> str | None:
    if step["carried"]:
        return "It costs nothing here."
    if step["root_cause"] and report["steps"][step["root_cause"] - 1]["carried"]:
        return "It follows from a carried result, and costs nothing."
    return None
