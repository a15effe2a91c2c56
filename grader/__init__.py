"""An automated grader for programming courses. The Python API is `grader.api`."""

__version__ = "0.3.0"
