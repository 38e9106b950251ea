"""Whether a text is worth the verifier's time, and why."""

import re
from collections.abc import Sequence

from prooftrail.domain.insight.policy import ReviewPolicy

_CONTENT = {
    "arithmetic": r"\d\s*[-+*/×÷=<>≤≥≡^]\s*\d|\|\w+\|\s*=",
    "an exact count": r"(?i)\bexactly\s+\d",
    "proof words": r"(?i)\b(?:prove[sdn]?|theorem|if and only if|iff)\b",
    "group theory": r"(?i)\b(?:isomorphic to|group of order|cyclic group|permutations?|collineations?)\b",
    # Capitals and an index: "also" and "so" are just words.
    "group notation": r"\b(?:P?[SG]L|P?S[OU])\s*[(_]?\{?\d|\b(?:P?[SG]L|P?S[OU])\(",
    "a named structure": r"(?i)\b(?:fano|klein|heawood)\s+(?:plane|graph|quartic)\b|\bdual\b.{0,80}\bstructure\b",
}
_CONCERN = re.compile(
    r"\b(?:verify|check|confirm|recompute)\s+(?:the\s+|this\s+)?(?:math|arithmetic|calculation|number|count)"
    r"|\bmathematical\s+(?:claim|error|mistake)|\bnumerically\s+(?:in)?correct"
    r"|\bproof\s+(?:is\s+)?(?:needed|required|missing)|\b(?:not\s+sure|unsure)\s+about\s+the\s+(?:number|math)",
    re.IGNORECASE,
)


def needs_math_verification(
    text: str,
    tags: Sequence[str],
    remarks: Sequence[str],
    policy: ReviewPolicy,
    undecided: int = 0,
    at_stake: bool = False,
) -> tuple[bool, str]:
    """`remarks` are the reviewers' words, and `undecided` counts the claims that the exact checkers left open.

    A text is `at_stake` if it may yet be blessed. No pattern can show that such a text claims nothing more.
    """
    triggers = policy.triggers
    if not policy.enabled:
        return False, "math_verification.enabled is off"
    if policy.verifier is None:
        return False, "no verifier model is configured"
    if required := sorted({tag.lower() for tag in tags} & {tag.lower() for tag in triggers.required_tags}):
        return True, f"tags: {', '.join(required)}"
    if triggers.check_content_patterns:
        for name, pattern in _CONTENT.items():
            if re.search(pattern, text):
                return True, f"content: {name}"
        if undecided:
            return True, "content: a claim that the exact checkers couldn't decide"
    if triggers.check_reviewer_concerns and (found := _CONCERN.search("\n".join(remarks))):
        return True, f"reviewer concern: {found[0]}"
    if triggers.check_content_patterns and at_stake:
        return True, "content: it may claim more than the exact checkers recognised"
    return False, "no tag, content or reviewer's concern called for it"
