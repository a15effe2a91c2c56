"""A regrade that lowers nobody. What it keeps is one event, which can be undone."""

from datetime import UTC, datetime

from grader.grading.histories import last_attempt_seen
from grader.grading.regrade import Evaluated, standings_of
from grader.grading.workspace import Workspace
from grader.model.attempts import Event, KeptGrade
from grader.scoring.grades import EPSILON, grade_sum, score, share_to_keep, work_of


def keep_higher_grades(workspace: Workspace, evaluated: Evaluated) -> None:
    """Call it before the new grades are recorded. A newer attempt is no regrade."""
    loaded, students, verdicts = evaluated
    assignment, kept = loaded.assignment, {}
    with workspace.ledger.writing():
        for history, records in standings_of(workspace, loaded, students).values():
            before = records[-1] if records else None
            seen = last_attempt_seen(before, history)
            newer = any(one.attempt.id > seen for one in history.to_grade)
            if (
                not before
                or not before.earned
                or not seen
                or (newer and assignment.counts == "last")
            ):
                continue
            if any(one.attempt.program not in verdicts for one in history.to_grade):
                continue  # it came meanwhile
            _, counted, earned, _ = score(loaded, history, verdicts)
            was = before.earned * assignment.max_grade / before.max_grade
            if earned is not None and earned < was - EPSILON:
                work = (
                    work_of(loaded, counted, verdicts[counted.attempt.program]) if counted else None
                )
                _, terms = grade_sum(assignment, history, work)
                share = share_to_keep(assignment, terms, work, was)
                kept[history.last_id] = KeptGrade(history.last_id, share)
        if kept:
            event = Event("keep", datetime.now(UTC), assignment.id, kept=tuple(kept.values()))
            number = workspace.record(event).id
            workspace.warn(
                f"{assignment.id}: {len(kept)} grade(s) would have gone down, and are kept. "
                f"`grader undo {number}` lets them fall."
            )
