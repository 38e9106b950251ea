"""A checker that takes each step at its word, and a paper that the real one can't read."""

from prooftrail.domain.solution.findings import Coverage, ProblemFinding
from tests.domain.solution.findings import false, numbered, true, unknown

APEX = {
    "problem_id": "apex",
    "drawing": {"points": {"P": [2, 5], "Q": [0, 0], "R": [4, 0]}, "segments": ["PQ", "QR", "RP"]},
    "givens": ["PQ = PR", "∠PQR = 65°"],
    "goal": "Find ∠QPR",
}
IN_WORDS = [
    "the two bottom corners match so the other one is 65 too",
    "together the bottom corners make 130",
    "which leaves 50 for the top corner",
]
IN_SYMBOLS = ["∠PRQ = 65° (base angles)", "∠PQR + ∠PRQ = 130°", "∠QPR = 50° (angle sum)"]


class ScriptedChecker:
    digest = "scripted"

    def __init__(self):
        self.checked = 0
        self.broken = False

    def check(self, problem, steps, *, max_skipped, overran=()):
        self.checked += 1
        if problem.goal_cdl == "Nonsense":
            yield ProblemFinding(refused="Nonsense is not a predicate")
            return
        yield ProblemFinding(goal=problem.goal_cdl)
        if self.broken:
            raise ZeroDivisionError("a bug of ours")
        script = {"wrong": false(), "so wrong": false(follows_from=range(1, len(steps))), "?": unknown()}
        yield from numbered(script.get(step.text, true()) for step in steps)
        yield Coverage(shares=[1 / len(steps) for _ in steps], reaches_goal=(len(steps),))
