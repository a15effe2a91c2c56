"""Look for hard-coding in the attempts that count, skipping what the cache already knows.

A level depends on the student's own attempts and on the assignment, and never on a classmate's.
"""

from collections.abc import Mapping, Sequence

from grader.grading.evaluate import evaluate
from grader.grading.runner import Runner
from grader.hardcoding.outcome import OUR_FAULT, Examined
from grader.ledger.digests import suites_digest, test_digests
from grader.ledger.store import Ledger
from grader.ledger.verdicts import of_attempt
from grader.model.attempts import digest
from grader.model.course import LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.findings import Integrity
from grader.model.results import NumberedAttempt, TestResult
from grader.term.histories import Students
from grader.term.standings import standings
from grader.term.term import Term
from grader.views.first_appearance import attempts_around, began_to_pass

MAX_CLASSMATES = 4  # whose right programs are asked about a changed input

Counted = Mapping[NumberedAttempt, Sequence[NumberedAttempt]]  # with all of its student's attempts


def check_students(
    term: Term, runner: Runner, loaded: LoadedAssignment, students: Students
) -> None:
    """Check the attempts that count, where their results are on today's tests."""
    suites, counted, results = suites_digest(loaded), {}, {}
    for standing in standings(term, loaded.assignment.id, students).values():
        numbered = standing.counted
        result = standing.results.get(numbered.attempt.id) if numbered else None
        if numbered and result and result.suites == suites:
            counted[numbered] = standing.history.attempts
            results[numbered.attempt.program] = result.checks
    if not results:
        return
    outcomes = _outcomes(term.ledger, runner, loaded, results)
    findings = {program: outcome.finding() for program, outcome in outcomes.items()}
    findings |= _with_histories(term.ledger, runner, loaded, counted, outcomes)
    _record(term.ledger, loaded.assignment.id, findings)


def _outcomes(
    ledger: Ledger,
    runner: Runner,
    loaded: LoadedAssignment,
    results: Mapping[str, Sequence[TestResult]],
) -> dict[str, Examined]:
    sandbox = runner.sandbox(loaded)
    own = loaded.reference, loaded.generator, loaded.validator, loaded.solutions, loaded.starter
    scope = digest(sandbox.name, sandbox.python, test_digests(loaded), own, loaded.statements)
    keys = {p: digest(scope, p, [test.verdict for test in tests]) for p, tests in results.items()}
    kept = runner.all_cached(keys.values(), Examined)
    outcomes = {program: kept[key] for program, key in keys.items() if key in kept}
    unknown = sorted(results.keys() - outcomes.keys())
    if not unknown:
        return outcomes
    from grader.hardcoding.examine import examine

    right = sorted(p for p, tests in results.items() if all(x.verdict == "passed" for x in tests))
    classmates = runner.cached(f"{scope}/right", list[str]) or []
    classmates = [*dict.fromkeys(classmates + right)][:MAX_CLASSMATES]
    verdicts = {p: {test.label: test.verdict for test in results[p]} for p in unknown}
    try:
        for program, outcome in examine(ledger, runner, loaded, verdicts, classmates, scope):
            outcomes[program] = outcome
    except SandboxError as error:
        runner.warn(f"{loaded.assignment.id}: the hard-coding check could not finish: {error}")
        outcomes = dict.fromkeys(unknown, Examined(reason=f"{OUR_FAULT}{error}")) | outcomes
    finally:
        sound = [p for p in unknown if p in outcomes and OUR_FAULT not in outcomes[p].reason]
        runner.cache.put([*((keys[p], outcomes[p]) for p in sound), (f"{scope}/right", classmates)])
    return outcomes


def _with_histories(
    ledger: Ledger,
    runner: Runner,
    loaded: LoadedAssignment,
    counted: Counted,
    outcomes: Mapping[str, Examined],
) -> dict[str, Integrity]:
    """Return the findings of single attempts, where the student's earlier ones change them."""
    name, digests = loaded.assignment.id, test_digests(loaded)
    around = {
        numbered: {
            one.evidence: attempts_around(ledger, attempts, numbered, one.evidence)
            for one in outcomes[numbered.attempt.program].keys
        }
        for numbered, attempts in counted.items()
    }
    earlier = {x.attempt.program for its in around.values() for pair in its.values() for x in pair}
    evaluate(ledger, runner, loaded, earlier - outcomes.keys())
    recorded = ledger.verdicts.findings(name, [of_attempt(one.attempt) for one in counted])
    findings = {}
    for numbered, pairs in around.items():
        outcome, place = outcomes[numbered.attempt.program], of_attempt(numbered.attempt)
        finding = outcome.finding(
            [
                x
                for x, pair in pairs.items()
                if began_to_pass(ledger, name, pair, digests[x.test or ""])
            ]
        )
        if finding != outcome.finding() or place in recorded:
            findings[place] = finding
    return findings


def _record(ledger: Ledger, assignment: str, findings: Mapping[str, Integrity]) -> None:
    with ledger.writing():
        before = ledger.verdicts.findings(assignment, findings)
        news = {
            place: finding
            for place, finding in findings.items()
            if finding != before.get(place)
            and not (place in before and finding.reason.startswith(OUR_FAULT))
        }
        ledger.verdicts.add_findings(assignment, news)
