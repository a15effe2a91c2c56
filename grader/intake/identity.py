"""Who is who: one id per person for the term, and never one id for two people.

The ledger keeps senders as they came, so a roster corrected later applies to earlier attempts.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from grader.model.attempts import Sender
from grader.model.course import Student
from grader.model.names import plain


class Identities:
    def __init__(self, roster: Mapping[str, Student], seen: Iterable[tuple[str, Sender]]) -> None:
        """`seen` holds (assignment, sender), oldest first."""
        self.roster = roster
        self._aliases = {alias: one.id for one in roster.values() for alias in one.aliases}
        self._by_email: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for student in roster.values():
            self._by_email[student.email.casefold()].add(student.id)
            words = student.name.split()
            for cut in range(len(words)):  # platforms may put the surname first
                self._by_name[plain("".join(words[cut:] + words[:cut]))].add(student.id)
        pairs = list(dict.fromkeys(seen))
        bearers = defaultdict(set)
        for assignment, sender in pairs:
            bearers[assignment, sender.platform, plain(sender.name)].add(_person(sender))
        self._first: dict[tuple[str, str], str] = {}
        self._ids: dict[Sender, str] = {}
        # From the assignment where namesakes appear, the name proves nothing. Earlier ones stand.
        shared = set()
        for assignment, sender in pairs:
            name = sender.platform, plain(sender.name)
            if len(bearers[assignment, *name]) > 1:
                shared.add(name)
            if sender not in self._ids:
                self._ids[sender] = self._identify(sender, name not in shared)
        self._part_rivals(pairs)
        self._by_key = {sender.key: student for sender, student in self._ids.items()}
        self.names = {student: sender.name for sender, student in self._ids.items() if sender.name}

    def of(self, sender: Sender) -> str:
        return self._ids[sender]

    def current(self, student: str) -> str:
        """The present id of a student who may have been recorded under a platform's name."""
        return student if student in self.roster else self._by_key.get(student, student)

    def is_unmatched(self, student: str) -> bool:
        return bool(self.roster) and student not in self.roster

    def by_email(self, email: str) -> str | None:
        return _only(self._by_email.get(email.casefold())) if email else None

    def by_name(self, name: str) -> str | None:
        return _only(self._by_name.get(plain(name)))

    def _identify(self, sender: Sender, unique: bool) -> str:
        if sender.key in self._aliases or not sender.platform:
            return self._aliases.get(sender.key, sender.key)
        if sender.login in self.roster:
            return sender.login
        # Canvas's user id may be the roster's, or may equal a classmate's by chance.
        if sender.platform == "canvas" and (student := self.roster.get(sender.number)):
            words = [plain(word) for word in student.name.split()]
            if all(word in plain(sender.name) for word in words[:1]):
                return student.id
        if match := self.by_email(sender.email or sender.login) or (
            unique and self.by_name(sender.name)
        ):
            return match
        # Only Moodle's number can change between assignments.
        lasting = plain(sender.name) if sender.platform == "moodle" and unique else _person(sender)
        return self._first.setdefault((sender.platform, lasting), sender.key)

    def _part_rivals(self, pairs: list[tuple[str, Sender]]) -> None:
        """Two accounts in one assignment are two people, whatever their names suggest."""
        claims = defaultdict(list)
        for assignment, sender in pairs:
            if sender.number and sender.key not in self._aliases:
                claims[assignment, sender.platform, self._ids[sender]].append(sender)
        for senders in claims.values():
            if len({sender.number for sender in senders}) > 1:
                self._ids.update({sender: sender.key for sender in senders})


def _person(sender: Sender) -> str:
    return sender.number if sender.platform == "canvas" else sender.email.casefold() or sender.key


def _only(students: set[str] | None) -> str | None:
    return next(iter(students)) if students and len(students) == 1 else None
