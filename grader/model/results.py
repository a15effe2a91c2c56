"""Verdicts and grades."""

from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from grader.model.attempts import Attempt, Event, RubricMark
from grader.model.course import Files, LoadedAssignment
from grader.model.findings import Counterexample as Counterexample
from grader.model.findings import Evidence as Evidence
from grader.model.findings import Integrity as Integrity
from grader.model.runs import BrokenRule, JudgedRun, Verdict


class TestResult(Struct, frozen=True, gc=False):
    suite: str
    name: str
    verdict: Verdict
    cpu_seconds: float
    cause: str  # a few words on a failure, such as IndexError
    output: str  # a digest of a wrong output, to group equal ones
    key: str  # finds a failure's feedback in the ledger
    sandbox: str = ""  # the one that it ran in

    @property
    def label(self) -> str:
        return f"{self.suite}/{self.name}"


class Feedback(Struct, frozen=True):
    """What is kept of a failed test: its explanation, and no more of the run than a few screens."""

    outcome: JudgedRun
    brief: dict[str, list[str]] = {}  # by language
    whole: dict[str, list[str]] = {}  # where the instructor is shown more lines

    def lines(self, language: str, *, whole: bool = False) -> list[str]:
        return (self.whole if whole and self.whole else self.brief).get(language, [])


class NumberedAttempt(Struct, frozen=True):
    """An attempt with its place under the rules."""

    number: int
    attempt: Attempt
    state: str  # eligible, late, over-limit, or the attempt's problem
    days_late: int = 0  # those that slip days do not cover
    slip_days: int = 0


class Term(NamedTuple):
    """One line of the sum that makes a grade."""

    kind: str  # tests, item, late, rule, kept, set, add, or zero where the rest is negative
    amount: float
    item: str = ""


class StudentGrade(Struct, frozen=True):
    """One student's standing in one assignment."""

    assignment: str
    student: str
    status: str
    attempts: tuple[NumberedAttempt, ...]
    attempts_left: int | None
    counted: NumberedAttempt | None
    tests: tuple[TestResult, ...]
    total: int
    earned: float | None  # the grade before any fraud decision; None while there is none
    decisions: tuple[Event, ...] = ()
    fraud: bool = False
    integrity: Integrity = Integrity()
    name: str = ""
    section: str = ""
    unmatched: bool = False
    waiting: tuple[NumberedAttempt, ...] = ()  # could count, but could not be graded yet
    points: float = 0
    max_points: float = 0
    parts: tuple[tuple[str, float, float], ...] = ()  # each with its points, of how many
    broken_rules: tuple[BrokenRule, ...] = ()
    terms: tuple[Term, ...] = ()  # none if the rules have changed since it was graded
    marks: tuple[RubricMark, ...] = ()  # on the attempt that counts
    unmarked: tuple[str, ...] = ()  # items of the rubric
    due: datetime | None = None  # with any extension
    slip_days_left: int | None = None
    team: tuple[str, ...] = ()  # the other members

    @property
    def is_weighted(self) -> bool:
        return (self.points, self.max_points) != (self.passed, self.total)

    @property
    def provisional(self) -> bool:
        return bool(self.waiting or self.unmarked) and self.earned is not None

    @property
    def passed(self) -> int:
        return sum(test.verdict == "passed" for test in self.tests)

    @property
    def grade(self) -> float | None:
        return 0.0 if self.fraud else self.earned

    @property
    def review(self) -> str | None:
        """Of hard-coding: fraud, or cleared if that was said of the very program that counts."""
        reviews = [x for x in self.decisions if x.kind in ("fraud", "clear") and not x.copying]
        if not reviews or reviews[-1].kind == "fraud":
            return "fraud" if reviews else None
        same = self.counted and reviews[-1].program == self.counted.attempt.program
        return "cleared" if same else None


class GradeRecord(Struct, frozen=True):
    """A grade as the ledger keeps it, with enough to tell why the next one differs."""

    assignment: str
    student: str
    status: str
    attempt: int | None
    earned: float | None
    max_grade: float
    tests: dict[str, tuple[str, str]]  # by label: the test's digest and its verdict
    python: str  # a digest of the interpreter's version, in format 1 only
    settings: str  # a digest of the assignment's settings
    decisions: tuple[int, ...]
    at: datetime | None = None
    cause: str = ""
    last_attempt: int | None = None  # the id of the newest that it took into account
    waiting: tuple[int, ...] = ()  # attempts that could count, and met a grader-error
    points: tuple[float, float] | None = None  # earned, of how many; None if a test is a point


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
    files: Files  # of the attempt that counts, or else of the last
    outcomes: tuple[JudgedRun | None, ...]  # for each test; None where it passed
    history: tuple[GradeRecord, ...]
    found: dict[int, list[str]]  # by attempt, the files of those that had no main.py
    shown: NumberedAttempt | None = None  # the one just handed in, or else the one that counts
    tests: tuple[ExplainedTest, ...] = ()  # of that attempt
    broken_rules: tuple[BrokenRule, ...] = ()  # by that attempt
    appearances: tuple[str, ...] = ()  # for each evidence, the attempt that it first appears in
    held_until: datetime | None = None  # students see no closed result before this
