"""Running a probe against the audited code, in a sandbox."""
