"""Everything but the text that a review depends on."""

from pydantic import Field

from prooftrail.engine.messages import Value

_TAGS = (
    "proof theorem lemma corollary formula equation derivation group isomorphism automorphism "
    "geometry projective incidence arithmetic number_theory"
)


class Triggers(Value):
    required_tags: tuple[str, ...] = tuple(_TAGS.split())
    check_content_patterns: bool = True
    check_reviewer_concerns: bool = True


class Behavior(Value):
    auto_reject_on_refute: bool = True
    auto_reject_confidence_threshold: float = Field(default=0.8, ge=0, le=1)
    share_with_round2: bool = True
    generate_augmentation_proofs: bool = True


class ReviewPolicy(Value):
    panel: tuple[str, str, str] | None = None
    """The reviewers' models, if there is a panel."""
    independent: bool = True
    verifier: str | None = None
    """Its model, if one is configured."""
    enabled: bool = True
    """This, the triggers and the behaviour govern the verifier alone: exact checks always run."""
    triggers: Triggers = Triggers()
    behavior: Behavior = Behavior()
    max_claims: int = Field(default=10, ge=1)
    max_rewrites: int = Field(default=2, ge=0)
    checkers: tuple[str, ...] = ()
    program: str = ""
