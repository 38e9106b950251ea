"""The dashboard and the HTTP API. docs/web.md describes them."""

from prooftrail.web.access import Action
from prooftrail.web.application import create_app

__all__ = ["Action", "create_app"]
