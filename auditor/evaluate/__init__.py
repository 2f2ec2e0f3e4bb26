"""Measuring surveys and drafts against keys."""
