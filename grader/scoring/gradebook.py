"""The term's weighted averages."""

from collections.abc import Collection, Mapping

from grader.model.course import Course, Student
from grader.model.results import GradebookRow, GradeRecord
from grader.model.runs import natural


def gradebook(
    course: Course,
    records: Mapping[str, Mapping[str, GradeRecord]],
    frauds: Collection[tuple[str, str]],
    names: Mapping[str, str],
    only: Collection[str] | None = None,
) -> list[GradebookRow]:
    """`records` is by assignment, then student, for the assignments graded so far.

    `frauds` holds (assignment, student). `only` names the students wanted, if not all.
    """
    students = {
        *course.roster,
        *(student for by_student in records.values() for student in by_student),
    }
    weights = sum(course.assignments[name].weight for name in records)
    rows = []
    for student in sorted(students if only is None else only, key=natural):
        confirmed = tuple(name for name in course.assignments if (name, student) in frauds)
        grades: dict[str, float | None] = {}
        statuses = {}
        total = 0.0
        for name, by_student in records.items():
            assignment, record = course.assignments[name], by_student.get(student)
            statuses[name] = record.status if record else "missing"
            if record and record.waiting and record.earned is not None:
                statuses[name] = "provisional"
            if record is None or name in confirmed:
                grades[name] = 0.0
            elif record.earned is None:
                grades[name] = None
            else:
                grades[name] = record.earned * assignment.max_grade / record.max_grade
                total += assignment.weight * record.earned / record.max_grade
        average = course.max_grade * total / weights if weights else None
        if any(grades[name] is None and course.assignments[name].weight for name in records):
            average = None  # our failure must not lower it
        if confirmed and course.fraud_zeroes == "course":
            average = 0.0
        person = course.roster.get(student, Student(student, names.get(student, "")))
        unmatched = bool(course.roster) and student not in course.roster
        rows.append(
            GradebookRow(
                student,
                person.name,
                person.section,
                grades,
                statuses,
                average,
                confirmed,
                unmatched,
            )
        )
    return rows
