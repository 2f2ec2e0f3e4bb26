"""The dry run and changes.md as people read them."""
