"""The term's weighted averages."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from grader.model.course import Course, Student
from grader.model.results import GradebookRow
from grader.model.runs import natural

NOT_AVERAGED = ("excused", "not-due", "held")


class Cell(NamedTuple):
    status: str
    grade: float | None


def gradebook(
    course: Course,
    cells: Mapping[str, Mapping[str, Cell]],
    absent: Mapping[str, Cell],
    frauds: Collection[tuple[str, str]],
    names: Mapping[str, str],
    only: Collection[str] | None = None,
) -> list[GradebookRow]:
    """`cells` is by assignment, then student. `absent` stands for anyone that it lacks.

    `frauds` holds (assignment, student). `only` names the students wanted, if not all.
    """
    students = {
        *course.roster,
        *(student for by_student in cells.values() for student in by_student),
    }
    rows = []
    for student in sorted(students if only is None else students & {*only}, key=natural):
        confirmed = tuple(name for name in course.assignments if (name, student) in frauds)
        own = {name: by_student.get(student, absent[name]) for name, by_student in cells.items()}
        grades = {name: 0.0 if name in confirmed else cell.grade for name, cell in own.items()}
        entered = {
            name: grades[name]
            for name, cell in own.items()
            if name in confirmed or cell.status not in NOT_AVERAGED
        }
        mean, averaged, dropped = average(course, entered, confirmed)
        person = course.roster.get(student, Student(student, names.get(student, "")))
        rows.append(
            GradebookRow(
                *(student, person.name, person.section, grades),
                statuses={name: cell.status for name, cell in own.items()},
                average=0.0 if confirmed and course.fraud_zeroes == "course" else mean,
                frauds=confirmed,
                unmatched=bool(course.roster) and student not in course.roster,
                averaged=averaged,
                dropped=dropped,
            )
        )
    return rows


def average(
    course: Course, grades: Mapping[str, float | None], frauds: Collection[str] = ()
) -> tuple[float | None, tuple[str, ...], tuple[str, ...]]:
    """With the assignments in it, and those dropped. One always stays, and so does fraud."""
    weights = {name: weight for name in grades if (weight := course.assignments[name].weight)}
    shares = {
        name: grade / course.assignments[name].max_grade
        for name in weights
        if (grade := grades[name]) is not None
    }
    if not weights or len(shares) < len(weights):
        return None, (), ()  # our failure must not lower it
    lowest = sorted(shares, key=lambda name: (shares[name], -weights[name]))
    dropped = [name for name in lowest[:-1] if name not in frauds][: course.drop_lowest]
    kept = tuple(name for name in weights if name not in dropped)
    total = sum(weights[name] * shares[name] for name in kept)
    return course.max_grade * total / sum(weights[name] for name in kept), kept, tuple(dropped)
