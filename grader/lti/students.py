"""Which student on the roster each of the platform's learners is. Two are never one student."""

import re
from collections.abc import Collection, Iterable, Mapping

from grader.model.attempts import digest
from grader.model.course import Student
from grader.model.errors import GraderError
from grader.model.names import NameIndex
from grader.model.platform import Member
from grader.term.term import Term

USABLE_ID = re.compile(r"\w[\w.@+-]{0,99}")
FORMULA = "=+-@ "  # With one of these, a cell of the roster would run in a spreadsheet.
NOBODY = ""  # An instructor has undone that learner's link, so only they can make another.


class NotPlaced(GraderError):
    """Says, for the staff, why a learner cannot be told to be any one student."""

    def __init__(self, member: Member, cause: str, *students: str) -> None:
        super().__init__(f"{member.in_words} {cause}.")
        self.member, self.cause = member, cause
        self.students = students  # whom they may be


class Placing:
    """`links` holds each known learner's student, by the platform's id for them."""

    def __init__(self, term: Term, links: Mapping[str, str], staff: Collection[str]) -> None:
        self._roster, self._staff, current = term.course.roster, staff, term.identities().current
        self._links = {user: student and current(student) for user, student in links.items()}
        self._users = {student: user for user, student in self._links.items()}
        self._names = NameIndex((one.name, one.id) for one in self._roster.values())
        self._aliases = {x: one.id for one in self._roster.values() for x in one.aliases}
        self.links: dict[str, str] = {}  # those that are new
        self.students: dict[str, Student] = {}  # those to add, or whose blanks can be filled in

    def place(self, member: Member) -> str:
        """Return the student's id."""
        student = self._links.get(member.user)
        if student == NOBODY:
            raise NotPlaced(member, "had a link that an instructor undid")
        if student not in self._roster:  # They are new, have come back, or have a corrected id.
            student = self._on_the_roster(member) or student or self._new_id(member)
            if self._users.get(student, member.user) != member.user:
                cause = f"fits {student}, who has another account on the platform"
                raise NotPlaced(member, cause, student)
            if student not in self._roster and (owner := self._aliases.get(student)):
                raise NotPlaced(member, f"would have an id that is an alias of {owner}", owner)
            if student in self._staff:
                raise NotPlaced(member, "would have the id of one of the staff")
            self.links[member.user] = self._links[member.user] = student
            self._users[student] = member.user
        assert student
        known, new = self._roster.get(student), as_a_student(student, member)
        if not known or (new.name and not known.name) or (new.email and not known.email):
            self.students[student] = new
        return student

    def place_all(self, members: Iterable[Member]) -> tuple[set[str], list[NotPlaced]]:
        """Return all whom they are or may be, and those left out. The surest matches go first."""
        placed, problems = set[str](), []
        emails = {student.email.lower() for student in self._roster.values()} - {""}
        for member in sorted(
            members, key=lambda x: (x.id not in self._roster, x.email.lower() not in emails)
        ):
            try:
                placed.add(self.place(member))
            except NotPlaced as error:
                problems.append(error)
                placed.update(error.students)
        return placed, problems

    def _on_the_roster(self, member: Member) -> str | None:
        """An alias may be another person's number on the platform, so only the id itself counts."""
        email = member.email.lower()
        alike = [one.id for one in self._roster.values() if email and one.email.lower() == email]
        if member.id in self._roster and (member.id in alike or not alike):
            return member.id
        fitting = [*[member.id] * (member.id in self._roster), *alike]
        if fitting[1:]:
            raise NotPlaced(member, f"fits both {fitting[0]} and {fitting[1]}", *fitting)
        return fitting[0] if fitting else None

    def _new_id(self, member: Member) -> str:
        """A name proves nothing, but a second row for one person would get a zero."""
        if namesakes := sorted(self._names.all(member.name) - self._users.keys()):
            cause = f"has the name of {namesakes[0]}, but neither their id nor their e-mail"
            raise NotPlaced(member, cause, *namesakes)
        usable = filter(USABLE_ID.fullmatch, (member.id, member.email.lower()))
        return next(usable, f"lti-{digest(member.user)[:10]}")


def as_a_student(identifier: str, member: Member) -> Student:
    return Student(identifier, member.name.lstrip(FORMULA), email=member.email.lstrip(FORMULA))
