"""An assignment's grades as they were recorded. For staff only."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from grader.kinds.source_rules import broken_rules, doubted_rules
from grader.ledger.digests import settings_digest, suites_digest
from grader.model.course import Assignment, LoadedAssignment
from grader.model.findings import Integrity
from grader.model.marks import Comment, Mark
from grader.model.results import AssignmentGrades, Result, StudentGrade, TestResult
from grader.model.runs import BrokenRule
from grader.scoring.grades import Work, grade_sum, rounded
from grader.scoring.marks import marks_on, points_on
from grader.scoring.points import tally
from grader.term.exchanges import exchanges_in
from grader.term.histories import Students
from grader.term.marks import comments_given
from grader.term.standings import Grade, Standing, standings
from grader.term.term import Term

UNCHECKED = Integrity()


def recorded_grades(
    term: Term, loaded: LoadedAssignment, students: Students = None, *, quietly: bool = False
) -> AssignmentGrades:
    """Warn if they are out of date, unless `quietly`."""
    name, now = loaded.assignment.id, datetime.now(UTC)
    assignment, identities = term.course.assignments[name], term.identities()
    theirs = standings(term, name, students)
    if not quietly and _are_out_of_date(assignment, loaded, theirs.values()):
        term.warn(
            f"{name} has changed since it was graded: its tests, its settings, the roster or the "
            f"attempts. Its grades are shown as recorded. `grader run -a {name}` updates them."
        )
    grades = {student: standing.grade(assignment, now) for student, standing in theirs.items()}
    counted = [grade.counted.attempt for grade in grades.values() if grade.counted]
    findings, comments = (
        term.ledger.verdicts.findings_of(name, counted),
        _comments(term, name, theirs),
    )
    exchanges = exchanges_in(term, name)
    nothing, results = Result("", (), *tally(loaded, ())), []
    for student, standing in theirs.items():
        history, grade = standing.history, grades[student]
        attempt = grade.counted.attempt if grade.counted else None
        result = standing.results.get(attempt.id, nothing) if attempt else nothing
        work = Work(grade.counted, result) if grade.counted and result.tests else None
        earned, addends = grade_sum(assignment, history, work)
        adds_up = grade.earned is not None and rounded(earned) == rounded(grade.earned)
        tests, broken = tests_and_rules(result)
        waiting = [standing.results.get(numbered.attempt.id) for numbered in grade.waiting]
        person = term.course.roster.get(student)
        results.append(
            StudentGrade(
                *(name, student, grade.status, history.attempts, history.left, grade.counted),
                tests=tests,
                total=len(tests or loaded.tests),
                points=result.points,
                max_points=result.max_points,
                parts=result.parts,
                broken_rules=broken,
                doubted_rules=doubted_rules(result.rule_check.cause) if result.rule_check else (),
                earned=grade.earned,
                adjustments=history.adjustments,
                integrity=findings.get(attempt.id, UNCHECKED) if attempt else UNCHECKED,
                name=identities.name_of(student),
                section=person.section if person else "",
                unmatched=identities.is_unmatched(student),
                waiting=grade.waiting,
                met_error=any(its and its.met_error for its in waiting),
                terms=addends if adds_up else (),
                marks_by_attempt=tuple(_marks(assignment, standing, comments).items()),
                markings=history.points,
                unmarked=unmarked(assignment, standing, grade),
                due=history.due,
                slip_days_left=history.slip_days_left if assignment.slip_days else None,
                team=history.team,
                exchanges=exchanges.get(student, ()),
            )
        )
    used = {test.sandbox for result in results for test in result.tests} - {""}
    return AssignmentGrades(
        loaded, "none" if "none" in used else max(used, default=""), results, []
    )


def unmarked(assignment: Assignment, standing: Standing, grade: Grade) -> tuple[str, ...]:
    """Return the items of the rubric that the grade still waits for."""
    if not assignment.rubric or not grade.counted or grade.earned is None:
        return ()
    if standing.history.adjustments.set_grade:
        return ()
    marked = points_on(assignment, standing.history.points, grade.counted.attempt.id)
    return tuple(item for item, _ in assignment.rubric if item not in marked)


def tests_and_rules(result: Result) -> tuple[tuple[TestResult, ...], tuple[BrokenRule, ...]]:
    rules = result.rule_check
    if rules is None:
        return result.tests, ()
    if rules.verdict == "grader-error":  # then there is no grade, and no verdict may be shown
        failure = {"verdict": rules.verdict, "cause": rules.cause, "key": rules.key}
        return tuple(replace(test, **failure) for test in result.tests), ()
    return result.tests, broken_rules(rules.cause)


def _comments(term: Term, name: str, theirs: Mapping[str, Standing]) -> dict[int, list[Comment]]:
    attempts = [x.attempt.id for standing in theirs.values() for x in standing.history.attempts]
    by_attempt = defaultdict(list)
    for comment in comments_given(term, name, attempts):
        by_attempt[comment.attempt].append(comment)
    return dict(by_attempt)


def _marks(
    assignment: Assignment, standing: Standing, comments: Mapping[int, Sequence[Comment]]
) -> dict[int, tuple[Mark, ...]]:
    history, found = standing.history, {}
    for numbered in history.attempts:
        attempt = numbered.attempt.id
        if (history.points or attempt in comments) and (
            marks := marks_on(assignment, history.points, comments.get(attempt, ()), attempt)
        ):
            found[numbered.number] = marks
    return found


def _are_out_of_date(
    assignment: Assignment, loaded: LoadedAssignment, theirs: Collection[Standing]
) -> bool:
    settings, suites = settings_digest(assignment), suites_digest(loaded)

    def is_out_of_date(standing: Standing) -> bool:
        history, record = standing.history, standing.record
        seen = record.last_attempt if record else 0
        unseen = [x.attempt.id for x in history.to_grade if x.attempt.id > seen]
        if standing.records[1:] or not standing.queued.issuperset(unseen):
            return True
        if record is None:
            return False
        if record.settings != settings or record.decisions != history.decision_ids:
            return True
        result = standing.results.get(record.attempt or 0)
        return bool(record.attempt) and not (
            standing.counted and result and result.suites == suites
        )

    return any(map(is_out_of_date, theirs))
