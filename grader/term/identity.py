"""Who is who: one id per person for the term, and never one id for two people.

The ledger keeps senders as they came, so a roster corrected later applies to earlier attempts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from grader.model.attempts import Match, Submitter
from grader.model.course import Student
from grader.model.names import NameIndex, is_anonymous, normalise_name, only


class Matching(Struct):
    """The outcome of matching a term's senders to the roster, which is worth keeping."""

    senders: list[Submitter]
    students: list[str]
    renamed: dict[str, str]


class Identities:
    def __init__(
        self,
        roster: Mapping[str, Student],
        seen: Iterable[tuple[str, Submitter]] | Matching,
        has_sent: Callable[[str], bool],
        links: Iterable[tuple[str, str]] = (),
        earlier: Sequence[Match] = (),
    ) -> None:
        """`seen` holds (assignment, sender) for those who came through a platform, oldest first.

        The others are known by their key alone. `has_sent` tells whether a key has any attempt.
        `links` holds (key, student) as a platform's sheet gave them. An alias overrules them.
        `earlier` keeps work with its student, should they leave the roster or change their name.
        """
        self.roster, self._has_sent = roster, has_sent
        self._aliases = {alias: one.id for one in roster.values() for alias in one.aliases}
        self._names = dict(self._aliases)
        self._aliases = {key: one for key, one in links if one in roster} | self._aliases
        self._ids: dict[Submitter, str] = {}
        self._renamed = self._aliases
        if isinstance(seen, Matching):
            self._ids, self._renamed = (
                dict(zip(seen.senders, seen.students, strict=True)),
                seen.renamed,
            )
        else:
            self._earlier = {match.sender: match for match in earlier}
            self._matched_before = {match.student for match in earlier}
            self._match(list(dict.fromkeys(seen)))
            self._follow(earlier)
        self._by_key = {sender.key: student for sender, student in self._ids.items()}
        self.names = {student: sender.name for sender, student in self._ids.items() if sender.name}

    @property
    def matching(self) -> Matching:
        return Matching(list(self._ids), list(self._ids.values()), self._renamed)

    def of(self, sender: Submitter) -> str:
        return self._ids[sender] if sender.platform else self._of_key(sender.key)

    def _of_key(self, key: str) -> str:
        """A folder or a submit may be named as a platform named the student."""
        return self._renamed.get(key) or (key if key in self.roster else self._by_key.get(key, key))

    def students(self, plain_senders: Iterable[str]) -> set[str]:
        """All who came through a platform, and those who have these keys."""
        return {*self._ids.values(), *map(self._of_key, plain_senders)}

    def keys_of(self, student: str) -> set[str]:
        """Every key under which this student's attempts and grades can have been recorded."""
        return {student, *self._keys.get(student, ())}

    def current(self, student: str) -> str:
        """The present id of a student who may have been recorded by a key or a name."""
        if student in self.roster:
            return student
        if student in self._by_key or student in self._renamed:
            return self._of_key(student)
        if not self.names or self._has_sent(student):
            return student
        return self.platform_names.only(student) or student

    def match_of(self, sender: Submitter) -> Match | None:
        """Return whom the roster takes this sender for, unless that is their very key."""
        student = self.roster.get(self.of(sender))
        if student is None or student.id == sender.key:
            return None
        spellings = {normalise_name(sender.key), normalise_name(sender.name)}
        by_alias = any(normalise_name(alias) in spellings for alias in student.aliases)
        return Match(sender.key, student.id, by_alias)

    def name_of(self, student: str) -> str:
        return self.roster[student].name if student in self.roster else self.names.get(student, "")

    def is_unmatched(self, student: str) -> bool:
        return bool(self.roster) and student not in self.roster

    def by_email(self, email: str) -> str | None:
        return only(self._by_email.get(email.casefold())) if email else None

    def by_name(self, name: str) -> str | None:
        """On the roster."""
        return self._roster_names.only(name)

    @cached_property
    def platform_names(self) -> NameIndex:
        return NameIndex((name, student) for student, name in self.names.items())

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for sender, student in self._ids.items():
            found[student].append(sender.key)
        for key, student in self._renamed.items():
            found[student].append(key)
        return found

    @cached_property
    def _roster_names(self) -> NameIndex:
        people = [(one.name, one.id) for one in self.roster.values()]
        return NameIndex(people + [(normalise_name(a), its) for a, its in self._names.items()])

    @cached_property
    def _by_email(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for student in self.roster.values():
            found[student.email.casefold()].add(student.id)
        return found

    def _match(self, pairs: list[tuple[str, Submitter]]) -> None:
        bearers = defaultdict(set)
        for assignment, sender in pairs:
            bearers[assignment, sender.platform, normalise_name(sender.name)].add(_person(sender))
        self._first: dict[tuple[str, str], str] = {}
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

    def _identify(self, sender: Submitter, unique: bool) -> str:
        found = self._on_roster(sender, unique)
        if earlier := self._earlier.get(sender.key):
            student = self._aliases.get(earlier.student, earlier.student)
            if student not in self.roster:  # they left, unless a new id has taken their place
                return found if found and found not in self._matched_before else student
            if not earlier.by_alias and (not found or self._is_a_new_namesake(sender, found)):
                return student
        if found:
            return found
        is_named = sender.platform == "moodle" and unique and not is_anonymous(sender.name)
        lasting = normalise_name(sender.name) if is_named else _person(sender)
        return self._first.setdefault((sender.platform, lasting), sender.key)

    def _is_a_new_namesake(self, sender: Submitter, student: str) -> bool:
        """Tell whether only a name speaks for a student to whom no work was matched before."""
        aliases = map(normalise_name, self.roster[student].aliases)
        is_told = self._on_roster(sender, unique=False) or normalise_name(sender.name) in aliases
        return student not in self._matched_before and not is_told

    def _on_roster(self, sender: Submitter, unique: bool) -> str | None:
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
        return None

    def _follow(self, earlier: Sequence[Match]) -> None:
        """What was recorded under an id that has left the roster goes where its work has gone."""
        now = {sender.key: student for sender, student in self._ids.items()} | self._renamed
        gone = [match for match in earlier if match.student not in self.roster]
        followed = {x.student: now[x.sender] for x in gone if now.get(x.sender) in self.roster}
        for match in gone:
            if match.sender not in now and match.sender not in self.roster:
                student = (followed | self._renamed).get(match.student, match.student)
                followed[match.sender] = student
        self._renamed = followed | self._renamed

    def _apply_aliases(self) -> None:
        """An alias for one of a stranger's entries places the rest of their row too."""
        aliased = {one: self._aliases[one.key] for one in self._ids if one.key in self._aliases}
        claims = defaultdict(set)
        for sender, student in aliased.items():
            if self._ids[sender] not in self.roster:
                claims[self._ids[sender]].add(student)
        for sender, row in self._ids.items():
            self._ids[sender] = aliased.get(sender) or only(claims.get(row)) or row
        self._renamed = {row: one for row, its in claims.items() if (one := only(its))}
        self._renamed |= self._aliases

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
