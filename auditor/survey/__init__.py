"""Rank candidate routes and state facts about them, with no model."""
