"""Reads a text in order, and checks each line of working against what it rests on."""
