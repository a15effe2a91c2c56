"""Grade one assignment from the ledger, and record the grades that changed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.intake.identity import Identities
from grader.model.attempts import Entry, digest
from grader.model.course import Assignment, Student, Task
from grader.model.results import Integrity, Mark, Move, Result
from grader.model.runs import natural
from grader.scoring.attempts import place
from grader.scoring.grades import score
from grader.scoring.moves import cause_of
from grader.workflows.desk import Desk
from grader.workflows.testing import fingerprints, run_tests


class Assessment(NamedTuple):
    task: Task
    sandbox: str
    results: list[Result]
    moves: list[Move]


def assess(desk: Desk, task: Task) -> Assessment:
    course, ledger, assignment = desk.course, desk.ledger, task.assignment
    identities = desk.identities()
    attempts = defaultdict(list)
    for attempt in ledger.attempts():
        if attempt.assignment == assignment.id:
            attempts[identities.of(attempt.sender)].append(attempt)
    decisions = decisions_by_student(ledger.entries(), identities)
    decided = [student for name, student in decisions if name == assignment.id]
    # Until someone has handed it in, nobody is missing from an assignment.
    students = {*attempts, *decided, *course.roster} if attempts else set()
    excused = ledger.excused()
    placements = {
        student: place(
            assignment,
            course.timezone,
            attempts[student],
            decisions[assignment.id, student],
            excused,
        )
        for student in sorted(students, key=natural)
    }
    programs = [one.attempt.program for each in placements.values() for one in each.contenders]
    verdicts = run_tests(desk, task, programs, ledger.files, "grading")
    results = [
        score(
            assignment,
            student,
            placement,
            decisions[assignment.id, student],
            verdicts,
            len(task.tests),
        )
        for student, placement in placements.items()
    ]
    moves = _record_marks(desk, task, results, identities)
    levels: Mapping[str, Integrity] = {}
    if desk.options.integrity:
        from grader.workflows.examine import examine

        counted = {one.counted.attempt.program: one.tests for one in results if one.counted}
        levels = examine(desk, task, counted)
    for at, result in enumerate(results):
        person = course.roster.get(result.student) or Student(
            "", identities.names.get(result.student, "")
        )
        program = result.counted.attempt.program if result.counted else ""
        results[at] = replace(
            result,
            integrity=levels.get(program, result.integrity),
            name=person.name,
            section=person.section,
            unmatched=identities.is_unmatched(result.student),
        )
    return Assessment(task, desk.sandbox(task).name, results, moves)


def decisions_by_student(
    entries: Sequence[Entry], identities: Identities
) -> dict[tuple[str, str], list[Entry]]:
    """By (assignment, student). Anyone may be looked up."""
    decisions = defaultdict(list)
    for entry in entries:
        if entry.kind in ("fraud", "clear", "adjust"):
            decisions[entry.assignment, identities.current(entry.sender or entry.student)].append(
                entry
            )
    return decisions


def by_present_id(marks: Iterable[Mark], identities: Identities) -> dict[str, Mark]:
    return {identities.current(mark.student): mark for mark in marks if mark.status != "withdrawn"}


def settings_digest(assignment: Assignment) -> str:
    """Of the settings that a grade depends on. Its title and weight are not among them."""
    return digest(replace(assignment, title="", weight=0))


def _record_marks(
    desk: Desk, task: Task, results: Sequence[Result], identities: Identities
) -> list[Move]:
    assignment, now = task.assignment, datetime.now(UTC)
    prints = {label: value[:8] for label, value in fingerprints(task).items()}
    python, settings = digest(desk.sandbox(task).python)[:8], settings_digest(assignment)
    recorded = {mark.student: mark for mark in desk.ledger.latest_marks(assignment.id)}
    earlier = by_present_id(recorded.values(), identities)
    marks, moves = [], []
    for result in results:
        mark = Mark(
            assignment.id,
            result.student,
            result.status,
            result.counted.attempt.id if result.counted else None,
            result.earned,
            assignment.max_grade,
            {
                label: (prints[label], test.verdict)
                for label, test in zip(prints, result.tests, strict=False)
            },
            python,
            settings,
            tuple(entry.id for entry in result.decisions),
        )
        before = earlier.get(result.student)
        last = recorded.pop(result.student, None)
        if last is None or replace(last, at=None, cause="") != mark:
            cause = cause_of(before, mark) if before else "first graded"
            marks.append(replace(mark, at=now, cause=cause))
            if before and before.earned != mark.earned:
                moves.append(Move(assignment.id, result.student, before.earned, mark.earned, cause))
    # These have left the table: their import was undone, or the roster now knows them by an id.
    marks += [
        replace(mark, status="withdrawn", earned=None, tests={}, at=now, cause="no attempt stands")
        for mark in recorded.values()
        if mark.status != "withdrawn"
    ]
    if marks:
        with desk.ledger.writing():
            desk.ledger.add_marks(marks)
    return moves
