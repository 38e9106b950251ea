"""Plane geometry: figures refute, deduction verifies.

`checker` is the way in. A problem becomes a `scene`: its construction (from CDL, or from a teacher's drawing by
`rough`), its givens and goal, and figures that meet them (`coordinates`). `reading` turns a step into claims, and
`marking` judges each against the figures and by `deduction`, which rests on `algebra` and the `library` of theorems.
`recheck` checks the stored evidence again by other means.
"""
