"""A student's solution, graded step by step."""
