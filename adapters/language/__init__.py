"""Text to typed statements, for every workflow. No checker sees English or LaTeX.

`lexer` cuts a text into tokens, a `vocabulary` from words/ gives its words their roles, and the `grammar` in rules/
makes a tree of them. From those, each subject builds `statements`: geometry, claims, numbers and structures.
"""
