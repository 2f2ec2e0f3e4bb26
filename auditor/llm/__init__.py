"""Model endpoints, recording, replay and budget."""
