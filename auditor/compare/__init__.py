"""Comparing reports with one another, with a key, and across releases."""
