"""The steps of a term. Each is done to a real course and to the model, and is then checked."""

import copy
import functools
import json
import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest
import requests
from agreement import check_step
from rules_model import Attempt, Event, Model
from sample_term import (
    EDITED_TEST,
    FIXED_INPUTS,
    NO_PROGRAM,
    PROGRAMS,
    STAFF,
    STUDENTS,
    first_roster,
    roster_row,
)
from serving import Server

from grader import api

REASON = "a sample reason"
FORM_FIELDS = {"deadline": "deadline", "extra_submissions": "extra", "grade": "grade", "add": "add"}


@dataclass
class Outcome:
    """What a step may have done to the grades, and what its command said that it did."""

    may_move: tuple = ()  # Only these students' grades may have moved.
    listed: list | None = None  # These are the command's `assessments`, if it returns any.
    reported: str = ""  # This assignment's report files were written, for those who may move.


def step(action):
    """Note the step down, do it, and check the whole course."""

    @functools.wraps(action)
    def play(term, *arguments, **options):
        words = [*map(str, arguments), *(f"{key}={value}" for key, value in options.items())]
        term.played.append(f"{action.__name__}({', '.join(words)})")
        outcome = action(term, *arguments, **options) or Outcome()
        term.model.run_what_is_owed()
        check_step(term, outcome)

    return play


def options(by="prof"):
    return api.Options(sandbox="native", integrity=False, jobs=1, by=by)


class Term:
    def __init__(self, folder, settings, random):
        self.folder, self.random, self.server = folder, random, Server(folder)
        self.model = Model(settings, first_roster())
        self.played, self.grades, self.sessions = [], {}, {}
        self.in_folders = {name: {} for name in settings.assignments}
        self.backed_up = None

    def begin(self):
        self.folder.write("config.yaml", json.dumps(self.model.settings.config()))
        for name, edited_input in self.model.edited_input.items():
            self.folder.write(f"reference/{name}/main.py", PROGRAMS["right"].source)
            for test, text in {**FIXED_INPUTS, EDITED_TEST: edited_input}.items():
                self.folder.write(f"suites/{name}/{test}.in", text + "\n")
        api.generate(self.course, options=options())
        self.write_roster(self.model.roster)
        self.server.accounts("--staff", STAFF[0])
        self.server.accounts()
        self.server.start()

    @property
    def course(self):
        return api.load_course(self.folder.root / "config.yaml")

    def session(self, name):
        if name not in self.sessions:
            self.sessions[name] = self.server.session(name)
        return self.sessions[name]

    def replace_file(self, path, text):
        """The server watches the course, and must not find a file half written."""
        self.folder.write("being-written", text).replace(self.folder.root / path)

    def write_roster(self, roster):
        rows = [",".join([student, *row.values()]) for student, row in roster.items()]
        self.replace_file("roster.csv", "\n".join(["id,name,team,team project", *rows, ""]))

    def write_program(self, place, program):
        """Make the folder hold this program alone, and return it."""
        shutil.rmtree(self.folder.root / place, ignore_errors=True)
        if program == NO_PROGRAM:
            return self.folder.write(f"{place}/notes.txt", "I forgot the program.\n").parent
        return self.folder.write(f"{place}/main.py", PROGRAMS[program].source).parent

    def record(self, kind, by, assignment="", students=(), **details):
        """Add an event to the model, under the number that the log gives it."""
        logged = [entry.event for entry in api.log(self.course, options=options())]
        assert len(logged) == len(self.model.ledger.events) + 1, logged[-3:]
        assert logged[-1].by == by, logged[-1]
        event = Event(kind, by, assignment, tuple(students), logged[-1].id, **details)
        self.model.ledger.events.append(event)

    def new_attempt(self, assignment, student, program, time):
        return Attempt(student, program, time, self.model.team(assignment, student))

    def with_teammates(self, assignment, students):
        return [member for one in students for member in self.model.team(assignment, one)]

    def hand_in_outcome(self, assignment, student, **more):
        """An attempt that is refused moves no grade."""
        team = self.model.team(assignment, student)
        states = {member: self.model.places(assignment, member)[-1].state for member in team}
        return Outcome([member for member in team if states[member] == "eligible"], **more)

    # Handing in

    @step
    def submit(self, assignment, student, program, at, by="prof"):
        path = self.write_program("handed-in", program)
        if program == NO_PROGRAM:
            with pytest.raises(api.UsageError, match=NO_PROGRAM):
                api.submit(self.course, student, path, assignment, at, options(by))
            return None
        attempt = self.new_attempt(assignment, student, program, at)
        api.submit(self.course, student, path, assignment, at, options(by))
        self.record("submit", by, assignment, [student], attempts=(attempt,))
        return self.hand_in_outcome(assignment, student, reported=assignment)

    def post_program(self, assignment, student, program, key):
        headers = {"Idempotency-Key": key} if key else {}
        source = PROGRAMS[program].source
        return self.server.upload(student, source, assignment=assignment, headers=headers)

    @step
    def upload(self, assignment, student, program, key=None):
        attempt = self.new_attempt(assignment, student, program, datetime.now(UTC))
        answer = self.post_program(assignment, student, program, key)
        self.record("upload", student, assignment, [student], attempts=(attempt,), value=key)
        places = self.model.places(assignment, student)
        assert answer.status_code == (201 if places[-1].state == "eligible" else 409), answer.text
        assert answer.json()["attempt"] == len(places), answer.text
        self.server.results(student, assignment)
        return self.hand_in_outcome(assignment, student)

    @step
    def upload_again(self, number):
        """Repeat an upload with its key, as a student does whose answer was lost."""
        event = self.event(number)
        (attempt,) = event.attempts
        answer = self.post_program(event.assignment, attempt.sender, attempt.program, event.value)
        attempts = [place.attempt for place in self.model.places(event.assignment, attempt.sender)]
        assert answer.json()["attempt"] == attempts.index(attempt) + 1, answer.text

    @step
    def run_folder(self, assignment, programs):
        """Put these programs in their students' folders, and import all the folders."""
        in_folders = self.in_folders[assignment]
        in_folders |= programs
        for student, program in programs.items():
            self.write_program(f"submissions/{assignment}/{student}", program)
        changed = {
            student: program
            for student, program in sorted(in_folders.items())
            if program != self.model.last_read(assignment, student)
        }
        attempts = [self.new_attempt(assignment, *sent, None) for sent in changed.items()]
        path = self.folder.root / "submissions" / assignment
        graded = api.run(self.course, path, assignment, options())
        assert graded.new_attempts == len(attempts), f"{graded.new_attempts} attempts were new"
        if changed:
            self.record("import", "prof", assignment, changed, attempts=attempts, value=changed)
        self.model.regrade(assignment)
        return Outcome(STUDENTS, graded.assessments, assignment)

    # Deciding

    def post_form(self, assignment, student, form, **fields):
        """Fill in one of the forms on the staff's page for a student."""
        url = f"{self.server.url}/staff/assignments/{assignment}/student?student={student}"
        forms = self.session("prof").get(url).text.split("<form")
        (html,) = [one for one in forms if f'name="form" value="{form}"' in one]
        hidden = dict(re.findall('type="hidden" name="(.*?)" value="(.*?)"', html))
        answer = self.session("prof").post(url, hidden | fields)
        problems = " ".join(re.findall('role="alert">(.*?)<', answer.text))
        assert answer.ok or "That gives no more time" in problems, problems
        return answer.ok

    @step
    def adjust(self, assignment, students, kind, value=True, by="prof"):
        decided = api.adjust(
            self.course,
            students,
            reason=REASON,
            assignment=assignment,
            options=options(by),
            **{kind: value},
        )
        self.record(kind, by, assignment, students, value=value)
        return self.adjustment_outcome(assignment, students, kind, decided.assessments)

    @step
    def adjust_on_page(self, assignment, student, kind, value=True):
        if kind in FORM_FIELDS:
            typed = f"{value:%Y-%m-%d %H:%M}" if kind == "deadline" else value
            fields = {FORM_FIELDS[kind]: typed}
        else:
            fields = {"excuse": "on"} if kind == "excuse" else {"grade": "none"}
        if not self.post_form(assignment, student, "adjust", reason=REASON, **fields):
            assert value <= self.course.assignments[assignment].deadline
            return None
        self.record(kind, "prof", assignment, [student], value=value)
        return self.adjustment_outcome(assignment, [student], kind, None)

    def adjustment_outcome(self, assignment, students, kind, listed):
        is_shared = kind in ("deadline", "extra_submissions")
        return Outcome(self.with_teammates(assignment, students) if is_shared else students, listed)

    def record_mark(self, assignment, student, points, comment, by):
        counted = self.model.counted(assignment, student)
        self.record("mark", by, assignment, value=points, comment=comment, attempts=(counted,))

    @step
    def mark(self, assignment, student, points, comment, by="prof", replace=False):
        mark = functools.partial(
            api.mark,
            self.course,
            student,
            item="" if points is None else "style",
            points=points,
            comment=comment,
            assignment=assignment,
            options=options(by),
            replace=replace,
        )
        earlier = self.model.style_mark(assignment, self.model.counted(assignment, student))
        if points is not None and earlier and earlier.by != by and not replace:
            with pytest.raises(api.GraderError, match=earlier.by):
                mark()
            return None
        listed = mark().assessments
        self.record_mark(assignment, student, points, comment, by)
        return Outcome(self.model.team(assignment, student), listed)

    @step
    def mark_on_page(self, assignment, student, points, comment):
        """The screen saves points and a comment each as it is made."""
        session, server = self.session("prof"), self.server
        page = session.get(f"{server.url}/staff/assignments/{assignment}/student?student={student}")
        screen = re.search(r'href="([^"]*/marking/\d+)"', page.text)[1]
        if points is not None:
            seen = re.search(r'data-seen="(\d+)"', session.get(server.url + screen).text)[1]
            assert server.post(
                session, screen, do="points", item="style", points=points, seen=seen
            ).ok
            self.record_mark(assignment, student, points, "", "prof")
        if comment:
            assert server.post(session, screen, do="comment", text=comment).ok
            self.record_mark(assignment, student, None, comment, "prof")
        return Outcome(self.model.team(assignment, student))

    @step
    def withdraw(self, assignment, student, comment):
        (report,) = api.show(self.course, student, assignment, options()).dossiers
        marks = [mark for _, marks in report.result.marks_by_attempt for mark in marks]
        (number,) = [mark.number for mark in marks if mark.comment == comment]
        api.withdraw_comment(self.course, student, number, assignment, options())
        self.record("withdraw", "prof", assignment, value=comment)

    @step
    def review(self, assignment, student, fraud):
        decided = api.review(
            self.course,
            student,
            fraud=fraud,
            reason=REASON,
            assignment=assignment,
            options=options(),
        )
        self.record("fraud" if fraud else "clear", "prof", assignment, [student])
        return Outcome([student], decided.assessments)

    @step
    def make_team(self, assignment, students):
        affected = self.with_teammates(assignment, students)
        decided = api.team(
            self.course, students, reason=REASON, assignment=assignment, options=options()
        )
        self.record("team", "prof", assignment, value=[frozenset(students)])
        return Outcome(affected, decided.assessments)

    @step
    def follow_roster(self, assignment):
        teams = self.model.teams_that_differ(assignment)
        affected = self.with_teammates(assignment, frozenset().union(*teams))
        decided = api.team(
            self.course,
            [],
            reason=REASON,
            assignment=assignment,
            options=options(),
            follow_roster=True,
        )
        self.record("team", "prof", assignment, value=teams)
        return Outcome(affected, decided.assessments)

    def event(self, number):
        return next(event for event in self.model.ledger.events if event.number == number)

    @step
    def undo(self, number=None, by="prof"):
        event = self.event(number) if number else self.model.latest_command(by)
        if not event:
            with pytest.raises(api.GraderError):
                api.undo(self.course, REASON, options(by))
            return None
        decided = api.undo(self.course, REASON, options(by), number=number)
        assert decided.entry.id == event.number, f"It undid {decided.entry}, not {event.number}"
        self.record("undo", by, value=event)
        return Outcome(STUDENTS, decided.assessments)

    # Regrading

    @step
    def edit_test(self, assignment, text):
        self.replace_file(f"suites/{assignment}/{EDITED_TEST}.in", text + "\n")
        api.generate(self.course, assignment, options())
        self.model.edited_input[assignment] = text

    @step
    def regrade(self, assignment, keep_higher=False):
        model = self.model
        before = {student: model.standing(assignment, student) for student in STUDENTS}
        before = {student: one for student, one in before.items() if one.counted and one.earned}
        shares = {one.counted: model.share(assignment, one.counted) for one in before.values()}
        graded = api.run(self.course, None, assignment, options(), keep_higher=keep_higher)
        model.regrade(assignment)
        lowered = {
            one.counted: shares[one.counted]
            for student, one in before.items()
            if model.standing(assignment, student).earned < one.earned
        }
        if keep_higher and lowered:
            self.record("keep", "prof", assignment, value=lowered)
        return Outcome(STUDENTS, graded.assessments, assignment)

    # Running the course

    @step
    def edit_roster(self, student, column, cell):
        self.model.roster[student][column] = cell
        self.write_roster(self.model.roster)

    @step
    def leave(self, student):
        del self.model.roster[student]
        self.write_roster(self.model.roster)

    @step
    def join(self, student, team, project_team):
        self.model.roster[student] = roster_row(student, team, project_team)
        self.write_roster(self.model.roster)
        self.server.accounts()
        self.sessions.pop(student, None)

    @step
    def restart(self, kill=False):
        self.server.stop(kill=kill)
        self.server.start()
        assert requests.get(f"{self.server.url}/health", timeout=60).ok

    @step
    def back_up(self):
        api.backup(self.course, self.folder.root / "backups")
        self.backed_up = copy.deepcopy((self.model.ledger, self.server.passwords))

    @step
    def restore(self):
        self.server.stop()
        api.restore(self.course, self.folder.root / "backups", options())
        self.model.ledger, self.server.passwords = copy.deepcopy(self.backed_up)
        if self.model.roster.keys() - self.server.passwords.keys():
            self.server.accounts()
        self.sessions.clear()
        self.server.start()
        return Outcome(STUDENTS)
