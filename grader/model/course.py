"""A course as its instructor set it up."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Struct

from grader.languages.entries import Entry
from grader.languages.python import PYTHON
from grader.languages.registry import EXTERNAL, language_of, main_in, named
from grader.model.errors import UsageError
from grader.model.program_files import as_python
from grader.model.runs import GENERATOR, MAIN, VALIDATOR, Comparison, Limits, Test

Files = Mapping[str, bytes]  # a program, by relative path


class Part(Struct, frozen=True):
    """A named group of tests that share their points."""

    name: str
    tests: tuple[str, ...]  # patterns
    points: float | None = None
    all_or_nothing: bool = False


class Assignment(Struct, frozen=True):
    id: str
    title: str
    weight: float = 1
    deadline: datetime | None = None  # the last instant that is on time
    late_penalty: float | None = None  # percent of the grade per day begun
    max_submissions: int | None = None
    counts: str = "last"
    compare: str = "lines"
    tolerance: float = 0
    limits: Limits = Limits()
    max_grade: float = 10
    max_size_mb: float = 2
    python: str | None = None
    packages: tuple[str, ...] = ()
    python_as_written: str | None = None  # unlike a path in `python`, it survives moving the course
    main: str = MAIN
    of_each_test: tuple[tuple[str, Any], ...] = ()  # settings that a test's own file may replace
    points: tuple[tuple[str, float], ...] = ()  # of each test, by suite
    parts: tuple[Part, ...] = ()
    source_rules: tuple[tuple[str, str, str], ...] = ()  # forbid or require, a function, the rule
    rule_penalty: float = 100
    tests_of_student: str | None = None
    rubric: tuple[tuple[str, float], ...] = ()  # each item with its points
    teams: bool = False
    opens: datetime | None = None
    closed_results: str = "at-once"
    regrade_requests: int = 0  # the days for which a final grade may be contested
    slip_days: int = 0  # the course's, if this has a deadline
    languages: tuple[str, ...] = (PYTHON.name,)
    flags: tuple[tuple[str, tuple[str, ...]], ...] = ()  # of the compilers, by language
    memory_check: float | None = None  # its points
    custom_languages: tuple[Entry, ...] = ()  # those of the course's that it accepts

    @property
    def mains(self) -> list[str]:
        """The program's name in each language."""
        return list(dict.fromkeys([self.main, *named(self.main, self.languages)]))

    @property
    def main_in_words(self) -> str:
        return " / ".join(self.mains)

    @property
    def max_from_tests(self) -> float:
        return self.max_grade - sum(points for _, points in self.rubric)

    def is_open(self, now: datetime) -> bool:
        return self.opens is None or self.opens <= now


class Student(Struct, frozen=True):
    id: str
    name: str = ""
    section: str = ""
    email: str = ""
    aliases: tuple[str, ...] = ()
    team: str = ""
    teams: tuple[tuple[str, str], ...] = ()  # in place of `team`, each after its assignment

    def team_in(self, assignment: str) -> str:
        return dict(self.teams).get(assignment, self.team)


class Provider(NamedTuple):
    """An OpenID Connect provider. The client's secret is in the environment."""

    issuer: str
    client_id: str
    trusted_domains: tuple[str, ...] = ()  # whose addresses it vouches for without saying so
    id_claim: str = ""  # the claim that holds the roster's id
    id_domain: str = ""  # that follows the id in it, after an @


class Platform(NamedTuple):
    """Our registration with Moodle, Canvas or another platform that speaks LTI 1.3."""

    issuer: str
    client_id: str
    login_url: str
    token_url: str
    keys_url: str
    deployment_id: str = ""
    context_id: str = ""  # its course. Until both of these are known, nobody is let in.


class Course(Struct, frozen=True):
    config: Path
    name: str
    timezone: ZoneInfo
    assignments: Mapping[str, Assignment]
    roster: Mapping[str, Student]
    language: str = "en"
    default: str | None = None
    max_grade: float = 10
    fraud_zeroes: str = "course"
    publish_by: str = "code"
    class_table: bool = False  # whether students see it on the server
    image: str | None = None
    drop_lowest: int = 0
    slip_days: int = 0
    url: str | None = None  # at which students reach the server
    oidc: Provider | None = None
    lti: Platform | None = None
    custom_languages: tuple[Entry, ...] = ()
    warnings: tuple[str, ...] = ()  # on what is allowed, and may not be meant

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def reports(self) -> Path:
        return self.root / "reports"

    def select(self, assignment: str | None) -> list[str]:
        """Return the assignment that was named, or else all."""
        if assignment is not None and assignment not in self.assignments:
            raise UsageError(
                f"There is no assignment {assignment}. Use: {', '.join(self.assignments)}."
            )
        return [assignment] if assignment else list(self.assignments)

    def select_one(self, assignment: str | None) -> str:
        """Never guess, not even `default`: a wrong guess would spend an attempt or zero a grade."""
        names = self.select(assignment)
        if len(names) > 1:
            raise UsageError(f"Which assignment? Give --assignment, one of: {', '.join(names)}.")
        return names[0]


class LoadedAssignment(Struct, frozen=True):
    """An assignment with its tests and the instructor's programs."""

    assignment: Assignment
    tests: tuple[Test, ...]
    rules: Comparison
    reference: Files | None = None
    generator: Files | None = None
    validator: Files | None = None
    solutions: Mapping[str, Files] = {}  # other programs known to be right
    statements: Files = {}
    pictures: Files = {}  # that the statements show
    given: Files = {}  # each test's input holds these too
    starter: Files = {}
    rule_check: Test | None = None  # of `forbid` and `require`

    @property
    def reference_main(self) -> str:
        return main_in(self.reference or (), self.assignment.main, self.assignment.languages)

    def as_python(self, files: Files) -> Files:
        """Return a program as its tests and checks see it."""
        return as_python(files, {self.assignment.main, *(test.case.main for test in self.tests)})

    @property
    def languages(self) -> set[str]:
        """Those that grading needs: the students', and those of the programs that judge them."""
        tools = main_of_tool(self.generator, GENERATOR), main_of_tool(self.validator, VALIDATOR)
        found = map(language_of, (self.reference_main, *tools, self.rules.checker_name))
        return {*self.assignment.languages, *(one.name for one in found if one)}

    @property
    def checks(self) -> tuple[Test, ...]:
        """All that a program gets a verdict on."""
        return (*self.tests, self.rule_check) if self.rule_check else self.tests

    @property
    def open_tests(self) -> tuple[Test, ...]:
        return tuple(test for test in self.tests if test.suite == "open")


def main_of_tool(files: Files | None, name: str) -> str:
    """Of a generator or a validator. One in Python is run as main.py."""
    return next((one for one in named(name, EXTERNAL) if one in (files or ())), MAIN)
