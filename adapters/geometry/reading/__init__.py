"""Gives the statements of a student's step their meaning in one figure, as claims in FormalGeo's vocabulary.

adapters/language/geometry has made the statements. `steps` takes each line among its neighbours, and where the figure
tells against one, tries its other meanings. `line_binding` takes a line's statements, and `clause_binding` each
claim: a chain with `quantities`, a relation with `predications`, and CDL with `cdl_claims`. `figure_names` and `things`
find what a name stands for. `orders` and `drawings` make a construction, and `stages` keeps what is being supposed.
"""

from prooftrail.adapters.geometry.reading.steps import read_statements, read_steps, scene_of

__all__ = ["read_statements", "read_steps", "scene_of"]
