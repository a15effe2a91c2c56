"""`grader publish`: the recorded grades, as the class and each student may see them."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.files import write_whole
from grader.grading.queries import recorded_grades, student_report, term_gradebook
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    open_workspace,
)
from grader.model.course import Course
from grader.model.errors import GraderError
from grader.report import public, sheets
from grader.report.student import feedback_text, student_view
from grader.report.text import file_name


class Published(NamedTuple):
    public: Path
    feedback: Path
    coded: int  # students who appear by a private code
    frauds: int  # confirmed, and deliberately absent from what was published


def publish(course: Course, options: Options = DEFAULTS) -> Published:
    folder, private = course.reports / "public", course.reports / "feedback"
    with open_workspace(course, options) as workspace:
        begun = workspace.assignments_with_attempts()
        if not begun:
            raise GraderError("Nothing has been graded yet. Run `grader run` first.")
        assessments = [recorded_grades(workspace, workspace.load(name)) for name in begun]
        rows = term_gradebook(workspace, with_fraud=False)
        codes = {
            row.student: workspace.ledger.code(row.student)
            for row in rows
            if public.needs_code(course, row.student, row.name)
        }
        texts: dict[str, list[str]] = {row.student: [] for row in rows}
        for loaded, _, results, _ in assessments:
            for result in results:
                view = student_view(course, student_report(workspace, loaded, result))
                texts[result.student].append(feedback_text(view, course.language))
        feedback = {
            file_name(student) + ".txt": public.feedback_file(course, parts, codes.get(student))
            for student, parts in texts.items()
        }
        results_of = {one.task.assignment.id: one.results for one in assessments}
        tables = public.tables(course, results_of, rows, codes)
        _replace_folder(private, feedback)
        _replace_folder(folder, public.site(course, tables, datetime.now(UTC)))
        write_whole(course.reports / "codes.csv", sheets.codes_csv(rows, codes))
    frauds = sum(result.fraud for one in assessments for result in one.results)
    return Published(folder, private, len(codes), frauds)


def _replace_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Files of an earlier publication go too. Hidden ones, such as .git, stay."""
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in folder.iterdir():
        if path.name not in files and path.is_file() and not path.name.startswith("."):
            path.unlink()
