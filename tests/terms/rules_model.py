"""What docs/rules.md says that each grade is. It shares no code with grader, and must not.

The model keeps a list of events, and works every grade out afresh from those that stand.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from math import ceil

from sample_term import EDITED_INPUTS, MAX_GRADE, NO_PROGRAM, PROGRAMS, STUDENTS, STYLE_POINTS

DAY = timedelta(days=1)


@dataclass(eq=False)
class Attempt:
    sender: str
    program: str
    time: datetime | None  # A folder gives no time, and no receipt.
    team: frozenset = frozenset()  # These were the sender's team when it arrived.
    verdicts: tuple | None = None  # It has none until it is run.

    @property
    def share(self):
        return Fraction(sum(self.verdicts), len(self.verdicts))


@dataclass(eq=False)
class Event:
    """One command. Its kind says which of the later fields it uses."""

    kind: str
    by: str
    assignment: str = ""
    students: tuple = ()
    number: int = 0
    value: object = None
    attempts: tuple = ()
    comment: str = ""


@dataclass
class Ledger:
    """All that a backup holds."""

    events: list = field(default_factory=list)
    graded_by_run: set = field(default_factory=set)
    counted: dict = field(default_factory=dict)  # These are by assignment and student.


@dataclass
class Place:
    """An attempt's place under the rules, for one student."""

    attempt: Attempt
    state: str
    days_late: int
    slip_days: int


@dataclass
class Standing:
    """One student's grade in one assignment."""

    status: str
    earned: Fraction | None  # This is the grade before any decision on fraud.
    fraud: bool
    places: list
    counted: Attempt | None
    attempts_left: int | None
    provisional: bool

    @property
    def grade(self):
        return 0 if self.fraud else self.earned


def last(places):
    """Return the last to arrive, passing over any whose time is earlier than another's."""
    latest = max(filter(None, (place.attempt.time for place in places)), default=None)
    return [place for place in places if place.attempt.time in (None, latest)][-1]


class Model:
    def __init__(self, settings, roster):
        self.settings, self.roster, self.ledger = settings, roster, Ledger()
        self.edited_input = dict.fromkeys(settings.assignments, EDITED_INPUTS[0])

    # Events

    def standing_events(self):
        voided, standing = set(), []
        for event in reversed(self.ledger.events):
            if event not in voided:
                standing.append(event)
                if event.kind == "undo":
                    voided.add(event.value)
        return standing[::-1]

    def events(self, assignment, *kinds, student=None):
        return [
            event
            for event in self.standing_events()
            if event.assignment == assignment
            and event.kind in kinds
            and (student is None or student in event.students)
        ]

    def latest_command(self, by):
        """Return what an undo with no number voids."""
        own = [event for event in self.standing_events() if event.by == by]
        return next((event for event in own[::-1] if event.kind not in ("undo", "upload")), None)

    def attempts(self, assignment, senders=STUDENTS):
        """Copies of one program in one import are one attempt."""
        attempts = {}
        for event in self.events(assignment, "submit", "upload", "import"):
            for attempt in event.attempts:
                if attempt.sender in senders:
                    attempts.setdefault((event, attempt.program), attempt)
        return list(attempts.values())

    def last_read(self, assignment, student):
        """Return the program that was in the student's folder when it was last imported."""
        imports = self.events(assignment, "import", student=student)
        return imports[-1].value[student] if imports else None

    # Teams

    def recorded_teams(self, assignment):
        teams = {}
        for event in self.events(assignment, "submit", "upload", "import", "team"):
            for named in event.value if event.kind == "team" else ():
                teams = {student: team - named for student, team in teams.items()}
                teams |= dict.fromkeys(named, named)
            for attempt in event.attempts:
                if attempt.sender not in teams:
                    members = attempt.team - teams.keys()
                    teams |= dict.fromkeys(members, frozenset(members))
        return teams

    def roster_team(self, assignment, student):
        column = "team project" if assignment == "project" else "team"
        cells = {member: row[column] for member, row in self.roster.items()}
        if cells.get(student, "") in ("", "-"):
            return frozenset([student])
        return frozenset(member for member in cells if cells[member] == cells[student])

    def team(self, assignment, student):
        if not self.settings.assignments[assignment].teams:
            return frozenset([student])
        recorded = self.recorded_teams(assignment)
        return recorded.get(student) or self.roster_team(assignment, student).difference(recorded)

    def teams_that_differ(self, assignment):
        """Return the roster's teams that are not as they were recorded."""
        teams = {student: self.roster_team(assignment, student) for student in self.roster}
        return {team for student, team in teams.items() if team != self.team(assignment, student)}

    # Deadlines and the limit

    def own_deadline(self, assignment, student):
        deadline = extended = self.settings.assignments[assignment].deadline
        for event in self.events(assignment, "deadline", student=student):
            extended = event.value if len(event.students) == 1 else max(extended, event.value)
        return max(deadline, extended)

    def deadline(self, assignment, student):
        team = self.team(assignment, student)
        return max(self.own_deadline(assignment, member) for member in team)

    def limit(self, assignment, student):
        limit, team = (
            self.settings.assignments[assignment].max_submissions,
            self.team(assignment, student),
        )
        grants = self.events(assignment, "extra_submissions")
        return limit and limit + sum(one.value for one in grants if team & set(one.students))

    def slip_days_for(self, assignment, student):
        """Return the slip days that the assignments with earlier deadlines have left."""
        left = self.settings.slip_days
        for earlier in self.settings.assignments:
            if earlier == assignment:
                break
            if self.override(earlier, student) != "excuse":
                left -= max((one.slip_days for one in self.admitted(earlier, student)), default=0)
        return left

    def places(self, assignment, student):
        has_penalty = self.settings.assignments[assignment].late_penalty
        team, limit = self.team(assignment, student), self.limit(assignment, student)
        deadline = self.deadline(assignment, student)
        slip_days = self.slip_days_for(assignment, student)
        places, spent = [], 0
        for attempt in self.attempts(assignment, team):
            days = max(0, ceil((attempt.time - deadline) / DAY)) if attempt.time else 0
            forgiven = min(days, slip_days)
            if attempt.program == NO_PROGRAM:
                state = NO_PROGRAM
            elif days > forgiven and not has_penalty:
                state = "late"
            elif spent == limit:
                state = "over-limit"
            else:
                state, spent = "eligible", spent + 1
            places.append(Place(attempt, state, days - forgiven, forgiven))
        return places

    def admitted(self, assignment, student):
        return [place for place in self.places(assignment, student) if place.state == "eligible"]

    def is_due(self, assignment, student):
        end = self.deadline(assignment, student) + self.slip_days_for(assignment, student) * DAY
        if end > datetime.now(UTC) or not self.attempts(assignment):
            return False
        times = [attempt.time for attempt in self.attempts(assignment) if attempt.time]
        return assignment in self.ledger.graded_by_run or any(time <= end for time in times)

    # Results

    def run(self, assignment, attempt):
        attempt.verdicts = PROGRAMS[attempt.program].verdicts(self.edited_input[assignment])

    def can_count(self, assignment):
        """Return the whole class's attempts that can count."""
        attempts = set()
        for student in STUDENTS:
            admitted = self.admitted(assignment, student)
            if admitted and self.settings.assignments[assignment].counts == "last":
                admitted = [last(admitted)]
            attempts |= {place.attempt for place in admitted}
        return attempts

    def run_what_is_owed(self):
        """Run each attempt that is admitted for the first time, or has come to count."""
        for assignment in self.settings.assignments:
            for attempt in self.can_count(assignment):
                if attempt.verdicts is None:
                    self.run(assignment, attempt)
            for student in STUDENTS:
                self.run_what_is_owed_to(assignment, student)

    def run_what_is_owed_to(self, assignment, student):
        for place in self.admitted(assignment, student):
            has_receipt = place.attempt.time is not None
            if has_receipt and place.attempt.verdicts is None:
                self.run(assignment, place.attempt)
        # With `counts: best`, an attempt's new result may make yet another one count.
        settled = {None, self.ledger.counted.get((assignment, student))}
        while (counted := self.counted(assignment, student)) not in settled:
            self.run(assignment, counted)
            settled.add(counted)
        self.ledger.counted[assignment, student] = counted

    def regrade(self, assignment):
        if self.attempts(assignment):
            self.ledger.graded_by_run.add(assignment)
        for attempt in self.can_count(assignment):
            self.run(assignment, attempt)

    def share(self, assignment, attempt):
        keeps = self.events(assignment, "keep")
        return max([attempt.share, *(event.value.get(attempt, 0) for event in keeps)])

    # Grades

    def after_penalty(self, assignment, place, points):
        percent = (self.settings.assignments[assignment].late_penalty or 0) * place.days_late
        return points * max(0, 1 - Fraction(percent, 100))

    def counted_place(self, assignment, student):
        admitted = self.admitted(assignment, student)
        if admitted and self.settings.assignments[assignment].counts == "best":

            def score(place):
                return self.after_penalty(assignment, place, self.share(assignment, place.attempt))

            best = max(map(score, admitted))
            admitted = [place for place in admitted if score(place) == best]
        return last(admitted) if admitted else None

    def counted(self, assignment, student):
        place = self.counted_place(assignment, student)
        return place and place.attempt

    def marks(self, assignment, attempt):
        return [event for event in self.events(assignment, "mark") if attempt in event.attempts]

    def style_mark(self, assignment, attempt):
        marks = self.marks(assignment, attempt)
        return next((mark for mark in marks[::-1] if mark.value is not None), None)

    def comments(self, assignment, attempt):
        withdrawn = {event.value for event in self.events(assignment, "withdraw")}
        return {mark.comment for mark in self.marks(assignment, attempt)} - withdrawn - {""}

    def earned_by(self, assignment, place):
        """Return what an attempt earns by itself, from its tests and its marks."""
        has_rubric = self.settings.assignments[assignment].has_rubric
        worth = MAX_GRADE - (STYLE_POINTS if has_rubric else 0)
        mark = self.style_mark(assignment, place.attempt)
        points = worth * self.share(assignment, place.attempt) + Fraction(mark.value if mark else 0)
        return self.after_penalty(assignment, place, points)

    def override(self, assignment, student):
        """Return `grade` or `excuse` if one of them is in force."""
        events = self.events(assignment, "grade", "excuse", "lift", student=student)
        return events[-1].kind if events and events[-1].kind != "lift" else None

    def standing(self, assignment, student):
        places, counted = self.places(assignment, student), self.counted_place(assignment, student)
        if counted:
            status, earned = "graded", self.earned_by(assignment, counted)
        elif places:
            status, earned = places[-1].state, 0
        elif self.is_due(assignment, student):
            status, earned = "missing", 0
        else:
            status, earned = "not-due", None

        override = self.override(assignment, student)
        additions = 0
        for event in self.events(assignment, "grade", "add", student=student):
            if event.kind == "add":
                additions += Fraction(event.value)
            elif override == "grade":
                earned, additions = Fraction(event.value), 0
        if override == "grade":
            status = "graded"
        if override == "excuse":
            status, earned = "excused", None
        if earned is not None:
            earned = max(0, earned + additions)

        reviews = self.events(assignment, "fraud", "clear", student=student)
        limit = self.limit(assignment, student)
        is_unmarked = bool(
            self.settings.assignments[assignment].has_rubric
            and counted
            and not self.style_mark(assignment, counted.attempt)
        )
        return Standing(
            status=status,
            earned=earned,
            fraud=bool(reviews) and reviews[-1].kind == "fraud",
            places=places,
            counted=counted and counted.attempt,
            attempts_left=limit and limit - len(self.admitted(assignment, student)),
            provisional=is_unmarked and not override,
        )

    def average(self, standings):
        """Take one student's standings by assignment."""
        weights = {name: one.weight for name, one in self.settings.assignments.items()}
        if self.settings.fraud_zeroes == "course" and any(one.fraud for one in standings.values()):
            return 0
        grades = {name: one.grade for name, one in standings.items() if one.grade is not None}
        droppable = [name for name in grades if not standings[name].fraud]
        if self.settings.drop_lowest and len(droppable) > 1:
            del grades[min(droppable, key=lambda name: (grades[name], -weights[name]))]
        if not grades:
            return None
        total = sum(weights[name] * grade for name, grade in grades.items())
        return Fraction(total) / sum(weights[name] for name in grades)
