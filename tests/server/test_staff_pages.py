"""The staff's forms and tables, in a real browser."""

import re

import pytest
from browsing import flaws, press_button, words
from courses import CHEAT, HALF, RIGHT, Course, sample_class
from serving import ROSTER

pytestmark = pytest.mark.slow

CLASS = "/staff/assignments/sum"
ANA = f"{CLASS}/student?student=ana"


@pytest.fixture
def prof(course, server, browsers):
    def start(settings="", *attempts):
        course.configure(settings)
        course.write("roster.csv", ROSTER)
        for source, *flags in attempts or [(HALF,)]:
            course.submit("ana", source, *flags)
        server.start().accounts("--staff", "prof")
        return browsers.of("prof", ANA)

    return start


def adjust(page, **fields):
    if not page.get_by_label("Reason for the adjustment").is_visible():
        page.get_by_text("Adjust", exact=True).click()
    for name, value in {"reason": "appeal", **fields}.items():
        page.locator(f"form:has([name=add]) [name={name}]").fill(value)


def test_a_form_that_is_sent_twice_is_saved_once(course, prof):
    page = prof()
    adjust(page, add="1")
    page.evaluate("""async () => {
        const body = new FormData(document.querySelector("form:has([name=add])"));
        await Promise.all([1, 2].map(() => fetch(location.href, {method: "POST", body})));
    }""")
    with page.expect_navigation():
        page.get_by_role("button", name="Save the adjustment").dblclick()
    assert course.grades("-a", "sum")["ana"] == 6
    assert "adjusted by the teaching staff" in course.grader("show", "ana", "--as-student").stdout


def test_enter_decides_nothing_and_a_decision_can_be_taken_back(course, prof):
    page = prof("", (CHEAT,))
    assert page.locator(".proof li").count() > 2 and "10 20 5" in words(page, ".proof mark")
    page.get_by_label("Reason for the review").fill("admitted")
    page.keyboard.press("Enter")
    page.get_by_label("Confirm fraud").check()
    press_button(page, "Save the review")
    assert "cleared" not in course.grader("log").stdout and "Grade 0.00" in words(page)
    press_button(page, "Undo event 2")
    assert "Grade 10.00" in words(page)
    assert "admitted (event 2, by prof, undone by event 3)" in words(page, "#record")
    press_button(page, "Restore event 2")
    assert course.grades("-a", "sum")["ana"] == 0


def test_more_time_that_does_nothing_says_so(course, prof):
    times = [(RIGHT + "#" * day, "--at", f"2026-03-0{day}") for day in (1, 5)]
    page = prof("deadline: 2026-03-02, max_submissions: 1", *times)
    assert "late, and over the limit" in words(page)
    adjust(page, deadline="2026-03-01")
    press_button(page, "Save the adjustment")
    assert (
        "That gives no more time" in words(page) and "deadline" not in course.grader("log").stdout
    )
    adjust(page, deadline="", add="99")
    press_button(page, "Save the adjustment")
    assert '"Add" must be from' in words(page) and "--" not in words(page, "[role=alert]")
    adjust(page, deadline="2026-03-09", add="")
    press_button(page, "Save the adjustment")
    assert "attempt 2 is still over the limit" in words(page)
    page.get_by_role("link", name="What each attempt changed").click()
    assert "over the limit" in words(page) and "eligible" not in words(page)


def test_a_class_can_be_searched_and_keeps_its_order(course, server, browsers):
    long_name = "Maria " + "de Albuquerque " * 12 + "Ávila"
    course.write("roster.csv", f"id,name,section\ns1,Ana Amostra,B\ns2,{long_name},A\n")
    course.hand_in(s1=RIGHT, s2=HALF)
    course.results()
    server.start().accounts("--staff", "prof")
    page = browsers.of("prof", f"{CLASS}/")
    cause = page.locator("#rows").get_by_text("wrong-output").bounding_box()
    assert cause["x"] + cause["width"] < 1280
    shown = page.locator("#rows tr:visible td:first-child")
    page.get_by_role("button", name="Grade").click()
    page.locator("#rows").get_by_role("link", name="s1").click()
    page.get_by_role("link", name="sum", exact=True).click()
    page.wait_for_load_state()
    assert shown.all_inner_texts() == ["s2", "s1"]
    page.get_by_role("searchbox").fill("avila")
    assert shown.all_inner_texts() == ["s2"]
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Section").select_option("B")
    assert shown.all_inner_texts() == ["s1"]
    page.goto(f"{server.url}/staff/gradebook")
    page.get_by_role("link", name="5.00").click()
    assert "s2 Maria" in words(page, "h1")


def test_the_public_table_shows_no_unmarked_grade_and_no_excuse(course, server, browsers):
    course.configure(
        "rubric: {style: 2}, deadline: 2026-01-01", "class_table: true\npublish_by: id"
    )
    course.write("roster.csv", "id\n101\n102\n103\n104\n")
    course.hand_in(**{"101": RIGHT, "102": HALF})
    course.results()
    course.grader("mark", "102", "--points", 1)
    server.start()
    page = browsers.of("101", "/class", 360)
    before = page.locator("tbody").all_inner_texts()
    assert before[0].split()[:6] == ["101", "pending", "pending", "102", "5.00", "5.00"]
    course.grader("adjust", "102", "103", "--excuse", "--reason", "ill")
    page.reload()
    assert page.locator("tbody").all_inner_texts() == before


@pytest.fixture
def copied(course, server):
    """A class in which some pairs are flagged. Returns the students of one."""
    Course(course.root.with_name("life"), sample_class("life"))
    course.root = course.root.with_name("life")
    students = sorted(path.name for path in course.root.glob("submissions/life/*"))
    source = course.read(f"submissions/life/{students[0]}/main.py")
    course.write("submissions/life/twin/main.py", f"# mine\n{source}")
    course.write("roster.csv", "\n".join(["id", *students, "twin"]))
    course.write(
        "config.yaml",
        "class_table: true\nregrade_requests: 3\nassignments: {life: {rubric: {style: 1}}}",
    )
    course.results("submissions", "--no-integrity")
    course.grader("copies")
    server.start().accounts("--staff", "prof")
    return students[0], "twin"


def test_a_pair_shows_wherever_it_matters(course, server, browsers, copied):
    course.write("roster.csv", course.read("roster.csv") + "\nnewcomer")
    page = browsers.of("prof")
    assert re.search(r"\d+ pairs? in life", words(page))
    course.grader("review", "twin", "--fraud", "--with", copied[0], "--reason", "admitted")
    page.goto(f"{server.url}/staff/assignments/life/student?student=twin")
    assert f"Copying: flagged with {copied[0]}" in words(page)
    if not page.get_by_label("Clear").is_visible():
        page.get_by_text("Decide on hard-coding").click()
    page.get_by_label("Reason for the review").fill("no table")
    page.get_by_label("Clear").check()
    press_button(page, "Save the review")
    assert "The fraud for copying stands" in words(page)
    course.write("roster.csv", "id,aliases\n001,twin\n")
    page.goto(server.url)
    assert "Compare life again" in words(page)


def test_the_pages_on_copying_pass_axe(course, server, browsers, page, copied):
    prof = browsers.of("prof", "/staff/assignments/life/copies")
    assert flaws(prof) == []
    with prof.expect_navigation():
        prof.locator("tbody a").first.click()
    assert flaws(prof) == []


def test_every_other_page_passes_axe_and_fits_a_phone(course, server, browsers, page):
    course.configure(
        "rubric: {style: 2}, max_submissions: 2", "class_table: true\nregrade_requests: 3"
    )
    course.write("roster.csv", ROSTER + "caio,Caio Modelo,B,\n")
    course.write(
        "reference/sum/statement.md", "# Sum\n\n|a|b|\n|-|-|\n|$x^2$|1|\n\n    " + "wide " * 50
    )
    course.hand_in(ana=HALF, bia=CHEAT, caio=f"# mine\n{HALF}")
    course.results()
    server.start().accounts("--staff", "prof")
    staff, new = server.session("prof"), {"item": "style", "text": "Magic numbers", "cost": "1"}
    assert server.post(staff, f"{CLASS}/marking/1", do="new", line="1", **new).ok
    assert server.post(
        server.session("ana"), "/assignments/sum/requests", item="style", text="Why?"
    ).ok
    course.grader("publish")
    own = (
        "",
        "class",
        "password",
        "nothing",
        "assignments/sum/attempts/1",
        "assignments/sum/?start=1",
    )
    theirs = (
        "",
        "marking/",
        "marking/1",
        "copies",
        "student?student=ana",
        "student?student=bia",
        "changes?student=ana",
    )
    found = {}
    for name, paths in (
        ("ana", own),
        ("prof", ("staff/", "staff/gradebook", *(f"{CLASS[1:]}/{x}" for x in theirs))),
    ):
        visitor = browsers.of(name)
        for path in paths:
            visitor.goto(f"{server.url}/{path}")
            visitor.evaluate("document.querySelectorAll('details').forEach(x => x.open = true)")
            if "start" in path:
                visitor.locator("#boxes textarea").wait_for()
                visitor.get_by_role("button", name="Try the open tests").click()
                visitor.locator("#trial h3").wait_for()
            found[path] = flaws(visitor)
    static = ("sum/index.html", "sum/students/bia.html", "public/index.html", "feedback/ana.html")
    for address in (
        f"{server.url}/sign-in",
        *((course.root / "reports" / x).as_uri() for x in static),
    ):
        page.goto(address)
        found[address] = flaws(page)
    assert {path: own for path, own in found.items() if own} == {}
