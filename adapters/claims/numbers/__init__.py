"""Exact checkers for number theory, identities and "for all" claims."""

from prooftrail.adapters.claims.checker import ClaimChecker
from prooftrail.adapters.claims.numbers.checkers import GeneralClaims, NumberTheory

__all__ = ["CHECKERS"]

CHECKERS: tuple[ClaimChecker, ...] = (NumberTheory(), GeneralClaims())
