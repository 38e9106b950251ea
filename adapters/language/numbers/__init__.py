"""Reads claims about particular numbers, and general claims, into typed facts."""
