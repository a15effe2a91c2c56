"""What must hold after every step: each view agrees with the model, and no grade moves unasked."""

import csv
import re
from fractions import Fraction
from math import floor

from sample_term import STUDENTS

from grader import api


def figure(grade):
    """Write a grade as it is shown: rounded to two places, halves up."""
    if grade is None:
        return ""
    return f"{floor(Fraction(f'{float(grade):.9f}') * 100 + Fraction(1, 2)) / 100:.2f}"


def check_step(term, outcome):
    model = term.model
    standings = {student: standings_of(model, student) for student in STUDENTS}
    standings = {student: own for student, own in standings.items() if own}
    if all(
        one.grade is None and one.status == "not-due"
        for own in standings.values()
        for one in own.values()
    ):
        term.grades = {}
        return  # `show` refuses a course in which nobody has a result.
    course = term.course
    shown = {student: api.show(course, student) for student in standings}
    check_moves(term, outcome, shown)
    for student, own in standings.items():
        check_show(model, student, own, shown[student])
    check_gradebook(
        model, standings, term.session("prof").get(f"{term.server.url}/staff/gradebook?csv").text
    )
    if assignment := outcome.reported:
        written = {
            student: own for student, own in standings.items() if student in outcome.may_move
        }
        check_gradebook(model, written, term.folder.read("reports/gradebook.csv"))
        check_scores(written, assignment, term.folder.rows(f"reports/{assignment}/scores.csv"))

    # The students' own views are slow, so each step samples one, mostly where there are attempts.
    views = [(assignment, student) for student in model.roster for assignment in standings[student]]
    weights = [1 + 3 * len(standings[student][assignment].places) for assignment, student in views]
    ((assignment, student),) = term.random.choices(views, weights)
    check_api(term, assignment, student, standings[student][assignment])
    check_page(term, assignment, student, standings[student][assignment])


def standings_of(model, student):
    """Of a student who is off the roster, only the assignments with attempts are checked."""
    standings = {name: model.standing(name, student) for name in model.settings.assignments}
    return {name: one for name, one in standings.items() if student in model.roster or one.places}


def check_moves(term, outcome, shown):
    before = term.grades
    term.grades = {
        (report.result.assignment, student): report.result
        for student in shown
        for report in shown[student].dossiers
    }
    listed = {
        (move.assignment, move.student): move
        for assessment in outcome.listed or ()
        for move in assessment.moves
    }
    for key in sorted(before.keys() & term.grades.keys()):
        old, new = before[key], term.grades[key]
        moved = f"{key} went from {old.status} {old.grade} to {new.status} {new.grade}"
        if figure(old.grade) == figure(new.grade):
            continue
        if all(one.status in ("missing", "not-due") for one in (old, new)) or not (
            old.grade or new.grade
        ):
            continue
        assert new.student in outcome.may_move, f"{moved} for no cause"
        is_first_result = not old.counted and not old.grade
        if key in listed:
            move = listed[key]
            assert move.cause, moved
            assert figure(move.after) == figure(new.grade), f"{moved}, not as in {move}"
            assert is_first_result or figure(move.before) == figure(old.grade), (
                f"{moved}, not as in {move}"
            )
        else:
            assert outcome.listed is None or is_first_result, f"{moved}, which was not listed"


def check_show(model, student, standings, shown):
    results = {report.result.assignment: report.result for report in shown.dossiers}
    for assignment, standing in standings.items():
        result = results.get(assignment)
        if not result:  # `show` leaves out an assignment in which nothing has happened.
            assert (standing.places, standing.grade) == ([], None), (student, assignment)
            continue
        attempts = [place.attempt for place in standing.places]
        expected = {
            "team": sorted(model.team(assignment, student) - {student}),
            "attempts": [place.state for place in standing.places],
            "attempts left": standing.attempts_left,
            "counted": standing.counted and attempts.index(standing.counted) + 1,
            "verdicts": standing.counted.verdicts if standing.counted else (),
            "status": standing.status,
            "grade": figure(standing.grade),
            "provisional": standing.provisional,
            "waiting": (),
            "comments": {
                (number, comment)
                for number, attempt in enumerate(attempts, 1)
                for comment in model.comments(assignment, attempt)
            },
        }
        found = {
            "team": sorted(result.team),
            "attempts": [attempt.state for attempt in result.attempts],
            "attempts left": result.attempts_left,
            "counted": result.counted and result.counted.number,
            "verdicts": tuple(test.verdict == "passed" for test in result.tests),
            "status": result.status,
            "grade": figure(result.grade),
            "provisional": result.provisional,
            "waiting": result.waiting,
            "comments": {
                (number, mark.comment)
                for number, marks in result.marks_by_attempt
                for mark in marks
                if mark.comment
            },
        }
        check_same(f"show {student} -a {assignment}", found, expected)
    if student in model.roster:
        average = figure(model.average(standings))
        check_same(f"show {student}", {"average": figure(shown.term.average)}, {"average": average})


def check_same(view, found, expected):
    differences = [
        f"{key} is {found[key]!r}, and should be {expected[key]!r}"
        for key in expected
        if found[key] != expected[key]
    ]
    assert not differences, f"In {view}: {'; '.join(differences)}"


def check_gradebook(model, standings, text):
    rows = {row["student"]: row for row in csv.DictReader(text.lstrip("\ufeff").splitlines())}
    for student, own in standings.items():
        expected = {assignment: figure(standing.grade) for assignment, standing in own.items()}
        if student in model.roster:
            expected["average"] = figure(model.average(own))
            expected["name"] = model.roster[student]["name"]
        # An assignment in which nothing has happened has no column.
        row = dict.fromkeys(own, "") | rows[student]
        check_same(f"the gradebook's row for {student}", row, expected)


def check_scores(standings, assignment, rows):
    for student, own in standings.items():
        if standing := own.get(assignment):
            expected = {"status": standing.status, "grade": figure(standing.grade)}
            check_same(f"{assignment}/scores.csv for {student}", rows[student], expected)


def check_api(term, assignment, student, standing):
    view = f"the API for {student} in {assignment}"
    answer = term.server.api("GET", student, assignment).json()
    check_same(view, answer, {"attempts_left": standing.attempts_left})
    assert len(answer["attempts"]) == len(standing.places), view
    for found, place in zip(answer["attempts"], standing.places, strict=True):
        closed = {test["verdict"] for test in found["tests"] if test["suite"] == "closed"}
        assert closed <= {"passed", "failed"}, f"In {view}: a closed verdict is named: {closed}"
        if place.state != "eligible":
            expected = {"status": place.state}
        elif place.attempt.verdicts is None:
            expected = {"status": "superseded"}
        else:
            expected = {
                "status": "graded",
                "days_late": place.days_late,
                "passed": sum(place.attempt.verdicts),
                "grade": float(figure(term.model.earned_by(assignment, place))),
            }
        check_same(f"{view}, attempt {found['attempt']}", found, expected)


def check_page(term, assignment, student, standing):
    """A student's pages apply no decision on fraud."""
    view = f"the page of {student} in {assignment}"
    url = f"{term.server.url}/assignments/{assignment}/"
    page = term.session(student).get(url).text
    attempts = [place.attempt for place in standing.places]
    comments = {text for attempt in attempts for text in term.model.comments(assignment, attempt)}
    found = {
        "grade": "".join(re.findall(r'class="grade">Grade: ([\d.]+)', page)),
        "comments": set(re.findall(r"Sample comment \d+", page)),
    }
    check_same(view, found, {"grade": figure(standing.earned), "comments": comments})
    if attempts:
        page = term.session(student).get(f"{url}attempts/{len(attempts)}").text
        closed = set(re.findall(r'Closed test \d+: ([^<"]*)', page))
        assert closed <= {"correct", "failed"}, f"In {view}: a closed verdict is named: {closed}"
