"""Accept or reject records, by named rules."""
