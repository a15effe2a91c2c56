"""The course's record in SQLite: attempts, verdicts, decisions and grades, only ever added to."""
