"""docs/server.md and docs/lti.md, step by step, in a browser that blocks third-party cookies."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import quote

import pytest
import requests
from browsing import flaws, press_button, words
from courses import HALF, ROOT, Course, wait_for
from platforms import Platform
from serving import Server

SOLUTION = "print(2 * int(input()))\n"
TESTS = {"reference/main.py": SOLUTION, "open/a.in": "1", "closed/b.in": "21"}


@pytest.fixture
def new_browser(page, tmp_path):
    """Each has a profile of its own, in which third-party cookies are blocked."""
    opened, faults = [], []

    def new():
        profile = tmp_path / f"profile-{len(opened)}"
        (profile / "Default").mkdir(parents=True)
        (profile / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 1}}')
        chromium = page.context.browser.browser_type
        context = chromium.launch_persistent_context(
            profile,
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=["--test-third-party-cookie-phaseout"],
        )
        context.set_default_timeout(30_000)
        context.on("weberror", faults.append)
        context.on("console", lambda x: faults.extend([x.text] * ("Content Security" in x.text)))
        opened.append(context)
        return context.new_page()

    yield new
    for context in opened:
        context.close()
    assert not faults


def outcome(page):
    return page.inner_text("#outcome")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["moodle", "canvas"])
def test_from_a_new_course_to_grades_in_the_platforms_gradebook(
    tmp_path, new_browser, kind, request
):
    Course.at(tmp_path).grader("init", "mc102")
    course = Course.at(tmp_path / "mc102")
    server = Server(course).start(with_students=False)
    request.addfinalizer(server.stop)
    prof, seen = new_browser(), []

    def look(page):
        seen.extend((page.url, flaw) for flaw in (flaws(page) if kind == "moodle" else ()))

    prof.goto(re.search(r"http\S+/setup\S+", course.read("server.log"))[0])
    look(prof)
    prof.fill("[name=id]", "prof")
    for field in ("new", "again"):
        prof.fill(f"[name={field}]", "a long phrase")
    press_button(prof, "Make the account")
    prof.get_by_label("Time zone").fill("America/Sao_Paulo")
    prof.get_by_label("Students read").select_option("pt-BR")
    press_button(prof, "Save the settings")
    prof.fill("#add [name=id]", "lab1")
    prof.fill("#add [name=deadline]", "2099-03-15 23:59")
    prof.set_input_files("#add [name=file]", course.root / course.zip("../lab1.zip", TESTS))
    press_button(prof, "Add the assignment")
    prof.close()
    prof = prof.context.new_page()
    prof.goto(f"{server.url}/staff/course")
    follow(prof, "Add lab1")
    assert outcome(prof) == "lab1 is added, with 1 open test and 1 closed."
    look(prof)
    follow(prof, "Course")
    look(prof)
    follow(prof, "task1")
    look(prof)
    prof.get_by_text("Remove this assignment").click()
    press_button(prof, "Remove task1")

    with Platform(kind) as platform:
        platform.enrol("u-prof", role="Instructor")
        platform.enrol("u-ana", "000001")
        platform.enrol("u-bia", "000002")
        follow(prof, "Platform")
        administrator = new_browser()
        administrator.goto(f"{platform.url}/register?url={quote(prof.inner_text('#registration'))}")
        assert "The tool is registered" in words(administrator)

        in_the_course = prof.context.new_page()
        in_the_course.goto(f"{platform.url}/course/u-prof")
        frame = in_the_course.frame_locator("iframe")
        frame.get_by_text("precisa confirmar você").wait_for()
        prof.reload()
        look(prof)
        press_button(prof, "This is me")
        in_the_course.reload()
        frame.get_by_label("lab1").check()
        frame.get_by_role("button", name="Link").click()
        frame.get_by_text("The links are made.").wait_for()
        press_button(prof, "Pull the roster")
        assert "2 added" in outcome(prof)
        press_button(prof, "Apply these changes")
        assert "were: 2 added" in outcome(prof)

        ana = new_browser()
        ana.goto(f"{platform.url}/course/u-ana?column=1")
        button = ana.frame_locator("iframe").get_by_role("link", name="Abrir a tarefa")
        cookie = "() => (document.cookie = 'a=1; SameSite=None; Secure') && document.cookie"
        assert button.evaluate(cookie) == ""
        with ana.context.expect_page() as opening:
            button.click()
        ana = opening.value
        ana.wait_for_url(f"{server.url}/assignments/lab1/")
        ana.set_input_files("[name=file]", course.write("../main.py", SOLUTION))
        press_button(ana, "Entregar")
        wait_for(lambda: platform.gradebook() == {"u-ana": 10})
        follow(ana, "Senha e token")
        look(ana)
        press_button(ana, "Gerar um token")
        assert server.api("GET", "000001", "lab1", ana.inner_text("#token")).json()["attempts"]

        follow(prof, "People")
        look(prof)
        follow(prof, "Platform")
        follow(prof, "See the grades that go there")
        look(prof)
        follow(prof, "lab1")
        prof.get_by_text("Waiting: 1. Sent: 1.").wait_for()
        look(prof)
    assert seen == []


@pytest.mark.slow
def test_open_edxs_own_code_links_launches_and_takes_a_score(course, server, new_browser):
    command = [sys.executable, ROOT / "tests/edx.py", server.start().url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as edx:
        settings = edx.stdout.readline()
        course.configure("", f"lti: {settings}")
        url, prof, ana = json.loads(settings)["issuer"], new_browser(), new_browser()
        prof.goto(f"{url}/course/u-prof")
        frame = prof.frame_locator("iframe")
        frame.get_by_label("sum").check()
        frame.get_by_role("button", name="Link").click()
        frame.get_by_text("The links are made.").wait_for()
        ana.goto(f"{url}/start/u-ana")
        ana.wait_for_url(f"{server.url}/assignments/sum/")
        ana.set_input_files("[name=file]", course.write("../main.py", HALF))
        press_button(ana, "Hand in")
        (score,) = wait_for(lambda: requests.get(f"{url}/scores").json())
        assert (score["userId"], score["scoreGiven"], score["scoreMaximum"]) == ("u-ana", 5, 10)
