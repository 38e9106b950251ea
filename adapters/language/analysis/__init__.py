"""Reads claims of calculus, matrices, sets and counting, and implications between equations."""
