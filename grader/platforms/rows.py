"""Find the student whom each row of a grade sheet means."""

from collections import Counter

from grader.model.names import NameIndex, is_anonymous, normalise_name
from grader.platforms.gradesheet import GradeSheet, Person
from grader.term.finding import everyone, in_groups
from grader.term.teams import teams_in
from grader.term.term import Term


def match_rows(term: Term, sheet: GradeSheet) -> dict[int, str]:
    """Return the student of each row that has just one, by the row's index."""
    identities, known = term.identities(), everyone(term)
    by_number, by_email, teams = {}, {}, {name: teams_in(term, name) for name in sheet.columns}
    people = [(key, identities.current(key)) for key in term.ledger.plain_senders()]
    for attempt in term.ledger.attempts_from_platforms():
        assignment, sender = attempt.assignment, attempt.sender
        student = identities.of(sender)
        people.append((sender.name or sender.key, student))
        by_email[sender.email.casefold()] = student
        own = assignment in teams and teams[assignment].owners(sender) == [student]
        if sender.platform == sheet.platform and own:  # a team's number is not a member's
            by_number[sender.number] = student, normalise_name(sender.name)
    senders = NameIndex([*people, *((who, who) for who in in_groups(term))])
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
