"""An automated grader for programming courses. The Python API is `grader.workflows`."""

__version__ = "0.1.0"
