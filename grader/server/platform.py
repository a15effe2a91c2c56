"""The page on which an instructor joins the platform, confirms its staff and pulls its roster."""

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue

from grader.commands.accounts import link_staff, staff_account
from grader.commands.edit_roster import replace_roster, roster_state, with_students
from grader.commands.edit_settings import edit_settings
from grader.commands.editing import log_edit
from grader.ledger.accounts import ROLES
from grader.lti.claims import INSTRUCTOR
from grader.lti.students import NOBODY, USABLE_ID, as_a_student
from grader.lti.tool import Addresses, our_key
from grader.model.course import Platform
from grader.model.errors import UsageError
from grader.model.platform import Applicant
from grader.server.admission import PLACING, free_name, platform_records
from grader.server.context import course, home_url, look_again, page, parts, term, user
from grader.server.job_pages import begin, job_context, new_job
from grader.server.lti import registration_address
from grader.server.manage import Act, acting
from grader.server.people import staff_name, typed_sections
from grader.server.pulling import Pull
from grader.server.settings_forms import as_the_user, save_settings, settings_form
from grader.term.finding import find_student
from grader.term.histories import attempts_by
from grader.views.figures import moment

AGAIN = "They can now open the link on the platform again."

pages = Blueprint("platform", __name__, url_prefix="/staff/platform")


@pages.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def save() -> None:
        save_settings(["lti"])

    acts: dict[str, Act] = {
        "settings": save,
        "confirm": _confirm,
        "place": _place,
        "dismiss": _dismiss,
        "pull": _pull,
        "relink": _relink,
    }
    return acting(acts, _show)


def registered() -> Platform:
    if not (platform := course().lti):
        raise UsageError("Register the tool with the platform first.")
    return platform


def _show(problem: str, typed: str) -> str:
    platform, accounts = course().lti, parts().accounts
    records = platform_records(platform) if platform else None
    applicants = records.applicants.all() if records else {}
    linked = set(records.students.all().values()) if records else set()
    return page(
        "platform.html",
        problem=problem,
        platform=platform,
        form=settings_form(["lti"], as_typed=typed == "settings"),
        address=registration_address(user().id),
        addresses=Addresses.at(home_url()),
        is_public=bool(course().url),
        public_key=our_key(accounts).as_pem(private=False).decode(),
        applicants=[
            (key, applicant, free_name(applicant.member))
            for key, applicant in applicants.items()
            if platform and platform.context_id in ("", applicant.context)
        ],
        roles=ROLES,
        linked=len(linked & course().roster.keys()),
        students=len(course().roster),
        refusals=[(moment(at, course().timezone), x) for at, x in parts().turned_away.latest()],
    )


def _applicant() -> Applicant:
    platform = registered()
    applicant = platform_records(platform).applicants.get(request.form.get("applicant", ""))
    if not applicant or platform.context_id not in ("", applicant.context):
        raise UsageError("Nobody by that name waits any more.")
    return applicant


def _confirm() -> None:
    """The first to be confirmed settles which of the platform's courses is ours."""
    platform, applicant, form = registered(), _applicant(), request.form
    member = applicant.member
    if "me" in form and member.role != INSTRUCTOR:
        raise UsageError("They are no instructor on the platform, so they cannot be you.")
    name = user().id if "me" in form else staff_name(form.get("name", ""))
    before = parts().accounts.get(name)
    if not (before and before.staff) and form.get("role") not in ROLES:
        raise UsageError("Choose a role.")
    on_the_platform = f"{platform.issuer} {member.user}"
    if not (before and before.staff):
        staff_account(course(), name, typed_sections(), member.email, form["role"])
    account = link_staff(course(), name, on_the_platform)
    settings = {"deployment_id": applicant.deployment, "context_id": applicant.context}
    edit_settings(course(), ["lti"], settings, as_the_user())
    _dismiss()
    _tell(f"{member.in_words} signs in as {name}, {account.role}", AGAIN)


def _place() -> None:
    """Say which student a learner is. One who is not on the roster is added."""
    member, student = _applicant().member, request.form.get("student", "").strip()
    with PLACING:
        look_again()
        if student not in course().roster:
            if "is_new" not in request.form or not USABLE_ID.fullmatch(student):
                raise UsageError(
                    f'{student} is not on the roster. For a new id, tick "New student".'
                )
            content = with_students(course(), {student: as_a_student(student, member)})
            replace_roster(course(), content, as_the_user(), roster_state(course()))
        _link(member.user, student)
    _dismiss()
    _tell(f"{member.in_words} signs in as {student}", AGAIN)


def _dismiss() -> None:
    with term().ledger.writing():
        platform_records(registered()).applicants.put({request.form.get("applicant", ""): None})


def _relink() -> None:
    """Give a student's account on the platform to another student, or to nobody."""
    student, typed = (
        find_student(term(), request.form.get("student", "")),
        request.form.get("to", ""),
    )
    other = find_student(term(), typed.strip()) if typed.strip() else NOBODY
    with PLACING:
        if not (users := _users_of(student)):
            raise UsageError(f"{student} has no account on the platform that we know of.")
        if other and other not in course().roster:
            raise UsageError(f"{other} is not on the roster.")
        _link(users[0], other)
    advice = f"Whoever used it stays signed in until you reset the password of {student}"
    if attempts_by(term(), student):
        advice += ". Their attempts stay theirs, unless you take one back on its assignment's page"
    _tell(f"the platform's account of {student} is now that of {other or 'nobody'}", f"{advice}.")


def _link(platform_user: str, student: str) -> None:
    if student and set(_users_of(student)) - {platform_user}:
        raise UsageError(f'{student} has another account there. Undo that with "Correct a link".')
    with term().ledger.writing():
        platform_records(registered()).students.put({platform_user: student})


def _users_of(student: str) -> list[str]:
    links, current = platform_records(registered()).students.all(), term().identities().current
    return [one for one, own in links.items() if own and current(own) == student]


def _tell(what: str, advice: str) -> None:
    log_edit(term().signed(user().id), what)
    flash(f"Saved: {what}. {advice}")


def _pull() -> ResponseReturnValue:
    services = platform_records(registered()).services.get("")
    if not services or not services.members:
        raise UsageError(
            "The platform has not said where its roster is. Allow the tool to read the course's "
            "members, and open one of its links there."
        )
    pull = Pull(job_context(), registered(), parts().accounts, services.members)
    return begin(new_job("Preview: Pull the roster"), pull.preview)
