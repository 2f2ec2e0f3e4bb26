"""The agents and their tools."""
