"""The kinds of evidence, in words."""

SOURCES = {
    "computed": "an exact calculation",
    "derived": "a derivation",
    "counterexample": "a counterexample",
    "model": "a model's opinion, which is no proof",
    "human": "a person's decision",
}
