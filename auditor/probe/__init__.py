"""Testing a statement by running the audited code in a sandbox."""
