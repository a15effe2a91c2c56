"""Fill in a platform's sheet, wherever it agrees with the ledger. Say what was left or replaced."""

import html
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from grader.course.numbers import parse_decimal
from grader.course.times import parse_in_words
from grader.model.errors import UsageError
from grader.model.events import Import
from grader.model.names import NameIndex, normalise_name
from grader.model.results import StudentGrade
from grader.platforms.gradesheet import Filled, GradeSheet, Person
from grader.platforms.rows import match_rows
from grader.scoring.grades import rounded
from grader.term.decisions import decisions_in
from grader.term.standings import Closing, is_past
from grader.term.term import Term
from grader.views.marks import unquoted_lines

EXCUSED = ("ex", "excused", "dispensado")
AMOUNT = re.compile(r"(\d+)(?:([.,])(\d\d?|\d{4,}))?")  # 1.000 could be one or a thousand
MINUTE = timedelta(minutes=1)  # a sheet's times have no seconds
NOT_FINAL = {
    "not-due": "{name} is not due yet",
    "excused": "is excused from {name}",
    "queued": "{name} has an attempt that is not graded yet",
    "grader-error": "{name} has an attempt that is not graded yet",
}
NOTICES = {
    "overwritten": "Overwritten",
    "zero": "Given zero, as nothing that counts was handed in",
    "capped": "Cut down to the maximum, since Moodle takes no more",
    "late": "Late by the sheet, and in full, since config.yaml has no deadline",
}
MOODLE_REGRADE = (
    "Moodle drops a changed grade unless, as you upload, you tick 'Allow updating records that "
    "have been modified more recently in Moodle than in the spreadsheet'."
)
SECOND_PENALTY = (
    "These grades already hold the late penalty. If the course has {}, it will take its own off "
    "too: turn that off, or remove `late_penalty` from config.yaml."
)
OWN_PENALTY = {"canvas": "a late policy in Canvas", "moodle": "grade penalties enabled in Moodle"}
WITH_THE_SHEET = "Give `grader run` this sheet with --sheet"

Results = Mapping[str, Mapping[str, StudentGrade]]  # by assignment, then student


class Filling:
    def __init__(
        self, term: Term, gradesheet: GradeSheet, results: Results, *, zero_missing: bool
    ) -> None:
        self.zero_missing = zero_missing
        self.term, self.gradesheet, self.results = term, gradesheet, results
        self.students = match_rows(term, gradesheet)
        self.values: dict[tuple[int, int], str] = {}
        self.left: list[str] = []
        self.notices: dict[str, list[str]] = defaultdict(list)
        self.advice: set[str] = set()
        self._known_until = {name: self._last_heard(name) for name in results}
        self._unclaimed = {name: self._unclaimed_work(name) for name in results}

    def fill(self) -> Filled:
        sheet, columns = self.gradesheet.sheet, self.gradesheet.columns
        for person in self.gradesheet.people:
            student = self.students.get(person.row)
            if student is None or person.locked:
                cause = "matches no one student" if student is None else "locked"
                self.left.append(f"{self._who(person)}: {cause}")
                continue
            for name in columns:
                result = self.results[name].get(student)
                if result and result.status == "excused" and self.gradesheet.platform == "canvas":
                    self._write(person, name, "EX")
                elif cause := self._objection(person, name, result):
                    self.left.append(f"{self._who(person)}: {cause}")
                else:
                    self._grade(person, name, result)
        for kind, lines in self.notices.items():
            self.term.warn("\n  ".join([f"{NOTICES[kind]}:", *lines]))
        for advice in sorted(self.advice):
            self.term.warn(advice)
        graded = (
            one
            for theirs in self.results.values()
            for one in theirs.values()
            if one.attempts or one.earned
        )
        matched = set(self.students.values())
        no_row = list(dict.fromkeys(one.student for one in graded if one.student not in matched))
        count = sum(column in columns.values() for _, column in self.values)
        return Filled(sheet.filled(self.values), list(columns), count, self.left, no_row)

    def _objection(self, person: Person, name: str, result: StudentGrade | None) -> str:
        """Return why the row must stay as it is, if it must."""
        cell = normalise_name(self._cell(person, self.gradesheet.columns[name]))
        if cell in EXCUSED or cell == "na":
            return (
                f"is excused from {name}" if cell in EXCUSED else f"{name} is not assigned to them"
            )
        if result and (result.fraud or (result.adjustments.set_grade and result.grade is not None)):
            return ""
        if cause := self._unknown_extension(person, name, result):
            return cause
        if result and result.unmarked:
            return f"{name} is provisional: nobody has marked {', '.join(result.unmarked)}"
        if result and (result.grade is None or result.provisional):
            return NOT_FINAL.get(result.status, NOT_FINAL["queued"]).format(name=name)
        if result and any(one.state != "draft" for one in result.attempts):
            return self._disagreement(person, name, result)
        if cell.strip("0") and not (result and result.earned):
            return f"has a grade for {name}, but no submission here"
        if person.status in ("submitted", "unknown"):
            return "has submitted, by the sheet, but nothing of theirs is here. Download again"
        if not result and not self._is_due(name):
            return NOT_FINAL["not-due"].format(name=name)
        if not person.status and (other := self._unclaimed[name]):
            return f"has nothing here for {name}, but the work sent as {other} may be theirs"
        if not (
            self.gradesheet.shows_who_submitted or self.zero_missing or (result and result.earned)
        ):
            return (
                f"has nothing here for {name}, and may have handed in since the download. "
                "--zero-missing writes a zero"
            )
        return ""

    def _unknown_extension(self, person: Person, name: str, result: StudentGrade | None) -> str:
        """It matters where the ledger holds the student late, or has nothing of theirs yet."""
        course = self.term.course
        due = result.due if result else course.assignments[name].deadline
        if not person.due or due is None:
            return ""
        try:
            extension = parse_in_words(person.due, course.timezone, deadline=True)
        except ValueError as error:
            return f"has a deadline that cannot be read: {error}"
        attempts = result.attempts if result else ()
        is_late = any(numbered.days_late or numbered.slip_days for numbered in attempts)
        may_come = not (result and result.counted) and datetime.now(UTC) < extension
        if extension > due and (is_late or may_come):
            return f"has an extension, by the sheet, and none as long here. {WITH_THE_SHEET}"
        return ""

    def _disagreement(self, person: Person, name: str, result: StudentGrade) -> str:
        uploads = [
            one.attempt for one in result.attempts if one.attempt.sender.platform == "moodle"
        ]
        counted = result.counted.attempt if result.counted else None
        again = "Download again, and give `grader run` this sheet with --sheet"
        time = None
        try:
            if person.modified:
                time = parse_in_words(person.modified, self.term.course.timezone)
        except ValueError as error:
            return f"may have handed in again, at a time that cannot be read: {error}"
        heard = max((self._known_until[name][one.id] for one in uploads), default=None)
        if person.status == "submitted" and time and heard and time >= heard + MINUTE:
            return f"handed in again after the last download. {again}"
        if person.status == "submitted" and uploads and uploads[-1].problem == "draft":
            return f"has since submitted what was a draft. {again}"
        if counted is None or counted not in uploads:
            return ""
        if person.group and normalise_name(person.group) != normalise_name(counted.sender.name):
            return (
                f"is in {person.group}, by the sheet, but was graded with {counted.sender.name}. "
                f"{again}"
            )
        own = person.group or self.term.identities().of(counted.sender) == result.student
        if own and person.status in ("draft", "none"):
            return (
                f"has {'only a draft' if person.status == 'draft' else 'no submission'}, by the "
                "sheet, but a graded attempt here"
            )
        if not counted.time and result.due and (time > result.due if time else person.late):
            return f"is late by the sheet, and was graded as on time. {WITH_THE_SHEET}"
        if person.late and not result.due:
            self.notices["late"].append(self._who(person))
        return ""

    def _grade(self, person: Person, name: str, result: StudentGrade | None) -> None:
        sheet, assignment = self.gradesheet.sheet, self.term.course.assignments[name]
        line, text = self.gradesheet.maximum(sheet.rows[person.row], self.gradesheet.columns[name])
        if not (amount := AMOUNT.fullmatch(text)):
            raise UsageError(
                f"{sheet.name} (line {line}): the maximum {text!r} is not a plain number. "
                "Write it as 100 or 100.00."
            )
        most = float(f"{amount[1]}.{amount[3] or 0}")
        if not most:
            raise UsageError(
                f"{sheet.name} (line {line}): the column of {name} is worth 0 points, so every "
                "grade would be zero. Set its points on the platform, and download the sheet again."
            )
        share = ((result and result.grade) or 0) / assignment.max_grade
        if rounded(100 * share) > 100 and self.gradesheet.platform == "moodle":
            share = 1
            self.notices["capped"].append(self._who(person))
        if not share and not (
            result and (result.counted or result.fraud or result.adjustments.set_grade)
        ):
            self.notices["zero"].append(f"{self._who(person)}: {name}")
        if result and result.counted and result.counted.days_late and assignment.late_penalty:
            self.advice.add(SECOND_PENALTY.format(OWN_PENALTY[self.gradesheet.platform]))
        portuguese = sheet.separator == ";" or sheet.column("nota") is not None
        grade = rounded(share * most)
        self._write(
            person, name, f"{grade:.2f}".replace(".", amount[2] or ("," if portuguese else "."))
        )
        if result and result.marks and (column := self.gradesheet.feedback) is not None:
            lines = unquoted_lines(assignment, result.marks, self.term.course.language)
            # Moodle shows it as HTML. In a tag, it is also no formula to a spreadsheet.
            comments = self.values[person.row, column] = "".join(
                f"<p>{html.escape(one, False)}</p>" for one in lines
            )
            if self._cell(person, column) not in ("", comments):
                self.notices["overwritten"].append(f"{self._who(person)}: the feedback comment")
                self.advice.add(MOODLE_REGRADE)

    def _write(self, person: Person, name: str, value: str) -> None:
        column = self.gradesheet.columns[name]
        before = self._cell(person, column)
        self.values[person.row, column] = value
        if before not in ("", "-") and _as_number(before) != _as_number(value):
            self.notices["overwritten"].append(f"{self._who(person)}: {name} {before} -> {value}")
            if self.gradesheet.platform == "moodle":
                self.advice.add(MOODLE_REGRADE)

    def _last_heard(self, name: str) -> dict[int, datetime]:
        """Return, by attempt, the latest time at which it is known to have been the current one."""
        ledger = self.term.ledger
        imported = {event.id: event.at for event in ledger.events(Import)}
        heard = {x.id: imported[x.event] for x in ledger.attempts(name) if x.event in imported}
        for notes in decisions_in(self.term, name).notes.values():
            heard |= {note.attempt: note.time for note in notes if note.time}
        return heard

    def _unclaimed_work(self, name: str) -> str:
        """An entry that may be anyone's: it has no row, or has another name, like a group's."""
        names = {self.students.get(one.row): one.name for one in self.gradesheet.people}
        for result in (one for one in self.results[name].values() if one.attempts and not one.team):
            sender, on_sheet = result.attempts[-1].attempt.sender, names.get(result.student)
            if on_sheet is None:
                if sender.platform and result.student not in self.term.course.roster:
                    return sender.key
            elif sender.platform == self.gradesheet.platform == "canvas" and not NameIndex(
                [(on_sheet, "")]
            ).all(sender.name):
                return f"{sender.key}, which looks like a group's (see `teams`),"
        return ""

    def _is_due(self, name: str) -> bool:
        assignment = self.term.course.assignments[name]
        end = Closing(self.term, name).after(assignment.deadline, assignment.slip_days)
        return is_past(end, datetime.now(UTC))

    def _cell(self, person: Person, column: int) -> str:
        return self.gradesheet.sheet.rows[person.row].text(column)

    def _who(self, person: Person) -> str:
        line = self.gradesheet.sheet.rows[person.row].line
        return f"line {line}, {person.name or f'participant {person.number}'}"


def _as_number(text: str) -> float | str:
    with suppress(UsageError):
        return parse_decimal(text)
    return text.casefold()
