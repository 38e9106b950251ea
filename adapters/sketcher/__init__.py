"""The DSPy programs that draft and referee proof sketches."""

from prooftrail.engine.imports import preload

preload("dspy")
