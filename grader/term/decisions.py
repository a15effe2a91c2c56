"""An assignment's decisions, filed under whom they concern today."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.events import (
    Adjustment,
    Clearing,
    Event,
    Fraud,
    Keep,
    PlatformDetails,
    PlatformExtension,
    PlatformNote,
    Regrouping,
    Review,
)
from grader.model.results import Adjustments
from grader.scoring.adjustments import fold
from grader.term.identity import Identities
from grader.term.term import Term

ABOUT_STUDENTS = (Adjustment, Fraud, Clearing, PlatformExtension, Regrouping)


class Decisions(NamedTuple):
    by_student: dict[str, Adjustments]  # each one's own, without their team's
    keeps: dict[int, list[Keep]]  # by attempt
    notes: dict[int, list[PlatformNote]]  # by attempt
    groups: dict[str, str]  # each student's, by the platform's sheet
    groups_event: int  # the latest that gave any


def decisions_in(term: Term, name: str) -> Decisions:
    identities = term.identities()
    version = term.ledger.last_decision(), identities
    return term.ledger.remember(("decisions", name), version, lambda: _filed(term, name))


def concerned(identities: Identities, event: Event) -> list[str]:
    """Return the present ids of those it names. A review follows the program that it looked at."""
    if isinstance(event, Review) and event.sender:
        return [identities.current(event.sender)]
    return list(dict.fromkeys(map(identities.current, event.students)))


def begun(term: Term, only: str | None = None) -> list[str]:
    """Return the assignments in which somebody has an attempt or a grade, in the course's order."""
    return [
        name
        for name in term.course.select(only)
        if term.ledger.has_attempts(name)
        or any(own.gives_a_grade for own in decisions_in(term, name).by_student.values())
    ]


def _filed(term: Term, name: str) -> Decisions:
    identities, groups, groups_event = term.identities(), dict[str, str](), 0
    events, keeps, notes = defaultdict(list), defaultdict(list), defaultdict(list)
    for event in term.ledger.events(*ABOUT_STUDENTS, Keep, PlatformDetails, assignment=name):
        if isinstance(event, Keep):
            for kept in event.kept:
                keeps[kept.attempt].append(replace(event, kept=(kept,)))
        elif isinstance(event, PlatformDetails):
            groups |= {identities.current(student): group for student, group in event.teams}
            groups_event = event.id if event.teams else groups_event
            for note in event.notes:
                notes[note.attempt].append(note)
        else:
            if isinstance(event, Review) and event.copying:
                event = replace(event, copying=identities.current(event.copying))
            for student in concerned(identities, event):
                events[student].append(event)
    by_student = {student: fold(own) for student, own in events.items()}
    return Decisions(by_student, dict(keeps), dict(notes), groups, groups_event)
