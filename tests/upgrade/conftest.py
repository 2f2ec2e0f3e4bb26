collect_ignore = ["0.1.0"]  # its saved probe is a pytest file
