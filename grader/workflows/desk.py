from grader.grading.workspace import DEFAULTS, LEDGER, Listener, Options

__all__ = ["DEFAULTS", "LEDGER", "Listener", "Options"]
