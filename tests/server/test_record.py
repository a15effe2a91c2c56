"""What the server may and may not do to the record."""

import resource
import socket
import time
from contextlib import ExitStack

import pytest
import requests
from courses import CHEAT, HALF, RIGHT, THREE_OF_FOUR, slow, wait_for
from serving import ROSTER

from grader.course.config import load_course
from grader.ledger.accounts import Accounts
from grader.model.options import DEFAULTS
from grader.server.served import Served
from grader.views.gradebook import term_gradebook

ANAS_PAGE = "/staff/assignments/sum/student?student=ana"


def test_a_closed_verdict_is_one_bit_however_the_program_fails(course, server):
    server.start()
    for failure in (
        "print(0)",
        "raise ValueError",
        "print('x' * 5_000_000)",
        "x = b'x' * (300 << 20)",
    ):
        server.upload("ana", failure)
    results = server.results("ana")
    assert len({result["tests"][0]["verdict"] for result in results}) == 4
    assert {result["tests"][-1]["verdict"] for result in results} == {"failed"}


def test_a_key_that_comes_again_with_other_files_is_refused(course, server):
    course.configure("max_submissions: 3")
    server.start()
    answers = [
        server.upload("ana", x, headers={"Idempotency-Key": "k"}) for x in (HALF, RIGHT, HALF)
    ]
    assert [answer.status_code for answer in answers] == [201, 422, 201]
    assert server.api("GET", "ana").json()["attempts_left"] == 2


def test_an_id_may_hold_a_colon(course, server):
    course.write("roster.csv", "id\n2024\n2024:17\n")
    server.start()
    for student in ("2024", "2024:17"):
        assert server.upload(student, RIGHT).json()["attempt"] == 1


def test_neither_a_restart_nor_a_refused_upload_regrades(course, server):
    course.configure("max_submissions: 1")
    server.start().upload("ana", THREE_OF_FOUR)
    server.results("ana")
    course.write("suites/sum/closed/new.in", "1 1 1\n")
    assert server.upload("ana", RIGHT).status_code == 409
    server.stop()
    course.configure("max_submissions: 2")
    server.start().upload("bia", THREE_OF_FOUR)
    assert server.results("bia")[0]["grade"] == 6
    assert "Grade: 7.50" in server.session("ana").get(f"{server.url}/assignments/sum/").text
    assert course.query("SELECT count(*) FROM marks WHERE student = 'ana'") == [(1,)]


def test_every_attempt_that_spends_a_place_gets_its_result(course, server):
    course.configure("max_submissions: 3")
    server.start()
    for source in (slow(0, 0.2), RIGHT, HALF, THREE_OF_FOUR, "print(3)"):
        server.upload("ana", source)
    assert [result["grade"] for result in server.results("ana")] == [10, 10, 5, None, None]
    course.grader("adjust", "ana", "--extra-submissions", 2, "--reason", "outage")
    assert [result["grade"] for result in server.results("ana")] == [10, 10, 5, 7.5, 2.5]


def test_run_does_not_fail_for_attempts_that_the_server_is_grading(course, server):
    server.start().upload("bia", RIGHT)
    server.results("bia")
    server.upload("ana", slow(0, 0.4))
    process = course.start("run", "--no-integrity")
    for number in range(1, 20):
        if process.poll() is None:
            server.upload("bia", slow(number, 0.3))
            time.sleep(0.2)
    _, said = process.communicate()
    assert process.returncode == 0, said


def test_the_server_finishes_a_submit_that_was_cut_short(course, server):
    course.write("suites/sum/closed/arq3.res", "wrong\n")
    course.submit("ana", RIGHT, status=1)
    course.grader("generate")
    assert server.start().results("ana")[0]["grade"] == 10


def test_health_fails_when_the_disk_refuses_uploads(course, server):
    server.start()
    room = (course.root / "ledger.sqlite3").stat().st_size
    for limit, status in (
        (resource.RLIM_INFINITY, 200),
        (room, 503),
        (resource.RLIM_INFINITY, 200),
    ):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
        assert requests.get(f"{server.url}/health").status_code == status
    assert (course.root / "ledger.sqlite3").stat().st_size == room


def test_half_finished_uploads_keep_no_student_out(course, server):
    server.start()
    with ExitStack() as stack:
        for _ in range(920):
            held = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 10))
            held.sendall(b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 5000\r\n\r\nx")
        url, auth = f"{server.url}/api/assignments/sum/attempts", ("ana", server.passwords["ana"])
        assert requests.post(url, auth=auth, files={"file": ("main.py", RIGHT)}, timeout=15).ok


def test_a_classmates_upload_puts_no_zero_in_an_average(course, server):
    server.start().upload("bia", RIGHT)
    server.results("bia")
    assert "0.00" not in server.session("ana").get(server.url).text.partition("<body>")[2]


@pytest.mark.parametrize(("setting", "status"), [("", 404), ("class_table: true", 200)])
def test_students_see_the_class_only_where_the_course_says_so(course, server, setting, status):
    course.configure("", setting)
    course.write("roster.csv", "id\n123456\n654321\n")
    server.start().upload("654321", RIGHT)
    server.results("654321")
    session = server.session("123456")
    table = session.get(f"{server.url}/class")
    assert (table.status_code, "654321" in table.text) == (status, False)
    assert ('href="/class"' in session.get(server.url).text) == (status == 200)


def test_an_assistant_keeps_their_sections_until_others_are_given(course):
    course.write("roster.csv", ROSTER)
    for flags, sections in (
        (["--section", "a"], ("A",)),
        (["--email", "ta@example.edu"], ("A",)),
        (["--all-sections"], ()),
    ):
        course.grader("accounts", "--staff", "ta", *flags)
        assert Accounts(course.root / "accounts.sqlite3").get("ta").sections == sections


def test_an_https_course_has_secure_cookies_and_asks_for_a_restart(course, server):
    server.start()
    course.configure("", "url: https://mc102.example.edu")
    assert "Secure" in requests.get(f"{server.url}/sign-in").headers["Set-Cookie"]
    assert "Restart the server" in course.read("server.log")


def test_a_decision_in_the_browser_keeps_the_flags_in_the_reports(course, server):
    server.start().accounts("--staff", "prof")
    for student, source in (("ana", RIGHT), ("bia", CHEAT)):
        server.upload(student, source)
    wait_for(lambda: course.query("SELECT 1 FROM findings WHERE body LIKE '%flagged%'"))
    course.grader("run", "--no-integrity")
    form = {"form": "review", "attempt": "1", "decision": "clear", "reason": "explained"}
    assert server.post(server.session("prof"), ANAS_PAGE, **form).ok
    assert course.rows("reports/sum/scores.csv")["bia"]["integrity"] == "flagged"


def test_a_slow_page_of_the_whole_class_never_lags_behind_the_staff(course):
    course.configure("rubric: {style: 2}")
    course.write("roster.csv", ROSTER)
    course.submit("ana", HALF)
    served = Served(load_course(course.root / "config.yaml"), DEFAULTS)

    def slow_gradebook():
        time.sleep(1)  # so that it would serve for ten seconds
        return term_gradebook(served.workspace().term).rows

    def anas_row():
        row = served.shared("gradebook", slow_gradebook)[0]
        return row.name, row.grades["sum"]

    assert anas_row() == ("Ana Amostra", 4)
    course.grader("mark", "ana", "--points", 2)
    assert anas_row() == ("Ana Amostra", 6)
    course.grader("adjust", "ana", "--grade", 9, "--reason", "oral exam")
    assert anas_row() == ("Ana Amostra", 9)
    course.write("roster.csv", ROSTER.replace("Ana Amostra", "Ana Exemplo"))
    assert anas_row() == ("Ana Exemplo", 9)
