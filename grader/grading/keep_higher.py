"""A regrade that lowers nobody. What it keeps is one event, which can be undone."""

from collections.abc import Mapping

from grader.locales import counted
from grader.model.events import Keep
from grader.scoring.grades import EPSILON, Work, score, to_keep
from grader.term.standings import Standing, standings
from grader.term.term import Term


def keep_higher_grades(term: Term, name: str, before: Mapping[str, Standing]) -> None:
    """Call it between recording the results and the grades. A newer attempt is no regrade."""
    assignment, kept = term.course.assignments[name], {}
    for student, standing in standings(term, name, None).items():
        history, record, numbered = standing.history, standing.record, standing.counted
        result = before[student].results.get(numbered.attempt.id) if numbered else None
        if not record or not numbered or not result or record.earned is None:
            continue
        _, work, earned, _ = score(assignment, history, standing.results)
        is_newer = work is not None and work.attempt.attempt.id > record.last_attempt
        if is_newer and assignment.counts == "last":
            continue
        grade = record.earned * assignment.max_grade / record.max_grade
        if earned is not None and earned < grade - EPSILON:
            was = Work(numbered, result)
            kept[student] = to_keep(assignment, history, was, work, student, grade)
    if kept:
        event = term.record(Keep(assignment=name, kept=tuple(dict.fromkeys(kept.values()))))
        term.warn(
            f"{name}: kept {counted(len(kept), 'grade')} that would have gone down. "
            f"`grader undo {event.id}` lets them fall."
        )
