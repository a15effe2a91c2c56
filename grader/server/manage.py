"""The pages on which an instructor runs the course: its settings, its assignments and its files."""

import io
from collections.abc import Callable

from flask import Blueprint, flash, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from grader.commands.edit_assignment import (
    Upload,
    packed,
    remove_assignment,
    tests_state,
)
from grader.commands.editing import ChangedMeanwhile
from grader.model.errors import GraderError, UsageError
from grader.model.events import Edit, Event, Import, Keep, PlatformDetails, Regrouping, Submit
from grader.report import sheets
from grader.report.events import in_words
from grader.server import work
from grader.server.context import assignment_named, course, page, parts, refuse, term, user
from grader.server.forms import in_a_pages_words
from grader.server.job_pages import begin, job_context, new_job, uploaded
from grader.server.jobs import Job
from grader.server.settings_forms import (
    FIELDS,
    as_the_user,
    save_settings,
    settings_form,
    typed_setting,
)
from grader.term.decisions import begun
from grader.term.finding import find_student
from grader.term.histories import histories
from grader.views.figures import moment
from grader.views.gradebook import term_gradebook

EDITS_SHOWN = 100
ON_THE_CLASS = (Import, PlatformDetails, Keep, Regrouping)
REGRADE = "No recorded grade has moved. To apply this to them, preview a regrade."

pages = Blueprint("manage", __name__, url_prefix="/staff/course")
Act = Callable[[], ResponseReturnValue | None]


def acting(acts: dict[str, Act], show: Callable[[str, str], str]) -> ResponseReturnValue:
    """Do what the form's `do` names. `show` is given any problem, and the form to fill in again."""
    if request.method != "POST":
        return show("", "")
    name = request.form.get("do", "")
    try:
        return (acts.get(name) or refuse(404, "not-found"))() or redirect(request.path, 303)
    except ChangedMeanwhile as error:
        return show(f"{error} The page shows it as it is now.", ""), 409
    except GraderError as error:
        return show(in_a_pages_words(str(error)), name), 422


@pages.route("", methods=["GET", "POST"])
def whole() -> ResponseReturnValue:
    def save() -> None:
        if {"timezone", "slip_days"} & set(save_settings(())) and begun(term()):
            flash(REGRADE)

    def show(problem: str, typed: str) -> str:
        edits = term().ledger.events(Edit)[::-1][:EDITS_SHOWN]
        return page(
            "course.html",
            problem=problem,
            form=settings_form((), as_typed=typed == "settings"),
            new=[(x, FIELDS[x], request.form.get(x, "")) for x in ("title", "opens", "deadline")],
            typed=request.form,
            assignments=course().assignments.values(),
            jobs=parts().jobs.of(user().id).values(),
            edits=edits,
            moment=lambda time: moment(time, course().timezone),
        )

    return acting({"settings": save, "add": _add, "backup": _back_up}, show)


@pages.get("/gradebook.xlsx")
def workbook() -> ResponseReturnValue:
    table = sheets.gradebook_table(term_gradebook(term()).rows)
    return _as_a_file("gradebook.xlsx", sheets.as_xlsx("Gradebook", table))


@pages.route("/assignments/<name>/", methods=["GET", "POST"])
def assignment(name: str) -> ResponseReturnValue:
    settings, place = assignment_named(name), ("assignments", name)

    def save() -> None:
        if set(save_settings(place)) - {"title", "weight", "opens"} and begun(term(), name):
            flash(REGRADE)

    def remove() -> ResponseReturnValue:
        remove_assignment(course(), name, as_the_user(), request.form.get("seen", ""))
        flash(f"{name} is removed.")
        return redirect(url_for(".whole"), 303)

    def show(problem: str, typed: str) -> str:
        loaded = parts().served.assignment(name, afresh=True)
        return page(
            "manage.html",
            problem=problem,
            assignment=settings,
            loaded=loaded,
            form=settings_form(place, as_typed=typed == "settings"),
            tests_seen=_tests_seen(name),
            acts=[
                (x, in_a_pages_words(in_words(x, course().timezone)), undone_by)
                for x, undone_by in _acts_on_the_class(name)
            ],
            moment=lambda time: moment(time, course().timezone),
            has_a_platform=bool(course().lti),
            has_begun=bool(begun(term(), name)),
        )

    acts: dict[str, Act] = {
        "settings": save,
        "remove": remove,
        "replace": lambda: _replace(name),
        "check": lambda: _check(name),
        "regrade": lambda: _grade(name, new_job(f"Preview: Regrade {name}"), imports=False),
        "import": lambda: _grade(name, new_job(f"Preview: Import into {name}"), imports=True),
        "export": lambda: _export(name),
        "regroup": lambda: _regroup(name),
        "take back": lambda: _take_back(name),
        "undo": lambda: _undo(name),
    }
    return acting(acts, show)


@pages.get("/assignments/<name>/files.zip")
def files(name: str) -> ResponseReturnValue:
    return _as_a_file(f"{name}.zip", packed(course().config, assignment_named(name).id))


def _as_a_file(name: str, content: bytes) -> ResponseReturnValue:
    return send_file(io.BytesIO(content), download_name=name, as_attachment=True)


def _upload(job: Job) -> Upload:
    if not (source := uploaded(job, "file")):
        raise UsageError("Choose the file that holds the tests.")
    return Upload(source, uploaded(job, "reference"), "generate" in request.form)


def _add() -> ResponseReturnValue:
    name = request.form.get("id", "").strip()
    typed = {x: value for x in ("title", "opens", "deadline") if (value := typed_setting(x))}
    job = new_job(f"Add {name[:61]}")
    return begin(job, work.adding(job_context(), name, _upload(job), typed), runs_programs=True)


def _replace(name: str) -> ResponseReturnValue:
    job, seen = new_job(f"Preview: Replace the tests of {name}"), request.form.get("seen", "")
    return begin(job, work.replacing(job_context(), name, _upload(job), seen), runs_programs=True)


def _check(name: str) -> ResponseReturnValue:
    return begin(new_job(f"Check {name}"), work.checking(job_context(), name), runs_programs=True)


def _grade(name: str, job: Job, *, imports: bool) -> ResponseReturnValue:
    download, sheet = uploaded(job, "file"), uploaded(job, "sheet")
    if imports and not download:
        raise UsageError("Choose the platform's zip of submissions.")
    return begin(job, work.grading(job_context(), name, download, sheet), runs_programs=True)


def _export(name: str) -> ResponseReturnValue:
    job = new_job(f"Fill in a sheet for {name}")
    if not (sheet := uploaded(job, "file")):
        raise UsageError("Choose the platform's sheet.")
    column, zeros = request.form.get("column", "").strip(), "zero_missing" in request.form
    return begin(job, work.exporting(job_context(), name, sheet, column, zero_missing=zeros))


def _tests_seen(name: str) -> str:
    try:
        return tests_state(course(), name)
    except UsageError:  # The top of the page says what is wrong with config.yaml.
        return ""


def _acts_on_the_class(name: str) -> list[tuple[Event, int | None]]:
    """Return the latest first, each with any undo that voids it. Uploads are here once undone."""
    ledger = term().ledger
    undone = ledger.undone()
    events = [*ledger.events(*ON_THE_CLASS), *filter(None, map(ledger.event, undone))]
    own = [
        event
        for event in events
        if isinstance(event, (*ON_THE_CLASS, Submit))
        and name in (event.assignment, *(x.assignment for x in ledger.attempts_of(event.id)))
    ]
    return [(event, undone.get(event.id)) for event in sorted(own, key=lambda x: -x.id)]


def _undo(name: str) -> ResponseReturnValue:
    number = request.form.get("event", 0, type=int)
    if number not in (undone_by or event.id for event, undone_by in _acts_on_the_class(name)):
        raise UsageError("That has been taken back already.")
    job = new_job(f"Undo event {number}")
    return begin(job, work.undoing(job_context(), number), runs_programs=True)


def _take_back(name: str) -> ResponseReturnValue:
    """Void one upload, as when somebody made it from the wrong account."""
    student = find_student(term(), request.form.get("student", "").strip())
    history = histories(term(), name, [student]).get(student)
    number = request.form.get("attempt", 0, type=int)
    own = [x.attempt for x in (history.attempts if history else ()) if x.number == number]
    if not own or not own[0].receipt:
        raise UsageError(f"{student} has no upload with that number. For an import, undo that.")
    job = new_job(f"Take back attempt {number} of {student}")
    return begin(job, work.undoing(job_context(), own[0].event), runs_programs=True)


def _regroup(name: str) -> ResponseReturnValue:
    members = [one.strip() for one in request.form.get("members", "").split(",") if one.strip()]
    regrouping = work.regrouping(job_context(), name, members, request.form.get("reason", ""))
    return begin(new_job(f"Regroup {name}"), regrouping, runs_programs=True)


def _back_up() -> ResponseReturnValue:
    return begin(new_job("Back up"), work.backing_up(job_context()))
