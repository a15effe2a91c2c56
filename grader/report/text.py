"""Words for a result, shared by the table, the sheets and the pages."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean, median

from grader.judge.excerpt import WIDTH, listed, visible
from grader.kinds.source_rules import in_words
from grader.locales import counted
from grader.model.attempts import digest
from grader.model.events import Fraud
from grader.model.results import GradeChange, NumberedAttempt, StudentGrade
from grader.views.figures import figure, short

WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")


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


def attempt_state(numbered: NumberedAttempt, admitted: str = "eligible") -> str:
    """`admitted` is the word for an attempt that the rules admit."""
    state = {"over-limit": "over the limit", "eligible": admitted}.get(
        numbered.state, numbered.state
    )
    state += ", and over the limit" * numbered.also_over_limit
    details = attempt_details(numbered)
    return f"{state} ({details})" if details else state


def attempt_details(numbered: NumberedAttempt) -> str:
    attempt = numbered.attempt
    details = [visible(attempt.remark)] if attempt.remark else []
    if attempt.left_out:
        details.append(f"left out {listed(attempt.left_out)}")
    if numbered.days_late:
        marked = "" if attempt.time else ", by the platform's mark"
        details.append(f"{counted(numbered.days_late, 'day')} late{marked}")
    if numbered.slip_days:
        details.append(f"{counted(numbered.slip_days, 'slip day')}")
    return "; ".join(details)


def notes(result: StudentGrade) -> str:
    """What else bears on the grade."""
    return "; ".join(words for _, words in notes_by_kind(result))


def notes_by_kind(result: StudentGrade) -> list[tuple[str, str]]:
    """Each note, after the words under which an overview counts its like."""
    found = []
    if any(isinstance(review, Fraud) and review.copying for review in result.adjustments.reviews):
        found.append(("", "FRAUD confirmed: copying"))
    if result.review:
        found.append(("", "FRAUD confirmed" if result.review == "fraud" else "cleared"))
    elif result.integrity.level in ("flagged", "suspect"):
        level = result.integrity.level
        found.append((f"{level} for hard-coding", level.replace("flagged", "FLAGGED")))
    for rule in result.doubted_rules:
        doubt = visible(in_words(rule, "en").rstrip("."))
        found.append(("with a rule in doubt", f"in doubt, at no cost: {doubt}"))
    if result.adjustments.set_grade:
        found.append(("", "grade set"))
    if added := sum(event.add or 0 for event in result.adjustments.additions):
        found.append(("", f"adjusted by {added:+g}"))
    if any(term.kind == "kept" for term in result.terms):
        found.append(("", "kept from before a regrade"))
    if result.provisional and result.waiting:
        numbers = ", ".join(str(one.number) for one in result.waiting)
        found.append(("not graded yet", f"provisional: attempt {numbers} not graded yet"))
    if result.unmarked:
        found.append(("unmarked", f"provisional: {visible(', '.join(result.unmarked))} unmarked"))
    if counted := result.counted:
        if details := attempt_details(counted):
            kind = "" if counted.slip_days else "files renamed or left out"
            found.append(("late" if counted.days_late else kind, details))
        refused = [one for one in result.attempts[counted.number :] if one.state != "eligible"]
        for state, (first, *rest) in groupby(refused, lambda one: one.state):
            span = f"s {first.number} to {rest[-1].number}" if rest else f" {first.number}"
            words = f"attempt{span} not graded: {attempt_state((first, *rest)[-1])}"
            found.append((f"a later attempt is {state}", words))
    if result.unmatched:
        found.append(("not on the roster", "not on the roster"))
    return found


def summary(results: Sequence[StudentGrade]) -> str:
    grades = [result.grade for result in results if result.grade is not None]
    parts = [f"{counted(len(results), 'student')}"]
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
