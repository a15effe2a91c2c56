"""The page on which an instructor joins the platform, confirms its staff and pulls its roster."""

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue

from grader.commands.accounts import link_staff
from grader.commands.edit_roster import replace_roster, roster_changes, roster_state, with_students
from grader.commands.edit_settings import edit_settings
from grader.commands.editing import ChangedMeanwhile, log_edit, opened_term
from grader.ledger.accounts import ROLES
from grader.ledger.platform import PlatformRecords
from grader.locales import counted
from grader.lti.claims import STUDENT
from grader.lti.client import Client
from grader.lti.students import Placing
from grader.lti.tool import Addresses, our_key
from grader.model.course import Platform
from grader.model.errors import UsageError
from grader.server.admission import PLACING, free_name, platform_records, staff_among
from grader.server.context import course, home_url, page, parts, term, user
from grader.server.job_pages import begin, new_job, options_for
from grader.server.jobs import Job, Step
from grader.server.lti import registration_address
from grader.server.manage import Act, acting
from grader.server.people import staff_name, tell_changes
from grader.server.settings_forms import as_the_user, save_settings, settings_form
from grader.term.finding import find_student
from grader.views.figures import moment

pages = Blueprint("platform", __name__, url_prefix="/staff/platform")


@pages.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def save() -> None:
        save_settings(["lti"])

    acts: dict[str, Act] = {
        "settings": save,
        "confirm": _confirm,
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


def _confirm() -> None:
    """The first to be confirmed settles which of the platform's courses is ours."""
    platform, key, form = registered(), request.form.get("applicant", ""), request.form
    applicant = platform_records(platform).applicants.get(key)
    if not applicant or platform.context_id not in ("", applicant.context):
        raise UsageError("Nobody by that name waits any more.")
    is_me, member = "me" in form, applicant.member
    name = user().id if is_me else staff_name(form.get("name", ""))
    before = parts().accounts.get(name)
    role = "" if before and before.staff else form.get("role", "")
    if not (before and before.staff) and role not in ROLES:
        raise UsageError("Choose a role.")
    account = link_staff(course(), name, f"{platform.issuer} {member.user}", member.email, role)
    settings = {"deployment_id": applicant.deployment, "context_id": applicant.context}
    edit_settings(course(), ["lti"], settings, as_the_user())
    _dismiss()
    log_edit(term().signed(user().id), f"{member.in_words} signs in as {name}, {account.role}")
    flash(f"{member.name or name} can now open the link on the platform again, as {account.role}.")


def _dismiss() -> None:
    with term().ledger.writing():
        platform_records(registered()).applicants.put({request.form.get("applicant", ""): None})


def _relink() -> None:
    """Give a student's account on the platform to another student, or to nobody."""
    records, typed = platform_records(registered()), request.form.get("to", "").strip()
    student = find_student(term(), request.form.get("student", ""))
    other = find_student(term(), typed) if typed else None
    with PLACING, term().ledger.writing():
        links = {x: term().identities().current(y) for x, y in records.students.all().items()}
        if not (users := [one for one, own in links.items() if own == student]):
            raise UsageError(f"{student} has no account on the platform that we know of.")
        if other and (other in links.values() or other not in course().roster):
            raise UsageError(f"{other} has an account there already, or is not on the roster.")
        records.students.put(dict.fromkeys(users, other))
    what = f"the platform's account of {student} is now {f'that of {other}' if other else 'free'}"
    log_edit(term().signed(user().id), what)
    flash(f"Saved: {what}. Whoever used it stays signed in until you reset their password.")


def _pull() -> ResponseReturnValue:
    platform, options, now, accounts = (
        registered(),
        options_for(),
        parts().served.course,
        parts().accounts,
    )
    services = platform_records(platform).services.get("")
    if not services or not services.members:
        raise UsageError(
            "The platform has not said where its roster is. Allow the tool to read the course's "
            "members, and open one of its links there."
        )

    def preview(job: Job) -> None:
        members = Client(platform, our_key(accounts)).members(services.members)
        own, known = now(), accounts.all()
        learners = [x for x in members if x.role == STUDENT and not staff_among(known, platform, x)]
        if not learners:
            raise UsageError("The platform lists no student in this course.")
        seen = roster_state(own)
        with opened_term(own, options(job)) as its:
            links = PlatformRecords(its.ledger.tables, platform).students.all()
            placing = Placing(its, links, [name for name in known if known[name].staff])
        placed, problems = placing.place_all(learners)
        absent = [student for student in own.roster if student not in placed]
        tell_changes(job, roster_changes(own, with_students(own, placing.students)), "would be")
        job.outcome += f" {counted(len(placing.links), 'student')} would be linked to the platform."
        job.lines += [f"Not on the platform: {x} {own.roster[x].name}" for x in absent]
        job.warnings += problems
        if any(not learner.id and not learner.email for learner in learners):
            job.warn(
                "The platform withholds ids and e-mails, so nobody is matched. Let it share them."
            )

        def apply(following: Job, removes: bool) -> None:
            with PLACING, opened_term(now(), options(following)) as its:
                records = PlatformRecords(its.ledger.tables, platform)
                since = records.students.all().items() - links.items()
                if not since <= placing.links.items():
                    raise ChangedMeanwhile("who is linked to the platform")
                leaving = absent if removes else []
                changes = roster_changes(
                    now(), content := with_students(now(), placing.students, leaving)
                )
                if changes.lines():
                    replace_roster(now(), content, options(following), seen)
                with its.ledger.writing():
                    records.students.put(placing.links)
            tell_changes(following, changes, "were")

        choice = f"Also remove the {len(absent)} who are not on the platform" if absent else ""
        job.next = Step("Apply these changes", apply, choice)

    return begin(new_job("Preview: Pull the roster"), preview)
