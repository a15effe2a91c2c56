"""The Python API: a function per command, and the values that they take and return.

All else in the package may change.
"""

from grader.commands.adjust import adjust
from grader.commands.backup import Restored, backup, restore
from grader.commands.check import Findings, check
from grader.commands.check import add as add_proposed_tests
from grader.commands.concluding import Decided
from grader.commands.copies import compare_programs, copies
from grader.commands.doctor import Diagnosis, doctor
from grader.commands.export import Exported, export
from grader.commands.generate import generate
from grader.commands.init import init, init_from
from grader.commands.kit import kit
from grader.commands.log import log
from grader.commands.mark import blank_sheet, mark, mark_from_sheet, withdraw_comment
from grader.commands.publish import Published, publish
from grader.commands.review import review
from grader.commands.run import Graded, run
from grader.commands.show import Shown, show
from grader.commands.submit import Submitted, submit
from grader.commands.team import team
from grader.commands.undo import undo
from grader.course.config import load_course
from grader.model.copying import Copies, Pair
from grader.model.course import Course
from grader.model.errors import GraderError, SandboxError, UsageError
from grader.model.events import Event
from grader.model.options import Listener, Options
from grader.model.results import AssignmentGrades, StudentGrade, StudentReport

__all__ = [
    "AssignmentGrades",
    "Copies",
    "Course",
    "Decided",
    "Diagnosis",
    "Event",
    "Exported",
    "Findings",
    "Graded",
    "GraderError",
    "Listener",
    "Options",
    "Pair",
    "Published",
    "Restored",
    "SandboxError",
    "Shown",
    "StudentGrade",
    "StudentReport",
    "Submitted",
    "UsageError",
    "add_proposed_tests",
    "adjust",
    "backup",
    "blank_sheet",
    "check",
    "compare_programs",
    "copies",
    "doctor",
    "export",
    "generate",
    "init",
    "init_from",
    "kit",
    "load_course",
    "log",
    "mark",
    "mark_from_sheet",
    "publish",
    "restore",
    "review",
    "run",
    "show",
    "submit",
    "team",
    "undo",
    "withdraw_comment",
]
