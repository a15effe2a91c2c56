"""How an interactor or an output validator is started, and how its ending is read.

Both keep to the protocol of Kattis's problem packages.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

from grader.model.runs import ACCEPTS, REJECTS, Comparison, Limits, Run, Test, TestInput, Verdict

ARGUMENTS = ("input", "answer", "feedback/")
FOR_THE_STUDENT = "feedback/teammessage.txt"
MAX_MESSAGE = 2000


def started(rules: Comparison, test: Test, limits: Limits) -> TestInput:
    """Return its input, with all of its files."""
    files = {
        **dict(zip(ARGUMENTS, (test.case.stdin, test.expected or b"", b""))),
        rules.checker_name: rules.checker or b"",
    }
    case = TestInput(b"", ARGUMENTS, limits, main=rules.checker_name)
    return case._replace(files=tuple(files.items()), outputs=(FOR_THE_STUDENT,))


def ruling(name: str, run: Run) -> tuple[Verdict, str]:
    """Return the verdict, with the message for the student or the cause of the failure."""
    errors = run.stderr.decode(errors="replace").strip()
    if run.exceeded:
        return "grader-error", f"{name} went over its {run.exceeded} limit"
    if run.uncaught == "compile":
        return "grader-error", f"{name} does not compile:\n{errors}"
    if run.exit_status not in (ACCEPTS, REJECTS):
        cause = run.uncaught or f"exit status {run.exit_status}"
        return (
            "grader-error",
            f"{name} must exit with {ACCEPTS} or {REJECTS}, and ended with {cause}",
        )
    message = dict(run.files).get(FOR_THE_STUDENT, b"").decode(errors="replace").strip()
    return "passed" if run.exit_status == ACCEPTS else "wrong-output", message[:MAX_MESSAGE]
