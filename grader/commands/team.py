"""`grader team`: regroup students in one assignment, whatever has been recorded."""

from collections.abc import Sequence

from grader.commands.concluding import Decided, conclude
from grader.commands.workspace import open_workspace
from grader.grading.decide import regroup
from grader.grading.recording import Update
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Regrouping
from grader.model.options import DEFAULTS, Options
from grader.term.finding import find_students
from grader.term.teams import teams_in


def team(
    course: Course,
    students: Sequence[str],
    *,
    reason: str,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    follow_roster: bool = False,
) -> Decided:
    """Make these students one team. With `follow_roster`, make each team that differs from it."""
    name = course.select_one(assignment)
    if bool(students) == follow_roster:
        raise UsageError("Name the team's members, or give --follow-roster.")
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        with term.ledger.writing():
            teams = teams_in(term, name)
            if follow_roster:
                senders = {term.identities().of(x.sender) for x in term.ledger.attempts(name)}
                wanted = teams.with_leavers(teams.planned_otherwise(), senders)
            else:
                wanted = [tuple(find_students(term, students))]
            if not wanted:
                raise UsageError(
                    f"In {name}, each team is as the roster has it or as staff made it."
                )
            members = tuple(student for together in wanted for student in together)
            event = Regrouping(assignment=name, students=members, reason=reason, teams=len(wanted))
            event = regroup(term, event, list(map(teams.by_staff, wanted)), update)
        return Decided(event, conclude(workspace, update))
