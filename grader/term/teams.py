"""Who hands in together.

The roster and the platform's sheet only plan a team. It is recorded with its first attempt, and
attempts are shared only in recorded teams, so no edit of the roster regroups finished work.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.model.attempts import Attempt, Submitter, Team
from grader.model.names import normalise_name, only, team_key
from grader.term.decisions import decisions_in
from grader.term.identity import Identities
from grader.term.term import Term

Source = Literal["roster", "sheet", "staff"]
AUTHORITY = {"roster": 0, "sheet": 1, "staff": 2}


@dataclass(eq=False)
class _Recorded:
    members: list[str]
    source: Source
    name: str
    senders: list[str]


class Teams:
    """One assignment's."""

    def __init__(
        self, identities: Identities, plans: Sequence[Team], recorded: Iterable[Team]
    ) -> None:
        self._identities = identities
        self._plan_of = {member: plan for plan in plans for member in plan.members}
        self._plan_named = {plan.name: plan for plan in plans}
        self._team_of: dict[str, _Recorded] = {}
        self._team_of_sender: dict[str, _Recorded] = {}
        self._team_named: dict[str, _Recorded] = {}
        self._strangers: set[str] = set()
        for team in recorded:
            self.add(team)

    @property
    def students(self) -> set[str]:
        return {*self._plan_of, *self._team_of}

    def __contains__(self, student: str) -> bool:
        return student in self._plan_of or student in self._team_of

    def members(self, student: str) -> list[str]:
        """Return their recorded team, or else the one that their first attempt would record."""
        if student in self._team_of:
            return self._team_of[student].members
        plan = self._plan_of.get(student)
        return [x for x in plan.members if x not in self._team_of] if plan else [student]

    def with_teammates(self, students: Iterable[str]) -> set[str]:
        return {member for student in students for member in self.members(student)}

    def owners(self, sender: Submitter) -> list[str]:
        """Return those whose attempt it is."""
        named = self._team_of_sender.get(sender.key)
        if named and named.members:
            return named.members
        student = self._identities.of(sender)
        return self._team_of[student].members if student in self._team_of else [student]

    def sender_keys(self, students: Iterable[str]) -> set[str]:
        """Return every key that their attempts can have been handed in under."""
        keys: set[str] = set()
        for student in self.with_teammates(students):
            keys |= self._identities.keys_of(student)
            keys.update(self._team_of[student].senders if student in self._team_of else ())
        return keys

    def add(self, team: Team) -> None:
        """Only staff, or a source with more authority, take a student out of a recorded team."""
        if team.stranger and team.members[0] not in self._identities.roster:
            self._strangers.add(team.members[0])  # it may yet prove to be an alias, or a group
            return
        members = list(dict.fromkeys(map(self._identities.current, team.members)))
        free = [member for member in members if self._is_free(member, team.source)]
        recorded = (
            _Recorded(free, team.source, team.name, []) if free else self._team_of[members[0]]
        )
        for member in free:
            if member in self._team_of:
                self._team_of[member].members.remove(member)
            self._team_of[member] = recorded
        for key in team.senders:
            holder = self._team_of_sender.get(key)
            if holder and not _yields(holder, team.source):
                continue
            if holder:
                holder.senders.remove(key)
            self._team_of_sender[key] = recorded
            recorded.senders.append(key)
        namesake = self._team_named.get(team.name)
        if team.name and (not namesake or _yields(namesake, team.source)):
            self._team_named[team.name] = recorded

    def to_record(self, sender: Submitter) -> Team | None:
        """Return the team that an attempt from this sender records, unless that has been done."""
        student = self._identities.of(sender)
        is_on_roster = student in self._identities.roster
        name = team_key(sender.name or ("" if is_on_roster else sender.key))
        if sender.platform == "canvas":  # which leaves all punctuation out of a group's name
            names = {*self._plan_named, *self._team_named}
            name = only({x for x in names if normalise_name(x) == normalise_name(name)}) or ""
        plan, team = self._plan_named.get(name), self._team_named.get(name)
        held = self._team_of_sender.get(sender.key)
        team = held or team
        if plan and (not team or _yields(team, plan.source)):
            return self._as_far_as_free(plan, (sender.key,))
        if held:
            return None
        if team and team.members:
            return Team(tuple(team.members), team.source, team.name, (sender.key,))
        if plan := self._plan_of.get(student):
            return self._as_far_as_free(plan) if self._is_free(student, plan.source) else None
        if student in self._team_of or (not is_on_roster and student in self._strangers):
            return None
        return Team((student,), "roster", stranger=not is_on_roster)

    def recorded_for(self, sender: Submitter) -> Team | None:
        team = self._team_of_sender.get(sender.key) or self._team_of.get(
            self._identities.of(sender)
        )
        if team is None or not team.members:
            return None
        return Team(tuple(team.members), team.source, team.name, tuple(team.senders))

    def by_staff(self, students: Sequence[str]) -> Team:
        """Work that bears a team's name goes with all of its members, or with the roster's name."""
        earlier = dict.fromkeys(self._team_of[each] for each in students if each in self._team_of)
        taken = [team for team in earlier if set(team.members) <= set(students)]
        plan = self._plan_of.get(students[0])
        name = taken[0].name if taken else ""
        if plan and set(plan.members) == set(students):
            name = plan.name
            taken += filter(None, [self._team_named.get(name)])
        senders = dict.fromkeys(key for team in taken for key in team.senders)
        return Team(tuple(students), "staff", name, tuple(senders))

    def unlike(self, other: "Teams") -> set[str]:
        """Return the students who have other teammates there, or other work under a team's name."""
        return {
            student
            for student in self.students | other.students
            if self.sender_keys([student]) != other.sender_keys([student])
        }

    def planned_otherwise(self) -> list[tuple[str, ...]]:
        """Return the planned teams that differ from the recorded ones, unless staff chose those."""
        roster, found = self._identities.roster, []
        for student, team in self._team_of.items():
            if team.source == "staff" or not (student in roster or student in self._plan_of):
                continue
            plan = self._plan_of.get(student)
            planned = plan.members if plan else (student,)
            if set(planned) != {x for x in team.members if x in roster or x in self._plan_of}:
                found.append(planned)
        return list(dict.fromkeys(found))

    def with_leavers(
        self, planned: Sequence[tuple[str, ...]], senders: Collection[str]
    ) -> list[tuple[str, ...]]:
        """Keep each who has left the roster with a teammate, if possible one who handed in."""
        teams = {member: list(members) for members in planned for member in members[:1]}
        first_of = {member: members[0] for members in planned for member in members}
        for student, team in self._team_of.items():
            mates = sorted(
                (x for x in team.members if x in first_of), key=lambda x: x not in senders
            )
            if mates and student not in self._identities.roster and student not in first_of:
                teams[first_of[mates[0]]].append(student)
        return list(map(tuple, teams.values()))

    def _is_free(self, student: str, source: Source) -> bool:
        return student not in self._team_of or _yields(self._team_of[student], source)

    def _as_far_as_free(self, plan: Team, senders: tuple[str, ...] = ()) -> Team | None:
        free = tuple(member for member in plan.members if self._is_free(member, plan.source))
        return Team(free, plan.source, plan.name, senders) if free else None


def teams_in(term: Term, name: str) -> Teams:
    ledger = term.ledger
    version = ledger.last_decision(), ledger.last_team(name), term.identities()
    return ledger.remember(("teams", name), version, lambda: _read(term, name))


def record_teams(
    term: Term, name: str, attempts: Collection[Attempt], before: Teams | None = None
) -> None:
    """Record the teams that these attempts lack. Call it while writing to the ledger.

    After an undo, those who still have an attempt stay in the team that they had `before` it.
    """
    if not term.course.assignments[name].teams:
        return
    teams, sheet = teams_in(term, name), decisions_in(term, name).groups_event
    for attempt in attempts:
        team = teams.to_record(attempt.sender)
        earlier = before.recorded_for(attempt.sender) if before else None
        if earlier and earlier.source == "roster" and not teams.recorded_for(attempt.sender):
            team = earlier
        if team:
            event = max(attempt.event, sheet) if team.source == "sheet" else attempt.event
            term.ledger.add_team(event, name, team)
            teams.add(team)


def _read(term: Term, name: str) -> Teams:
    """Without `teams: true` there is no plan, and only the teams that staff made hold."""
    recorded = term.ledger.teams(name)
    if not term.course.assignments[name].teams:
        return Teams(term.identities(), [], (team for team in recorded if team.source == "staff"))
    by_sheet = decisions_in(term, name).groups
    by_roster = {student.id: student.team_in(name) for student in term.course.roster.values()}
    members = defaultdict(list)
    for student, team in (by_roster | by_sheet).items():
        if team:
            members[team_key(team)].append(student)
    plans = [
        Team(tuple(own), "roster" if by_sheet.keys().isdisjoint(own) else "sheet", team)
        for team, own in members.items()
    ]
    return Teams(term.identities(), plans, recorded)


def _yields(team: _Recorded, source: Source) -> bool:
    return source == "staff" or AUTHORITY[source] > AUTHORITY[team.source]
