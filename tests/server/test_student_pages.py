"""Signing in, typing, trying and handing in, in a real browser at a phone's width."""

import os
import subprocess
import sys
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import requests
from browsing import press_button, words
from courses import HALF, RIGHT, slow, unpack_kit
from serving import ROSTER

pytestmark = pytest.mark.slow

SUM = "/assignments/sum/"


def from_now(**span):
    return f"{datetime.now(ZoneInfo('America/Sao_Paulo')) + timedelta(**span):%Y-%m-%d %H:%M:%S}"


def send(page, content, name="main.py"):
    content = content.encode() if isinstance(content, str) else content
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/plain", "buffer": content})
    page.get_by_role("button", name="Hand in").click()


def refusal(page):
    page.locator("#refusal p").wait_for()
    return words(page, "#refusal")


def type_in(page, text):
    page.get_by_label("Type or paste").check()
    page.locator("#boxes textarea").first.fill(text)
    page.evaluate("saving")


def draft(page):
    page.locator("#boxes textarea").first.wait_for(state="attached")
    return page.locator("#boxes textarea").first.input_value()


def test_a_typed_program_is_tried_and_then_handed_in(course, server, browsers):
    course.configure("max_submissions: 2")
    course.write("reference/sum/starter/main.py", "import util\n")
    course.write("reference/sum/starter/util.py", "# começo\n")
    server.start()
    page = browsers.of("ana", SUM, 360)
    page.get_by_label("Type or paste").check()
    assert draft(page) == "import util\n"
    page.get_by_label("main.py", exact=True).click()
    page.keyboard.type("if util:\nprint(' 3')")
    page.get_by_role("button", name="Try the open tests").click()
    page.get_by_text("0 of 3 open tests passed").wait_for()
    printed = page.locator("#trial .test[open] .output").last
    assert (printed.locator("b i").inner_text(), "Closed" in words(page, "#trial")) == (" ", False)
    assert course.query("SELECT count(*) FROM attempts") == [(0,)]
    type_in(page, f"import util\n{RIGHT}")
    press_button(page, "Hand in")
    page.get_by_text("4 of 4 tests passed: 10.00").wait_for()
    assert page.locator(".source .k").first.inner_text() == "import" and "começo" in words(page)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Edit a copy").click()
    page.get_by_text("This is your last attempt.").wait_for()
    page.wait_for_function("() => document.querySelector('[name=start]').value === '1'")
    assert draft(page) == f"import util\n{RIGHT}"


def test_a_draft_outlasts_a_reload_and_a_sign_in_and_is_its_owners_alone(server, browsers):
    server.start()
    page = browsers.of("ana", SUM, 360)
    type_in(page, "print('MINE')")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    assert draft(other_tab) == "print('MINE')"
    for text in ("print('older')", "print('MINE')"):
        type_in(other_tab, text)
        page.wait_for_function(
            "text => document.querySelector('#boxes textarea').value === text", arg=text
        )
    page.reload()
    assert draft(page) == "print('MINE')"
    page.context.clear_cookies()
    page.get_by_role("button", name="Hand in").click()
    assert "nothing was handed in" in refusal(page)
    page.locator("#refusal").get_by_role("link", name="Sign in").click()
    browsers.sign_in(page, "ana")
    assert page.url.endswith(SUM) and draft(page) == "print('MINE')"
    press_button(page, "Sign out")
    browsers.sign_in(page, "bia")
    page.goto(server.url + SUM)
    assert draft(page) == ""
    assert "MINE" not in page.evaluate("Object.values(localStorage).map(x => x + atob(x)).join()")


def test_a_cookie_is_of_no_use_after_signing_out(server, browsers):
    server.start()
    page, other = browsers.of("ana"), browsers.of("ana")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert "/sign-in" not in requests.get(server.url, cookies=cookies).url
    press_button(page, "Sign out")
    server.stop()
    server.start()
    assert "/sign-in" in requests.get(server.url, cookies=cookies).url
    other.reload()
    assert words(other, "h1") == "Assignments"


def test_signing_in_forgives_a_phone_and_leads_to_no_other_site(server, browsers):
    server.start()
    server.passwords["Ana"] = server.passwords["ana"] + " "
    for wanted in ("//example.invalid/", "/%5Cexample.invalid", "https://example.invalid"):
        session = requests.Session()
        token = (
            session.get(f"{server.url}/sign-in").text.split('"csrf_token" value="')[1].split('"')[0]
        )
        form = {"csrf_token": token, "id": "ana", "password": server.passwords["ana"]}
        answer = session.post(f"{server.url}/sign-in?next={wanted}", form, allow_redirects=False)
        assert answer.headers["Location"] == "/"
    assert words(browsers.of("Ana"), "header form").startswith("ana")


def test_an_upload_that_would_be_wasted_says_what_to_do(course, server, browsers):
    server.start()
    page = browsers.of("ana", SUM, 360)
    for name, content, said in (
        ("main.py", " \n", "main.py is empty"),
        ("main.py", f"# exercício\n{RIGHT}".encode("latin-1"), "Save it with the UTF-8 encoding"),
        ("main.txt", RIGHT, "Name your program main.py"),
        ("lab.py.txt", RIGHT, "Rename lab.py.txt to main.py"),
        ("lab.rar", b"Rar!", "Send a zip"),
    ):
        send(page, content, name)
        assert said in refusal(page)
    assert course.query("SELECT count(*) FROM attempts") == [(0,)]


def test_a_file_that_was_mended_after_it_was_chosen_is_asked_for_again(course, server, browsers):
    server.start()
    page, file = browsers.of("ana", SUM, 360), course.write("mine/main.py", "def (")
    page.set_input_files("[type=file]", file)
    page.get_by_role("button", name="Hand in").click()
    assert "syntax error" in refusal(page)
    file.write_text(RIGHT)
    os.utime(file, (time.time() + 5,) * 2)
    page.get_by_role("button", name="Hand in").click()
    page.get_by_text("Choose it again").wait_for()
    page.set_input_files("[type=file]", file)
    press_button(page, "Hand in")
    assert server.results("ana")[0]["grade"] == 10


def test_dropped_files_are_sent_with_a_sign_of_progress(server, browsers):
    server.start()
    page, held = browsers.of("ana", SUM), []
    page.get_by_label("Type or paste").check()
    page.evaluate(
        """source => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([source], "main.py"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        slow(0, 0.4),
    )
    page.route(server.url + SUM, lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Hand in").click()
    page.get_by_text("Sending…").wait_for()
    assert page.get_by_role("button", name="Hand in").is_disabled()
    while not held:
        page.wait_for_timeout(10)
    with page.expect_navigation():
        held[0].continue_()
    page.goto(server.url + SUM)
    assert "waits to be graded" in words(page) and "fault" not in words(page)
    assert server.results("ana")[0]["grade"] == 10


def test_the_page_says_what_an_upload_costs_and_it_costs_that(course, server, browsers):
    late = f"deadline: {from_now(hours=-60)}, late_penalty: 10, max_submissions: 1"
    course.configure(late, "slip_days: 1")
    server.start()
    page = browsers.of("ana", SUM, 360)
    assert words(page, "#cost") == (
        "Handing in now uses 1 slip day, and leaves you 0. Handing in now is 2 days late, which "
        "costs 20% of the grade. This is your last attempt."
    )
    send(page, RIGHT)
    page.get_by_text("4 of 4 tests passed: 8.00").wait_for()
    page.goto(server.url + SUM)
    assert "You have no attempt left" in words(page, "#cost")
    send(page, HALF)
    page.get_by_text("It is kept").wait_for()


def test_slip_days_that_other_work_has_used_are_not_taken_unasked(course, server, browsers):
    course.add_assignment("exam")
    earlier = f"{{deadline: {from_now(hours=-30)}, late_penalty: 10, teams: true}}"
    both = f"{{sum: {earlier}, exam: {{deadline: {from_now(hours=-5)}}}}}"
    course.write("config.yaml", f"timezone: America/Sao_Paulo\nslip_days: 2\nassignments: {both}")
    course.write("roster.csv", "id,name,team\nana,Ana Amostra,X\nbia,Bia Teste,X\n")
    server.start().upload("bia", RIGHT, assignment="exam")
    assert server.results("bia", "exam")[0]["grade"] == 10
    for student, said in (
        ("bia", "that exam has used, so that it would no longer count"),
        ("ana", "Bia Teste (bia) has used"),
    ):
        page = browsers.of(student, SUM)
        assert said in words(page, "#cost")
        send(page, RIGHT)
        assert "lowers another grade" in refusal(page)
    assert course.query("SELECT count(*) FROM attempts") == [(1,)]


def test_a_cost_that_has_risen_since_the_page_was_opened_is_asked_about(course, server, browsers):
    course.configure(f"deadline: {from_now(hours=1)}, late_penalty: 10")
    server.start()
    page = browsers.of("ana", SUM)
    course.configure(f"deadline: {from_now(hours=-1)}, late_penalty: 10")
    send(page, RIGHT)
    assert "costs more than when you opened" in refusal(page) and "1 day late" in words(
        page, "#cost"
    )
    press_button(page, "Hand in")
    assert server.results("ana")[0]["grade"] == 9


def test_hints_wrap_on_a_phone_and_name_a_forgotten_file(course, server, browsers):
    course.configure("languages: [python, c]")
    server.start()
    page = browsers.of("ana", SUM, 360)
    calls = "".join(f"sum({number});" for number in range(8))
    for name, source, said in (
        ("main.py", "import util", "if that module is a file of yours, hand it in too"),
        ("main.py", "int(input())", "several numbers on one line"),
        ("main.c", "int main(void) { return \u201c0\u201d; }", "curly quotes"),
        (
            "main.c",
            f"int sum(int); int main(void) {{ {calls} }}",
            "The program uses sum, and no file",
        ),
    ):
        page.goto(server.url + SUM)
        send(page, source, name)
        page.locator(".hint").first.wait_for()
        assert said in words(page, ".test[open]") and "undefined reference" not in words(page)
        box = page.locator(".hint").first.bounding_box()
        assert box["x"] + box["width"] <= 360 and box["height"] > 40


def test_the_first_page_tells_what_is_provisional_and_what_is_held(course, server, browsers):
    course.add_assignment("exam")
    held = f"deadline: {from_now(days=1)}, closed_results: after-deadline"
    course.write("config.yaml", f"assignments: {{sum: {{rubric: {{style: 2}}}}, exam: {{{held}}}}}")
    server.start()
    for name in ("sum", "exam"):
        server.upload("ana", RIGHT, assignment=name)
        server.results("ana", name)
    page = browsers.of("ana", "", 360)
    assert "sum Grade: 8.00 provisional" in words(page)
    assert "exam: comes after the deadline, and is not in the average yet" in words(page)
    page.goto(f"{server.url}/assignments/exam/")
    assert "3 of 3 open tests passed" in words(page)


def test_an_extension_after_the_release_holds_only_its_own_student(course, server, browsers):
    course.configure("deadline: 2026-03-01, closed_results: after-deadline", "class_table: true")
    course.write("roster.csv", ROSTER)
    for student in ("ana", "bia"):
        course.submit(student, RIGHT, "--at", "2026-02-01")
    course.grader("adjust", "bia", "--deadline", "2099-01-01", "--reason", "ill")
    server.start()
    assert "Grade: 10.00" in words(browsers.of("ana", SUM))
    page = browsers.of("bia", f"{SUM}attempts/1")
    assert "10.00" not in words(page) and "Closed" not in words(page)
    page.goto(f"{server.url}/class")
    assert sorted(x.split()[1] for x in page.locator("tbody").last.inner_text().splitlines()) == [
        "4",
        "pending",
    ]


def test_a_teams_attempts_say_who_sent_them(course, server, browsers):
    course.configure("teams: true")
    course.write("roster.csv", "id,name,team\nana,Ana Amostra,X\nbia,Bia Teste,X\n")
    server.start().upload("bia", RIGHT)
    server.results("bia")
    seen = words(browsers.of("ana", SUM))
    assert "team with Bia Teste (bia)" in seen and "Sent by Bia Teste (bia)" in seen


def test_the_kit_gets_a_receipt_for_a_late_upload_with_any_password(course, server, tmp_path):
    course.configure("deadline: 2026-03-01")
    server.start()
    new = {"new": "ends with a space ", "again": "ends with a space "}
    server.post(server.session("ana"), "/password", old=server.passwords["ana"], **new)
    kit = unpack_kit(course, tmp_path / "kit")
    (kit / "main.py").write_text(RIGHT)
    command = [sys.executable, "executa-testes.py", "--submit", "--server", server.url]
    done = subprocess.run(
        command, cwd=kit, input=f"ana\n{new['new']}\n", text=True, capture_output=True
    )
    said = " ".join((done.stdout + done.stderr).split())
    assert done.returncode and "Attempt 1 was received at" in said and "It is kept" in said


STATEMENT = r"""# Product

Print $a*b*c$, where $a \in \{1, 2\}$ and b is at most 10<sup>5</sup>, in a vector<int>.
It costs R$ 5 or R$7-R$x, or "R$". Do not open answer.png. `<!-- kept -->` \(k^2\)

[//]:# (a note
of two lines: NOTEMARK)

With 0<n. The hidden tests, in `<p hidden>`, have n>5. <p hidden>NOTEMARK

<div style="display: none"><div>x</div>NOTEMARK</div> <p hidden>NOTEMARK</p>

$$
\begin{pmatrix} a \\ b \end{pmatrix}
$$

![before](before.svg) ![after](img/After%20it.svg) ![lost](lost.png) ![code](main.py)

<!-- NOTEMARK

![the answer](answer.png) -->
"""


def test_a_statement_shows_its_pictures_and_formulas_and_no_note(
    course, server, browsers, tmp_path
):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    files = {"statement.md": STATEMENT, "before.svg": picture, "img/after it.svg": picture}
    course.write_all({**files, "answer.png": "NOTEMARK"}, "reference/sum")
    assert "cannot show lost.png, main.py." in course.grader("kit").stderr
    kit = unpack_kit(course, tmp_path / "kit")
    assert not [x for x in kit.rglob("*") if x.is_file() and b"NOTEMARK" in x.read_bytes()]
    server.start()
    page = browsers.of("ana", SUM)
    for name in ("answer.png", "main.py"):
        assert page.request.get(server.url + SUM + name).status == 404
    assert "NOTEMARK" not in page.request.get(f"{server.url}{SUM}statement.md").text()
    for shown in (page, page.context.new_page()):
        if shown is not page:
            shown.goto((kit / "statement.html").as_uri())
        assert shown.evaluate("[...document.images].map(x => x.naturalWidth)") == [9, 9, 0, 0]
        assert (shown.locator("math").count(), shown.inner_text("sup")) == (4, "5")
        assert shown.locator("mtr").count() == 2 and not shown.locator("em").count()
        assert (
            'in a vector<int>. It costs R$ 5 or R$7-R$x, or "R$". Do not open answer.png. <!-- kept -->'
            in words(shown)
        )
        assert "With 0<n. The hidden tests, in <p hidden>, have n>5." in words(shown)
        assert "NOTEMARK" not in shown.content()


def test_a_statement_that_is_no_text_stops_nothing(course):
    course.write("reference/sum/statement.md", b"![a](x.png) \x90\x81")
    course.hand_in(ana=RIGHT)
    assert course.grades() == {"ana": 10} and "cannot show x.png" in course.grader("kit").stderr
