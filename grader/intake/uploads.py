"""Read what one student hands in, by an upload or by `grader submit`."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime

from grader.course.suites import program_names
from grader.intake.submission import SubmissionLimits, read_submission
from grader.kinds.suite_files import BadTest, read_folder
from grader.model.attempts import Submission, Submitter
from grader.model.course import Course
from grader.model.raw import Node, RawSubmission


def submission_limits(course: Course, name: str) -> SubmissionLimits:
    """These need no test to be loaded, so a broken suite cannot refuse a submission."""
    assignment, starter = course.assignments[name], {}
    open_tests = {path.stem for path in (course.root / "suites" / name).glob("open/*")}
    with suppress(BadTest, OSError):
        if assignment.languages[1:]:
            starter = read_folder(course.root / "reference" / name / "starter")
    names = program_names(course.root, assignment)
    return SubmissionLimits(
        assignment.max_size_mb, open_tests, names, assignment.languages, starter
    )


def read_upload(
    limits: SubmissionLimits, student: str, contents: Mapping[str, Node], time: datetime
) -> Submission:
    """One source file alone is the program, whatever its name."""
    if len(contents) == 1 and (name := limits.name_for(min(contents))):
        contents = {name.rpartition("/")[2]: contents[min(contents)]}
    return read_submission(RawSubmission(Submitter(student), contents, time), limits)
