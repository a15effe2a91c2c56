"""What the marking screen shows of one attempt."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from flask import request, session

from grader.grading.decide import attempts_in
from grader.model.attempts import Attempt
from grader.model.blocks import Block, Text
from grader.model.events import DeductionChange, Event, Marking, Undo
from grader.model.marks import Deduction, Mark
from grader.model.results import StudentReport
from grader.report.detail import rule_lines, test_rows
from grader.report.events import in_words
from grader.report.listing import listings
from grader.server.access import may_see, may_undo
from grader.server.context import course, loaded_named, page, parts, term, user
from grader.term.histories import owners_of
from grader.term.marks import deductions_in
from grader.views.dossier import named, student_report
from grader.views.figures import moment
from grader.views.grades import recorded_grades
from grader.views.marking import ToMark, sharing_in, to_mark

MAX_CHANGES = 10  # of deductions, that are listed to be undone
WHOLE_WORD = r"(?<![^\W_]){}(?![^\W_])"  # An underscore parts words too.


class Item(NamedTuple):
    name: str
    worth: float
    given: Mark | None
    deductions: list[tuple[Deduction, Mark | None]]  # each as this attempt has it, if it does


class Act(NamedTuple):
    """Something that was done, and the event whose undoing would reverse it."""

    time: str
    by: str
    words: str
    is_undone: bool
    reversed_by_undoing: int  # 0 if the user may not
    is_own: bool


def hides_names(name: str) -> bool:
    return sharing_in(term(), name).hides_names or bool(session.get("hides_names"))


def label_of(name: str, attempt: int, students: Collection[str]) -> str:
    return f"#{attempt}" if hides_names(name) else ", ".join(named(term(), x) for x in students)


def visible_work(name: str) -> list[ToMark]:
    every = to_mark(term(), name)
    return [x for x in every if any(map(may_see, x.students))] if user().sections else every


def claim(name: str, attempts: Sequence[int]) -> tuple[int | None, dict[int, str]]:
    return parts().claims.take(term().cache, name, user().id, session["number"], attempts)


def screen_page(name: str, attempt: Attempt, said: str = "", problem: str = "") -> str:
    students, loaded = sorted(owners_of(term(), name, [attempt])), loaded_named(name)
    results = recorded_grades(term(), loaded, students, quietly=True).results
    result = next(one for one in results if may_see(one.student))
    numbered = next(x for x in result.attempts if x.attempt.id == attempt.id)
    report, work = student_report(term(), loaded, result, numbered), visible_work(name)
    marks = dict(result.marks_by_attempt).get(numbered.number, ())
    own = next((one for one in work if one.attempt == attempt.id), None)
    share = [one for one in work if one.marker == user().id] or work
    hidden = _their_names(students) if hides_names(name) else None
    broken = {(rule.file, rule.line) for rule in report.broken_rules}
    return page(
        "marking_screen.html",
        assignment=loaded.assignment,
        attempt=numbered,
        result=result,
        label=label_of(name, attempt.id, students),
        hidden=hidden,
        may_show_names=not sharing_in(term(), name).hides_names,
        sources=listings(report.files, loaded.assignment.main, broken, hidden=hidden),
        tests=[(x, y, _blotted(blocks, hidden)) for x, y, blocks in test_rows(report)],
        rules=rule_lines(report),
        items=_items(report, marks),
        comments=[mark for mark in marks if mark.comment],
        seen=max((given.id for given in term().ledger.points([attempt.id])), default=0),
        acts=_acts_on(report, attempt.id),
        changes=deduction_changes(name),
        exchanges=[x for one in results if may_see(one.student) for x in one.exchanges],
        alike=[x.attempt for x in work if x.symptoms == own.symptoms]
        if own and own.symptoms
        else [],
        marker=own.marker if own else "",
        open_at=claim(name, [attempt.id])[1].get(attempt.id),
        done=sum(one.is_marked for one in share),
        total=len(share),
        said=said,
        has_just_changed=request.form.get("do") in ("change", "remove") and not problem,
        problem=problem,
    )


def deduction_changes(name: str) -> list[Act]:
    ledger = term().ledger
    undone = (ledger.event(number) for number in ledger.undone())
    events = [*ledger.events(DeductionChange, assignment=name), *undone]
    own = [
        x for x in events if isinstance(x, DeductionChange) and x.assignment == name and x.changes
    ]
    return [_act(event) for event in sorted(own, key=lambda x: -x.id)[:MAX_CHANGES]]


def _items(report: StudentReport, marks: Sequence[Mark]) -> list[Item]:
    assignment, deducted = report.task.assignment, {mark.deduction: mark for mark in marks}
    given = {mark.item: mark for mark in marks if mark.points is not None}
    every = sorted(deductions_in(term(), assignment.id).values(), key=lambda one: one.key)
    return [
        Item(
            item,
            worth,
            given.get(item),
            [(x, deducted.get(x.number)) for x in every if x.item == item],
        )
        for item, worth in assignment.rubric
    ]


def _acts_on(report: StudentReport, attempt: int) -> list[Act]:
    """Return the latest first."""
    ledger = term().ledger
    numbers = {given.event for given in ledger.points([attempt])}
    numbers |= {comment.event for comment in ledger.comments([attempt])}
    events = [*map(ledger.event, numbers), *(event for event, _ in report.undone)]
    own = [x for x in events if isinstance(x, Marking) and attempt in attempts_in(x)]
    return [_act(event) for event in sorted(own, key=lambda event: -event.id)]


def _act(event: Event) -> Act:
    ledger, zone = term().ledger, course().timezone
    latest = ledger.event(ledger.undone().get(event.id, event.id)) or event
    reverse = latest.id if may_undo(latest) else 0
    words, is_undone = in_words(event, zone), isinstance(latest, Undo)
    return Act(moment(event.at, zone), event.by, words, is_undone, reverse, event.by == user().id)


def _blotted(blocks: Sequence[Block], hidden: re.Pattern[str] | None) -> list[Block]:
    """A program may print its author's name. Each letter keeps its place."""

    def blotted(text: Text) -> Text:
        lines = [
            hidden.sub(lambda x: "\u2588" * len(x[0]), line) if hidden else line
            for line in text.lines
        ]
        return text._replace(lines=lines)

    return [block._replace(texts=tuple(map(blotted, block.texts))) for block in blocks]


def _their_names(students: Collection[str]) -> re.Pattern[str]:
    """Students sign their programs, with or without accents, and with letters around their id."""
    names = [word for x in students for word in term().identities().name_of(x).split() if word[2:]]
    people = [course().roster[student] for student in students if student in course().roster]
    names += [x for person in people for x in (person.email, *person.aliases) if x]
    names += [
        unicodedata.normalize("NFKD", x).encode("ascii", "ignore").decode() or x for x in names
    ]
    words = [WHOLE_WORD.format(re.escape(word)) for word in sorted(names, key=len, reverse=True)]
    ids = [
        re.escape(x) if x.isdigit() and x[3:] else WHOLE_WORD.format(re.escape(x)) for x in students
    ]
    return re.compile("|".join([*words, *ids]), re.IGNORECASE)
