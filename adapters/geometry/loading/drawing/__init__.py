"""A problem as a teacher gives it: a rough drawing, with the givens and the goal in school notation."""
