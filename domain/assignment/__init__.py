"""A worksheet, its roster and its progress. Each pupil's work on each part is a solution of its own."""
