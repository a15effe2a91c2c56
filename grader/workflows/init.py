from grader.api import init

__all__ = ["init"]
