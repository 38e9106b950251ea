"""Plane geometry: figures refute, deduction verifies.

`checker` is the way in. `loading` makes a scene of a problem: its construction, givens and goal (`problem`), and the
`figures` that meet them. `reading` turns a step into claims, and `marking` judges each against the figures and by
`deduction`, which applies `theorems`. `recheck` checks the stored evidence again by other means.
"""
