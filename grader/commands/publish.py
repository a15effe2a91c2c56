"""`grader publish`, `export` and `kit`: what leaves the instructor's computer."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.files import write_whole
from grader.grading.expected_outputs import load_and_verify
from grader.grading.find_student import match_rows
from grader.grading.regrade import AssignmentGrades, assess
from grader.grading.reports import report, term_gradebook
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    require_one_assignment,
    select_assignments,
)
from grader.kit.build import kit_zip
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.platforms.gradesheet import Filled, fill, read_gradesheet
from grader.report import public, sheets
from grader.report.student import feedback_text, student_view
from grader.report.text import file_name
from grader.scoring.grades import rounded


class Published(NamedTuple):
    public: Path
    feedback: Path
    coded: int  # students who appear by a private code
    frauds: int  # confirmed, and deliberately absent from what was published


class Exported(NamedTuple):
    path: Path
    filled: Filled


def publish(course: Course, options: Options = DEFAULTS) -> Published:
    folder, private = course.reports / "public", course.reports / "feedback"
    with open_workspace(course, options._replace(integrity=False)) as workspace:
        assessments = _up_to_date(workspace, workspace.begun())
        rows = term_gradebook(workspace, with_fraud=False)
        codes = {
            row.student: workspace.ledger.code(row.student)
            for row in rows
            if public.needs_code(course, row.student, row.name)
        }
        texts: dict[str, list[str]] = {row.student: [] for row in rows}
        for loaded, _, results, _ in assessments:
            for result in results:
                view = student_view(course, report(workspace, loaded, result))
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


def export(
    course: Course,
    sheet: Path,
    output: Path | None = None,
    assignment: str | None = None,
    column: str | None = None,
    options: Options = DEFAULTS,
) -> Exported:
    """Fill in a copy of a Moodle worksheet or a Canvas gradebook."""
    output = output or course.reports / f"{sheet.stem}-graded.csv"
    with open_workspace(course, options._replace(integrity=False)) as workspace:
        begun = [course.assignments[name] for name in workspace.begun(assignment)]
        if not begun:
            raise GraderError("Nothing has been graded yet. Run `grader run` first.")
        if column and len(begun) > 1:
            raise UsageError("--column needs --assignment.")
        gradesheet = read_gradesheet(sheet, begun, column)
        # A worksheet does not say which assignment it belongs to.
        if gradesheet.platform == "moodle":
            require_one_assignment(course, assignment)
        elif absent := [one.id for one in begun if one.id not in gradesheet.columns]:
            workspace.warn(f"{sheet.name} has no column for {', '.join(absent)}. See --column.")
        shares = {}
        for loaded, _, results, _ in _up_to_date(workspace, list(gradesheet.columns)):
            most = loaded.assignment.max_grade
            shares[loaded.assignment.id] = {
                one.student: None if one.grade is None else one.grade / most
                for one in results
                if one.status != "missing"
            }
        filled = fill(gradesheet, match_rows(workspace, gradesheet), shares, rounded)
        write_whole(output, filled.content)
        frauds = [row.student for row in term_gradebook(workspace) if row.frauds]
        if frauds and course.fraud_zeroes == "course":
            workspace.warn(
                f"Fraud zeroes the course average of {', '.join(frauds)}. A sheet holds only "
                "assignments' grades, so set that on the platform yourself."
            )
    return Exported(output, filled)


def kit(course: Course, assignment: str | None = None, options: Options = DEFAULTS) -> list[Path]:
    paths = []
    with open_workspace(course, options) as workspace:
        for name in select_assignments(course, assignment):
            loaded = load_and_verify(workspace, name)
            if not loaded.open_tests:
                raise UsageError(f"suites/{name}/open has no tests, so there is no kit to make.")
            if loaded.rules.checker:
                workspace.warn(f"The kit of {name} holds its checker.py, which students can read.")
            paths.append(course.reports / name / f"arqs-{name}.zip")
            write_whole(paths[-1], kit_zip(loaded, course.language))
    return paths


def _up_to_date(workspace: Workspace, names: list[str]) -> list[AssignmentGrades]:
    if not names:
        raise GraderError("Nothing has been graded yet. Run `grader run` first.")
    assessments = [assess(workspace, load_and_verify(workspace, name)) for name in names]
    for assessment in assessments:
        if assessment.moves:
            name = assessment.task.assignment.id
            workspace.warn(
                f"{len(assessment.moves)} grade(s) in {name} moved since its reports were written. "
                f"The new grades are used here; `grader run -a {name}` updates the reports."
            )
    return assessments


def _replace_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Files of an earlier publication go too. Hidden ones, such as .git, stay."""
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in folder.iterdir():
        if path.name not in files and path.is_file() and not path.name.startswith("."):
            path.unlink()
