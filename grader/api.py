"""The Python API: a function per command, and the values that they take and return.

All else in the package may change, but for the paths in `grader.workflows`.
"""

from grader.commands.check import Findings, check
from grader.commands.check import add as add_proposed_tests
from grader.commands.decide import Decided, Shown, adjust, review, show, undo
from grader.commands.doctor import Diagnosis, doctor
from grader.commands.init import init
from grader.commands.publish import Exported, Published, export, kit, publish
from grader.commands.run import Graded, Submitted, run, submit
from grader.course.config import load_course
from grader.grading.expected_outputs import generate
from grader.grading.regrade import AssignmentGrades
from grader.grading.workspace import Listener, Options
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import GraderError, SandboxError, UsageError
from grader.model.results import StudentGrade, StudentReport

__all__ = [
    "AssignmentGrades", "Course", "Decided", "Diagnosis", "Event", "Exported", "Findings", "Graded",
    "GraderError", "Listener", "Options", "Published", "SandboxError", "Shown", "StudentGrade",
    "StudentReport", "Submitted", "UsageError", "add_proposed_tests", "adjust", "check", "doctor",
    "export", "generate", "init", "kit", "load_course", "publish", "review", "run", "show",
    "submit", "undo",
]  # fmt: skip
