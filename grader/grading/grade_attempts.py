"""The one path that gives attempts their results, for the commands, the server and the cluster."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from grader.grading.evaluate import Evaluated, evaluate
from grader.grading.keep_higher import keep_higher_grades
from grader.grading.recording import Update, update_grades
from grader.grading.runner import Runner
from grader.ledger.digests import suites_digest
from grader.ledger.store import Ledger
from grader.model.attempts import Attempt, digest
from grader.model.course import LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.results import Result
from grader.term.histories import owners_of
from grader.term.standings import Standing, standings
from grader.term.teams import teams_in
from grader.term.term import Term

Load = Callable[[str], LoadedAssignment]  # an assignment, with its expected outputs verified


def grade_queued(term: Term, runner: Runner, load: Load, update: Update) -> dict[str, set[str]]:
    """Grade those whom `update` lists as queued. Returns who had anything run, by assignment.

    One result can admit a further attempt, which is then graded too.
    """
    graded: dict[str, set[str]] = {}
    while update.queued:
        name = next(iter(update.queued))
        students = teams_in(term, name).with_teammates(update.queued.pop(name))
        if attempts := queued_attempts(standings(term, name, students).values()):
            grade_attempts(term, runner, load, list(attempts.values()), update)
            graded.setdefault(name, set()).update(students)
    return graded


def grade_attempts(
    term: Term, runner: Runner, load: Load, queued: Sequence[Attempt], update: Update
) -> None:
    """Record the results of these attempts at one assignment, together with the grades."""
    ledger, name = term.ledger, queued[0].assignment
    attempts = {attempt.id: attempt for attempt in queued}
    students = owners_of(term, name, queued)
    attempts |= _failed_before(ledger, standings(term, name, students).values())
    try:
        loaded = load(name)
        evaluated = evaluate(ledger, runner, loaded, _programs(attempts))
    except SandboxError:
        _give_back(term, name, students, attempts)
        raise
    with ledger.writing():
        _record_results(ledger, loaded, attempts, evaluated, update)
        students = owners_of(term, name, ledger.attempts_numbered(attempts))  # as they are by now
        theirs = standings(term, name, students).values()
        if any(_bears_on_the_grade(standing, attempts) for standing in theirs):
            update_grades(term, name, students, update, suites_digest(loaded))


def regrade(
    term: Term, runner: Runner, loaded: LoadedAssignment, update: Update, *, keep_higher: bool
) -> None:
    """Bring the whole class to today's tests and settings. Only what changed is run."""
    ledger, name, suites = term.ledger, loaded.assignment.id, suites_digest(loaded)
    theirs = standings(term, name, None).values()
    attempts = queued_attempts(theirs) | _failed_before(ledger, theirs)
    for standing in theirs:
        for numbered in standing.history.to_grade:
            result = standing.results.get(numbered.attempt.id)
            if not result or result.suites != suites or not runner.options.cache:
                attempts[numbered.attempt.id] = numbered.attempt
    evaluated = evaluate(ledger, runner, loaded, _programs(attempts))
    with ledger.writing():
        before = standings(term, name, None)
        _record_results(ledger, loaded, attempts, evaluated, update)
        if keep_higher:
            keep_higher_grades(term, name, before)
        if ledger.has_attempts(name):
            ledger.add_run(name)
        update_grades(term, name, None, update, suites)


def queued_attempts(theirs: Iterable[Standing]) -> dict[int, Attempt]:
    """Return them by id, each student's oldest first."""
    return {
        numbered.attempt.id: numbered.attempt
        for standing in theirs
        for numbered in standing.history.attempts
        if numbered.attempt.id in standing.queued
    }


def _failed_before(ledger: Ledger, theirs: Iterable[Standing]) -> dict[int, Attempt]:
    """These met a grader-error, and could count or still hold a place under the limit."""
    held = {attempt for attempt, (state, _) in ledger.charges().items() if state == "held"}
    found: dict[int, Attempt] = {}
    for standing in theirs:
        history, results = standing.history, standing.results
        failed = [
            x for x in history.to_grade if (its := results.get(x.attempt.id)) and its.met_error
        ]
        failed += [numbered for numbered in history.attempts if numbered.attempt.id in held]
        found |= {numbered.attempt.id: numbered.attempt for numbered in failed}
    return found


def _programs(attempts: Mapping[int, Attempt]) -> list[str]:
    return list(dict.fromkeys(attempt.program for attempt in attempts.values()))


def _bears_on_the_grade(standing: Standing, attempts: Collection[int]) -> bool:
    seen = standing.record.last_attempt if standing.record else 0
    to_grade = {numbered.attempt.id for numbered in standing.history.to_grade}
    return not standing.record or any(x in to_grade or x > seen for x in attempts)


def _record_results(
    ledger: Ledger,
    loaded: LoadedAssignment,
    attempts: Mapping[int, Attempt],
    evaluated: Evaluated,
    update: Update,
) -> None:
    before, queued = ledger.results(attempts), ledger.queued(attempts)
    update.first_results |= attempts.keys() - before.keys()
    results = {number: evaluated.results[attempt.program] for number, attempt in attempts.items()}
    ledger.add_results(
        {x: its for x, its in results.items() if x in queued or its != before.get(x)}
    )
    this_checker, charges = f"checker {digest(loaded.rules.checker)[:8]} failed", ledger.charges()
    for number, attempt in attempts.items():
        sandbox_failed = attempt.program in evaluated.sandbox_failed
        is_first = number not in before and number not in charges
        charge = _charge(
            results[number], charges.get(number), is_first, sandbox_failed, this_checker
        )
        if charge:
            ledger.add_charge(number, *charge)


def _charge(
    result: Result,
    earlier: tuple[str, str] | None,
    is_first: bool,
    sandbox_failed: bool,
    this_checker: str,
) -> tuple[str, str] | None:
    """An attempt that we fail to grade is not spent.

    A student can provoke a checker's failure, and so would have free tries at the closed tests.
    Such an attempt keeps its place under the limit until the checker is mended.
    """
    if result.met_error and is_first:
        return ("excused", "the sandbox failed") if sandbox_failed else ("held", this_checker)
    if result.met_error or not earlier or earlier[0] != "held":
        return None
    if earlier[1] == this_checker:
        return "spent", "it ran well"
    return "excused", "the checker was mended"


def _give_back(term: Term, name: str, students: Collection[str], attempts: Collection[int]) -> None:
    """They stay in the queue, and no longer take a place under the limit."""
    ledger = term.ledger
    with ledger.writing():
        for attempt in sorted({*attempts} - ledger.results(attempts).keys() - ledger.given_back()):
            ledger.add_charge(attempt, "excused", "the sandbox failed")
        for standing in standings(term, name, students).values():
            ledger.queue(ledger.never_queued([x.attempt.id for x in standing.history.to_grade]))
