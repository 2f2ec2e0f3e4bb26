"""Audit what an AI-agent codebase generates, checks and remembers. The Python API is `auditor.api`."""
