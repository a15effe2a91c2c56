"""Words for a result, shared by the table, the sheets and the pages."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, tzinfo

from grader.judge.excerpt import visible
from grader.model.attempts import Event, digest
from grader.model.results import NumberedAttempt, StudentGrade
from grader.scoring.grades import rounded, set_grade

WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")


def figure(grade: float | None, language: str = "en") -> str:
    text = "" if grade is None else f"{rounded(grade):.2f}"
    return text.replace(".", ",") if language == "pt-BR" else text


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


def main_cause(result: StudentGrade) -> str:
    if not result.counted:
        last = result.attempts[-1] if result.attempts else None
        return attempt_state(last) if last else "missing"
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
    if numbered.days_late:
        marked = "" if attempt.time else ", by the platform's mark"
        details.append(f"{numbered.days_late} day(s) late{marked}")
    return state + (f" ({'; '.join(details)})" if details else "")


def notes(result: StudentGrade) -> str:
    """What else bears on the grade."""
    found = []
    if result.review:
        found.append("FRAUD confirmed" if result.fraud else "cleared")
    elif result.integrity.level in ("flagged", "suspect"):
        found.append(result.integrity.level.replace("flagged", "FLAGGED"))
    if set_grade(result.decisions) is not None:
        found.append("grade set")
    if counted := result.counted:
        if counted.days_late or counted.attempt.remark:
            found.append(attempt_state(counted).removeprefix("eligible (")[:-1])
        refused = [one for one in result.attempts[counted.number :] if one.state != "eligible"]
        if refused:
            span = f"s {refused[0].number} to" if len(refused) > 1 else ""
            found.append(
                f"attempt{span} {refused[-1].number} not graded: {attempt_state(refused[-1])}"
            )
    if result.unmatched:
        found.append("not on the roster")
    return "; ".join(found)


def decision(entry: Event, zone: tzinfo) -> str:
    changes = [
        f"deadline {moment(entry.deadline, zone)}" if entry.deadline else "",
        f"{entry.extra_submissions} more attempt(s)" if entry.extra_submissions else "",
        f"grade set to {entry.grade:g}" if entry.grade is not None else "",
    ]
    kind = {"fraud": "fraud confirmed", "clear": "cleared"}.get(entry.kind, entry.kind)
    reason = f": {visible(entry.reason)}" if entry.reason else ""
    return f"{', '.join(filter(None, changes)) or kind}{reason}"


def summary(results: Sequence[StudentGrade]) -> str:
    grades = sorted(result.grade for result in results if result.grade is not None)
    parts = [f"{len(results)} student(s)"]
    if grades:
        median = (grades[len(grades) // 2] + grades[(len(grades) - 1) // 2]) / 2
        parts.append(f"mean {figure(sum(grades) / len(grades))}, median {figure(median)}")
    counts = Counter(result.status for result in results if result.status != "graded")
    counts["passed everything"] = sum(result.passed == result.total for result in results)
    for level in ("flagged", "suspect"):
        counts[level] = sum(one.integrity.level == level and not one.review for one in results)
    counts["unchecked for hard-coding"] = sum(bool(one.integrity.reason) for one in results)
    counts["not on the roster"] = sum(result.unmatched for result in results)
    return "; ".join(parts + [f"{count} {what}" for what, count in counts.items() if count]) + "."
