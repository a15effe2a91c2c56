"""Keep what a platform says apart from the files: times, drafts, groups, and who is who."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.course.times import parse_in_words
from grader.judge.excerpt import listed
from grader.locales import counted
from grader.model.attempts import Attempt, Submission, Submitter
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import PlatformDetails, PlatformExtension, PlatformNote
from grader.model.names import is_anonymous, team_key
from grader.model.raw import RawSubmission
from grader.platforms.gradesheet import GradeSheet, Person, read_gradesheet
from grader.term.decisions import decisions_in
from grader.term.identity import Identities
from grader.term.term import Term
from grader.views.figures import moment


class Worksheet(NamedTuple):
    sheet: GradeSheet
    rows: dict[tuple[str, str], list[Person]]  # by their group, or else their number
    times: dict[str, datetime]  # by the row's number
    deadlines: dict[str, datetime]  # likewise, of the rows that show one
    downloaded: datetime  # the files were downloaded no later than this

    def rows_of(self, sender: Submitter) -> list[Person]:
        """A group's entry has a row for each member."""
        if sender.platform != self.sheet.platform:
            return []
        return self.rows.get(("group", team_key(sender.name))) or self.rows.get(
            ("number", sender.number), []
        )


class Arrived(NamedTuple):
    """One entry of a download, and the attempts that its sender now has."""

    raw: RawSubmission
    submission: Submission
    attempts: Sequence[Attempt]

    @property
    def attempt(self) -> Attempt | None:
        one = self.submission
        same = [x for x in self.attempts if x.program == one.program]
        exact = [x for x in same if (x.time, x.number) == (one.time, one.number)]
        return (exact or same)[-1] if same else None


def read_worksheet(
    course: Course, assignment: str, path: Path, download: Path, senders: Sequence[Submitter]
) -> Worksheet:
    sheet, times, deadlines = read_gradesheet(path, (), None), {}, {}
    for person in sheet.people:
        try:
            if person.modified:
                times[person.number] = parse_in_words(person.modified, course.timezone)
            if person.due:
                deadlines[person.number] = parse_in_words(
                    person.due, course.timezone, deadline=True
                )
        except ValueError as error:
            line = sheet.sheet.rows[person.row].line
            raise UsageError(f"{path.name} (line {line}): {error} Nothing was recorded.") from None
    # A folder's own time says nothing of the files below it.
    saved = datetime.fromtimestamp(download.stat().st_mtime, UTC) if download.is_file() else None
    keyed = defaultdict(list)
    for person in sheet.people:
        key = ("group", team_key(person.group)) if person.group else ("number", person.number)
        keyed[key].append(person)
    found = Worksheet(sheet, dict(keyed), times, deadlines, saved or datetime.now(UTC))
    rows = [row for sender in senders for row in found.rows_of(sender)]
    if not rows:
        raise UsageError(
            f"No row of {path.name} belongs to anything in {download.name}. Is it another "
            "assignment's sheet? Nothing was recorded."
        )
    if any(row.group for row in rows) and not course.assignments[assignment].teams:
        raise UsageError(
            f"{path.name} says that groups hand in together. Set `teams: true` for {assignment} "
            "in config.yaml. Nothing was recorded."
        )
    return found


def record_notes(
    term: Term,
    name: str,
    arrived: Sequence[Arrived],
    worksheet: Worksheet | None,
    source: str,
    now: datetime,
) -> None:
    """Record only what is news. Call it while writing to the ledger."""
    earlier, identities = term.ledger.events(PlatformDetails, assignment=name), term.identities()
    last = {note.attempt: note for event in earlier for note in event.notes}
    notes = [note for one in arrived for note in _from_download(one, last)]
    teams: dict[str, str] = {}
    links: dict[str, str] = {}
    if worksheet:
        people = worksheet.sheet.people
        notes += _from_sheet(term, name, arrived, worksheet)
        for sender in (one.submission.sender for one in arrived):
            rows = [row for row in worksheet.rows_of(sender) if not row.group]
            student = _on_roster(identities, rows[0], people) if rows else None
            if student and student != identities.of(sender):
                links[sender.key] = student
        teams = {
            _on_roster(identities, row, people) or _stranger(row, people): row.group
            for row in people
            if row.group
        }
    known = dict(pair for event in earlier for pair in event.teams)
    event = PlatformDetails(
        at=now,
        assignment=name,
        reason=worksheet.sheet.sheet.name if worksheet else source,
        notes=tuple(
            one for one in notes if one != last.get(one.attempt, PlatformNote(one.attempt))
        ),
        teams=tuple(pair for pair in teams.items() if pair not in known.items()),
        links=tuple(links.items()),
    )
    if event.notes or event.teams or event.links:
        term.record(event)
    if worksheet and worksheet.sheet.platform == "moodle":
        _record_extensions(term, name, arrived, worksheet, now)


def _record_extensions(
    term: Term, name: str, arrived: Sequence[Arrived], worksheet: Worksheet, now: datetime
) -> None:
    """Whoever is on time by Moodle is on time here. An extension that Moodle has dropped ends."""
    deadline, people = term.course.assignments[name].deadline, worksheet.sheet.people
    if deadline is None:
        return
    identities, decided = term.identities(), decisions_in(term, name).by_student
    senders = [each.submission.sender for each in arrived]
    sent = {row: x for x in senders for row in worksheet.rows_of(x) if not row.group}
    news = defaultdict(list)
    for row in people:
        due = worksheet.deadlines.get(row.number)
        extension = due if due and due > deadline else None
        if extension is None and not decided:
            continue
        if row in sent:
            student = identities.of(sent[row])
        else:
            student = _on_roster(identities, row, people) or identities.current(
                _stranger(row, people)
            )
        events = decided[student].events if student in decided else ()
        given = [None, *(x.deadline for x in events if isinstance(x, PlatformExtension))]
        is_known = row in sent or row.group or student in identities.roster
        if extension != given[-1] and is_known:
            news[extension].append(student)
    for extension, students in news.items():
        reason = worksheet.sheet.sheet.name
        term.record(
            PlatformExtension(
                at=now, assignment=name, students=tuple(students), reason=reason, deadline=extension
            )
        )
        until = moment(extension or deadline, term.course.timezone)
        term.warn(f"{name}: by {reason}, the deadline of {listed(students)} is {until}.")


def _from_download(one: Arrived, last: Mapping[int, PlatformNote]) -> Iterator[PlatformNote]:
    if not (attempt := one.attempt):
        return
    if attempt.marked_late and attempt.number == one.submission.number:
        yield PlatformNote(attempt.id, unmarked=not one.submission.marked_late)
    if attempt.id in last and last[attempt.id].problem == "not-active":
        yield PlatformNote(attempt.id)
    for other in one.attempts:
        if other.time in one.raw.passed_over:
            yield PlatformNote(other.id, problem="not-active")


def _from_sheet(
    term: Term, name: str, arrived: Sequence[Arrived], worksheet: Worksheet
) -> Iterator[PlatformNote]:
    odd, seen = defaultdict(list), set()
    for one in arrived:
        rows, attempt = worksheet.rows_of(one.submission.sender), one.attempt
        seen |= set(rows)
        time = max(
            (worksheet.times[x.number] for x in rows if x.number in worksheet.times), default=None
        )
        if not rows:
            odd["found in the download, and not in the sheet"].append(one.submission.sender.key)
        elif time and time > worksheet.downloaded:
            odd["handed in again after the download, so download it again"].append(
                rows[0].name or rows[0].number
            )
        elif attempt and worksheet.sheet.platform == "moodle":
            yield PlatformNote(attempt.id, time, "draft" if rows[0].status == "draft" else "")
    for row in worksheet.sheet.people:
        if row.status == "submitted" and row not in seen:
            odd["submitted, by the sheet, but not in the download"].append(row.name or row.number)
    for what, who in odd.items():
        term.warn(f"{name}: {counted(len(who), 'student')} {what}: {listed(who)}.")


def _on_roster(identities: Identities, row: Person, rows: Sequence[Person]) -> str | None:
    by_id = (one for one in row.ids if one in identities.roster)
    by_email = (identities.by_email(one) for one in (row.email, *row.ids))
    if found := next(by_id, None) or next(filter(None, by_email), None):
        return found
    return identities.by_name(row.name) if _has_own_name(row, rows) else None


def _has_own_name(row: Person, rows: Sequence[Person]) -> bool:
    return sum(one.name == row.name for one in rows) == 1 and not is_anonymous(row.name)


def _stranger(row: Person, rows: Sequence[Person]) -> str:
    return row.name if _has_own_name(row, rows) else f"{row.name or 'Participant'}_{row.number}"
