"""Asking CrewAI agents: the team, its tools and its guardrail."""
