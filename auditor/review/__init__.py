"""Comparing a draft with a trusted report, and merging the two."""
