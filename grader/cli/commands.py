"""A function per command: call it, print what came of it, return the exit status."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from grader.course.config import load_course
from grader.course.times import parse_time
from grader.grading.workspace import Options
from grader.judge.excerpt import visible
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.results import AssignmentGrades
from grader.report.text import attempt_state, changes_list, decision, figure, moment


def run(arguments: Namespace, options: Options) -> int:
    from grader.commands.run import run
    from grader.report.document import results_json

    course = _course(arguments)
    assessments, new = run(
        course, _path(arguments.path), arguments.assignment, options, take=arguments.take
    )
    results = [result for assessment in assessments for result in assessment.results]
    if arguments.json:
        sys.stdout.buffer.write(results_json(assessments[0].sandbox, results))
    else:
        from grader.report.terminal import score_table

        print("\n\n".join(score_table(one.task.assignment, one.results) for one in assessments))
        if assessments[0].sandbox == "none":
            print("These programs ran with no sandbox.")
    _print_changes(assessments, to_stderr=arguments.json)
    sys.stdout.flush()
    warn = options.listener.warn
    if strangers := list(dict.fromkeys(result.student for result in results if result.unmatched)):
        warn(f"Not on the roster: {', '.join(strangers)}. Add each as an id, or under `aliases`.")
    if flagged := [r for r in results if r.integrity.level == "flagged" and not r.review]:
        example = f"grader show {flagged[0].student} -a {flagged[0].assignment}"
        warn(f"A flag changes no grade. To read its proof: {example}")
    pages = ", ".join(
        _near(course.reports / one.task.assignment.id / "index.html") for one in assessments
    )
    warn(
        f"{new} new attempt(s). "
        + ("Dry run: none recorded." if options.dry_run else f"See {pages}")
    )
    if waiting := [result for result in results if result.waiting]:
        warn(
            f"{len(waiting)} student(s) have an attempt that could not be graded, so their grade "
            "is blank or provisional. Mend the cause and run again: it will cost them no attempt."
        )
    return 1 if waiting else 0


def generate(arguments: Namespace, options: Options) -> int:
    from grader.commands.generate import generate

    for name, labels in generate(_course(arguments), arguments.assignment, options).items():
        print(
            f"{name}: wrote {', '.join(labels)}" if labels else f"{name}: all outputs are current"
        )
    return 0


def check(arguments: Namespace, options: Options) -> int:
    from grader.cli.checking import check

    return check(_course(arguments), arguments, options)


def init(arguments: Namespace, options: Options) -> int:
    from grader.commands.init import init

    folder, inputs = Path(arguments.folder), list(map(Path, arguments.inputs))
    name = init(
        folder,
        arguments.template,
        arguments.assignment,
        _path(arguments.reference),
        inputs,
        arguments.main,
    )
    main = load_course(folder).assignments[name].main
    print(f"Added {name} to {folder / 'config.yaml'}. It has no deadline until you set one there.")
    print(f"  solution:  {folder / 'reference' / name / main}")
    print(f"  tests:     {folder / 'suites' / name}, in open/ and closed/")
    print(
        f"  data:      {folder / 'reference' / name / 'given'}, for files that every program needs"
    )
    print(f"  students:  {folder / 'submissions' / name}, a folder each with a {main}")
    print("In that course, `grader check` tries the tests and `grader run submissions/` grades.")
    return 0


def kit(arguments: Namespace, options: Options) -> int:
    from grader.commands.kit import kit

    print("\n".join(map(_near, kit(_course(arguments), arguments.assignment, options))))
    return 0


def submit(arguments: Namespace, options: Options) -> int:
    from grader.commands.submit import submit
    from grader.report.student import feedback_text, student_view

    course = _course(arguments)
    at = _time(course, "--at", arguments.at, deadline=False)
    file = Path(arguments.file)
    numbered, report = submit(course, arguments.student, file, arguments.assignment, at, options)
    print(feedback_text(student_view(course, report), course.language), end="")
    state = "" if numbered.state == "eligible" else f", but not graded: {attempt_state(numbered)}"
    options.listener.warn(f"Attempt {numbered.number} of {report.result.student} is kept{state}.")
    return 1 if numbered in report.result.waiting else 0


def show(arguments: Namespace, options: Options) -> int:
    from grader.commands.show import show
    from grader.report.student import feedback_text, student_view
    from grader.report.terminal import student_text

    course = _course(arguments)
    dossiers, term = show(course, arguments.student, arguments.assignment, options)
    if arguments.as_student:
        print(
            "\n".join(feedback_text(student_view(course, d), course.language) for d in dossiers),
            end="",
        )
        return 0
    print("\n\n".join(student_text(course, report) for report in dossiers))
    if term:
        parts = [
            f"{name} {figure(grade) or 'none'} (weight {course.assignments[name].weight:g})"
            for name, grade in term.grades.items()
        ]
        parts += [f"fraud confirmed in {name}" for name in term.frauds]
        print(f"\nCourse average: {figure(term.average) or 'none'}, from {', '.join(parts)}")
    return 0


def review(arguments: Namespace, options: Options) -> int:
    from grader.commands.review import review

    course = _course(arguments)
    given = {name: getattr(arguments, name) for name in ("fraud", "reason", "assignment")}
    entry, assessments, _ = review(course, arguments.student, **given, options=options)
    print(f"{visible(entry.student)}, {entry.assignment}: {decision(entry, course.timezone)}")
    if arguments.fraud:
        also = ", and so is the course average" if course.fraud_zeroes == "course" else ""
        print(f"The grade is now zero{also}. `grader undo {entry.id}` takes this back.")
    _print_changes(assessments)
    return 0


def adjust(arguments: Namespace, options: Options) -> int:
    from grader.commands.adjust import adjust

    course = _course(arguments)
    names = ("reason", "extra_submissions", "grade", "assignment")
    given = {name: getattr(arguments, name) for name in names}
    deadline = _time(course, "--deadline", arguments.deadline, deadline=True)
    entry, assessments, _ = adjust(
        course, arguments.student, **given, deadline=deadline, options=options
    )
    print(f"{visible(entry.student)}, {entry.assignment}: {decision(entry, course.timezone)}")
    _print_changes(assessments)
    return 0


def undo(arguments: Namespace, options: Options) -> int:
    from grader.commands.undo import undo

    course = _course(arguments)
    entry, assessments, attempts = undo(course, arguments.reason, options, number=arguments.number)
    whose = f" ({visible(entry.student)}, {entry.assignment})" if entry.student else ""
    taken = f" {attempts} attempt(s) no longer stand." if attempts else ""
    when = moment(entry.at, course.timezone)
    print(f"Undid {entry.id}, from {when}: {decision(entry, course.timezone)}{whose}.{taken}")
    _print_changes(assessments)
    return 0


def log(arguments: Namespace, options: Options) -> int:
    from grader.commands.log import log
    from grader.report.terminal import event_table

    course = _course(arguments)
    print(event_table(course, log(course, arguments.student, options)))
    return 0


def publish(arguments: Namespace, options: Options) -> int:
    from grader.commands.publish import publish

    public, feedback, coded, frauds = publish(_course(arguments), options)
    print(f"For the class: {_near(public / 'index.html')}, and all else in its folder")
    print(f"To hand back, one file each: {_near(feedback)}")
    if coded:
        print(f"{coded} student(s) appear by a code, given in their file and in reports/codes.csv")
    if frauds:
        print(f"{frauds} confirmed fraud(s) are not applied here, so that nobody can infer them.")
    return 0


def export(arguments: Namespace, options: Options) -> int:
    from grader.commands.export import export

    sheet, output = Path(arguments.sheet), _path(arguments.output)
    course = _course(arguments)
    path, filled = export(course, sheet, output, arguments.assignment, arguments.column, options)
    print(f"Wrote {filled.grades} grade(s) of {', '.join(filled.assignments)} to {_near(path)}")
    for title, lines in (
        ("Rows left as they were", filled.rows_left),
        ("Students with no row", filled.students_left),
    ):
        if lines:
            print(f"{title}:", *map(visible, lines), sep="\n  ")
    return 0 if filled.grades else 1


def doctor(arguments: Namespace, options: Options) -> int:
    from grader.commands.doctor import doctor
    from grader.course.config import find_config
    from grader.sandbox.choose import WAY_OUT

    config: Path | None
    try:
        config = find_config(_path(arguments.config))
    except UsageError:
        config = _path(arguments.config)  # a course is not needed, unless one was named
    diagnoses = doctor(load_course(config) if config else None, options)
    for one in diagnoses:
        if one.problem:
            print(f"{one.sandbox}: cannot be used: {one.problem}")
            continue
        landlock = f", Landlock ABI {one.landlock_abi}" if one.landlock_abi else ""
        print(f"{one.sandbox}: works, with Python {one.python.split()[0]}{landlock}")
        for what, stopped in one.stops:
            print(f"  {'stops' if stopped else 'DOES NOT STOP'} {what}")
    working = [one for one in diagnoses if not one.problem]
    print(f"In use: {working[0].sandbox}." if working else WAY_OUT)
    return 0 if working and all(stopped for _, stopped in working[0].stops) else 1


def _course(arguments: Namespace) -> Course:
    return load_course(_path(arguments.config))


def _path(text: str | None) -> Path | None:
    return None if text is None else Path(text)


def _near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _time(course: Course, flag: str, text: str | None, *, deadline: bool) -> datetime | None:
    try:
        return None if text is None else parse_time(text, course.timezone, deadline=deadline)
    except ValueError as error:
        raise UsageError(f"{flag}: {error}") from None


def _print_changes(assessments: list[AssignmentGrades], *, to_stderr: bool = False) -> None:
    for assessment in assessments:
        if assessment.moves:
            print(
                f"\n{changes_list(assessment.moves)}", file=sys.stderr if to_stderr else sys.stdout
            )
