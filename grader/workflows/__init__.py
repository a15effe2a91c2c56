"""The import paths of the first release, kept working. New programs use `grader.api`."""
