"""Find the student whom the instructor, or a row of a grade sheet, means."""

from collections import Counter, defaultdict
from difflib import get_close_matches

from grader.grading.workspace import Workspace
from grader.model.errors import UsageError
from grader.model.names import normalise_name
from grader.platforms.gradesheet import GradeSheet, Person


def match_rows(workspace: Workspace, sheet: GradeSheet) -> dict[int, str]:
    """The student of each row that has just one, by the row's index."""
    identities = workspace.identities()
    known = set(workspace.course.roster)
    by_number, by_name, by_email = {}, defaultdict(set), {}
    for attempt in workspace.ledger.attempts():
        sender, student = attempt.sender, identities.of(attempt.sender)
        known.add(student)
        by_name[normalise_name(sender.name or sender.key)].add(student)
        by_email[sender.email.casefold()] = student
        if sender.platform == sheet.platform and attempt.assignment in sheet.columns:
            by_number[sender.number] = student, normalise_name(sender.name)
    namesakes = Counter(normalise_name(person.name) for person in sheet.people)

    def surely(person: Person) -> str | None:
        student, name = by_number.get(person.number, (None, ""))
        # Moodle's numbers differ between assignments, and this may be another's sheet.
        if student and (sheet.platform == "canvas" or name == normalise_name(person.name)):
            return student
        by_id = next((one for one in person.ids if one in known), None)
        emails = [text for text in (person.email, *person.ids) if "@" in text]
        found = (identities.by_email(e) or by_email.get(e.casefold()) for e in emails)
        return by_id or next(filter(None, found), None)

    def by_name_alone(person: Person) -> str | None:
        if namesakes[normalise_name(person.name)] > 1:
            return None
        surname, _, first = person.name.partition(",")
        same = by_name[normalise_name(person.name)] | by_name[normalise_name(first + surname)]
        return identities.by_name(person.name) or (same.pop() if len(same) == 1 else None)

    sure = {person.row: one for person in sheet.people if (one := surely(person))}
    taken = set(sure.values())
    named = {person.row: one for person in sheet.people if (one := by_name_alone(person))}
    matches = {row: student for row, student in named.items() if student not in taken} | sure
    claims = Counter(matches.values())
    return {row: student for row, student in matches.items() if claims[student] == 1}


def find_student(workspace: Workspace, typed: str, *, must_exist: bool = True) -> str:
    """The id of the student with this id, e-mail or unique name."""
    identities = workspace.identities()
    known = {
        *workspace.course.roster,
        *(identities.of(one.sender) for one in workspace.ledger.attempts()),
    }
    named = [
        student
        for student, name in identities.names.items()
        if normalise_name(name) == normalise_name(typed)
    ]
    guesses = (identities.current(typed), identities.by_email(typed), identities.by_name(typed))
    for guess in guesses:
        if guess and guess in known:
            return guess
    close = named or get_close_matches(typed, sorted(known), 3)
    advice = f" Did you mean {' or '.join(close)}?" if close else ""
    if must_exist:
        raise UsageError(f"There is no student {typed}.{advice}")
    workspace.warn(f"{typed} is new to this course.{advice}")
    return typed
