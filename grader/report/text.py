"""Words for a result, shared by the table, the sheets and the pages."""

import re
import textwrap
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo
from itertools import groupby
from statistics import fmean, median
from typing import TypeVar

from grader.judge.excerpt import WIDTH, visible
from grader.kinds.source_rules import in_words
from grader.model.attempts import Event, digest
from grader.model.results import GradeChange, NumberedAttempt, StudentGrade
from grader.model.runs import natural
from grader.scoring.grades import additions, is_fraud, rounded, set_grade

Row = TypeVar("Row")

KINDS = {"fraud": "fraud confirmed", "clear": "cleared", "platform": "the platform's details"}
WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")


def figure(grade: float | None, language: str = "en") -> str:
    text = "" if grade is None else f"{rounded(grade):.2f}"
    return text.replace(".", ",") if language == "pt-BR" else text


def short(number: float, language: str = "en") -> str:
    """With no zeros after the point."""
    return re.sub(r"[.,]?0*$", "", figure(number, language))


def moment(time: datetime | None, zone: tzinfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%d %H:%M}" if time else "time unknown"


def file_name(student: str) -> str:
    """Safe everywhere, and distinct even where the file system ignores case."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,50}", student) and not WINDOWS_DEVICES.fullmatch(
        student
    ):
        return student
    return re.sub(r"\W+", "-", student)[:40].strip("-") + "_." + digest(student)[:8]


def passed_in(result: StudentGrade, suite: str) -> str:
    verdicts = [test.verdict for test in result.tests if test.suite == suite]
    return f"{verdicts.count('passed')}/{len(verdicts)}" if verdicts else "-"


def score_in_words(result: StudentGrade) -> str:
    points = f", for {short(result.points)} of {short(result.max_points)} points"
    parts = [f"{visible(name)} {short(got)}/{short(most)}" for name, got, most in result.parts]
    return (
        f"{result.passed} of {result.total} tests passed{points if result.is_weighted else ''}"
        + (f": {', '.join(parts)}" if parts else "")
    )


def main_cause(result: StudentGrade) -> str:
    if result.status == "queued":
        return "not graded yet"
    if result.status in ("excused", "not-due"):
        return result.status.replace("not-due", "not due yet")
    if not result.counted:
        last = result.attempts[-1] if result.attempts else None
        return attempt_state(last) if last else "missing"
    if result.broken_rules:
        return f"rule-broken ({visible(in_words(result.broken_rules[0], 'en').rstrip('.'))})"
    failures = [(test.verdict, test.cause) for test in result.tests if test.verdict != "passed"]
    if not failures:
        return ""
    ours = [failure for failure in failures if failure[0] == "grader-error"]
    (verdict, cause), _ = Counter(ours or failures).most_common(1)[0]
    return f"{verdict} ({visible(cause)})" if cause else verdict


def attempt_state(numbered: NumberedAttempt) -> str:
    attempt = numbered.attempt
    state = "over the limit" if numbered.state == "over-limit" else numbered.state
    details = [visible(attempt.remark)] if attempt.remark else []
    if attempt.left_out:
        details.append(f"left out {listed(attempt.left_out)}")
    if numbered.days_late:
        marked = "" if attempt.time else ", by the platform's mark"
        details.append(f"{numbered.days_late} day(s) late{marked}")
    if numbered.slip_days:
        details.append(f"{numbered.slip_days} slip day(s)")
    return state + (f" ({'; '.join(details)})" if details else "")


def notes(result: StudentGrade) -> str:
    """What else bears on the grade."""
    return "; ".join(words for _, words in notes_by_kind(result))


def notes_by_kind(result: StudentGrade) -> list[tuple[str, str]]:
    """Each note, after the words under which an overview counts its like."""
    found = []
    if is_fraud([one for one in result.decisions if one.copying]):
        found.append(("", "FRAUD confirmed: copying"))
    if result.review:
        found.append(("", "FRAUD confirmed" if result.review == "fraud" else "cleared"))
    elif result.integrity.level in ("flagged", "suspect"):
        level = result.integrity.level
        found.append((f"{level} for hard-coding", level.replace("flagged", "FLAGGED")))
    if set_grade(result.decisions) is not None:
        found.append(("", "grade set"))
    if added := sum(event.add or 0 for event in additions(result.decisions)):
        found.append(("", f"adjusted by {added:+g}"))
    if any(term.kind == "kept" for term in result.terms):
        found.append(("", "kept from before a regrade"))
    if result.provisional and result.waiting:
        numbers = ", ".join(str(one.number) for one in result.waiting)
        found.append(("not graded yet", f"provisional: attempt {numbers} not graded yet"))
    if result.unmarked:
        found.append(("unmarked", f"provisional: {visible(', '.join(result.unmarked))} unmarked"))
    if counted := result.counted:
        if (details := attempt_state(counted)) != "eligible":
            kind = (
                "late"
                if counted.days_late
                else "files renamed or left out"
                if not counted.slip_days
                else ""
            )
            found.append((kind, details.removeprefix("eligible (")[:-1]))
        refused = [one for one in result.attempts[counted.number :] if one.state != "eligible"]
        for state, (first, *rest) in groupby(refused, lambda one: one.state):
            span = f"s {first.number} to {rest[-1].number}" if rest else f" {first.number}"
            words = f"attempt{span} not graded: {attempt_state((first, *rest)[-1])}"
            found.append((f"a later attempt is {state}", words))
    if result.unmatched:
        found.append(("not on the roster", "not on the roster"))
    return found


def decision(entry: Event, zone: tzinfo) -> str:
    changes = [
        f"deadline {moment(entry.deadline, zone)}" if entry.deadline else "",
        f"{entry.extra_submissions} more attempt(s)" if entry.extra_submissions else "",
        f"grade set to {entry.grade:g}" if entry.grade is not None else "",
        f"grade {entry.add:+g}" if entry.add else "",
        "excused" * entry.excuses,
        "set grade or excuse lifted" * entry.lifts,
        f"regrade kept {len(entry.kept)} grade(s)" if entry.kept else "",
    ]
    if len({mark.attempt for mark in entry.marks}) > 1:
        changes.append(f"{len(entry.marks)} marks")
    else:
        changes += [
            f"marked {visible(one.item)} {one.points:g}" if one.points is not None else "comment"
            for one in entry.marks
        ]
    kind = KINDS.get(entry.kind, entry.kind) + (
        f" (copying, with {visible(entry.copying)})" if entry.copying else ""
    )
    reason = f": {visible(entry.reason)}" if entry.reason else ""
    return f"{', '.join(filter(None, changes)) or kind}{reason}"


def whom(entry: Event) -> str:
    return listed(entry.students) if entry.students else visible(entry.student)


def summary(results: Sequence[StudentGrade]) -> str:
    grades = [result.grade for result in results if result.grade is not None]
    parts = [f"{len(results)} student(s)"]
    if grades:
        parts.append(f"mean {figure(fmean(grades))}, median {figure(median(grades))}")
    counts = Counter(result.status for result in results if result.status != "graded")
    counts["passed everything"] = sum(
        result.passed == result.total and not result.broken_rules for result in results
    )
    for level in ("flagged", "suspect"):
        counts[level] = sum(one.integrity.level == level and not one.review for one in results)
    counts["fraud confirmed"] = sum(one.fraud for one in results)
    counts["cleared"] = sum(one.review == "cleared" for one in results)
    counts["provisional"] = sum(one.provisional for one in results)
    counts["unchecked for hard-coding"] = sum(bool(one.integrity.reason) for one in results)
    counts["not on the roster"] = sum(result.unmatched for result in results)
    return "; ".join(parts + [f"{count} {what}" for what, count in counts.items() if count]) + "."


def changes_list(changes: Sequence[GradeChange]) -> str:
    lines = [
        f"  {visible(change.student)}: {figure(change.before) or 'none'} -> "
        f"{figure(change.after) or 'none'} ({visible(change.cause)})"
        for change in changes
    ]
    return "\n".join([f"Grades that moved in {changes[0].assignment}:", *lines])


def changes_by_cause(changes: Sequence[GradeChange]) -> str:
    """As changes_list(), in few lines."""
    groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for one in changes:
        move = f"{figure(one.before) or 'none'} -> {figure(one.after) or 'none'}"
        groups[visible(one.cause)][move].append(visible(one.student))
    lines = [f"{len(changes)} grades moved in {changes[0].assignment}:"]
    for cause, moves in groups.items():
        lines.append(f"  {cause}")
        for move, students in moves.items():
            lines += textwrap.wrap(
                f"    {move}: {', '.join(students)}", WIDTH, subsequent_indent=" " * 6
            )
    return "\n".join(lines)


def put_in_order(rows: list[Row], new: Row, student_of: Callable[[Row], str]) -> None:
    """Among rows in natural order of students, replace the student's own or insert this one."""
    at = bisect_left(rows, natural(student_of(new)), key=lambda row: natural(student_of(row)))
    present = at < len(rows) and student_of(rows[at]) == student_of(new)
    rows[at : at + present] = [new]


def listed(names: Sequence[str]) -> str:
    more = f" (+{len(names) - 5})" if len(names) > 5 else ""
    return visible(", ".join(names[:5])) + more
