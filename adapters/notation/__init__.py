"""Arithmetic and algebra as people write them, for every workflow.

A text goes through `normalising` (one spelling for each symbol), `parsing` (arithmetic.lark) and `building` (an
`Expr` for each reading). `writing` goes back. Before a reader finds a text false, it tries `other_meanings`.

A subject adds only its own vocabulary. For a new kind of quantity, give `Grammar` a Lark file with `%extend atom`,
and subclass `Builder` with a method for each new rule, as geometry/reading/quantities.py does.
"""
