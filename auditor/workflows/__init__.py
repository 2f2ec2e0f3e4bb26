"""One file for each job that the auditor does."""
