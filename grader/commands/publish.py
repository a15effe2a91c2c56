"""`grader publish`: the recorded grades, as the class and each student may see them."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.commands.workspace import open_workspace
from grader.files import write_whole
from grader.model.course import Course
from grader.model.errors import GraderError
from grader.model.options import DEFAULTS, Options
from grader.report import public, sheets
from grader.report.handing_back import feedback_file, feedback_page
from grader.report.publishing import public_tables
from grader.report.text import file_name
from grader.term.decisions import begun
from grader.term.standings import held_until
from grader.views.dossier import report_for_student
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades
from grader.views.student import StudentView, student_view


class Published(NamedTuple):
    public: Path
    feedback: Path
    coded: int  # students who appear by a private code
    frauds: int  # confirmed, and deliberately absent from what was published


def publish(course: Course, options: Options = DEFAULTS) -> Published:
    folder, private = course.reports / "public", course.reports / "feedback"
    with open_workspace(course, options) as workspace:
        term = workspace.term
        term.verify()
        names = begun(term)
        if not names:
            raise GraderError("Nothing has been graded yet. Run `grader run` first.")
        now = datetime.now(UTC)
        opened = [name for name in names if course.assignments[name].is_open(now)]
        assessments = [recorded_grades(term, workspace.load(name)) for name in opened]
        rows = {row.student: row for row in term_gradebook(term, for_students=True).rows}
        tables, codes = public_tables(
            term, {one.task.assignment.id: one.task for one in assessments}.get
        )
        if held := [name for name in names if name not in opened or held_until(term, name)]:
            workspace.warn(
                f"The grades of {', '.join(held)} are held back for now: see `opens` and "
                "`closed_results`."
            )
        views: dict[str, list[StudentView]] = {student: [] for student in rows}
        for loaded, _, results, _ in assessments:
            for result in results:
                view = student_view(course, report_for_student(term, loaded, result))
                views.setdefault(result.student, []).append(view)
        feedback = {
            file_name(student) + suffix: write(
                course, theirs, rows.get(student), codes.get(student)
            )
            for student, theirs in views.items()
            for suffix, write in ((".txt", feedback_file), (".html", feedback_page))
        }
        _replace_folder(private, feedback)
        _replace_folder(folder, public.site(course, tables, now))
        write_whole(course.reports / "codes.csv", sheets.codes_csv(rows.values(), codes))
    frauds = sum(result.fraud for one in assessments for result in one.results)
    return Published(folder, private, len(codes), frauds)


def _replace_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Files of an earlier publication go too. Hidden ones, such as .git, stay."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in folder.iterdir():
        if path.name not in files and path.is_file() and not path.name.startswith("."):
            path.unlink()
