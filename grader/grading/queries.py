"""Grades as they were last recorded. Nothing here runs a program or writes to the ledger."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import cast

from msgspec.structs import replace

from grader.grading.evaluate import as_result
from grader.grading.first_appearance import first_appearance
from grader.grading.histories import (
    Students,
    by_present_id,
    histories,
    indexed_decisions,
    last_attempt_seen,
    latest_records,
)
from grader.grading.workspace import Workspace
from grader.kinds.source_rules import broken_rules
from grader.ledger.digests import settings_digest, test_digests
from grader.ledger.format1 import old_test_digests, renamed_digests, with_new_digests
from grader.ledger.store import Evaluation
from grader.model.course import Assignment, Files, LoadedAssignment, Student
from grader.model.findings import Integrity
from grader.model.results import (
    AssignmentGrades,
    ExplainedTest,
    Feedback,
    GradebookRow,
    GradeRecord,
    NumberedAttempt,
    StudentGrade,
    StudentReport,
    TestResult,
)
from grader.model.runs import BrokenRule, JudgedRun, Run, Verdict
from grader.report.feedback import feedback_for
from grader.scoring.attempts import AttemptHistory, days_after, extension_of, is_due
from grader.scoring.gradebook import Cell, gradebook
from grader.scoring.grades import Work, grade_sum, is_fraud, labels_passed, rounded, set_grade
from grader.scoring.marks import marks_on, unmarked
from grader.scoring.points import tally


def recorded_grades(
    workspace: Workspace,
    loaded: LoadedAssignment,
    students: Students = None,
    *,
    quietly: bool = False,
) -> AssignmentGrades:
    """Warns if they are out of date, unless `quietly`."""
    ledger, identities, name = workspace.ledger, workspace.identities(), loaded.assignment.id
    standing = _standing(workspace, name, students, loaded, quietly)
    counted = {student: _counted(*pair) for student, pair in standing.items()}
    programs = {one.attempt.program for one in counted.values() if one}
    evaluations, findings = ledger.evaluations(name, programs), ledger.findings(name, programs)
    results = []
    for student, (history, record) in standing.items():
        attempt = counted[student]
        program = attempt.attempt.program if attempt else ""
        person = workspace.course.roster.get(student) or Student(
            "", identities.names.get(student, "")
        )
        tests, broken = _without_rules(_results(record, evaluations[program]))
        total = len(tests or loaded.tests)
        points = record.points or (len(labels_passed(tests)), total)
        today = (
            tally(loaded, labels_passed(tests)) if loaded.assignment.parts or not tests else None
        )
        points = points if tests or not today else today[:2]
        work = Work(attempt, points[0], points[1], bool(broken)) if attempt and points[1] else None
        earned, terms = grade_sum(loaded.assignment, history, work)
        adds_up = record.earned is not None and rounded(earned) == rounded(record.earned)
        results.append(
            StudentGrade(
                *(name, student, record.status, history.attempts, history.left, attempt),
                tests=tests,
                total=total,
                points=points[0],
                max_points=points[1],
                parts=today.parts if today and today[:2] == points else (),
                broken_rules=broken,
                earned=record.earned,
                decisions=history.decisions,
                fraud=is_fraud(history.decisions),
                integrity=findings.get(program, Integrity()),
                name=person.name,
                section=person.section,
                unmatched=identities.is_unmatched(student),
                waiting=tuple(one for one in history.attempts if one.attempt.id in record.waiting),
                terms=terms if adds_up else (),
                marks=marks_on(loaded.assignment, history.decisions, attempt),
                unmarked=_unmarked(loaded.assignment, history, record),
                due=history.due,
                slip_days_left=history.slip_days_left if loaded.assignment.slip_days else None,
                team=history.team,
            )
        )
    used = {test.sandbox for result in results for test in result.tests} - {""}
    sandbox = "none" if "none" in used else workspace.sandbox_name or max(used, default="")
    return AssignmentGrades(loaded, sandbox, results, [])


def term_gradebook(
    workspace: Workspace, students: Students = None, *, for_students: bool = False
) -> list[GradebookRow]:
    """`for_students`, it holds no fraud decision, and no grade that they may not see yet."""
    course, now, cells, absent = workspace.course, datetime.now(UTC), {}, {}

    def cell(assignment: Assignment, history: AttemptHistory, record: GradeRecord) -> Cell:
        unsure = record.earned is not None and (
            record.waiting or _unmarked(assignment, history, record)
        )
        return Cell("provisional" if unsure else record.status, record.earned)

    for name in workspace.assignments_with_attempts():
        assignment = course.assignments[name]
        if for_students and (not assignment.is_open(now) or held_until(workspace, name)):
            continue
        standing = _standing(workspace, name, students)
        cells[name] = {who: cell(assignment, *pair) for who, pair in standing.items()}
        nothing = AttemptHistory((), None, (), (), assignment.deadline, assignment.slip_days)
        absent[name] = (
            Cell("missing", 0.0) if is_due(nothing, course.timezone, now) else Cell("not-due", None)
        )
    decisions = {} if for_students else indexed_decisions(workspace).by_student
    frauds = {pair for pair, theirs in decisions.items() if is_fraud(theirs)}
    return gradebook(course, cells, absent, frauds, workspace.identities().names, students)


def held_until(workspace: Workspace, name: str) -> datetime | None:
    """While closed results are held: when the last extension and any slip days will have ended."""
    assignment = workspace.course.assignments[name]
    if assignment.closed_results != "after-deadline" or not assignment.deadline:
        return None
    decided = indexed_decisions(workspace).by_student
    extensions = (extension_of(events) for (its, _), events in decided.items() if its == name)
    last = max([assignment.deadline, *filter(None, extensions)])
    last = days_after(last, assignment.slip_days, workspace.course.timezone)
    return last if datetime.now(UTC) <= last else None


def student_report(
    workspace: Workspace,
    loaded: LoadedAssignment,
    result: StudentGrade,
    submitted: tuple[NumberedAttempt, tuple[TestResult, ...]] | None = None,
) -> StudentReport:
    """`submitted` is an attempt to show, with its results, in place of the one that counts."""
    ledger, name = workspace.ledger, loaded.assignment.id
    source = result.counted or (result.attempts[-1] if result.attempts else None)
    files = ledger.files(source.attempt.program) if source else {}

    def explained(tests: tuple[TestResult, ...]) -> tuple[ExplainedTest, ...]:
        return tuple(
            ExplainedTest(one, feedback_of(workspace, loaded, one, files)) for one in tests
        )

    counted = explained(result.tests)
    tests, broken = (
        _without_rules(submitted[1]) if submitted else (result.tests, result.broken_rules)
    )
    records = ledger.grades_of(name, workspace.identities().keys_of(result.student))
    return StudentReport(
        loaded,
        result,
        files,
        tuple(one.feedback.outcome if one.feedback else None for one in counted),
        tuple(one for one in records if one.student == result.student or one.status != "withdrawn"),
        {
            one.number: sorted(ledger.files(one.attempt.program))
            for one in result.attempts
            if one.state == "no-main-file"
        },
        submitted[0] if submitted else result.counted,
        explained(tests) if submitted else counted,
        broken,
        tuple(
            first_appearance(workspace, loaded, result, one) for one in result.integrity.evidence
        ),
        held_until(workspace, name),
    )


def report_for_student(
    workspace: Workspace, loaded: LoadedAssignment, result: StudentGrade
) -> StudentReport:
    """While closed results are held, it is of the last attempt: which is the best would tell."""
    eligible = [one for one in result.attempts if one.state == "eligible"]
    if (
        not eligible
        or loaded.assignment.counts != "best"
        or not held_until(workspace, result.assignment)
    ):
        return student_report(workspace, loaded, result)
    return student_report(
        workspace, loaded, result, (eligible[-1], verdicts_of(workspace, loaded, eligible[-1:])[0])
    )


def verdicts_of(
    workspace: Workspace, loaded: LoadedAssignment, attempts: Sequence[NumberedAttempt]
) -> list[tuple[TestResult, ...]]:
    """For each attempt, on today's tests. Empty for one that has not been run on them all."""
    digests = test_digests(loaded)
    known = workspace.ledger.evaluations(
        loaded.assignment.id, {one.attempt.program for one in attempts}
    )
    return [
        tuple(as_result(label, own[test]) for label, test in digests.items())
        if own.keys() >= {*digests.values()}
        else ()
        for own in (known[one.attempt.program] for one in attempts)
    ]


def results_in(
    workspace: Workspace, name: str, attempt: NumberedAttempt, record: GradeRecord | None
) -> tuple[TestResult, ...]:
    """On the tests as they were when that grade was recorded."""
    program = attempt.attempt.program
    return (
        _results(record, workspace.ledger.evaluations(name, [program])[program]) if record else ()
    )


def feedback_of(
    workspace: Workspace, loaded: LoadedAssignment, result: TestResult, files: Files
) -> Feedback | None:
    if result.verdict == "passed":
        return None
    feedback = workspace.ledger.feedback(int(result.key))
    if feedback and not feedback.brief:  # from format 1, which kept the output and no explanation
        stored = workspace.ledger.test_of(int(result.key))
        for test in loaded.tests:
            if test.label == result.label and stored in (
                old_test_digests(loaded).get(test.label),
                test_digests(loaded)[test.label],
            ):
                return feedback_for(loaded, test, feedback.outcome, files)
    return feedback or Feedback(JudgedRun(result.verdict, Run()))


def _counted(history: AttemptHistory, record: GradeRecord) -> NumberedAttempt | None:
    return next((one for one in history.attempts if one.attempt.id == record.attempt), None)


def _unmarked(
    assignment: Assignment, history: AttemptHistory, record: GradeRecord
) -> tuple[str, ...]:
    if (
        not assignment.rubric
        or not record.attempt
        or record.earned is None
        or set_grade(history.decisions)
    ):
        return ()
    return unmarked(assignment, marks_on(assignment, history.decisions, _counted(history, record)))


def _without_rules(
    results: tuple[TestResult, ...],
) -> tuple[tuple[TestResult, ...], tuple[BrokenRule, ...]]:
    if not results or results[-1].suite != "rules":
        return results, ()
    *tests, rules = results
    if rules.verdict == "grader-error":  # then there is no grade, and no verdict may be shown
        return tuple(
            replace(one, verdict=rules.verdict, cause=rules.cause, key=rules.key) for one in tests
        ), ()
    return tuple(tests), broken_rules(rules.cause)


def _results(record: GradeRecord, known: Mapping[str, Evaluation]) -> tuple[TestResult, ...]:
    """The record's verdicts. A regrade that was interrupted may have left others beside them."""
    results = []
    for label, (test, verdict) in record.tests.items():
        found = known.get(test)
        if found is None or found.verdict != verdict:
            found = Evaluation(cast(Verdict, verdict), 0, "", "", "")
        results.append(as_result(label, found))
    return tuple(results)


def _standing(
    workspace: Workspace,
    name: str,
    students: Students,
    loaded: LoadedAssignment | None = None,
    quietly: bool = False,
) -> dict[str, tuple[AttemptHistory, GradeRecord]]:
    """Each student's record, with the attempts that it has not seen marked as waiting."""
    assignment = workspace.course.assignments[name]
    theirs = histories(workspace, name, students)
    joined = by_present_id(workspace, latest_records(workspace, name, students), theirs)
    records = {student: own[-1] for student, own in joined.items()}
    settings, digests = settings_digest(assignment), test_digests(loaded) if loaded else None
    old = any(record.last_attempt is None for record in records.values())
    names = renamed_digests(assignment, loaded) if old else {}
    blank = GradeRecord(name, "", "missing", None, 0.0, assignment.max_grade, {}, "", settings, ())
    zone, now = workspace.course.timezone, datetime.now(UTC)
    found, stale = {}, any(len(own) > 1 for own in joined.values())
    for student, history in theirs.items():
        record = records.get(student, blank)
        today = with_new_digests(record, names) if old else record
        seen = last_attempt_seen(record, history)
        stale |= today.settings != settings or seen != history.last_id
        stale |= record.decisions != tuple(event.id for event in history.decisions)
        if loaded and today.tests:
            stale |= {label: test for label, (test, _) in today.tests.items()} != digests
            passed = {label for label, (_, verdict) in today.tests.items() if verdict == "passed"}
            counts = len(passed - {"rules/source"}), len(loaded.tests)
            stale |= tally(loaded, passed)[:2] != (record.points or counts)
        queued = tuple(one.attempt.id for one in history.to_grade if one.attempt.id > seen)
        stands = record.attempt in {one.attempt.id for one in history.attempts}
        if (record.attempt and not stands) or (queued and not record.attempt):
            record = blank
            queued = tuple(one.attempt.id for one in history.to_grade)
        if record is blank and (queued or set_grade(history.decisions)):
            record = replace(blank, status="queued", earned=None)
        elif record.status == "missing" and history.attempts:
            record = replace(record, status=history.attempts[-1].state)
        if record.status in ("missing", "draft") and not is_due(history, zone, now):
            record = replace(record, status="not-due", earned=None)
        if queued:
            record = replace(record, waiting=record.waiting + queued)
        if record.earned and record.max_grade != assignment.max_grade:
            earned = record.earned * assignment.max_grade / record.max_grade
            record = replace(record, earned=earned, max_grade=assignment.max_grade)
        found[student] = history, record
    if stale and not quietly:
        workspace.warn(
            f"{name} has changed since it was graded: its tests, its settings, the roster or the "
            f"attempts. Its grades are shown as recorded. `grader run -a {name}` updates them."
        )
    return found
