"""A diff in each of its formats."""
