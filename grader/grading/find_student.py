"""Find the student whom the instructor, or a row of a grade sheet, means."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from grader.grading.histories import attempts_by
from grader.grading.teams import Teams
from grader.grading.workspace import Workspace
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.names import NameIndex, is_anonymous, normalise_name
from grader.platforms.gradesheet import GradeSheet, Person

LIKENESS = 0.75  # of a typo to the id that was meant


def find_student(workspace: Workspace, typed: str, *, must_exist: bool = True) -> str:
    """The id of the student with this id, e-mail or unique name."""
    identities = workspace.identities()
    for guess in (identities.current, identities.by_email, identities.by_name):
        student = guess(typed)
        if student and (
            student in identities.roster
            or attempts_by(workspace, [student])
            or student in _in_teams(workspace)
        ):
            return student
    close = sorted(identities.platform_names.all(typed))
    close = close or get_close_matches(typed, _everyone(workspace), 3, LIKENESS)
    advice = f" Did you mean {' or '.join(close)}?" if close else ""
    if must_exist:
        raise UsageError(f"There is no student {typed}.{advice}")
    workspace.warn(f"{typed} is new to this course.{advice}")
    return typed


def match_rows(workspace: Workspace, sheet: GradeSheet) -> dict[int, str]:
    """The student of each row that has just one, by the row's index."""
    identities, known = workspace.identities(), _everyone(workspace)
    by_number, by_email, teams = {}, {}, {name: Teams(workspace, name) for name in sheet.columns}
    people = [(key, identities.current(key)) for key in workspace.ledger.plain_senders()]
    for assignment, sender in workspace.ledger.platform_senders():
        student = identities.of(sender)
        people.append((sender.name or sender.key, student))
        by_email[sender.email.casefold()] = student
        own = teams[assignment].owners(sender) == [student] if assignment in teams else False
        if sender.platform == sheet.platform and own:  # a team's number is not a member's
            by_number[sender.number] = student, normalise_name(sender.name)
    senders = NameIndex([*people, *((who, who) for who in _in_teams(workspace))])
    namesakes = Counter(normalise_name(person.name) for person in sheet.people)

    def surely(person: Person) -> str | None:
        student, name = by_number.get(person.number, (None, ""))
        # Moodle's numbers differ between assignments, and this may be another's sheet.
        fits = name == normalise_name(person.name) or is_anonymous(name)
        if student and (sheet.platform == "canvas" or fits):
            return student
        by_id = next((one for one in person.ids if one in known), None)
        emails = [text for text in (person.email, *person.ids) if "@" in text]
        found = (identities.by_email(e) or by_email.get(e.casefold()) for e in emails)
        return by_id or next(filter(None, found), None)

    def by_name_alone(person: Person) -> str | None:
        if namesakes[normalise_name(person.name)] > 1:
            return None
        surname, _, first = person.name.partition(",")
        return (
            identities.by_name(person.name)
            or senders.only(person.name)
            or senders.only(first + surname)
        )

    sure = {person.row: one for person in sheet.people if (one := surely(person))}
    taken = set(sure.values())
    named = {person.row: one for person in sheet.people if (one := by_name_alone(person))}
    matches = {row: student for row, student in named.items() if student not in taken} | sure
    claims = Counter(matches.values())
    return {row: student for row, student in matches.items() if claims[student] == 1}


def find_students(
    workspace: Workspace, typed: Sequence[str], section: str | None, *, must_exist: bool = True
) -> list[str]:
    """Those who are named, and everyone in the section."""
    named = [find_student(workspace, one, must_exist=must_exist) for one in typed]
    return list(
        dict.fromkeys([*named, *(in_section(workspace.course, section) if section else ())])
    )


def in_section(course: Course, section: str) -> list[str]:
    roster = course.roster.values()
    if found := [one.id for one in roster if one.section.casefold() == section.strip().casefold()]:
        return found
    sections = sorted({one.section for one in roster} - {""})
    raise UsageError(
        f"There is no section {section}. "
        + (f"Use: {', '.join(sections)}." if sections else "Give roster.csv a `section` column.")
    )


def _in_teams(workspace: Workspace) -> set[str]:
    current = workspace.identities().current
    return {current(who) for event in workspace.from_platforms() for who, _ in event.teams}


def _everyone(workspace: Workspace) -> set[str]:
    identities = workspace.identities()
    return {*identities.roster, *identities.students(workspace.ledger.plain_senders())}
