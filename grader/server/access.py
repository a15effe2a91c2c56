"""Who may do what. Every request is judged here, and a route that is not listed is refused."""

from flask import request

from grader.grading.decide import acts_behind, students_of
from grader.ledger.accounts import ROLES, Account
from grader.model import events
from grader.server.context import course, refuse, term, user
from grader.term.teams import teams_in

MARKER, ASSISTANT, INSTRUCTOR = ROLES
ANYONE, SIGNED_IN, STUDENT = "anyone", "signed in", "student"
MANAGER = "an instructor of every section"
# By route, the least role that may read it, and the least that may send to it.
ROUTES: dict[str, tuple[str | None, str | None]] = {
    "asset": (ANYONE, None),
    "api.health": (ANYONE, None),
    "sign_in.sign_in": (ANYONE, ANYONE),
    "oidc.start": (ANYONE, None),
    "oidc.finish": (ANYONE, None),
    "lti.keys": (ANYONE, None),
    "lti.login": (ANYONE, ANYONE),
    "lti.launch": (None, ANYONE),
    "lti.pick": (None, ANYONE),  # These three have keys of their own.
    "lti.registration": (ANYONE, None),
    "first_instructor.setup": (ANYONE, ANYONE),
    "sign_in.token": (None, STUDENT),
    "sign_in.sign_out": (None, SIGNED_IN),
    "sign_in.password": (SIGNED_IN, SIGNED_IN),
    "api.attempts": (STUDENT, None),
    "api.hand_in": (None, STUDENT),
    "api.trial": (None, SIGNED_IN),
    "student.home": (SIGNED_IN, None),
    "student.assignment": (SIGNED_IN, STUDENT),
    "student.trial": (None, SIGNED_IN),
    "student.start": (SIGNED_IN, None),
    "student.cost": (STUDENT, None),
    "student.attempt": (STUDENT, None),
    "student.contest": (None, STUDENT),
    "student.kit": (SIGNED_IN, None),
    "student.attachment": (SIGNED_IN, None),
    "student.class_table": (SIGNED_IN, None),
    "staff.home": (MARKER, None),
    "staff.gradebook": (MARKER, None),
    "staff.assignment": (MARKER, None),
    "staff.student": (MARKER, MARKER),  # and each of its forms as _needs() says
    "staff.changes": (MARKER, None),
    "marking.overview": (MARKER, MARKER),
    "marking.share": (None, INSTRUCTOR),
    "marking.next_one": (None, MARKER),
    "marking.screen": (MARKER, MARKER),
    "copies.index": (MARKER, INSTRUCTOR),
    "copies.pair": (MARKER, INSTRUCTOR),
    "viewing.start": (None, MARKER),
    "viewing.end": (None, MARKER),
    "manage.whole": (MANAGER, MANAGER),
    "manage.assignment": (MANAGER, MANAGER),
    "manage.files": (MANAGER, None),
    "manage.workbook": (MANAGER, None),
    "people.index": (MANAGER, MANAGER),
    "people.roster": (MANAGER, None),
    "jobs.job": (MANAGER, MANAGER),
    "jobs.file": (MANAGER, None),
    "platform.index": (MANAGER, MANAGER),
    "outbox.index": (MANAGER, None),
    "outbox.assignment": (MANAGER, MANAGER),
}


def is_public() -> bool:
    return ANYONE in ROUTES.get(request.endpoint or "", ())


def enforce() -> None:
    """Call it before each request, once it is known who asks."""
    if request.routing_exception or is_public():
        return
    needed = _needs()
    if needed == STUDENT and user().staff:
        refuse(403, "only-students")
    if needed not in (SIGNED_IN, STUDENT) and not is_at_least(needed):
        refuse(403, "not-allowed")
    if not all(map(may_see, request.args.getlist("student"))):
        refuse(403, "not-allowed")


def is_at_least(role: str | None) -> bool:
    return user().manages if role == MANAGER else user().is_at_least(role)


def may_see(student: str, account: Account | None = None) -> bool:
    sections = [section.casefold() for section in (account or user()).sections]
    person = course().roster.get(student)
    return not sections or (person is not None and person.section.casefold() in sections)


def may_undo(event: events.Event) -> bool:
    """An instructor may take back anyone's act, and others their own, if they could still do it."""
    if event.by != user().id and not is_at_least(INSTRUCTOR):
        return False
    return all(
        is_at_least(_role_for(act)) and may_affect(act) for act in acts_behind(term(), event.id)
    )


def may_affect(event: events.Event) -> bool:
    """Tell whether all whom it concerns are in the user's sections. Marks are a whole team's."""
    if not user().sections:
        return True
    students = students_of(term(), event)
    if isinstance(event, events.Marking | events.DeductionChange):
        teams = teams_in(term(), event.assignment)
        return all(any(map(may_see, teams.members(student))) for student in students)
    return all(map(may_see, students))


def _role_for(event: events.Event) -> str | None:
    """None stands for what is not done in a browser, and so is not undone there."""
    if isinstance(event, events.Marking | events.DeductionChange | events.Reply):
        return MARKER
    if isinstance(event, events.Adjustment):
        sets_a_grade = event.grade is not None or event.excuses or event.lifts
        return INSTRUCTOR if sets_a_grade else ASSISTANT
    return INSTRUCTOR if isinstance(event, events.Review | events.Sharing) else None


def _needs() -> str | None:
    to_read, to_send = ROUTES.get(request.endpoint or "", (None, None))
    if request.method != "POST":
        return to_read
    if request.endpoint != "staff.student" or not is_at_least(to_send):
        return to_send
    form = request.form
    if form.get("form") == "adjust":
        return INSTRUCTOR if form.get("grade", "").strip() or "excuse" in form else ASSISTANT
    return MARKER if form.get("form") in ("reply", "undo") else INSTRUCTOR
