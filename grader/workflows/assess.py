from grader.api import AssignmentGrades as Assessment

__all__ = ["Assessment"]
