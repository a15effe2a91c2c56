"""Grades go back to the platform: only final ones, each right, whatever happens on the way."""

import random
import time
from datetime import UTC, datetime, timedelta

import pytest
from courses import HALF, RIGHT, THREE_OF_FOUR, WRONG, wait_for
from launching import fields_of, join, launch, pull
from platforms import Platform
from serving import said

PAGE = "/staff/platform/grades/sum"


@pytest.fixture(params=["moodle"])
def platform(request):
    with Platform(request.param) as platform:
        platform.link("sum")
        for student in ("ana", "bia"):
            platform.enrol(f"u-{student}", student)
        platform.enrol("u-prof", role="Instructor", email="prof@example.edu")
        yield platform


def joined(server, platform, settings="", course=""):
    join(server, platform, settings, course)
    prof, _ = launch(platform, "u-prof")
    pull(server, prof)
    return prof


def shows(server, prof, words):
    def is_shown():
        time.sleep(0.1)
        page = prof.get(server.url + PAGE)
        assert page.ok
        return words in said(page) and page

    return wait_for(is_shown)


def arrives(platform, **grades):
    wanted = {f"u-{student}": grade for student, grade in grades.items()}
    wait_for(lambda: platform.gradebook() == wanted)


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["moodle", "canvas"], indirect=True)
def test_a_regrade_arrives_and_is_no_new_or_late_submission(course, server, platform):
    prof = joined(server, platform)
    receipt = server.upload("ana", THREE_OF_FOUR).json()
    arrives(platform, ana=75)
    course.write("suites/sum/closed/arq4.in", "1 1\n")
    course.grader("run", "--no-integrity")
    arrives(platform, ana=80)
    its = platform.grades[1, "u-ana"]
    assert its["attempts"] == 1
    assert abs(its["handed_in"] - datetime.fromisoformat(receipt["received_at"])) < timedelta(
        seconds=0.01
    )
    server.upload("ana", RIGHT)
    arrives(platform, ana=100)
    assert platform.grades[1, "u-ana"]["attempts"] == 2
    shows(server, prof, "Waiting: 1. Sent: 1.")
    assert platform.scores_heard == 3


@pytest.mark.slow
def test_no_provisional_or_held_grade_goes_and_time_alone_releases_one(course, server, platform):
    prof = joined(server, platform, "rubric: {style: 2}")
    server.upload("ana", RIGHT)
    shows(server, prof, "nobody has marked style")
    config = course.read("config.yaml")
    deadline = datetime.now(UTC) + timedelta(seconds=10)
    held = f"deadline: '{deadline:%Y-%m-%d %H:%M:%S}Z', closed_results: after-deadline, rubric:"
    course.write("config.yaml", config.replace("rubric:", held))
    course.grader("mark", "ana", "--item", "style", "--points", 1)
    arrives(platform, ana=90, bia=0)
    assert min(one["at"] for one in platform.grades.values()) > deadline - timedelta(seconds=1)
    assert platform.scores_heard == 2 and platform.grades[1, "u-bia"]["attempts"] == 0


@pytest.mark.slow
def test_fraud_and_an_excuse_wait_for_the_instructor(course, server, platform):
    prof = joined(server, platform)
    server.upload("ana", RIGHT), server.upload("bia", HALF)
    arrives(platform, ana=100, bia=50)
    course.grader("review", "ana", "--fraud", "--reason", "admitted")
    course.grader("adjust", "bia", "--excuse", "--reason", "ill")
    page = shows(server, prof, "For you to decide: 2.")
    assert "The platform still has 5" in said(page)
    assert "2 grades do not reach" in said(prof.get(f"{server.url}/staff/"))
    server.post(prof, PAGE, do="again")
    time.sleep(2.5)
    assert platform.scores_heard == 2
    assert server.post(prof, PAGE, do="send", entry=fields_of(page, "entry")).ok
    arrives(platform, ana=0, bia=50)
    assert "Left by you: 1" in said(
        server.post(prof, PAGE, do="leave", entry=fields_of(page, "entry")[1])
    )
    course.grader("review", "ana", "--clear", "--reason", "on appeal")
    arrives(platform, ana=100, bia=50)
    course.grader("review", "ana", "--fraud", "--reason", "admitted again")
    shows(server, prof, "For you to decide: 1.")
    assert server.post(prof, PAGE, do="send", entry=fields_of(page, "entry")[0]).status_code == 409


@pytest.mark.slow
def test_a_zero_waits_where_unmatched_work_may_be_that_students(course, server, platform):
    prof = joined(server, platform, "deadline: 2020-01-01")
    course.hand_in(ana=RIGHT, somebody=RIGHT)
    course.grader("run", "submissions", "--no-integrity")
    shows(server, prof, "the work sent as somebody may be theirs")
    arrives(platform, ana=100)
    course.write("roster.csv", "id,aliases\nana,\nbia,somebody\n")
    course.grader("run", "--no-integrity")
    arrives(platform, ana=100, bia=100)
    assert platform.scores_heard == 2


@pytest.mark.slow
def test_no_zero_goes_unasked_while_late_work_still_earns_something(course, server, platform):
    lately = datetime.now(UTC) - timedelta(hours=2)
    prof = joined(server, platform, f"deadline: '{lately:%Y-%m-%d %H:%M}Z', late_penalty: 10")
    server.upload("ana", RIGHT)
    server.results("ana")
    course.grader("run", "--no-integrity")
    page = shows(server, prof, "late work is still taken")
    time.sleep(2.5)
    arrives(platform, ana=90)
    server.post(prof, PAGE, do="send", entry=fields_of(page, "entry"))
    arrives(platform, ana=90, bia=0)
    server.upload("bia", RIGHT)
    arrives(platform, ana=90, bia=90)
    course.grader("run", "--no-integrity")
    server.job(prof, "/staff/course/assignments/sum/", do="take back", student="ana", attempt="1")
    assert "For you to decide: 1" in said(shows(server, prof, "The platform still has 9"))


@pytest.mark.slow
def test_a_grade_that_went_to_the_wrong_account_is_shown_once_the_link_is_corrected(
    server, platform
):
    prof = joined(server, platform)
    server.upload("ana", RIGHT)
    arrives(platform, ana=100)
    server.post(prof, "/staff/platform", do="relink", student="ana")
    shows(server, prof, "a grade went to the wrong account. The platform still has 10")


@pytest.mark.slow
def test_a_grade_whose_attempt_the_roster_gave_to_another_is_not_final(course, server, platform):
    prof = joined(server, platform)
    course.write("roster.csv", "id,aliases\nana,somebody\nbia,\n")
    course.hand_in(somebody=RIGHT)
    course.grader("run", "submissions", "--no-integrity")
    arrives(platform, ana=100)
    course.write("roster.csv", "id,aliases\nana,\nbia,somebody\n")
    shows(server, prof, "given its attempt to another, so regrade. The platform still has 10")


@pytest.mark.slow
def test_a_team_shares_its_grade_and_a_link_made_anew_gets_them_all(course, server, platform):
    course.write("roster.csv", "id,team\nana,one\nbia,one\n")
    prof = joined(server, platform, "teams: true")
    server.upload("ana", HALF)
    arrives(platform, ana=50, bia=50)
    second = platform.link("sum", most=10)
    del platform.columns[1]
    server.stop()
    server.start()
    wait_for(lambda: platform.gradebook(second) == {"u-ana": 5, "u-bia": 5})
    server.upload("bia", RIGHT)
    wait_for(lambda: platform.gradebook(second) == {"u-ana": 10, "u-bia": 10})
    assert "Refused" not in said(shows(server, prof, "Sent: 2."))


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["canvas"], indirect=True)
def test_a_refusal_is_shown_with_its_cause_and_is_not_repeated(server, platform):
    prof = joined(server, platform)
    away = platform.people.pop("u-bia")
    server.upload("bia", HALF), server.upload("ana", RIGHT)
    arrives(platform, ana=100)
    shows(server, prof, "answered 422: User not found")
    time.sleep(2.5)
    assert platform.scores_heard == 2
    platform.people["u-bia"] = away
    server.post(prof, PAGE, do="retry")
    arrives(platform, ana=100, bia=50)


@pytest.mark.slow
def test_handing_in_goes_on_while_the_platform_is_down(server, platform):
    prof = joined(server, platform)
    platform.mishap = lambda path: 503
    server.upload("ana", HALF), server.upload("ana", RIGHT)
    assert [one["grade"] for one in server.results("ana")] == [5, 10]
    shows(server, prof, "Grades wait to go to the platform")
    server.stop(kill=True)
    platform.mishap = lambda path: None
    server.start()
    arrives(platform, ana=100)
    assert platform.scores_heard == 1


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["moodle", "canvas"], indirect=True)
def test_600_grades_arrive_through_timeouts_conflicts_throttling_and_crashes(
    course, server, platform
):
    programs = [(RIGHT, 100), (THREE_OF_FOUR, 75), (HALF, 50), (WRONG, 0)]
    wanted = {f"u{number}": programs[number % 4][1] for number in range(600)}
    for number in range(600):
        platform.enrol(f"u{number}", f"s{number}")
    prof, chance, once = joined(server, platform), random.Random(1), ["no reply"]
    met = set()

    def mishap(path):
        if not path.endswith("/scores"):
            return None
        if chance.random() < 0.01:
            platform.forget_tokens()
        found = chance.choice([409, 429, 502, "lost reply"]) if chance.random() < 0.06 else None
        found = once.pop() if once and len(platform.grades) > 500 else found
        met.add(found)
        return found

    platform.mishap = mishap
    course.hand_in(**{f"s{number}": programs[number % 4][0] for number in range(600)})
    course.grader("run", "submissions", "--no-integrity")
    for count in (100, 300):
        wait_for(lambda count=count: len(platform.grades) > count)
        server.stop(kill=True)
        server.start()
    wait_for(lambda: len(platform.grades) > 500)
    wait_for(lambda: platform.gradebook() == wanted)
    shows(server, prof, "Waiting: 2. Sent: 600.")
    assert met == {None, 409, 429, 502, "lost reply", "no reply"}
    assert max(one["attempts"] for one in platform.grades.values()) == 1
