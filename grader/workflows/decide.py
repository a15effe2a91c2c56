from grader.api import Decided, Shown, adjust, review, show, undo

__all__ = ["Decided", "Shown", "adjust", "review", "show", "undo"]
