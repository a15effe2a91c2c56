from grader.api import generate

__all__ = ["generate"]
