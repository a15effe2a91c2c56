"""Find the student whom the instructor means."""

from collections.abc import Sequence
from difflib import get_close_matches

from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import PlatformDetails
from grader.term.histories import attempts_by
from grader.term.teams import teams_in
from grader.term.term import Term

LIKENESS = 0.75  # of a typo to the id that was meant


def find_student(term: Term, typed: str, *, must_exist: bool = True) -> str:
    """Return the id of the student with this id, e-mail or unique name."""
    identities = term.identities()
    for guess in (identities.current, identities.by_email, identities.by_name):
        student = guess(typed)
        if student and (
            student in identities.roster
            or attempts_by(term, student)
            or any(student in teams_in(term, name) for name in term.course.assignments)
        ):
            return student
    close = sorted(identities.platform_names.all(typed))
    close = close or get_close_matches(typed, everyone(term), 3, LIKENESS)
    advice = f" Did you mean {' or '.join(close)}?" if close else ""
    if must_exist:
        raise UsageError(f"There is no student {typed}.{advice}")
    term.warn(f"{typed} is new to this course.{advice}")
    return typed


def find_students(
    term: Term, typed: Sequence[str], section: str | None = None, *, must_exist: bool = True
) -> list[str]:
    """Return those who are named, and everyone in the section."""
    students = [find_student(term, each, must_exist=must_exist) for each in typed]
    if section:
        students += in_section(term.course, section)
    return list(dict.fromkeys(students))


def in_section(course: Course, section: str) -> list[str]:
    roster, wanted = course.roster.values(), section.strip().casefold()
    if found := [student.id for student in roster if student.section.casefold() == wanted]:
        return found
    sections = sorted({student.section for student in roster} - {""})
    raise UsageError(
        f"There is no section {section}. "
        + (f"Use: {', '.join(sections)}." if sections else "Give the roster a `section` column.")
    )


def everyone(term: Term) -> set[str]:
    identities = term.identities()
    return {*identities.roster, *identities.students(term.ledger.plain_senders())}


def in_groups(term: Term) -> set[str]:
    """Return those whom a platform's sheet put in a group."""
    current = term.identities().current
    return {current(who) for event in term.ledger.events(PlatformDetails) for who, _ in event.teams}
