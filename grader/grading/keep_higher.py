"""A regrade that lowers nobody. What it keeps is one event, which can be undone."""

from datetime import UTC, datetime

from grader.grading.histories import last_attempt_seen
from grader.grading.regrade import Evaluated, standings_of
from grader.grading.workspace import Workspace
from grader.ledger.digests import test_digests
from grader.model.attempts import Event
from grader.model.results import GradeRecord, NumberedAttempt
from grader.scoring.grades import EPSILON, Work, grade_sum, score, to_keep, work_of


def keep_higher_grades(workspace: Workspace, evaluated: Evaluated) -> None:
    """Call it before the new grades are recorded. A newer attempt is no regrade."""
    loaded, students, verdicts = evaluated
    assignment, kept, ledger = loaded.assignment, {}, workspace.ledger
    with ledger.writing():
        standings = standings_of(workspace, loaded, students)
        outdated = [
            _tests(one.record) for one in standings.values() if one.record and one.record.tests
        ]
        outdated = [one for one in outdated if one != test_digests(loaded)]
        for student, (history, records) in standings.items():
            before = records[-1] if records else None
            counted = [
                one for one in history.attempts if before and one.attempt.id == before.attempt
            ]
            if not before or not counted or before.earned is None:
                continue
            newer = any(
                one.attempt.id > last_attempt_seen(before, history) for one in history.to_grade
            )
            if (newer and assignment.counts == "last") or any(
                one.attempt.program not in verdicts for one in history.to_grade
            ):
                continue
            was, grade = (
                _work(counted[0], before),
                before.earned * assignment.max_grade / before.max_grade,
            )
            # A mark or a decision may have regraded this student ahead of the class.
            if outdated and _tests(before) not in outdated:
                past = ledger.grades_of(assignment.id, [before.student])
                if past := [
                    x for x in past if x.attempt == before.attempt and _tests(x) in outdated
                ]:
                    was = _work(counted[0], past[-1])
                    grade = grade_sum(assignment, history, was)[0]
            _, best, earned, _ = score(loaded, history, verdicts)
            if earned is not None and earned < grade - EPSILON:
                now = work_of(loaded, best, verdicts[best.attempt.program]) if best else None
                kept[student] = to_keep(assignment, history, was, now, student, grade)
        if kept:
            event = Event(
                "keep", datetime.now(UTC), assignment.id, kept=tuple(dict.fromkeys(kept.values()))
            )
            number = workspace.record(event).id
            workspace.warn(
                f"{assignment.id}: {len(kept)} grade(s) would have gone down, and are kept. "
                f"`grader undo {number}` lets them fall."
            )


def _tests(record: GradeRecord) -> dict[str, str]:
    return {label: test for label, (test, _) in record.tests.items()}


def _work(attempt: NumberedAttempt, record: GradeRecord) -> Work:
    verdicts = {label: verdict for label, (_, verdict) in record.tests.items()}
    broke_a_rule = verdicts.pop("rules/source", "") == "wrong-output"
    points, most = record.points or (list(verdicts.values()).count("passed"), len(verdicts))
    return Work(attempt, points, most or 1, broke_a_rule)
