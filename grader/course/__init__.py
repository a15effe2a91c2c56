"""Config, suites and roster, read and validated."""
