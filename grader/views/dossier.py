"""All that is known of one student's work in one assignment. For staff only."""

from grader.grading.decide import attempts_in
from grader.ledger.store import Ledger
from grader.model.course import LoadedAssignment
from grader.model.events import Event, Marking, Reply
from grader.model.results import (
    ExplainedTest,
    Feedback,
    NumberedAttempt,
    StudentGrade,
    StudentReport,
    TestResult,
)
from grader.model.runs import JudgedRun, Run
from grader.term.decisions import ABOUT_STUDENTS, concerned
from grader.term.standings import held_until
from grader.term.term import Term
from grader.views.first_appearance import first_appearance
from grader.views.grades import tests_and_rules


def student_report(
    term: Term, loaded: LoadedAssignment, grade: StudentGrade, of: NumberedAttempt | None = None
) -> StudentReport:
    """`of` is an attempt to show in place of the one that counts."""
    ledger, name, shown = term.ledger, loaded.assignment.id, of or grade.counted
    tests, broken = grade.tests, grade.broken_rules
    if of and of != grade.counted:
        results = ledger.results([of.attempt.id]) if of.state == "eligible" else {}
        result = results.get(of.attempt.id)
        tests, broken = tests_and_rules(result) if result else ((), ())
    source = shown or (grade.attempts[-1] if grade.attempts else None)
    records = ledger.grades_of(name, term.identities().keys_of(grade.student))
    return StudentReport(
        loaded,
        grade,
        files=ledger.files(source.attempt.program) if source else {},
        history=tuple(x for x in records if x.student == grade.student or x.status != "withdrawn"),
        found={
            numbered.number: sorted(ledger.files(numbered.attempt.program))
            for numbered in grade.attempts
            if numbered.state == "no-main-file"
        },
        shown=shown,
        tests=tuple(ExplainedTest(test, feedback_of(ledger, test)) for test in tests),
        broken_rules=broken,
        appearances=tuple(first_appearance(ledger, grade, x) for x in grade.integrity.evidence),
        held_until=held_until(term, name, grade.due),
        of_one_attempt=of is not None,
        teammates=tuple(named(term, student) for student in grade.team),
        class_wide=_class_wide(ledger, grade),
        undone=_undone(term, grade),
    )


def report_for_student(term: Term, loaded: LoadedAssignment, grade: StudentGrade) -> StudentReport:
    """While closed results are held, it is of the last attempt: which is the best would tell."""
    eligible = [numbered for numbered in grade.attempts if numbered.state == "eligible"]
    is_held = held_until(term, grade.assignment, grade.due)
    if eligible and loaded.assignment.counts == "best" and is_held:
        return student_report(term, loaded, grade, eligible[-1])
    return student_report(term, loaded, grade)


def named(term: Term, student: str) -> str:
    name = term.identities().name_of(student)
    return f"{name} ({student})" if name else student


def _class_wide(ledger: Ledger, grade: StudentGrade) -> tuple[Event, ...]:
    events = filter(None, map(ledger.event, sorted({given.event for given in grade.markings})))
    return tuple(x for x in events if not isinstance(x, Marking) or x.attempts[1:])


def _undone(term: Term, grade: StudentGrade) -> tuple[tuple[Event, int], ...]:
    ledger, attempts = term.ledger, {numbered.attempt.id for numbered in grade.attempts}

    def of_the_course() -> list[tuple[Event, int]]:
        events = ((ledger.event(number), undo) for number, undo in ledger.undone().items())
        return [(x, undo) for x, undo in events if isinstance(x, (*ABOUT_STUDENTS, Marking, Reply))]

    return tuple(
        (event, undo)
        for event, undo in ledger.remember("undone events", ledger.last_decision(), of_the_course)
        if event.assignment == grade.assignment
        and (attempts & attempts_in(event) or grade.student in concerned(term.identities(), event))
    )


def feedback_of(ledger: Ledger, test: TestResult) -> Feedback | None:
    if test.verdict == "passed":
        return None
    return ledger.verdicts.feedback(int(test.key)) or Feedback(JudgedRun(test.verdict, Run()))
