"""The work of marking an assignment: what there is, whose it is, and what fails alike."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from grader.model.events import Sharing
from grader.model.results import TestResult
from grader.model.runs import UNREADABLE
from grader.scoring.marks import comments_on
from grader.term.marks import comments_given
from grader.term.standings import standings
from grader.term.term import Term
from grader.views.grades import unmarked


class ToMark(NamedTuple):
    """An attempt that counts, for one student or a team."""

    attempt: int  # its id
    students: tuple[str, ...]
    is_marked: bool  # or, where there is no rubric, it has a comment
    marker: str  # whose share it is, if anyone's
    failed: tuple[TestResult, ...]

    @property
    def symptoms(self) -> tuple[tuple[str, ...], ...]:
        """Programs that cannot be read have nothing in common but that, so they have none."""
        if any(test.verdict in UNREADABLE for test in self.failed):
            return ()
        return tuple((test.label, test.verdict, test.cause, test.output) for test in self.failed)


def sharing_in(term: Term, name: str) -> Sharing:
    ledger = term.ledger
    return ledger.remember(
        ("sharing", name),
        ledger.last_decision(),
        lambda: [Sharing(), *ledger.events(Sharing, assignment=name)][-1],
    )


def to_mark(term: Term, name: str) -> list[ToMark]:
    """Return them in order of arrival, which tells nothing of whose they are."""
    assignment, now, current = (
        term.course.assignments[name],
        datetime.now(UTC),
        term.identities().current,
    )
    shares = {current(student): marker for student, marker in sharing_in(term, name).shares}
    found: dict[int, ToMark] = {}
    for student, standing in standings(term, name, None).items():
        grade = standing.grade(assignment, now)
        if not grade.counted or grade.earned is None:
            continue
        attempt = grade.counted.attempt.id
        result = standing.results.get(attempt)
        failed = tuple([x for x in result.tests if x.verdict != "passed"]) if result else ()
        team = found.get(attempt, ToMark(attempt, (), True, "", failed))
        found[attempt] = team._replace(
            students=(*team.students, student),
            is_marked=team.is_marked and not unmarked(assignment, standing, grade),
            marker=team.marker or shares.get(student, ""),
        )
    if not assignment.rubric:
        comments = defaultdict(list)
        for comment in comments_given(term, name, found):
            comments[comment.attempt].append(comment)
        found = {
            x: own._replace(is_marked=bool(comments_on(comments[x], x))) for x, own in found.items()
        }
    return sorted(found.values())


def failing_alike(every: Iterable[ToMark]) -> list[list[ToMark]]:
    """Return those that fail the same tests with the same output, the largest group first."""
    groups = defaultdict(list)
    for one in every:
        if symptoms := one.symptoms:
            groups[symptoms].append(one)
    return sorted((group for group in groups.values() if group[1:]), key=len, reverse=True)
