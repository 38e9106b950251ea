"""The figures of one attempt, and the formula that makes 0 to 100 of them. docs/sketches.md explains it."""

import re
from collections import Counter
from collections.abc import Sequence

from prooftrail.domain.sketch.components import ProofSketch
from prooftrail.domain.sketch.validation import PRIORITIES, Flaw, Issue, Validation
from prooftrail.engine.messages import Value

_COSTS = {
    "errors": {"minor": 2, "major": 6, "critical": 12},
    "gaps": {"minor": 1, "major": 3, "critical": 6},
    "dependency_issues": {"minor": 1, "major": 2, "critical": 4},
    "critiques": {"minor": 0, "major": 1, "critical": 2},
}
_SEVERITIES = ("minor", "major", "critical")
_ADVERSE = ("major_revisions", "rejected")
_FLAW_COST = 5
_FLAWS = ("unknown_label", "forward_dependency", "circular_dependency", "changed_statement", "refuted_step")


class Scores(Value):
    overall: float
    merit: float
    """The overall score before any blocker holds it below the threshold."""
    blockers: tuple[str, ...]
    metrics: dict[str, float]

    def at(self, threshold: float) -> "Scores":
        overall = min(self.merit, max(0.0, threshold - 1)) if self.blockers else self.merit
        return self.model_copy(update={"overall": overall})

    def reaches(self, threshold: float) -> bool:
        return not self.blockers and self.merit >= threshold


def score(sketch: ProofSketch, flaws: Sequence[Flaw], validation: Validation, threshold: float) -> Scores:
    reviews = validation.reviews
    metrics: dict[str, float] = {}
    for n, review in enumerate(reviews, 1):
        for name, part in review.parts.items():
            metrics |= {f"referee_{n}_{name}_score": part.score, f"referee_{n}_{name}_confidence": part.confidence}
        metrics |= {f"referee_{n}_{kind}": len(review.issues(kind)) for kind in _COSTS}
    parts = [part for review in reviews for part in review.parts.values()]
    weighted = sum(part.score * part.confidence for part in parts) / sum(part.confidence for part in parts)
    issue_penalty = sum(issue_costs(validation).values())
    for kind in _COSTS:
        counts = _counts(validation, kind)
        metrics |= {f"distinct_{kind}": counts[0], f"critical_{kind}": counts[-1]}
    found, priorities = Counter[str](flaw.kind for flaw in flaws), Counter(a.priority for a in validation.actions)
    metrics |= {f"{kind}_count": found[kind] for kind in _FLAWS}
    metrics |= {f"{priority}_actions": priorities[priority] for priority in PRIORITIES}
    metrics |= {
        "agreements": len(validation.consensus.agreements),
        "disagreements": len(validation.consensus.disagreements),
        "referee_gap": abs(reviews[0].overall.score - reviews[1].overall.score),
        "proof_steps": len(sketch.detailed_proof.steps),
        "weighted_mean_score": round(weighted, 4),
        "base": round(25 * (weighted - 1), 2),
        "issue_penalty": issue_penalty,
        "flaw_penalty": _FLAW_COST * len(flaws),
    }
    merit = round(max(0.0, metrics["base"] - issue_penalty - metrics["flaw_penalty"]), 2)
    blockers = (*_adverse_decision(validation), *(kind for kind in _FLAWS[1:] if found[kind]))
    return Scores(overall=merit, merit=merit, blockers=blockers, metrics=metrics).at(threshold)


def issue_costs(validation: Validation) -> dict[str, int]:
    """The points that each kind of issue takes off."""
    total = {}
    for kind, costs in _COSTS.items():
        steps = [costs["minor"], costs["major"] - costs["minor"], costs["critical"] - costs["major"]]
        total[kind] = sum(count * step for count, step in zip(_counts(validation, kind), steps, strict=True))
    return total


def _counts(validation: Validation, kind: str) -> list[int]:
    """How many distinct issues there are of each severity or worse."""
    return [_distinct(*(_at_least(r.issues(kind), level) for r in validation.reviews)) for level in _SEVERITIES]


def _adverse_decision(validation: Validation) -> list[str]:
    """The report settles a disagreement between the referees. It can't pass what they both turned down."""
    if validation.report.decision in _ADVERSE:
        return [validation.report.decision]
    return ["both_referees_against"] if all(review.recommendation in _ADVERSE for review in validation.reviews) else []


def _at_least(issues: Sequence[Issue], level: str) -> list[Issue]:
    """Those of this severity or worse. A referee who repeats an issue in another part has still found one."""
    severe = (issue for issue in issues if _SEVERITIES.index(issue.severity) >= _SEVERITIES.index(level))
    return list({(issue.step, _words(issue)): issue for issue in severe}.values())


def _words(issue: Issue) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", issue.problem.lower()))


def _same(first: Issue, second: Issue) -> bool:
    """Two referees seldom use the same words, so issues at the same step are taken for one."""
    if first.step is not None and second.step is not None:
        return first.step == second.step
    return 2 * len(_words(first) & _words(second)) >= len(_words(first) | _words(second))


def _distinct(first: Sequence[Issue], second: Sequence[Issue]) -> int:
    """Pairs off as many as it can. One more issue makes at most one more pair, so the count never falls."""
    partners: dict[int, int] = {}

    def pair(i: int, tried: set[int]) -> bool:
        for j, other in enumerate(second):
            if j not in tried and _same(first[i], other):
                tried.add(j)
                if j not in partners or pair(partners[j], tried):
                    partners[j] = i
                    return True
        return False

    return len(first) + len(second) - sum(pair(i, set()) for i in range(len(first)))
