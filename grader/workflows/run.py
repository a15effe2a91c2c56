from grader.api import Graded, Submitted, run, submit

__all__ = ["Graded", "Submitted", "run", "submit"]
