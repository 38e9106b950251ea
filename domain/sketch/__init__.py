"""A proof sketch: drafted, refereed and refined until it is good enough or stops improving."""
