"""Which steps a term takes. A story is a few steps that bear on each other, with random details.

Single steps alone would seldom meet: an excuse is rarely followed by its lifting by chance.
"""

from datetime import UTC, datetime, timedelta

from rules_model import last
from sample_term import EDITED_INPUTS, NO_PROGRAM, PROGRAMS, STAFF, STUDENTS, TEAM_CELLS

FAR_OFF = datetime(2099, 12, 1, 18, tzinfo=UTC)


class Stories:
    def __init__(self, term):
        self.term, self.model, self.random = term, term.model, term.random
        self.assignments = self.model.settings.assignments

    def tell(self, steps):
        """Play at least this many steps. No story comes twice before all have come once."""
        stories = [getattr(self, name) for name in dir(self) if name.startswith("story_")]
        while True:
            for story in self.random.sample(stories, len(stories)):
                if len(self.term.played) >= steps:
                    return
                story()

    # Random details

    def assignment(self, *, teams=False):
        return self.random.choice(
            [name for name, one in self.assignments.items() if one.teams or not teams]
        )

    def student(self):
        return self.random.choice(sorted(self.model.roster))

    def students(self, count):
        return self.random.sample(sorted(self.model.roster), count)

    def program(self):
        return self.random.choice(list(PROGRAMS))

    def coin(self):
        return self.random.random() < 0.5

    def days_after_deadline(self, assignment, days):
        return self.assignments[assignment].deadline + timedelta(days=days)

    def time(self, assignment, days):
        """Return a time on that day after the deadline, and later with each step."""
        day = min(
            self.days_after_deadline(assignment, days), datetime(2020, 6, 20 + days, tzinfo=UTC)
        )
        return day - timedelta(hours=12) + timedelta(seconds=len(self.term.played))

    def comment(self):
        return f"Sample comment {len(self.term.played)}"

    def teammates(self, assignment):
        """Return two students of one team, after making one if there is none."""
        pairs = [
            (student, mate)
            for student in sorted(self.model.roster)
            for mate in sorted(self.model.team(assignment, student) - {student})
            if mate in self.model.roster
        ]
        if pairs:
            return self.random.choice(pairs)
        pair = self.students(2)
        self.term.make_team(assignment, pair)
        return pair

    def submit(self, assignment, student, days=None, program=None):
        days = self.random.choice((-2, -1, 0, 0, 1, 2, 3, 5)) if days is None else days
        at, by = self.time(assignment, days), self.random.choice(STAFF)
        self.term.submit(assignment, student, program or self.program(), at, by=by)

    def upload(self, assignment, student):
        key = f"key-{len(self.term.played)}" if self.coin() else None
        self.term.upload(assignment, student, self.program(), key=key)

    def graded_student(self, assignment):
        """Return a student who has an attempt that counts, after handing one in if nobody has."""
        while True:
            graded = [
                one for one in sorted(self.model.roster) if self.model.admitted(assignment, one)
            ]
            if graded:
                return self.random.choice(graded)
            self.submit(assignment, self.student(), days=0)

    def adjust(self, assignment, student, kind, value=True):
        if self.coin():
            self.term.adjust_on_page(assignment, student, kind, value)
        else:
            self.term.adjust(assignment, [student], kind, value, by=self.random.choice(STAFF))

    def edit_test(self, assignment, program=None):
        """Edit the test so that this program's verdict changes, if it can."""
        now = self.model.edited_input[assignment]
        others = [text for text in EDITED_INPUTS if text != now]
        verdicts = PROGRAMS[program or self.program()].verdicts
        telling = [text for text in others if verdicts(text) != verdicts(now)]
        self.term.edit_test(assignment, self.random.choice(telling or others))

    def has_sent(self, assignment, student):
        return [attempt.program for attempt in self.model.attempts(assignment, [student])]

    def may_put_in_folder(self, assignment, student, program):
        """A student goes back to a program only in a folder that was read, never to their latest."""
        if program not in self.has_sent(assignment, student):
            return True
        own = [
            one for one in self.model.places(assignment, student) if one.attempt.sender == student
        ]
        latest = [place.attempt.program for place in (own[-1], last(own))] if own else [program]
        return self.model.last_read(assignment, student) and program not in latest

    def run_folder(self, assignment, programs):
        in_folders = self.term.in_folders[assignment] | programs
        changed = {
            student: program
            for student, program in in_folders.items()
            if program != self.model.last_read(assignment, student)
        }
        if all(self.may_put_in_folder(assignment, *sent) for sent in changed.items()):
            self.term.run_folder(assignment, programs)

    # Handing in

    def story_of_hand_ins(self):
        assignment, student = self.assignment(), self.student()
        for _ in range(self.random.randint(1, 3)):
            self.submit(assignment, student, program=self.random.choice([*PROGRAMS, NO_PROGRAM]))

    def story_of_slip_days(self):
        student = self.student()
        for assignment in self.random.sample(["lab1", "lab2"], 2):
            self.submit(assignment, student, days=self.random.randint(1, 3))

    def story_of_a_lost_answer(self):
        self.upload(self.assignment(), self.student())
        keyed = [
            event.number
            for event in self.model.standing_events()
            if event.kind == "upload" and event.value and event.by in self.model.roster
        ]
        if keyed:
            self.term.upload_again(self.random.choice(keyed))

    def story_of_a_folder(self):
        students = self.students(self.random.randint(1, 3))
        self.run_folder(
            self.assignment(),
            {student: self.random.choice([*PROGRAMS, NO_PROGRAM]) for student in students},
        )

    def story_of_a_teammate_s_copy(self):
        assignment = self.assignment(teams=True)
        pair = self.teammates(assignment)
        sent = [program for student in pair for program in self.has_sent(assignment, student)]
        program = self.random.choice([one for one in PROGRAMS if one not in sent] or list(PROGRAMS))
        for student in pair:
            self.run_folder(assignment, {student: program})

    def story_of_the_limit(self):
        assignment = self.random.choice(["lab2", "project"])
        student = self.graded_student(assignment)
        for _ in range(min(2, self.model.standing(assignment, student).attempts_left + 1)):
            self.submit(assignment, student, days=0)
        self.term.adjust(assignment, sorted({student, self.student()}), "extra_submissions", 1)

    # Deciding

    def story_of_an_extension(self):
        assignment = self.random.choice(["lab1", "lab2"])
        deadline = self.random.choice(
            [self.days_after_deadline(assignment, days) for days in (-1, 1, 4)] + [FAR_OFF]
        )
        if self.coin():
            self.term.adjust(assignment, self.students(2), "deadline", deadline)
        else:
            self.adjust(assignment, self.student(), "deadline", deadline)

    def story_of_teammates_extensions(self):
        student, mate = self.teammates("lab2")
        self.submit("lab2", student, days=5)
        self.adjust("lab2", student, "deadline", self.days_after_deadline("lab2", 6))
        self.adjust("lab2", mate, "deadline", self.days_after_deadline("lab2", 1))

    def story_of_an_excuse(self):
        assignment, student = self.assignment(), self.student()
        self.adjust(assignment, student, "excuse")
        self.adjust(assignment, student, "lift")

    def story_of_an_appeal(self):
        assignment, student = self.assignment(), self.student()
        decisions = [("add", 1), ("add", -1.5), ("grade", 7), ("grade", 3.25), ("excuse", True)]
        for kind, value in self.random.sample(decisions, 2):
            self.adjust(assignment, student, kind, value)
        if self.coin() and self.model.override(assignment, student):
            self.adjust(assignment, student, "lift")

    def story_of_two_markers(self):
        assignment = self.random.choice(
            [name for name, one in self.assignments.items() if one.has_rubric]
        )
        student = self.graded_student(assignment)
        for by in self.random.choices(STAFF, k=2):
            counted = self.model.counted(assignment, student)
            earlier = self.model.style_mark(assignment, counted)
            points = self.random.choice(
                [one for one in (0, 0.5, 2) if not earlier or one != earlier.value]
            )
            if by == "prof" and self.coin():
                self.term.mark_on_page(assignment, student, points, self.comment())
            else:
                self.term.mark(
                    assignment, student, points, self.comment(), by=by, replace=self.coin()
                )

    def story_of_comments(self):
        assignment = self.assignment()
        student, by = self.graded_student(assignment), self.random.choice(STAFF)
        first = self.comment()
        self.term.mark(assignment, student, None, first, by=by)
        self.term.mark(assignment, student, None, self.comment(), by=by)
        if self.coin():
            self.term.withdraw(assignment, student, first)
        else:
            self.submit(assignment, student, days=0)

    def story_of_fraud(self):
        assignment = self.assignment()
        student = self.graded_student(assignment)
        self.term.review(assignment, student, fraud=True)
        if self.coin():
            self.term.review(assignment, student, fraud=False)

    def story_of_an_undo_after_an_upload(self):
        student = self.student()
        self.upload("project", student)
        self.term.undo(by=self.random.choice([*STAFF, student]))

    def story_of_an_undo_by_number(self):
        if standing := self.model.standing_events():
            self.term.undo(self.random.choice(standing).number)
            if self.coin():
                self.term.undo(self.model.ledger.events[-1].number)

    # Teams and the roster

    def story_of_a_new_team(self):
        assignment, students = self.assignment(teams=True), self.students(self.random.randint(1, 3))
        if self.model.team(assignment, students[0]) != set(students):
            self.term.make_team(assignment, students)

    def story_of_a_reshuffle(self):
        assignment = self.assignment(teams=True)
        student, mate = self.teammates(assignment)
        if not self.model.places(assignment, student):
            self.submit(assignment, student, days=0)
        column = "team project" if assignment == "project" else "team"
        cells = [cell for cell in TEAM_CELLS if cell != self.model.roster[mate][column]]
        self.term.edit_roster(mate, column, self.random.choice(cells))
        # The rules do not say what becomes of a team that staff made, or that a member has left.
        all_are_listed = self.model.recorded_teams(assignment).keys() <= self.model.roster.keys()
        is_settled = all_are_listed and not self.model.events(assignment, "team")
        if self.coin() and is_settled and self.model.teams_that_differ(assignment):
            self.term.follow_roster(assignment)

    def story_of_the_class_list(self):
        absent = [student for student in STUDENTS if student not in self.model.roster]
        if self.random.random() < 0.3:
            self.term.edit_roster(self.student(), "name", f"Nome Exemplo {len(self.term.played)}")
        elif len(absent) > 1 or (absent and self.coin()):
            self.term.join(self.random.choice(absent), *self.random.choices(TEAM_CELLS, k=2))
        else:
            self.term.leave(self.student())

    # Regrades, restarts and backups

    def story_of_a_regrade(self):
        assignment = self.assignment()
        student = self.graded_student(assignment)
        self.edit_test(assignment, self.model.counted(assignment, student).program)
        if self.coin():
            self.submit(assignment, self.student())
        keep_higher = self.assignments[assignment].counts == "last" and self.coin()
        self.term.regrade(assignment, keep_higher=keep_higher)

    def story_of_a_restart_after_a_refusal(self):
        student = self.graded_student("lab2")
        self.edit_test("lab2", self.model.counted("lab2", student).program)
        self.upload("lab2", student)
        self.term.restart(kill=self.coin())

    def story_of_a_backup(self):
        if self.term.backed_up and self.coin():
            self.term.restore()
        else:
            self.term.back_up()
            if self.coin():
                self.submit(self.assignment(), self.student())
                self.term.restore()
