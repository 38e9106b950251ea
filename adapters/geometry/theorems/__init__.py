"""The theorems, and the words by which people cite them."""
