"""Which student on the roster each of the platform's learners is. Two are never one student."""

import re
from collections.abc import Collection, Iterable, Mapping

from grader.model.attempts import digest
from grader.model.course import Student
from grader.model.errors import GraderError
from grader.model.platform import Member
from grader.term.term import Term

USABLE_ID = re.compile(r"\w[\w.@+-]{0,99}")
FORMULA = "=+-@ "  # With one of these, a cell of the roster would run in a spreadsheet.


class NotPlaced(GraderError):
    """Says, for the staff, why a learner cannot be told to be any one student."""

    def __init__(self, message: str, *students: str) -> None:
        super().__init__(message)
        self.students = students  # whom they may be


class Placing:
    """`links` holds each known learner's student, by the platform's id for them."""

    def __init__(self, term: Term, links: Mapping[str, str], staff: Collection[str]) -> None:
        self._roster, self._identities, self._staff = term.course.roster, term.identities(), staff
        self._links = {user: self._identities.current(one) for user, one in links.items()}
        self._users = {student: user for user, student in self._links.items()}
        self.links: dict[str, str] = {}  # those that are new
        self.students: dict[str, Student] = {}  # those to add, or whose blanks can be filled in

    def place(self, member: Member) -> str:
        """Return the student's id."""
        student = self._links.get(member.user, "")
        if student not in self._roster:  # They are new, have come back, or have a corrected id.
            student = self._on_the_roster(member) or student or _new_id(member)
            if self._users.get(student, member.user) != member.user:
                raise NotPlaced(
                    f"{member.in_words} fits {student}, who has another account on the platform.",
                    student,
                )
            if student in self._staff:
                raise NotPlaced(f"{member.in_words} would have the id of one of the staff.")
            self.links[member.user] = self._links[member.user] = student
            self._users[student] = member.user
        name, email = (text.lstrip(FORMULA) for text in (member.name, member.email))
        known = self._roster.get(student)
        if not known or (name and not known.name) or (email and not known.email):
            self.students[student] = Student(student, name, email=email)
        return student

    def place_all(self, members: Iterable[Member]) -> tuple[set[str], list[str]]:
        """Return their students, and why any was left out. A sure id goes before an e-mail."""
        placed, problems = set(), []
        for member in sorted(members, key=lambda one: one.id not in self._roster):
            try:
                placed.add(self.place(member))
            except NotPlaced as error:
                problems.append(str(error))
                placed.update(error.students)
        return placed, problems

    def _on_the_roster(self, member: Member) -> str | None:
        if member.id and (student := self._identities.current(member.id)) in self._roster:
            return student
        if not member.email:
            return None
        alike = [x.id for x in self._roster.values() if x.email.lower() == member.email.lower()]
        if alike[1:]:
            raise NotPlaced(f"{member.in_words} has the e-mail of {' and '.join(alike)}.", *alike)
        return alike[0] if alike else None


def _new_id(member: Member) -> str:
    usable = filter(USABLE_ID.fullmatch, (member.id, member.email.lower()))
    return next(usable, f"lti-{digest(member.user)[:10]}")
