"""The data that every other part passes around, and its controlled vocabulary."""
