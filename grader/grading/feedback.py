"""What is kept of a failed test. It is explained at once, so that its output need not be kept."""

from grader.judge.excerpt import HEIGHT
from grader.kinds.registry import explanation
from grader.locales import LANGUAGES
from grader.model.blocks import Block
from grader.model.course import Files, LoadedAssignment
from grader.model.results import Feedback
from grader.model.runs import JudgedRun, Test

MAX_WHOLE_LINES = 200  # up to here, the instructor sees every line of an input or output
KEPT_BYTES = 1 << 13


def feedback_for(
    loaded: LoadedAssignment, test: Test, outcome: JudgedRun, files: Files
) -> Feedback | None:
    if outcome.verdict == "passed":
        return None

    def explained(whole: bool) -> dict[str, list[Block]]:
        return {x: explanation(test, outcome, loaded.rules, files, x, whole) for x in LANGUAGES}

    run = outcome.run
    lines = max(text.count(b"\n") for text in (test.case.stdin, test.expected or b"", run.stdout))
    kept = run._replace(stdout=run.stdout[:KEPT_BYTES], files=(), answers=(), events=())
    whole = explained(True) if HEIGHT <= lines <= MAX_WHOLE_LINES else {}
    return Feedback(outcome._replace(run=kept), explained(False), whole)
