"""Verdicts and grades."""

from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from grader.model.attempts import Attempt
from grader.model.blocks import Block
from grader.model.course import Files, LoadedAssignment
from grader.model.events import Adjustment, Event, Fraud, KeptGrade, RegradeRequest, Reply, Review
from grader.model.findings import Counterexample as Counterexample
from grader.model.findings import Evidence as Evidence
from grader.model.findings import Integrity as Integrity
from grader.model.marks import Mark, Points
from grader.model.runs import BrokenRule, JudgedRun, Verdict


class TestResult(Struct, frozen=True, gc=False, array_like=True):
    """The order of these fields is the ledger's format."""

    suite: str
    name: str
    verdict: Verdict
    cpu_seconds: float
    cause: str  # a few words on a failure, such as IndexError
    output: str  # a digest of a wrong output, to group equal ones
    key: str  # finds a failure's feedback in the ledger
    sandbox: str = ""  # the one that it ran in
    digest: str = ""  # of the test as it was then

    @property
    def label(self) -> str:
        return f"{self.suite}/{self.name}"


class Result(Struct, frozen=True, omit_defaults=True):
    """What the tests made of one attempt. Only a regrade replaces it."""

    suites: str  # a digest of the tests and their points
    tests: tuple[TestResult, ...]
    points: float
    max_points: float
    parts: tuple[tuple[str, float, float], ...] = ()  # each with its points, of how many
    rule_check: TestResult | None = None  # of `forbid` and `require`
    beaten_by: int = 0  # where the verdicts were not kept, but only that this attempt did better

    @property
    def checks(self) -> tuple[TestResult, ...]:
        return (*self.tests, self.rule_check) if self.rule_check else self.tests

    @property
    def met_error(self) -> bool:
        """The grader failed, so this result gives no grade."""
        return "grader-error" in [check.verdict for check in self.checks]

    @property
    def broke_a_rule(self) -> bool:
        return self.rule_check is not None and self.rule_check.verdict == "wrong-output"


class Feedback(Struct, frozen=True):
    """What is kept of a failed test: its explanation, and no more of the run than a few screens."""

    outcome: JudgedRun
    brief: dict[str, list[Block]] = {}  # by language
    whole: dict[str, list[Block]] = {}  # where the instructor is shown more lines

    def blocks(self, language: str, *, whole: bool = False) -> list[Block]:
        return (self.whole if whole and self.whole else self.brief).get(language, [])


class NumberedAttempt(Struct, frozen=True):
    """An attempt with its place under the rules."""

    number: int
    attempt: Attempt
    state: str  # eligible, late, over-limit, or the attempt's problem
    days_late: int = 0  # those that slip days do not cover
    slip_days: int = 0
    also_over_limit: bool = False  # it is late, and more time alone would not admit it


class Exchange(NamedTuple):
    """A regrade request, and its reply once it has one."""

    request: RegradeRequest
    reply: Reply | None


class Addend(NamedTuple):
    """One line of the sum that makes a grade."""

    kind: str  # tests, item, late, rule, kept, set, add, or zero where the rest is negative
    amount: float
    item: str = ""


class Adjustments(Struct, frozen=True):
    """What all the decisions on one student in one assignment come to."""

    events: tuple[Event, ...] = ()
    extension: datetime | None = None
    extra_submissions: int = 0
    set_grade: Adjustment | None = None
    additions: tuple[Adjustment, ...] = ()
    excused: bool = False
    reviews: tuple[Review, ...] = ()  # the latest of hard-coding, and of copying with each other
    kept: tuple[KeptGrade, ...] = ()

    @property
    def fraud(self) -> bool:
        return any(isinstance(review, Fraud) for review in self.reviews)

    @property
    def gives_a_grade(self) -> bool:
        """These need no attempt to take effect."""
        return bool(self.set_grade or self.additions or self.excused or self.fraud)


class StudentGrade(Struct, frozen=True):
    """One student's grade in one assignment, with all that bears on it."""

    assignment: str
    student: str
    status: str
    attempts: tuple[NumberedAttempt, ...]
    attempts_left: int | None
    counted: NumberedAttempt | None
    tests: tuple[TestResult, ...]
    total: int
    earned: float | None  # the grade before any fraud decision; None while there is none
    adjustments: Adjustments = Adjustments()
    integrity: Integrity = Integrity()
    name: str = ""
    section: str = ""
    unmatched: bool = False
    waiting: tuple[NumberedAttempt, ...] = ()  # could count, and have no result yet
    met_error: bool = False  # one of those was run, and the grader failed
    points: float = 0
    max_points: float = 0
    parts: tuple[tuple[str, float, float], ...] = ()  # each with its points, of how many
    broken_rules: tuple[BrokenRule, ...] = ()
    doubted_rules: tuple[BrokenRule, ...] = ()  # those that it may break, which cost nothing
    terms: tuple[Addend, ...] = ()  # none if the rules have changed since it was graded
    marks_by_attempt: tuple[tuple[int, tuple[Mark, ...]], ...] = ()  # each after its number
    markings: tuple[Points, ...] = ()  # all that were given, also those replaced since
    unmarked: tuple[str, ...] = ()  # items of the rubric
    due: datetime | None = None  # with any extension
    slip_days_left: int | None = None
    team: tuple[str, ...] = ()  # the other members
    exchanges: tuple[Exchange, ...] = ()

    @property
    def decisions(self) -> tuple[Event, ...]:
        return self.adjustments.events

    @property
    def fraud(self) -> bool:
        return self.adjustments.fraud

    @property
    def marks(self) -> tuple[Mark, ...]:
        """These are on the attempt that counts."""
        return dict(self.marks_by_attempt).get(self.counted.number, ()) if self.counted else ()

    @property
    def is_weighted(self) -> bool:
        return (self.points, self.max_points) != (self.passed, self.total)

    @property
    def provisional(self) -> bool:
        return bool(self.waiting or self.unmarked) and self.earned is not None

    @property
    def passed(self) -> int:
        return [test.verdict for test in self.tests].count("passed")

    @property
    def grade(self) -> float | None:
        return 0.0 if self.fraud else self.earned

    @property
    def review(self) -> str | None:
        """Hard-coding is `fraud`, or `cleared` if that was said of the very program that counts."""
        review = next((each for each in self.adjustments.reviews if not each.copying), None)
        if isinstance(review, Fraud):
            return "fraud"
        if review and self.counted and review.program == self.counted.attempt.program:
            return "cleared"
        return None


class GradeRecord(Struct, frozen=True, omit_defaults=True):
    """A grade, with enough to tell why the next one differs. Its fields are the ledger's format."""

    assignment: str
    student: str
    status: str
    attempt: int | None
    earned: float | None
    max_grade: float
    tests: dict[str, tuple[str, str]]  # by label: the test's digest and its verdict
    settings: str  # a digest of the assignment's settings
    decisions: tuple[int, ...]
    at: datetime | None = None
    cause: str = ""
    last_attempt: int = 0  # the id of the newest that it took into account
    waiting: tuple[int, ...] = ()  # attempts that could count, and had no result
    points: tuple[float, float] | None = None  # earned, of how many
    slip_days: int | None = None  # that the student had left, if any attempt was past due
    fraud: bool = False

    @property
    def grade(self) -> float | None:
        return 0.0 if self.fraud else self.earned

    @property
    def is_blank(self) -> bool:
        """It only says that nothing had been graded."""
        return self.status in ("missing", "queued") and not self.earned


class GradeChange(Struct, frozen=True):
    assignment: str
    student: str
    before: float | None
    after: float | None
    cause: str


class AssignmentGrades(NamedTuple):
    task: LoadedAssignment
    sandbox: str
    results: list[StudentGrade]
    moves: list[GradeChange]


class GradebookRow(Struct, frozen=True):
    student: str
    name: str
    section: str
    grades: dict[str, float | None]
    statuses: dict[str, str]
    average: float | None
    frauds: tuple[str, ...]
    unmatched: bool
    averaged: tuple[str, ...] = ()  # the assignments that the average is of
    dropped: tuple[str, ...] = ()


class ExplainedTest(Struct, frozen=True):
    result: TestResult
    feedback: Feedback | None  # None where it passed


class StudentReport(Struct, frozen=True):
    """All that is known of one student's work in one assignment. For the instructor only."""

    task: LoadedAssignment
    result: StudentGrade
    files: Files  # of the attempt that is shown, or else of the last
    history: tuple[GradeRecord, ...]
    found: dict[int, list[str]]  # by attempt, the files of those that had no main.py
    shown: NumberedAttempt | None = None  # the one just handed in, or else the one that counts
    tests: tuple[ExplainedTest, ...] = ()  # of that attempt
    broken_rules: tuple[BrokenRule, ...] = ()  # by that attempt
    appearances: tuple[str, ...] = ()  # for each evidence, the attempt that it first appears in
    held_until: datetime | None = None  # students see no closed result before this
    of_one_attempt: bool = False  # it was asked for, so the marks on others are left out
    teammates: tuple[str, ...] = ()  # each one's name and id
    class_wide: tuple[Event, ...] = ()  # those of their markings that reached others too
    undone: tuple[tuple[Event, int], ...] = ()  # decisions and marks, each with its undo's number
