"""Failures that end a command with a message instead of a traceback."""


class GraderError(Exception):
    """The job could not be finished."""

    exit_status = 1


class UsageError(GraderError):
    """The command line, or a file that the instructor wrote, is wrong."""

    exit_status = 2


class SandboxError(GraderError):
    """The sandbox failed. This is never a student's fault."""


class CompilerError(SandboxError):
    """A compiler is missing, or does not work."""
