"""Checks stored evidence again. It shares no code with the search, the algebra or the marking that produced it."""

from prooftrail.adapters.geometry.recheck.steps import recheck, recheck_derivation

__all__ = ["recheck", "recheck_derivation"]
