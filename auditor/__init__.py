"""Audit what an AI-agent codebase generates, checks and remembers."""
