"""What is published, what is not, and the pages in a real browser."""

import re
import shutil
import zipfile

import pytest
from courses import HALF, RIGHT, THREE_OF_FOUR
from test_hardcoding import CHEATS

HOSTILE = "<img src=x onerror=\"document.title='run'\">"


def published(course):
    course.grader("publish")
    files = [*course.root.glob("reports/public/*"), *course.root.glob("reports/feedback/*")]
    return {
        path.name: re.sub(r"(Updated|Atualizado).*", "", path.read_text("utf-8-sig"))
        for path in files
    }


@pytest.mark.slow
def test_nothing_closed_or_private_reaches_a_student(course):
    course.write("reference/sum/main.py", RIGHT + "# REFERENCEMARK")
    course.write("suites/sum/closed/NAMEMARK.in", "70707 10101\n")
    course.write(
        "roster.csv", "id,name,e-mail\n101,Ana Namemark,ana@mailmark.example\n102,B,\n103,C,\n"
    )
    leaky = "import sys\nline = input()\nprint(line)\nprint(line, file=sys.stderr)\n"
    course.hand_in(
        **{
            "101": leaky + "raise type('E' + line.split()[0], (Exception,), {})",
            "102": CHEATS["branch"],
        }
    )
    course.hand_in(**{"103": leaky + "exit(77 if line[:3] == '707' else 0)"})
    assert course.results()["102"]["integrity"]["level"] == "flagged"
    course.grader("adjust", "101", "--extra-submissions", 1, "--reason", "REASONMARK")
    texts = [
        course.grader("show", student, "--as-student").stdout for student in ("101", "102", "103")
    ]
    texts += [course.submit("103", leaky).stdout, *published(course).values()]
    course.grader("kit")
    with zipfile.ZipFile(course.root / "reports/sum/arqs-sum.zip") as kit:
        assert not any("/" in name for name in kit.namelist())
        in_kit = " ".join(name + kit.read(name).decode() for name in kit.namelist())
    secrets = "70707|80808|referencemark|namemark|mailmark|reasonmark"
    assert not re.findall(secrets, in_kit, re.IGNORECASE)
    assert not re.findall(f"{secrets}|status 77|flag|fraud|suspect", " ".join(texts), re.IGNORECASE)
    assert "Closed test  2 : failed" in texts[0]
    assert all(
        mark in course.grader("show", "101").stdout for mark in ("70707", "NAMEMARK", "REASONMARK")
    )


def test_a_fraud_decision_cannot_be_read_from_what_is_published(course):
    course.hand_in(s1=CHEATS["branch"], s2=RIGHT)
    course.results()
    before = published(course)
    course.grader("review", "s1", "--fraud", "--reason", "admitted")
    assert published(course) == before
    assert course.rows("reports/gradebook.csv")["s1"]["average"] == "0.00"


def test_names_become_lasting_codes_and_numbers_follow_the_language(course):
    course.configure("deadline: 2018-06-24, weight: 1.5", "language: pt-BR\npublish_by: id")
    course.hand_in(**{"Ana Amostra": THREE_OF_FOUR, "012345": HALF})
    course.results()
    files = published(course)
    code = course.rows("reports/codes.csv")["Ana Amostra"]["code"]
    assert {f"{code};3;1;7,50", "012345;2;1;5,00"} < set(files["scores-sum.csv"].splitlines())
    assert "peso 1,5; prazo 24 de junho de 2018, 23:59" in files["index.html"]
    assert not any("Amostra" in text for text in files.values())
    shutil.rmtree(course.root / "reports")
    assert published(course) == files


def test_escape_codes_and_formulas_stay_text(course):
    course.hand_in(**{"=cmd\x1b[2J": "print('\\x1b]0;title\\x07')"})
    shown = course.grader("run", "submissions").stdout + course.grader("show", "=cmd\x1b[2J").stdout
    assert "\x1b" not in shown
    assert "\\x1b]0;title\\x07" in shown
    assert list(course.rows("reports/sum/scores.csv")) == ["'=cmd\\x1b[2J"]


@pytest.mark.slow
def test_the_pages_in_a_browser(course, page):
    course.configure("title: '</title><b id=made>'")
    hostile = f"print({HOSTILE!r})"
    course.hand_in(
        **{"s2": HALF, "s10": RIGHT, "s3": CHEATS["branch"], HOSTILE: hostile, "s4": hostile}
    )
    course.results()
    course.grader("publish")
    events = []
    page.on("request", lambda request: events.extend([request.url] * (request.url[:5] != "file:")))
    page.on("pageerror", lambda error: events.append(error))
    page.set_viewport_size({"width": 375, "height": 700})
    for path in course.root.glob("reports/**/*.html"):
        page.goto(path.as_uri())
        assert page.locator("img, #made").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path
    page.goto((course.root / "reports/sum/index.html").as_uri())
    assert page.get_by_text("2 students print this on open/arq1", exact=True).is_visible()
    assert page.locator(".grid td.bad").count() == 10
    grades = page.locator(".sortable td:nth-child(2)")
    for order in (1, -1):
        page.get_by_role("button", name="Grade").click()
        assert grades.all_inner_texts() == ["0.00", "0.00", "5.00", "10.00", "10.00"][::order]
    page.get_by_role("link", name="s3").first.click()
    assert "n[0] == 10" in page.locator("mark").first.inner_text()
    page.emulate_media(media="print")
    assert page.locator(".proof").is_visible()
    assert not events


def visit(page, course, path):
    page.goto((course.root / "reports" / path).as_uri())
    return " ".join(page.inner_text("body").split())


@pytest.mark.slow
def test_a_students_page_gives_each_attempts_reason_and_why_one_counts(course, page):
    course.configure("max_submissions: 2, deadline: 2026-03-01")
    course.write("roster.csv", "id\nana\nbia\n")
    course.submit("bia", HALF, "--at", "2026-02-01")
    course.results("-a", "sum")
    for source, day in ((RIGHT, "02-01"), ("", "02-02"), (HALF, "02-03"), (RIGHT, "03-05")):
        course.submit("ana", source, "--at", f"2026-{day}")
    text = visit(page, course, "sum/students/ana.html")
    assert "attempt 3 not graded: over the limit; attempt 4 not graded: late" in text
    assert (
        "Attempt 2 counts: it is the last that has a program, within the limit of 2, handed in by 2026-03-01"
        in text
    )
    assert "main.py of attempt 2 It is empty." in text
    assert ("grade 10.00: first graded" in text, text.count("first graded")) == (True, 1)


@pytest.mark.slow
def test_decisions_show_on_the_instructors_pages_which_are_in_english(course, page):
    course.configure("", "language: pt-BR")
    course.write("roster.csv", "id,name\n" + "".join(f"s{n},Sample {n}\n" for n in range(9)))
    course.hand_in(**{f"s{n}": CHEATS["branch"] for n in range(8)}, s8=HALF)
    course.results()
    visit(page, course, "sum/index.html")
    assert "Sample 7 flagged recognises an open test's input" in " ".join(
        page.inner_text(".review").split()
    )
    assert "passed, of 9" in page.inner_text(".grid thead")
    assert "Your program printed" in visit(page, course, "sum/students/s8.html")
    visit(page, course, "sum/students/s0.html")
    page.get_by_role("link", name="Go to line 3").click()
    assert "n[0] == 10" in page.inner_text("mark:target")
    course.grader("review", "s0", "--clear", "--reason", "explained")
    course.grader("review", "s1", "--fraud", "--reason", "admitted")
    assert "6 flagged; 1 fraud confirmed; 1 cleared" in visit(page, course, "sum/index.html")
    assert "Hard-coding: cleared" in visit(page, course, "sum/students/s0.html")
    assert page.locator(".proof, mark").count() == 0


def test_the_sort_survives_going_back(course, page):
    course.hand_in(s1=RIGHT, s2=HALF)
    course.results()
    visit(page, course, "sum/index.html")
    page.get_by_role("button", name="Grade").click()
    page.get_by_role("link", name="s1").first.click()
    page.go_back()
    assert page.locator(".sortable td:first-child").all_inner_texts() == ["s2", "s1"]


@pytest.mark.slow
def test_what_is_published_reads_well_on_a_phone(course, page):
    names = [f"laboratorio{n}" for n in range(6)]
    course.write(
        "config.yaml",
        "language: pt-BR\npublish_by: id\nassignments:\n" + "".join(f"  {x}:\n" for x in names),
    )
    for name in names:
        course.add_assignment(name)
        for student in ("012345", "067890"):
            course.write(f"submissions/{name}/{student}/main.py", HALF)
    course.results()
    course.grader("publish")
    assert (
        "out of date"
        in course.grader("mark", "012345", "-a", names[0], "--comment", HOSTILE).stderr
    )
    course.grader("publish")
    page.set_viewport_size({"width": 320, "height": 700})
    visit(page, course, "public/index.html")
    page.locator(".scroll").first.evaluate("box => box.scrollLeft = 9999")
    assert 0 <= page.get_by_role("cell", name="012345").first.bounding_box()["x"] < 40
    grade = page.locator("table").nth(1).get_by_role("cell", name="5,00").first.bounding_box()
    assert grade["x"] + grade["width"] <= 320
    page.get_by_role("searchbox").fill("678")
    assert set(page.locator("td:first-child:visible").all_inner_texts()) == {"067890"}
    page.route(
        "http://127.0.0.1/*",
        lambda route: route.fulfill(
            path=course.root / "reports/public/averages.txt", content_type="text/plain"
        ),
    )
    page.goto("http://127.0.0.1/averages.txt")
    assert "Média" in page.inner_text("body")
    text = visit(page, course, "feedback/012345.html")
    assert all(words in text for words in ("Nota: 5,00 de 10", "Saída esperada", HOSTILE))
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_wide_difference_shows_the_same_columns_on_both_sides(course, page):
    course.write("reference/sum/main.py", "print('.' * 77 + '@' + '.' * 20)")
    course.hand_in(ana="print('.' * 77 + 'x')")
    course.results()
    visit(page, course, "sum/students/ana.html")
    page.set_viewport_size({"width": 360, "height": 700})
    page.reload()
    page.wait_for_function("() => document.querySelectorAll('.test[open] .output')[2].scrollLeft")
    expected, printed = page.locator(".test[open] .output b").all()
    assert (expected.inner_text()[0], printed.inner_text()) == ("@", "x")
    assert 0 < expected.bounding_box()["x"] == printed.bounding_box()["x"] < 340
    lines = course.grader("show", "ana").stdout.splitlines()
    places = {
        x.index(sign)
        for x in lines
        for sign in "@x^"
        if x[:1] in ". " and sign == x.strip(". ")[:1]
    }
    assert len(places) == 1
