"""The job that pulls the platform's roster, shows what would change, and then applies it."""

from grader.commands.edit_roster import replace_roster, roster_changes, roster_state, with_students
from grader.commands.editing import ChangedMeanwhile, opened_term
from grader.ledger.accounts import Accounts
from grader.ledger.platform import PlatformRecords
from grader.locales import counted
from grader.lti.claims import STUDENT
from grader.lti.client import Client
from grader.lti.students import Placing
from grader.lti.tool import our_key
from grader.model.course import Platform
from grader.model.errors import UsageError
from grader.model.platform import Applicant
from grader.server.admission import PLACING, staff_among
from grader.server.jobs import Job, Step
from grader.server.people import tell_changes
from grader.server.work import Context

WITHHELD = "The platform gives some students no id and no e-mail. Let it share those with the tool."


class Pull:
    def __init__(
        self, context: Context, platform: Platform, accounts: Accounts, address: str
    ) -> None:
        self._context, self._platform = context, platform
        self._accounts, self._address = accounts, address

    def preview(self, job: Job) -> None:
        platform = self._platform
        members = Client(platform, our_key(self._accounts)).members(self._address)
        course, known = self._context.course(), self._accounts.all()
        learners = [x for x in members if x.role == STUDENT and not staff_among(known, platform, x)]
        if not learners:
            raise UsageError("The platform lists no student in this course.")
        self._seen = roster_state(course)
        with opened_term(course, self._context.options(job)) as term:
            self._links = PlatformRecords(term.ledger.tables, platform).students.all()
            self._placing = Placing(term, self._links, [x for x in known if known[x].staff])
        placed, self._problems = self._placing.place_all(learners)
        self._absent = absent = [student for student in course.roster if student not in placed]
        changes = roster_changes(course, with_students(course, self._placing.students))
        tell_changes(job, changes, "would be")
        job.outcome += f" {counted(len(self._placing.links), 'student')} would be linked."
        job.lines += [f"Not on the platform: {x} {course.roster[x].name}" for x in absent]
        job.lines += [f"Will wait for you on the Platform page: {x}" for x in self._problems]
        if any(not learner.id and not learner.email for learner in learners):
            job.warn(WITHHELD)
        choice = f"Also remove the {len(absent)} who are not on the platform" if absent else ""
        job.next = Step("Apply these changes", self._apply, choice)

    def _apply(self, job: Job, removes: bool) -> None:
        platform, placing, options = self._platform, self._placing, self._context.options(job)
        place = platform.deployment_id, platform.context_id, ""
        applicants = [Applicant(one.member, *place, one.cause) for one in self._problems]
        with PLACING, opened_term(course := self._context.course(), options) as term:
            records = PlatformRecords(term.ledger.tables, platform)
            linked_since = records.students.all().items() - self._links.items()
            if not linked_since <= placing.links.items():
                raise ChangedMeanwhile("who is linked to the platform")
            content = with_students(course, placing.students, self._absent if removes else ())
            if (changes := roster_changes(course, content)).lines():
                replace_roster(course, content, options, self._seen)
            with term.ledger.writing():
                records.students.put(placing.links)
                records.applicants.put({f"{platform.context_id} {x}": None for x in placing.links})
                records.applicants.put({applicant.key: applicant for applicant in applicants})
        tell_changes(job, changes, "were")
