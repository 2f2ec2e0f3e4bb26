"""Pairing two reports, and finding where they differ."""
