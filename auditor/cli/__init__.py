"""Arguments, settings, progress and exit codes."""
