"""The server's pages in a real browser, at a phone's width."""

import pytest
from courses import CHEAT, HALF, RIGHT, Course
from serving import ROSTER, Server

HOSTILE = "<img src=x id=made onerror=alert(1)>"


@pytest.fixture
def phone(page):
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda one: faults.extend([one.text] * ("Content Security" in one.text)))
    page.set_viewport_size({"width": 360, "height": 700})
    yield page
    assert not faults


def fits(page):
    page.wait_for_load_state()
    return (
        page.evaluate("document.documentElement.scrollWidth") <= 360
        and not page.locator("#made").count()
    )


def sign_in(page, server, name):
    """By keyboard alone."""
    page.goto(server.url)
    assert fits(page)
    page.wait_for_function("() => document.activeElement.name === 'id'")
    page.keyboard.type(f"{name}")
    page.keyboard.press("Tab")
    page.keyboard.type(server.passwords[name])
    with page.expect_navigation():
        page.keyboard.press("Enter")


def tab_to(page, text):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent").strip() == text:
            return page.keyboard.press("Enter")
    pytest.fail(f"the keyboard does not reach {text}")


def choose(page, source):
    page.set_input_files(
        "[type=file]", {"name": "main.py", "mimeType": "text/plain", "buffer": source.encode()}
    )


@pytest.mark.slow
def test_a_student_hands_in_and_sees_the_result(course, server, phone):
    course.configure(
        "max_submissions: 20, deadline: 2099-06-30, title: Soma",
        "language: pt-BR\nclass_table: true",
    )
    course.write("reference/sum/statement.md", "# English")
    course.write(
        "reference/sum/statement.pt-BR.md",
        f"## Some **tudo**\n\n{HOSTILE} [x](javascript:alert(1))",
    )
    sign_in(phone, server.start(), "ana")
    assert "30 de junho de 2099, 23:59 (America/Sao_Paulo)" in phone.inner_text("main") and fits(
        phone
    )
    tab_to(phone, "Soma")
    assert phone.inner_text("#statement h2 strong") == "tudo" and fits(phone)
    assert phone.locator("#statement a").count() == 0
    choose(phone, "def (")
    tab_to(phone, "Entregar")
    phone.get_by_text("tem um erro de sintaxe").wait_for()
    choose(phone, f"import time; time.sleep(0.2)  # {HOSTILE}\n{HALF}")
    tab_to(phone, "Entregar")
    phone.get_by_text("aguardando correção").wait_for()
    phone.evaluate("window.stayed = true")
    phone.get_by_text("2 de 4 testes corretos: 5,00").wait_for()
    assert phone.evaluate("window.stayed") and fits(phone)
    for words in ("Saída esperada:\n35\n", "restantes: 19", HOSTILE):
        assert words in phone.inner_text("main")
    tab_to(phone, "Soma")
    phone.get_by_text("é a que vale").wait_for()
    choose(phone, f"import time; time.sleep(0.2)  # {HOSTILE}\n{HALF}")
    phone.get_by_role("button", name="Entregar").click()
    phone.get_by_label("Entregar mesmo assim").check()
    phone.get_by_role("button", name="Entregar").click()
    phone.wait_for_url("**/attempts/2")
    for link, heading in (
        ("Turma", "Notas"),
        ("Senha e token", "Senha e token"),
        ("Sair", "Entrar"),
    ):
        with phone.expect_navigation():
            tab_to(phone, link)
        assert heading in phone.inner_text("h1") and fits(phone)


@pytest.mark.slow
def test_a_new_course_is_served_and_reviewed_as_the_manual_says(course, phone, tmp_path):
    inputs = sorted(course.root.glob("suites/sum/open/*"))
    course.grader(
        "init", "../new", "-a", "sum", "--reference", "reference/sum/main.py", "--inputs", *inputs
    )
    new = Course.at(tmp_path / "new")
    new.write("roster.csv", ROSTER.replace("Ana Amostra", HOSTILE))
    server = Server(new).start()
    try:
        server.accounts("--staff", "prof")
        sign_in(phone, server, "prof")
        for source in (HALF, CHEAT):
            server.upload("ana", source)
        phone.get_by_role("link", name="ana <img").click()  # it appears with no reload
        assert "10 20 5" in phone.inner_text(".proof") and fits(phone)
        phone.get_by_label("Reason for the review").fill("explained")
        phone.get_by_label("Clear").check()
        with phone.expect_navigation():
            tab_to(phone, "Save the review")
        assert "cleared: explained (event 3, by prof)" in phone.inner_text("body")
        with phone.expect_navigation():
            tab_to(phone, "Mark and comment")
        phone.get_by_text("print(35)").last.click()
        phone.keyboard.type("Why 35?")
        tab_to(phone, "Save the comment")
        phone.locator(".source .note").wait_for()
        assert "main.py, line 3: Why 35?" in new.grader("show", "ana", "--as-student").stdout
        assert "Why 35?" in server.session("ana").get(f"{server.url}/assignments/sum/").text
        with phone.expect_navigation():
            tab_to(phone, "Student's page")
        with phone.expect_navigation():
            tab_to(phone, "What each attempt changed")
        assert "+    print(35)" in phone.inner_text("pre") and fits(phone)
        phone.goto(f"{server.url}/staff/assignments/sum/")
        assert "1 cleared" in phone.inner_text("#summary") and fits(phone)
        server.upload("bia", RIGHT)
        phone.get_by_text("2 passed everything").wait_for()
        with phone.expect_navigation():
            tab_to(phone, "Gradebook")
        assert phone.get_by_role("cell", name="10.00").count() == 4 and fits(phone)
    finally:
        server.stop()
