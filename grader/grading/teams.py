"""Who hands in together."""

from collections import defaultdict
from collections.abc import Collection

from grader.grading.workspace import Workspace
from grader.model.attempts import Submitter
from grader.model.names import normalise_name


class Teams:
    """From the platform's sheet, or else the roster. With no `teams: true`, everyone is alone."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        self._identities = identities = workspace.identities()
        self._ledger = workspace.ledger
        self._members: dict[str, list[str]] = defaultdict(list)
        self.of: dict[str, str] = {}
        if workspace.course.assignments[name].teams:
            self.of |= {one.id: one.team for one in identities.roster.values() if one.team}
            for event in workspace.from_platforms(name):
                self.of |= {identities.current(who): team for who, team in event.teams}
        for student, team in self.of.items():
            self._members[normalise_name(team)].append(student)

    def with_mates(self, student: str) -> list[str]:
        """`student` may also be the name that a team handed in under."""
        if student not in self.of and student in self._identities.roster:
            return [student]
        team = self.of.get(student) or self._identities.names.get(student, student)
        return self._members.get(normalise_name(team)) or [student]

    def senders(self, students: Collection[str]) -> set[str]:
        """All whose attempts may be theirs: teammates, and the names that teams sent under."""
        found = {mate for student in students for mate in self.with_mates(student)} | {*students}
        if teams := {normalise_name(self.of[one]) for one in found if one in self.of}:
            named = self._identities.senders_named(teams)
            found |= named | {
                key for key in self._ledger.sender_keys() if normalise_name(key) in teams
            }
        return found

    def owners(self, sender: Submitter) -> list[str]:
        named = self._members.get(normalise_name(sender.name)) if sender.name else None
        return named or self.with_mates(self._identities.of(sender))
