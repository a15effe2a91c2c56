"""SQLite: append-only attempts, decisions and grades, with a schema version."""
