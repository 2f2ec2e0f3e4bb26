"""The merged report."""
