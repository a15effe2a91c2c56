"""The marking screen, in real browsers."""

import re

import pytest
from browsing import press_button, words
from courses import HALF, RIGHT, THREE_OF_FOUR, WRONG

pytestmark = pytest.mark.slow

OVERVIEW = "/staff/assignments/sum/marking/"
STUDENTS = {"101": "Ana Amostra", "102": "Bia Exemplo", "103": "Caio Modelo", "104": "Dé Ávila"}


@pytest.fixture
def marking(course, server):
    """Each of four students earns 6 from the tests, with 4 left to mark."""

    def start(settings="", **programs):
        course.configure(f"rubric: {{style: 2, design: 2}}, {settings}", "regrade_requests: 7")
        rows = [
            f"{x},{name},{'AB'[at // 2]},T{at // 2}"
            for at, (x, name) in enumerate(STUDENTS.items())
        ]
        course.write("roster.csv", "\n".join(["id,name,section,team", *rows]))
        course.hand_in(**programs or {x: f"# {x}\nn = 1\n{RIGHT}" for x in STUDENTS})
        course.results("submissions", "--no-integrity")
        server.start().accounts("--staff", "prof")
        for name in ("ta1", "ta2"):
            server.accounts("--staff", name, "--role", "marker")

    return start


def begin(browsers, name):
    page = browsers.of(name, OVERVIEW)
    press_button(page, "Mark the next student")
    return page


def keys(page, *pressed):
    """A word that is no key's name is typed."""
    for key in pressed:
        is_a_key = len(key) == 1 or key in ("Enter", "Tab", "Escape")
        (page.keyboard.press if is_a_key else page.keyboard.type)(key)
    page.wait_for_function("() => !pending")


def grades(course):
    return course.grades("-a", "sum", "--no-integrity")


def test_a_student_takes_three_keys_however_fast_they_come(course, marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    keys(page, "d", "Magic numbers", "Tab", "0,5", "Enter")
    keys(page, *"0n", *"10n", *"0n", *"110")
    assert "4 of 4 marked" in words(page, "#panel")
    assert grades(course) == {"101": 9.5, "102": 9.5, "103": 10, "104": 10}
    seen = course.grader("show", "102", "--as-student").stdout
    assert "style: 1.5 of 2\nstyle: Magic numbers (-0.5)\ndesign: 2 of 2" in seen
    with page.expect_navigation():
        page.keyboard.press("n")
    assert "Nothing is left for you" in words(page)


def test_comments_stay_under_their_lines_whatever_is_marked_after(course, marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    for line in (1, 2):
        page.click(f".line[data-line='{line}']")
        keys(page, f"On <b>{line}", "Enter")
    keys(page, *"jjjc", "On <b>3", "Enter")
    keys(page, "p", "1,5", "Enter")
    keys(page, "c", "Not saved by Enter")
    page.get_by_role("button", name="Next").click()
    page.get_by_role("heading", name="Bia Exemplo").wait_for()
    ana = browsers.of("101", "/assignments/sum/attempts/1")
    for line in (1, 2, 3):
        assert words(ana, f".line[data-line='{line}'] + .note") == f"On <b>{line}"
    assert all(x in words(ana) for x in ("style: 1.5 of 2", "Not saved by Enter"))
    assert "ta1" not in words(ana)


def test_each_act_can_be_undone_and_restored_there(course, marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    keys(page, "d", "Magic numbers", "Tab", "-0.5", "Enter")
    keys(page, "0")
    shown = []
    for _ in range(2):
        keys(page, "u")
        shown.append((words(page, ".grade"), page.locator(".unmarked").count()))
    assert shown == [("7.50", 1), ("6.00", 2)]
    page.get_by_text("What was done here").click()
    page.get_by_role("button", name="Restore").last.click()
    keys(page)
    assert grades(course)["101"] == 7.5


def test_changing_a_deduction_moves_every_grade_as_one_event(course, marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    keys(page, "d", "Magic numbers", "Tab", "0.5", "Enter")
    keys(page, *"0n10n")
    course.grader("mark", "-a", "sum", "--blank", "before.csv")
    page.get_by_text("Change a deduction").click()
    page.get_by_label("Cost of deduction 1").fill("1")
    keys(page, "Enter")
    assert "2 grades moved" in words(page, "#status")
    keys(page, *"10")
    assert "no new mark" in course.grader("mark", "--sheet", "before.csv").stdout
    assert grades(course) == {"101": 9, "102": 9, "103": 9, "104": 6}
    (change,) = [x for x in course.grader("log").stdout.splitlines() if "deduction changed" in x]
    prof = browsers.of("prof", "/staff/assignments/sum/student?student=101")
    assert "as part of: deduction changed (style: Magic numbers, -1), on 2 attempts" in words(prof)
    assert prof.get_by_role("button", name="Undo for all").count() == 1
    moved = course.grader("undo", change.split()[0]).stdout
    assert moved.count("9.00 -> 9.50") == 3
    course.grader("mark", "101", "--item", "style", "--points", 1, "--replace")
    page.reload()
    page.get_by_text("Change a deduction").click()
    page.get_by_role("button", name="Remove").click()
    keys(page)
    results = course.results("-a", "sum", "--no-integrity")
    assert (results["101"]["grade"], results["102"]["grade"]) == (9, 10)
    assert not results["102"]["provisional"]
    keys(page, "u")
    assert grades(course) == {"101": 9, "102": 9.5, "103": 9.5, "104": 6}
    seen = course.grader("show", "101", "--as-student").stdout
    assert "style: 1 of 2\nstyle: Magic numbers\n" in seen


def test_a_marker_replaces_only_what_they_have_seen(course, marking, browsers):
    marking()
    first = begin(browsers, "ta1")
    second = browsers.of("ta2", f"{OVERVIEW}1")
    assert "ta1 has this attempt open too" in words(second)
    keys(first, "p", "1.5", "Enter")
    keys(second, "p", "0.5", "Enter")
    assert "ta1 has given 1.5 for style" in words(second, "#status")
    assert grades(course)["101"] == 7.5
    second.get_by_label("Points for style").fill("0.25")
    keys(second, "Enter")
    assert "style by ta2" in words(second, "#panel") and grades(course)["101"] == 6.25


def test_marks_stay_on_the_attempt_that_was_on_the_screen(course, server, marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    server.upload("101", HALF)
    server.results("101")
    keys(page, *"jc", "On the old.", "Enter")
    assert "This attempt does not count" in words(page) and "On the old." in words(page, ".source")
    ana = browsers.of("101", "/assignments/sum/")
    assert "On attempt 1, which does not count: main.py, line 1: On the old." in words(ana)
    for number, count in ((1, 1), (2, 0)):
        ana.goto(f"{server.url}/assignments/sum/attempts/{number}")
        assert ana.locator(".source .note").count() == count


def test_no_two_markers_are_handed_one_student_even_after_a_restart(server, marking, browsers):
    marking()
    pages = [begin(browsers, "ta1"), begin(browsers, "ta2")]
    server.stop(kill=True)
    server.start()
    pages.append(begin(browsers, "ta1"))
    keys(pages[0], *"0n")
    assert len({page.url for page in pages}) == 3
    assert "3 attempts are open on another" in words(begin(browsers, "prof"))


@pytest.mark.parametrize(("how", "second"), [("Evenly", "Caio"), ("By section", "Bia")])
def test_work_is_shared_out(marking, browsers, how, second):
    marking()
    prof = browsers.of("prof", OVERVIEW)
    prof.get_by_text("Share out the work").click()
    prof.get_by_label(how).check()
    prof.get_by_label("Section A").select_option("ta1")
    prof.get_by_label("Section B").select_option("ta2")
    press_button(prof, "Save")
    page = begin(browsers, "ta1")
    keys(page, *"0n0")
    assert second in words(page, "h1") and "2 of 2 marked" in words(page, "#panel")
    with page.expect_navigation():
        page.keyboard.press("n")
    assert "Marked 2 of 4 ta1 (you) 2 of 2 ta2 0 of 2" in words(page, "#progress")
    press_button(page, "Help with another's share")
    assert "in the share of ta2" in words(page)


def test_names_are_hidden_in_the_source_too(marking, browsers):
    signed = f'# De Avila, RA 104\n"""Por Dé ÁVILA"""\nprint("de_avila")\n{RIGHT}'
    marking(**{"104": signed})
    prof = browsers.of("prof", OVERVIEW)
    prof.get_by_text("Share out the work").click()
    prof.get_by_label("Hide names while marking").check()
    press_button(prof, "Save")
    page = browsers.of("ta1", OVERVIEW)
    seen = words(page)
    press_button(page, "Mark the next student")
    keys(page, "0")
    seen += page.title() + page.url.partition("/staff")[2] + page.text_content("main")
    assert "print(sum" in seen and "104" not in seen and "vila" not in seen.lower()


def test_one_comment_reaches_all_who_fail_alike(course, marking, browsers):
    marking(**{"101": HALF, "102": f"# mine\n{HALF}", "103": THREE_OF_FOUR, "104": WRONG})
    page = browsers.of("ta1", OVERVIEW)
    assert page.locator("#groups summary").all_inner_texts() == [
        "2 students fail open/arq2, open/arq10"
    ]
    page.get_by_label("Comment, which each").fill("Mind the sign.")
    press_button(page, "Send it to them")

    def told():
        results = course.results("-a", "sum", "--no-integrity")
        return [student for student, row in results.items() if row["marks"]]

    assert told() == ["101", "102"]
    press_button(page, "Mark the next student")
    keys(page, "u")
    assert told() == []


def test_a_team_is_marked_once(course, marking, browsers):
    marking("teams: true", **{"101": RIGHT, "104": RIGHT + "#"})
    page = begin(browsers, "ta1")
    assert "Ana Amostra (101), Bia Exemplo (102)" in words(page, "h1")
    keys(page, "d", "Magic numbers", "Tab", "1", "Enter")
    keys(page, "0")
    assert "1 of 2 marked" in words(page, "#panel")
    assert grades(course) == {"101": 9, "102": 9, "103": 6, "104": 6}


def test_a_regrade_request_goes_to_the_marker_and_back(course, server, marking, browsers):
    marking()
    ana = browsers.of("101", "/assignments/sum/")
    assert "Ask for a regrade" not in words(ana)
    marker = begin(browsers, "ta1")
    keys(marker, "d", "Magic numbers", "Tab", "1", "Enter")
    keys(marker, "0")
    for said in ("Your request was sent", "You have asked about that already"):
        ana.goto(f"{server.url}/assignments/sum/")
        ana.get_by_text("Ask for a regrade").click()
        ana.get_by_label("Why the grade").fill("<i>They are in the statement.")
        press_button(ana, "Send the request")
        assert said in words(ana)
    assert "None is waiting" in words(browsers.of("ta2"), "#requests")
    assert "for ta1" in words(browsers.of("prof"), "#requests")
    marker.goto(server.url)
    with marker.expect_navigation():
        marker.locator("#requests").get_by_role("link", name="Ana Amostra").click()
    keys(marker, "1")
    marker.get_by_label("Reply, which").fill("You are right.")
    keys(marker, "Enter")
    ana.goto(f"{server.url}/assignments/sum/")
    assert all(x in words(ana) for x in ("Grade: 10.00", "<i>They are", "Reply: You are right."))
    log = course.grader("log", "101").stdout
    assert "regrade request on style, for ta1: <i>They" in log and ": You are right." in log


def test_an_ended_sign_in_loses_no_comment(marking, browsers):
    marking()
    page = begin(browsers, "ta1")
    page.context.clear_cookies()
    keys(page, "c", "A long thought.", "Enter")
    assert "nothing was saved" in words(page, "#status")
    with page.expect_popup() as other_tab:
        page.locator("#status").get_by_role("link", name="Sign in").click()
    browsers.sign_in(other_tab.value, "ta1")
    page.get_by_role("button", name="Save the comment").click()
    page.locator(".note", has_text="A long thought.").wait_for()


def test_text_that_is_typed_ahead_of_a_slow_server_is_no_shortcut(course, marking, browsers):
    marking()
    page, held = begin(browsers, "ta1"), []
    keys(page, "d", "Magic numbers", "Tab", "0.5", "Enter")
    page.route("**/next", lambda route: held.append(route), times=1)
    for key in (*"0ncuse 1 function", "Enter", *"p1.25", "Enter", *"0n0"):
        page.keyboard.press(key)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    keys(page)
    results = course.results("-a", "sum", "--no-integrity")
    assert [results[x]["grade"] for x in STUDENTS] == [9.5, 9.25, 10, 6]
    assert [x["comment"] for x in results["102"]["marks"] if x["comment"]] == ["use 1 function"]


def test_typed_points_stand_whatever_becomes_of_earlier_deductions(course, server, marking):
    marking()
    session = server.session("ta1")

    def do(act, **fields):
        assert server.post(session, f"{OVERVIEW}1", do=act, item="style", **fields).ok
        (row,) = [x for x in course.results("-a", "sum", "--no-integrity").values() if x["marks"]]
        return row["grade"] - 6, [mark["comment"] for mark in row["marks"] if mark["comment"]]

    assert do("new", text="Magic", cost="0.5", line="1")[0] == 1.5
    number = re.search(
        r'name="deduction" value="(\d+)"', session.get(f"{server.url}{OVERVIEW}1").text
    )[1]
    do("points", points="1.5")
    do("deduct", deduction=number, line="2")
    do("withdraw", comment=1)
    assert do("change", deduction=number, text="Magic", cost="1") == (1.5, ["Magic"])
    do("restore", deduction=number)
    assert do("deduct", deduction=number)[0] == 0.5
    do("new", text="Nice names", cost="0")
    assert do("full") == (2, ["Nice names"])
