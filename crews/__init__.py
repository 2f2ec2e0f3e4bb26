"""The agents and tasks, in CrewAI's YAML."""
