"""`grader run`."""

import shlex
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from grader.authoring.soundness import soundness
from grader.commands.concluding import listing_moves_on_failure, report_classes
from grader.commands.workspace import open_workspace
from grader.grading.grade_attempts import grade_queued, regrade
from grader.grading.recording import Update
from grader.hardcoding.check import check_students
from grader.intake.batch import read_path
from grader.intake.importing import import_submissions
from grader.judge.excerpt import listed
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.options import DEFAULTS, Options
from grader.model.results import AssignmentGrades
from grader.platforms.notes import read_worksheet
from grader.report.writing import write_gradebook
from grader.term.decisions import begun
from grader.term.teams import teams_in
from grader.term.term import Term

MAX_TEAMS_LISTED = 10


class Graded(NamedTuple):
    assessments: list[AssignmentGrades]
    new_attempts: int


def run(
    course: Course,
    path: Path | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    *,
    take: Collection[str] = (),
    sheet: Path | None = None,
    keep_higher: bool = False,
) -> Graded:
    """Record what is new under `path`, then grade. With no path, grade what the ledger holds.

    For the students in `take`, a program that they had sent before is a new attempt. `sheet` is
    the platform's own, for what the download lacks. With `keep_higher`, a regrade lowers nobody.
    """
    course.select(assignment)
    if take and not path:
        raise UsageError("--take needs the folder or the zip that holds the student's program.")
    batches = read_path(course, path, assignment, options.listener.warn) if path else []
    worksheet = None
    if sheet:
        if not path or len(batches) != 1:
            raise UsageError("--sheet needs one assignment's download beside it.")
        senders = [raw.sender for raw in batches[0].submissions]
        worksheet = read_worksheet(course, batches[0].assignment, sheet, path, senders)
    with open_workspace(course, options, starts_ledger=True) as workspace:
        term, runner, update = workspace.term, workspace.runner, Update()
        term.verify()
        names = begun(term, assignment)
        if path:
            batches = [batch for batch in batches if batch.submissions or batch.assignment in names]
            names = [
                name for name in course.assignments if any(x.assignment == name for x in batches)
            ]
        if not names:
            raise UsageError(
                f"There are no submissions in {path}. Each student needs a folder of their own."
                if path
                else "Nothing has been handed in yet. Give a folder or a zip, such as submissions/."
            )
        # All that can refuse the run comes before anything is recorded.
        for name in names:
            for fault in soundness(runner, workspace.verified(name)).faults:
                term.warn(f"{name} is not sound. {fault}")
        source = str(path).encode(errors="replace").decode()
        new = import_submissions(term, names, batches, source, take, worksheet)
        with listing_moves_on_failure(term.warn, update):
            for name in _latest_deadline_first(course, names):
                regrade(term, runner, workspace.verified(name), update, keep_higher=keep_higher)
                grade_queued(term, runner, workspace.verified, update)
                if options.integrity:
                    check_students(term, runner, workspace.verified(name), None)
                _say_where_teams_differ(term, name)
            assessments = report_classes(workspace, update.scored, update)
            if not options.dry_run:
                write_gradebook(term, None)
        return Graded(assessments, new)


def _latest_deadline_first(course: Course, names: list[str]) -> list[str]:
    """Passing slip days on must not score a later assignment ahead of its own regrade."""
    slipping = [name for name in names if course.assignments[name].slip_days]
    slipping.sort(key=lambda name: str(course.assignments[name].deadline))
    return [*reversed(slipping), *(name for name in names if name not in slipping)]


def _say_where_teams_differ(term: Term, name: str) -> None:
    teams = teams_in(term, name)
    if not term.course.assignments[name].teams or not (planned := teams.planned_otherwise()):
        return
    lines = [
        f"{name}: the roster or the sheet has other teams than those that handed in, which stand."
    ]
    for members in planned[:MAX_TEAMS_LISTED]:
        recorded = dict.fromkeys(f"({listed(teams.members(member))})" for member in members)
        command = shlex.join(
            ["grader", "team", *members, "-a", name, "--reason", "as on the roster"]
        )
        lines.append(
            f"  Planned: ({listed(members)}). Recorded: {', '.join(recorded)}. To follow "
            f"the plan: {command}"
        )
    if planned[MAX_TEAMS_LISTED:]:
        lines.append(f"  and {len(planned) - MAX_TEAMS_LISTED} more")
    lines.append(
        f"`grader team --follow-roster -a {name} --reason TEXT` does it all. If the roster's teams "
        "are for another assignment, give them a column `team ID`."
    )
    term.warn("\n".join(lines))
