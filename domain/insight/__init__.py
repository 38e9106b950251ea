"""A claim, reviewed by a panel behind a mathematical gate."""
