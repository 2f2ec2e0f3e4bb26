"""What changed under each record, found with no model."""
