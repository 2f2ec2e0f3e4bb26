"""The audit: from a source to a checked report."""
