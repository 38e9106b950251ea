"""A line of a geometry paper, to statements. Nothing here knows the figure, beyond the names of its points.

`margins` takes off what is not mathematics, `words` gives the words their roles, `phrases` reorders turns of speech,
and `pieces` cuts the line at its connectives. `sentences` makes statements of the pieces: `clauses` parses those that
are claims, and `prose` sorts the rest. `other_meanings` has the other ways to read a line.

A new wording is an entry in words/figures.yaml or words/sentences.yaml, or a rule in rules/geometry.lark.
"""
