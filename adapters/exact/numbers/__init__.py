"""Exact checkers for number theory, identities and "for all" claims."""

from prooftrail.adapters.exact.checker import ClaimChecker
from prooftrail.adapters.exact.numbers.checkers import GeneralClaims, NumberTheory

__all__ = ["CHECKERS"]

CHECKERS: tuple[ClaimChecker, ...] = (NumberTheory(), GeneralClaims())
