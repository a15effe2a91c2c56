"""Who is who: one id per person for the term, and never one id for two people.

The ledger keeps senders as they came, so a roster corrected later applies to earlier attempts.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from grader.model.attempts import Submitter
from grader.model.course import Student
from grader.model.names import normalise_name


class Identities:
    def __init__(
        self, roster: Mapping[str, Student], seen: Iterable[tuple[str, Submitter]]
    ) -> None:
        """`seen` holds (assignment, sender), oldest first."""
        self.roster = roster
        self._aliases = {alias: one.id for one in roster.values() for alias in one.aliases}
        self._by_email: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for student in roster.values():
            self._by_email[student.email.casefold()].add(student.id)
            words = student.name.split()
            for cut in range(len(words)):  # platforms may put the surname first
                self._by_name[normalise_name("".join(words[cut:] + words[:cut]))].add(student.id)
            for alias in student.aliases:
                self._by_name[normalise_name(alias)].add(student.id)
        pairs = list(dict.fromkeys(seen))
        bearers = defaultdict(set)
        for assignment, sender in pairs:
            bearers[assignment, sender.platform, normalise_name(sender.name)].add(_person(sender))
        self._first: dict[tuple[str, str], str] = {}
        self._ids: dict[Submitter, str] = {}
        # From the assignment where namesakes appear, the name proves nothing. Earlier ones stand.
        so_far: dict[tuple[str, str], set[str]] = defaultdict(set)
        for assignment, sender in pairs:
            name = sender.platform, normalise_name(sender.name)
            here = bearers[assignment, *name]
            if len(here) > 1 or sender.platform != "moodle":  # only its numbers change in a term
                so_far[name] |= here
            if sender not in self._ids:
                self._ids[sender] = self._identify(sender, len(so_far[name]) <= 1)
        self._apply_aliases()
        self._part_rivals(pairs)
        self._by_key = {sender.key: student for sender, student in self._ids.items()}
        self.names = {student: sender.name for sender, student in self._ids.items() if sender.name}
        self._by_bearer: dict[str, set[str]] = defaultdict(set)
        for bearer, written in self.names.items():
            self._by_bearer[normalise_name(written)].add(bearer)

    def of(self, sender: Submitter) -> str:
        return self._ids[sender]

    def current(self, student: str) -> str:
        """The present id of a student who may have been recorded by a key or a name."""
        if student in self.roster:
            return student
        return (
            self._by_key.get(student)
            or _only(self._by_bearer.get(normalise_name(student)))
            or student
        )

    def is_unmatched(self, student: str) -> bool:
        return bool(self.roster) and student not in self.roster

    def by_email(self, email: str) -> str | None:
        return _only(self._by_email.get(email.casefold())) if email else None

    def by_name(self, name: str) -> str | None:
        return _only(self._by_name.get(normalise_name(name)))

    def _identify(self, sender: Submitter, unique: bool) -> str:
        if not sender.platform:
            return sender.key
        if sender.login in self.roster:
            return sender.login
        # Canvas's user id may be the roster's, or may equal a classmate's by chance.
        if sender.platform == "canvas" and (student := self.roster.get(sender.number)):
            fits = [
                normalise_name(word) in normalise_name(sender.name) for word in student.name.split()
            ]
            if all(fits[:1]) and (len(fits) < 2 or any(fits[1:])):
                return self.by_name(sender.name) or student.id
        if match := self.by_email(sender.email or sender.login):
            return match
        match = self.by_name(sender.name) if unique else None
        if match and not _is_another(sender, self.roster[match]):
            return match
        lasting = (
            normalise_name(sender.name)
            if sender.platform == "moodle" and unique
            else _person(sender)
        )
        return self._first.setdefault((sender.platform, lasting), sender.key)

    def _apply_aliases(self) -> None:
        """An alias for one of a stranger's entries places the rest of their row too."""
        aliased = {one: self._aliases[one.key] for one in self._ids if one.key in self._aliases}
        claims = defaultdict(set)
        for sender, student in aliased.items():
            if self._ids[sender] not in self.roster:
                claims[self._ids[sender]].add(student)
        for sender, row in self._ids.items():
            self._ids[sender] = aliased.get(sender) or _only(claims.get(row)) or row

    def _part_rivals(self, pairs: list[tuple[str, Submitter]]) -> None:
        """Two accounts in one assignment are two people, whatever their names suggest."""
        claims = defaultdict(list)
        for assignment, sender in pairs:
            if sender.number and sender.key not in self._aliases:
                claims[assignment, sender.platform, self._ids[sender]].append(sender)
        for senders in claims.values():
            if len({sender.number for sender in senders}) > 1:
                self._ids.update({sender: sender.key for sender in senders})


def _is_another(sender: Submitter, namesake: Student) -> bool:
    """Does the sender give an id, or an address at the same school, that is not this student's?"""
    if sender.login.isdigit() and namesake.id.isdigit():
        return sender.login.lstrip("0") != namesake.id.lstrip("0")
    (user, _, host), (their_user, _, their_host) = (
        email.casefold().partition("@") for email in (sender.email, namesake.email)
    )
    return bool(host) and host == their_host and user != their_user


def _person(sender: Submitter) -> str:
    return sender.number if sender.platform == "canvas" else sender.email.casefold() or sender.key


def _only(students: set[str] | None) -> str | None:
    return next(iter(students)) if students and len(students) == 1 else None
