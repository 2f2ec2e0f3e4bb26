"""The crew's rulings on drifted records."""
