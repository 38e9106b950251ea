"""From a problem as its author wrote it to a scene. Givens in school notation are read as steps are."""

from prooftrail.adapters.geometry.loading.conflicts import conflict_in
from prooftrail.adapters.geometry.loading.fields import load_scene

__all__ = ["conflict_in", "load_scene"]
