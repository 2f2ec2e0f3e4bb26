"""The jobs that fit one file: checking a report, and converting it."""
