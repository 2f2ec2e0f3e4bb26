"""The program inside the sandbox. It has the standard library alone, and is mounted under another name."""

TARGET, PACKAGES, PROBE = "/target/", "/packages", "/probe/probe.py"
