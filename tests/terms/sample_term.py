"""The students, programs and settings that a random term is made of."""

from dataclasses import dataclass
from datetime import UTC, datetime

STUDENTS = ("ana", "bia", "caio", "davi", "eva")
STAFF = ("prof", "assistant")
TEAM_CELLS = ("A", "A", "B", "-", "")
MAX_GRADE = 10
STYLE_POINTS = 2

FIXED_INPUTS = {"open/1": "1 2", "open/2": "10 20 5", "closed/3": "400 37"}
EDITED_TEST = "closed/4"
EDITED_INPUTS = ("7 -3", "5 5", "1 1 1")


@dataclass(frozen=True)
class Program:
    """A program that should add up a line of numbers, with the inputs that it gets wrong."""

    answer: str
    fails_on: tuple

    @property
    def source(self):
        return f"numbers = [int(word) for word in input().split()]\nprint({self.answer})\n"

    def verdicts(self, edited_input):
        inputs = (*FIXED_INPUTS.values(), edited_input)
        return tuple(text not in self.fails_on for text in inputs)


PROGRAMS = {
    "right": Program("sum(numbers)", ()),
    "unsigned": Program("sum(map(abs, numbers))", ("7 -3",)),
    "first-two": Program("sum(numbers[:2])", ("10 20 5", "1 1 1")),
    "distinct": Program("sum(set(numbers))", ("5 5", "1 1 1")),
    "crashing": Program("sum(numbers[:2]) + numbers[2]", ("1 2", "400 37", "7 -3", "5 5")),
}
NO_PROGRAM = "no-main-file"


@dataclass(frozen=True)
class Assignment:
    deadline: datetime
    max_submissions: int | None
    late_penalty: int | None = None
    counts: str = "last"
    teams: bool = False
    has_rubric: bool = False
    weight: int = 1


@dataclass(frozen=True)
class Settings:
    """All that config.yaml says. The assignments are in the order of their deadlines."""

    slip_days: int
    drop_lowest: int
    fraud_zeroes: str
    assignments: dict

    def config(self):
        assignments = {}
        for name, assignment in self.assignments.items():
            written = {
                "deadline": f"{assignment.deadline:%Y-%m-%d %H:%M}",
                "max_submissions": assignment.max_submissions,
                "late_penalty": assignment.late_penalty,
                "counts": assignment.counts,
                "teams": assignment.teams,
                "rubric": {"style": STYLE_POINTS} if assignment.has_rubric else None,
                "weight": assignment.weight,
            }
            assignments[name] = {key: value for key, value in written.items() if value}
        return {**vars(self), "timezone": "UTC", "assignments": assignments}


def random_settings(random):
    """Two deadlines are long past and one is far off, so no clock has to be faked."""
    counts = ("last", "last", "best")
    lab1 = Assignment(
        deadline=datetime(2020, 3, 15, 18, tzinfo=UTC),
        max_submissions=random.choice((None, 3)),
        late_penalty=random.choice((10, 25)),
        counts=random.choice(counts),
        teams=random.random() < 0.3,
        has_rubric=True,
    )
    lab2 = Assignment(
        deadline=datetime(2020, 4, 15, 18, tzinfo=UTC),
        max_submissions=random.choice((2, 4)),
        counts=random.choice(counts),
        teams=True,
    )
    project = Assignment(
        deadline=datetime(2099, 6, 21, 18, tzinfo=UTC),
        max_submissions=random.choice((3, 5)),
        late_penalty=random.choice((None, 10)),
        counts=random.choice(counts),
        teams=True,
        has_rubric=random.random() < 0.5,
        weight=3,
    )
    return Settings(
        slip_days=random.choice((0, 2, 3)),
        drop_lowest=random.choice((0, 0, 1)),
        fraud_zeroes=random.choice(("course", "assignment")),
        assignments={"lab1": lab1, "lab2": lab2, "project": project},
    )


def roster_row(student, team, project_team):
    return {"name": f"{student.title()} Amostra", "team": team, "team project": project_team}


def first_roster():
    """Two students have a dash for a team, and one student has not joined yet."""
    return {
        "ana": roster_row("ana", "A", "X"),
        "bia": roster_row("bia", "A", "-"),
        "caio": roster_row("caio", "-", "X"),
        "davi": roster_row("davi", "-", "-"),
    }
