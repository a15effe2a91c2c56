"""Properties of the pure scoring code."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pytest import approx

from grader.model.attempts import Attempt, Submitter
from grader.model.course import Assignment, Course
from grader.model.events import Adjustment, Keep, PlatformExtension
from grader.model.marks import Points
from grader.model.results import Result, TestResult
from grader.scoring.adjustments import fold, in_a_team
from grader.scoring.attempts import apply_attempt_rules
from grader.scoring.gradebook import average
from grader.scoring.grades import Work, grade_sum, to_keep

DEADLINE = datetime(2026, 3, 1, tzinfo=UTC)
LAB = Assignment(
    "lab", "lab", deadline=DEADLINE, late_penalty=15, rubric=(("style", 2),), rule_penalty=30
)
quick = settings(derandomize=True, deadline=None, max_examples=200)
hours = st.lists(st.integers(-48, 200), min_size=1, max_size=5)
decisions = st.lists(
    st.one_of(
        st.builds(dict, add=st.floats(-10, 10)),
        st.builds(dict, grade=st.floats(0, 10)),
        st.just({"lifts": True}),
    ),
    max_size=5,
).map(lambda each: [Adjustment(id=n, **fields) for n, fields in enumerate(each, 1)])
style = st.none() | st.floats(0, 2)


def history(late_by, events=(), slip_days=0, assignment=LAB, style=None):
    attempts = [
        Attempt("lab", Submitter("ana"), f"p{n}", time=DEADLINE + timedelta(hours=late), id=n)
        for n, late in enumerate(late_by, 1)
    ]
    found = apply_attempt_rules(assignment, UTC, attempts, fold(events), (), slip_days)
    return found._replace(points=() if style is None else (Points(1, "style", style),))


def work(own, points, broke_a_rule=False):
    rules = TestResult(
        "rules", "source", "wrong-output" if broke_a_rule else "passed", 0, "", "", ""
    )
    return Work(own.attempts[0], Result("", (), points, 12, rule_check=rules))


@quick
@given(st.integers(-48, 200), decisions, style, st.integers(0, 12), st.booleans())
def test_the_terms_add_up_to_a_grade_that_is_never_negative(late_by, events, style, points, broke):
    own = history([late_by], events, style=style)
    grade, terms = grade_sum(LAB, own, work(own, points, broke))
    assert 0 <= grade == approx(sum(one.amount for one in terms), abs=1e-9)


@quick
@given(st.integers(-48, 200), decisions, style, st.integers(0, 12), st.integers(0, 12))
def test_a_kept_grade_is_the_higher_of_the_two(late_by, events, style, before, after):
    own = history([late_by], events, style=style)
    works = [work(own, points) for points in (before, after)]
    (was, _), (now, _) = (grade_sum(LAB, own, each) for each in works)
    if now < was:
        kept = to_keep(LAB, own, *works, "ana", was)
        own = history([late_by], [*events, Keep(id=9, kept=(kept,))], style=style)
    assert grade_sum(LAB, own, works[1])[0] == approx(max(was, now), abs=1e-8)


@quick
@given(hours, st.integers(0, 5), st.sampled_from([None, 15]))
def test_slip_days_are_never_overspent_and_never_hurt(late_by, days, penalty):
    lab = replace(LAB, late_penalty=penalty)
    without, with_them = (history(late_by, (), count, lab) for count in (0, days))
    assert 0 <= with_them.slip_days_left <= days
    for plain, slipped in zip(without.attempts, with_them.attempts, strict=True):
        assert slipped.days_late + slipped.slip_days == plain.days_late
        assert plain.state != "eligible" or slipped.state == "eligible"


@quick
@given(st.integers(0, 9), st.integers(0, 9))
def test_a_sections_holiday_shortens_no_extension(own, shared):
    events = [
        Adjustment(deadline=DEADLINE + timedelta(own)),
        Adjustment(to_several=True, deadline=DEADLINE + timedelta(shared)),
    ]
    assert history([0], events).due == DEADLINE + timedelta(max(own, shared))


@quick
@given(
    st.lists(st.tuples(st.integers(1, 5), st.floats(0, 10)), min_size=1, max_size=6),
    st.integers(0, 7),
)
def test_dropping_the_lowest_lowers_no_average_and_spares_no_fraud(labs, count):
    assignments = {str(n): Assignment(str(n), "", weight) for n, (weight, _) in enumerate(labs)}
    course = Course(Path(), "", ZoneInfo("UTC"), assignments, {})
    grades = {str(n): grade for n, (_, grade) in enumerate(labs)}
    mean, kept, _ = average(replace(course, drop_lowest=count), grades)
    assert average(course, grades)[0] - 1e-9 <= mean <= max(grades.values()) + 1e-9
    assert len(kept) == max(1, len(labs) - count)
    assert "0" in average(replace(course, drop_lowest=count), grades, ["0"])[1]


@quick
@given(st.lists(st.lists(st.integers(0, 9), max_size=3), min_size=2, max_size=3))
def test_a_team_has_the_latest_of_its_members_deadlines(days_by_member):
    members = [
        fold(
            [
                Adjustment(id=10 * member + n, deadline=DEADLINE + timedelta(days))
                for n, days in enumerate(own)
            ]
        )
        for member, own in enumerate(days_by_member)
    ]
    latest = max((DEADLINE + timedelta(own[-1]) for own in days_by_member if own), default=None)
    assert in_a_team(members[0], members[1:]).extension == latest


def test_a_platform_ends_only_its_own_extension():
    ours, theirs = DEADLINE + timedelta(2), DEADLINE + timedelta(5)
    events = [Adjustment(deadline=ours), PlatformExtension(deadline=theirs), PlatformExtension()]
    assert [fold(events[:count]).extension for count in (1, 2, 3)] == [ours, theirs, ours]
