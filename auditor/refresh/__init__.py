"""Bringing a report up to a new release."""
