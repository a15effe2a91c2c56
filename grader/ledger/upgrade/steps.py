"""Bring a ledger of an earlier format to today's, with every grade as it was.

Formats 1 and 2 kept only grades. The results and teams behind them are worked out here.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from grader.course.suites import load_assignment
from grader.ledger.cache import CACHE, Cache
from grader.ledger.digests import suites_digest, test_digests
from grader.ledger.schema import LEDGER, create_tables
from grader.ledger.seals import Damaged
from grader.ledger.store import Ledger
from grader.ledger.upgrade import format1, format2
from grader.ledger.upgrade.format1 import Grade
from grader.ledger.verdicts import Evaluation
from grader.model.attempts import Attempt, Team
from grader.model.course import Course, LoadedAssignment
from grader.model.errors import UsageError
from grader.model.events import Marking
from grader.model.names import team_key
from grader.model.results import GradeRecord, Result
from grader.scoring.adjustments import fold
from grader.scoring.points import result_of
from grader.term.decisions import decisions_in
from grader.term.standings import standings
from grader.term.teams import record_teams
from grader.term.term import Term


def upgrade(course: Course, db: sqlite3.Connection, version: int) -> None:
    """Call it inside a transaction."""
    if version == 3:  # It lacks only the platform's tables.
        create_tables(db)
        return
    path = course.root / LEDGER
    ledger = Ledger(db, path)
    term = Term(course, ledger, Cache(None), lambda _: None)
    try:
        if version == 1:
            format1.to_format_2(db, course.reports / CACHE)
        grades = format2.copy_records(db, ledger, course)
        loaded = _loaded(course, grades)
        for name, assignment in loaded.items():
            format1.adopt(ledger, assignment, [x for x in grades if x["assignment"] == name])
        unseen = format1.note_last_attempts(term, grades)
        records = _as_records(ledger, grades)
    except (msgspec.MsgspecError, KeyError, TypeError) as error:
        raise Damaged(path, f"a record cannot be read ({error})") from error
    ledger.add_grades(records)
    term.record_matches()
    for name in {*course.assignments, *(record.assignment for record in records)}:
        own = [record for record in records if record.assignment == name]
        _add_results(ledger, name, loaded.get(name), own)
        if name in course.assignments and ledger.has_attempts(name):
            ledger.add_run(name)
            _add_teams(term, name)
            _settle_the_rest(term, name, loaded.get(name), unseen)
    term.cache.close()


def _loaded(course: Course, grades: Sequence[Grade]) -> dict[str, LoadedAssignment]:
    """Only format 1 cannot do without the tests."""
    loaded = {}
    for name in course.assignments.keys() & {grade["assignment"] for grade in grades}:
        try:
            loaded[name] = load_assignment(course.root, course.assignments[name])
        except UsageError as error:
            if any(x["assignment"] == name and "last_attempt" not in x for x in grades):
                raise UsageError(f"{error} The ledger is upgraded once that is mended.") from None
    return loaded


def _as_records(ledger: Ledger, grades: Sequence[Grade]) -> list[GradeRecord]:
    events = {event.id: event for event in ledger.log()}
    only_comments = {x.id for x in events.values() if isinstance(x, Marking) and not x.points}
    records = []
    for grade in grades:
        verdicts = [x for label, (_, x) in grade["tests"].items() if label != "rules/source"]
        decisions = [number for number in grade["decisions"] if number not in only_comments]
        fields = {
            "points": (verdicts.count("passed"), len(verdicts)) if verdicts else None,
            **grade,
            "decisions": decisions,
            "fraud": fold([events[number] for number in decisions]).fraud,
        }
        records.append(msgspec.convert(fields, GradeRecord))
    return records


def _add_results(
    ledger: Ledger, name: str, loaded: LoadedAssignment | None, records: Sequence[GradeRecord]
) -> None:
    """An attempt's result is that of the last grade in which it counted."""
    latest = {record.attempt: record for record in records if record.attempt and record.tests}
    attempts = ledger.attempts_numbered(latest)
    known = ledger.verdicts.of(name, {attempt.program for attempt in attempts})
    today, suites = (test_digests(loaded), suites_digest(loaded)) if loaded else ({}, "")
    results = {}
    for attempt in attempts:
        record, checks = latest[attempt.id], []
        for label, (test, verdict) in record.tests.items():
            evaluation = known[attempt.program].get(test)
            if evaluation is None or evaluation.verdict != verdict:  # a regrade was cut short
                evaluation = Evaluation._make((verdict, 0.0, "", "", "", 0))
            checks.append(evaluation.as_result(label, test))
        if loaded and [(check.label, check.digest) for check in checks] == list(today.items()):
            result = result_of(loaded, suites, checks)
            if (result.points, result.max_points) == record.points:
                results[attempt.id] = result
                continue
        rule_check = checks.pop() if checks[-1].suite == "rules" else None
        points, most = record.points or (0, 1)
        results[attempt.id] = Result("", tuple(checks), points, most, rule_check=rule_check)
    ledger.add_results(results)


def _add_teams(term: Term, name: str) -> None:
    """The roster may have been edited since. Those last graded on one attempt were a team."""
    ledger, identities = term.ledger, term.identities()
    if not term.course.assignments[name].teams:
        return
    attempts, sheet = ledger.attempts(name), decisions_in(term, name)
    by_id, teams = {attempt.id: attempt for attempt in attempts}, defaultdict(list)
    for record in ledger.latest_grades(name, ledger.graded_names(name)):
        if record.last_attempt in by_id:
            teams[record.last_attempt].append(identities.current(record.student))
    for last, members in teams.items():
        sender = by_id[last].sender
        if members == [identities.of(sender)] and members[0] not in identities.roster:
            continue  # a stranger, or a group that nobody is known to be in
        names = {_planned(term, name, member) for member in members}
        team = Team(tuple(members), "sheet" if members[0] in sheet.groups else "roster")
        if identities.of(sender) not in members:
            label = team_key(sender.name or sender.key)
            team = replace(team, name=label, senders=(sender.key,))
        elif len(names) == 1:
            team = replace(team, name=names.pop())
        ledger.add_team(by_id[last].event, name, team)
    record_teams(term, name, attempts)


def _planned(term: Term, name: str, student: str) -> str:
    on_roster = term.course.roster.get(student)
    by_sheet = decisions_in(term, name).groups.get(student)
    return team_key(by_sheet or (on_roster.team_in(name) if on_roster else ""))


def _settle_the_rest(
    term: Term, name: str, loaded: LoadedAssignment | None, unseen: set[int]
) -> None:
    """Attempts that never counted get a result where their verdicts are known."""
    ledger, results, owed = term.ledger, dict[int, Result](), set[int]()
    theirs = standings(term, name, None).values()
    lacking = ledger.never_queued([x.attempt.id for own in theirs for x in own.history.eligible])
    complete = (
        _complete_results(ledger, loaded, ledger.attempts_numbered(lacking)) if loaded else {}
    )
    for standing in theirs:
        record = standing.record
        counted = standing.results.get(record.attempt or 0) if record else None
        for numbered in standing.history.eligible:
            attempt = numbered.attempt
            is_seen = record and attempt.id <= record.last_attempt and attempt.id not in unseen
            if attempt.id not in lacking:
                continue
            if is_seen and attempt.id in complete:
                results[attempt.id] = complete[attempt.id]
            elif is_seen and record and counted and numbered in standing.history.to_grade:
                results[attempt.id] = Result(
                    counted.suites, (), 0, 1, beaten_by=record.attempt or 0
                )
            elif attempt.receipt:
                owed.add(attempt.id)
    ledger.add_results(results)
    ledger.queue(sorted(owed))


def _complete_results(
    ledger: Ledger, loaded: LoadedAssignment, attempts: Sequence[Attempt]
) -> Mapping[int, Result]:
    today, suites, results = test_digests(loaded), suites_digest(loaded), {}
    known = ledger.verdicts.of(loaded.assignment.id, {attempt.program for attempt in attempts})
    for attempt in attempts:
        own = known[attempt.program]
        if own.keys() >= set(today.values()):
            checks = [own[test].as_result(label, test) for label, test in today.items()]
            results[attempt.id] = result_of(loaded, suites, checks)
    return results
