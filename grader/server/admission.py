"""Whose account a verified launch opens. A role on the platform gives no more than ours does."""

import threading

from grader.commands.accounts import link_staff
from grader.commands.edit_roster import replace_roster, roster_state, with_students
from grader.commands.editing import log_edit
from grader.ledger.accounts import ROLES, Account
from grader.ledger.platform import PlatformRecords
from grader.lti.claims import ASSISTANT, INSTRUCTOR, STUDENT, TEST_STUDENT
from grader.lti.launches import Launch
from grader.lti.students import USABLE_ID, NotPlaced, Placing
from grader.model.course import Platform
from grader.model.errors import UsageError
from grader.model.platform import Applicant, Member, Services
from grader.server.context import course, look_again, parts, refuse, term, turn_away
from grader.server.first_instructor import CLAIMING
from grader.server.sign_in import account_of

BY_THE_PLATFORM = "the platform"  # the author of what a launch changes
PLACING = threading.Lock()  # One at a time is matched to the roster, or added to it.


def admit(platform: Platform, launch: Launch) -> Account | None:
    """Return None for the platform's test student, who may only look."""
    member = launch.member
    is_ours = bool(platform.context_id and platform.deployment_id)
    if not member.role:
        turn_away(403, "not-in-the-course", f"{member.in_words} is neither a learner nor staff.")
    if not is_ours and member.role != INSTRUCTOR:
        cause = f"{member.in_words} came before an instructor had confirmed the platform's course."
        turn_away(403, "not-connected", cause)
    if not is_ours:
        _note_an_applicant(platform, launch)
        refuse(403, "awaits-confirmation")
    account = None if member.role == TEST_STUDENT else _account(platform, launch)
    _note_the_addresses(platform, launch)
    return account


def platform_records(platform: Platform) -> PlatformRecords:
    return PlatformRecords(term().ledger.tables, platform)


def staff_among(accounts: dict[str, Account], platform: Platform, member: Member) -> list[Account]:
    """Return the account that is linked to them, or else those that have their e-mail."""
    staff = [account for account in accounts.values() if account.staff]
    linked = [x for x in staff if f"{platform.issuer} {member.user}" in x.platform_users]
    return linked or [x for x in staff if x.email and x.email.lower() == member.email.lower()]


def free_name(member: Member) -> str:
    """Return a name for a new account of staff."""
    taken = {*course().roster, *parts().accounts.all()}
    names = (
        member.email.partition("@")[0].lower(),
        member.id,
        INSTRUCTOR * (member.role == INSTRUCTOR),
    )
    numbered = (f"staff-{number}" for number in range(1, len(taken) + 2))
    return next(x for x in (*names, *numbered) if USABLE_ID.fullmatch(x) and x not in taken)


def _account(platform: Platform, launch: Launch) -> Account:
    member, known = launch.member, parts().accounts.all()
    user, staff = f"{platform.issuer} {member.user}", staff_among(known, platform, member)
    if staff and user in staff[0].platform_users:
        return staff[0]
    is_a_known_student = platform_records(platform).students.get(member.user)
    if member.role == STUDENT and (is_a_known_student or not staff):
        return _student(platform, launch, [name for name in known if known[name].staff])
    if len(staff) == 1 and _is_expected(staff[0], platform, member):
        return _link(staff[0].id, user, member)
    with CLAIMING:
        if member.role == INSTRUCTOR and not parts().accounts.has_an_instructor():
            return _link(free_name(member), user, member, INSTRUCTOR)
    _note_an_applicant(platform, launch)
    return refuse(403, "awaits-confirmation")


def _is_expected(account: Account, platform: Platform, member: Member) -> bool:
    """An instructor gave that account their e-mail. The platform must trust them with as much."""
    if member.role not in (INSTRUCTOR, ASSISTANT):
        return False
    is_free = not any(user.startswith(f"{platform.issuer} ") for user in account.platform_users)
    return is_free and ROLES.index(account.role) <= ROLES.index(member.role)


def _link(name: str, user: str, member: Member, role: str = "") -> Account:
    account = link_staff(course(), name, user, member.email, role)
    what = f"{member.in_words} signs in as {name}, {account.role}"
    log_edit(term().signed(BY_THE_PLATFORM), what)
    return account


def _note_an_applicant(platform: Platform, launch: Launch, cause: str = "") -> None:
    place = launch.deployment, launch.context, launch.context_title
    applicant = Applicant(launch.member, *place, cause)
    with term().ledger.writing():
        platform_records(platform).applicants.put({applicant.key: applicant})


def _student(platform: Platform, launch: Launch, staff: list[str]) -> Account:
    member = launch.member
    student = platform_records(platform).students.get(member.user) or ""
    if student in course().roster and (account := account_of(student)) and not account.staff:
        return account
    with PLACING:
        look_again()
        records, seen = platform_records(platform), roster_state(course())
        placing = Placing(term(), records.students.all(), staff)
        try:
            student = placing.place(member)
            if student not in course().roster:
                options = parts().served.options._replace(by=BY_THE_PLATFORM)
                replace_roster(course(), with_students(course(), placing.students), options, seen)
        except NotPlaced as error:
            _note_an_applicant(platform, launch, error.cause)
            turn_away(403, "not-placed", f"A learner was not let in. {error}")
        except UsageError as error:
            turn_away(403, "not-placed", f"A learner was not let in. {error}")
        with term().ledger.writing():
            records.students.put(placing.links)
            records.applicants.put({f"{launch.context} {member.user}": None})
        look_again()
    if not (account := account_of(student)) or account.staff:
        turn_away(403, "not-placed", f"{member.in_words} fits {student}, which is no student's id.")
    return account


def _note_the_addresses(platform: Platform, launch: Launch) -> None:
    """Most launches bring nothing new, and then nothing is written."""
    records = platform_records(platform)
    known = records.services.get("") or Services()
    given = launch.services
    services = Services(given.members or known.members, given.columns or known.columns)
    has_a_column = launch.column and launch.assignment in course().assignments
    is_new = has_a_column and records.assignments.get(launch.column) != launch.assignment
    if services != known or is_new:
        with term().ledger.writing():
            records.services.put({"": services})
            records.assignments.put({launch.column: launch.assignment} if is_new else {})
