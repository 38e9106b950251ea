"""Each target returns its samples, and a function that reads one text and raises only on a finding."""
