"""The server through HTTP: the API, its guards, and what a deadline's rush can do to it."""

import io
import os
import resource
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest
import requests
from courses import CHEAT, HALF, RIGHT, THREE_OF_FOUR, slow, wait_for
from serving import ROSTER

from grader.api import Options, load_course
from grader.server.fair_queue import FairQueue
from grader.server.served import Served

ENDLESS = "import time\nend = time.time() + 5\nwhile time.time() < end: pass  # {}"


def test_an_upload_is_graded_on_the_ledger_that_the_commands_use(course, server):
    course.configure("max_submissions: 2")
    course.write("suites/sum/closed/SECRET.in", "70707 1 1\n")
    server.start()
    assert requests.get(f"{server.url}/health").status_code == 200
    first, again = (
        server.upload("ana", HALF, "lab.py", headers={"Idempotency-Key": "k"}) for _ in range(2)
    )
    assert (first.status_code, first.json()) == (201, again.json())
    assert server.upload("bia", HALF, headers={"Idempotency-Key": "k"}).json()["attempt"] == 1
    (result,) = server.results("ana")
    assert (result["passed"], result["total"], result["grade"]) == (2, 5, 4)
    assert [(one["name"], one["verdict"]) for one in result["tests"][3:]] == [
        ("arq3", "passed"),
        ("2", "failed"),
    ]
    files = [("file", ("main.py", "import lib")), ("file", ("lib.py", THREE_OF_FOUR))]
    assert server.api("POST", "ana", files=files).status_code == 201
    assert server.upload("ana", RIGHT).status_code == 409
    assert [one["status"] for one in server.results("ana")] == ["graded", "graded", "over-limit"]
    assert "Grade: 6.00" in course.grader("show", "ana").stdout
    course.grader("adjust", "ana", "--extra-submissions", 1, "--reason", "outage")
    assert server.results("ana")[2]["grade"] == 10


def test_no_refusal_spends_an_attempt(course, server):
    course.add_assignment("later")
    course.write(
        "config.yaml",
        "assignments: {sum: {max_submissions: 3, max_size_mb: 0.01}, later: {opens: 2099-01-01}}",
    )
    server.start().accounts("--staff", "prof")
    for status, answer in (
        (401, server.upload("ana", RIGHT, password="wrong")),
        (401, server.upload("nobody", RIGHT, password="wrong")),
        (403, server.upload("prof", RIGHT)),
        (403, server.upload("ana", RIGHT, headers={"Origin": "http://other.example"})),
        (404, server.upload("ana", RIGHT, assignment="none")),
        (404, server.upload("ana", RIGHT, assignment="later")),
        (413, server.upload("ana", "#" * 20_000)),
        (413, server.upload("ana", "#" * 500_000)),
        (422, server.upload("ana", "notes", "notes.txt")),
        (422, server.upload("ana", "not a zip", "a.zip")),
        (422, server.upload("ana", RIGHT, "../main.py")),
        (422, server.upload("ana", "def (", query="?warn")),
        (422, server.api("POST", "ana")),
    ):
        assert (answer.status_code, bool(answer.json()["error"])) == (status, True)
    assert server.api("GET", "ana").json() == {"attempts_left": 3, "attempts": []}
    assert "refuses" in course.grader("serve", "--sandbox", "none", status=2).stderr


def test_uploads_at_once_keep_the_limit_and_a_flood_is_slowed(course, server):
    course.configure("max_submissions: 3")
    server.start()
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: server.upload("ana", f"{RIGHT}# {n}"), range(6)))
    assert sorted((one.json()["attempt"], one.status_code) for one in answers) == [
        (n, 201 if n <= 3 else 409) for n in range(1, 7)
    ]
    assert [server.upload("ana", RIGHT).status_code for _ in range(25)][-2:] == [409, 429]


def test_an_attempts_time_is_when_it_arrived_however_long_it_waits(course, server):
    server.start()
    with (
        ThreadPoolExecutor(20) as pool,
        closing(sqlite3.connect(course.root / "ledger.sqlite3")) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        forged = {"Grader-Arrived": "0"}
        sent = [pool.submit(server.upload, "ana", RIGHT, headers=forged) for _ in range(20)]
        time.sleep(2)
        released = datetime.now(UTC)
        other.rollback()
    times = [datetime.fromisoformat(one.result().json()["received_at"]) for one in sent]
    assert all(0 < (released - one).total_seconds() < 60 for one in times)


def test_every_receipt_is_honoured_after_a_kill(course, server):
    server.start()
    receipts = [
        server.upload(who, slow(n, 0.1)).json() for n, who in enumerate(("ana", "ana", "bia"))
    ]
    server.stop(kill=True)
    server.start()
    wait_for(
        lambda: (
            course.query("SELECT count(DISTINCT student) FROM marks WHERE status = 'graded'")
            == [(2,)]
        )
    )
    results = server.results("ana") + server.results("bia")
    assert [(one["digest"], one["grade"]) for one in results] == [
        (one["digest"], 10) for one in receipts
    ]


def test_a_full_disk_gives_no_receipt_and_loses_none(course, server):
    server.start().upload("ana", RIGHT)
    server.results("ana")
    room = (course.root / "ledger.sqlite3").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    assert server.upload("ana", f"# {os.urandom(20_000).hex()}").status_code == 503
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert server.upload("ana", HALF).json()["attempt"] == 2
    assert [one["grade"] for one in server.results("ana")] == [10, 5]


def test_endless_loops_hold_up_no_classmate(course, server):
    server.start()
    for number in range(6):
        server.upload("ana", ENDLESS.format(number))
    server.upload("bia", RIGHT)
    assert server.results("bia")[0]["grade"] == 10
    assert server.api("GET", "ana").json()["attempts"][1]["status"] == "queued"


def test_the_student_who_has_had_least_goes_first():
    queue, order = FairQueue(3, 1), []
    queue.put(("lab", "ana"))
    for newcomer in ("bia", "caio", None, None):
        with queue.turn() as (job, _):
            order.append(job[1])
            if job[1] == "ana":
                queue.put(job)
            if newcomer:
                queue.put(("lab", newcomer))
    assert order == ["ana", "bia", "caio", "ana"]


def test_edits_are_picked_up_and_a_broken_one_stops_nothing(course, server):
    server.start().accounts("--staff", "prof")
    staff = server.session("prof")
    course.configure("max_submissions: 9")
    course.write("suites/sum/closed/arq4.in", "1 1 1\n")
    server.upload("ana", HALF)
    assert server.results("ana")[0]["total"] == 5
    course.write("config.yaml", "assignments: [")
    course.write("suites/sum/open/stray.txt", "")
    assert server.upload("ana", RIGHT).status_code == 201
    assert (
        server.results("ana")[1]["passed"],
        server.api("GET", "ana").json()["attempts_left"],
    ) == (5, 7)
    assert all(words in staff.get(server.url).text for words in ("config.yaml (line", "stray.txt"))
    assert "stray.txt" not in server.session("ana").get(server.url).text
    server.stop()
    course.configure()
    server.start().upload("bia", RIGHT)
    assert server.api("GET", "bia").json()["attempts"][0]["status"] == "queued"
    (course.root / "suites/sum/open/stray.txt").unlink()
    assert server.results("bia")[0]["grade"] == 10


def test_a_broken_checker_costs_no_point(course, server):
    course.write(
        "reference/sum/checker.py",
        "def check(given, args, expected, printed):\n    return int(printed) == int(expected)\n",
    )
    server.start().upload("ana", "print('boom')")
    (result,) = server.results("ana")
    assert (result["status"], result["grade"], result["tests"]) == ("grader-error", None, [])


def test_a_student_sees_nothing_closed_held_or_of_another(course, server):
    course.configure(
        "deadline: 2099-01-01, closed_results: after-deadline, counts: best", "class_table: true"
    )
    course.write("suites/sum/closed/SECRET.in", "70707 1\n")
    server.start().upload("bia", RIGHT + "# BIAMARK")
    server.upload("ana", "print(input())")
    server.upload("ana", CHEAT)
    assert [(one["grade"], one["total"]) for one in server.results("ana")] == [(None, 3)] * 2
    wait_for(lambda: course.query("SELECT 1 FROM findings WHERE body LIKE '%flagged%'"))
    ana = server.session("ana")
    paths = (
        "",
        "class",
        "assignments/sum/",
        "assignments/sum/attempts/1",
        "assignments/sum/attempts/2",
    )
    seen = "".join(ana.get(f"{server.url}/{path}").text.partition("<body>")[2] for path in paths)
    assert "Expected:" in seen
    assert not [
        word
        for word in ("70707", "SECRET", "BIAMARK", "flagged", "Closed test", "counts</b>", "10.00")
        if word in seen
    ]
    for path, status in (
        ("staff/", 403),
        ("staff/assignments/sum/student?student=bia", 403),
        ("assignments/sum/main.py", 404),
        ("assignments/sum/attempts/3", 404),
    ):
        assert ana.get(f"{server.url}/{path}").status_code == status
    assert (
        ana.post(f"{server.url}/assignments/sum/", files={"file": ("main.py", RIGHT)}).status_code
        == 400
    )


def test_an_assistant_keeps_to_their_section(course, server):
    server.start().accounts("--staff", "ta", "--section", "a")
    for student in ("ana", "bia"):
        server.upload(student, HALF)
        server.results(student)
    assistant = server.session("ta")
    for path in ("assignments/sum/", "gradebook", "gradebook?csv"):
        text = assistant.get(f"{server.url}/staff/{path}").text
        assert ("Ana Amostra" in text, "Bia Teste" in text) == (True, False)
    form = {"form": "adjust", "attempt": "1", "add": "1", "reason": "appeal"}
    for student, changed, status in (
        ("bia", {}, 403),
        ("ana", {"attempt": "7"}, 422),
        ("ana", {"add": "x"}, 422),
        ("ana", {}, 200),
    ):
        assert (
            server.post(
                assistant, f"/staff/assignments/sum/student?student={student}", **form | changed
            ).status_code
            == status
        )
    assert course.grades("-a", "sum") == {"ana": 6, "bia": 5}


@pytest.mark.slow
def test_guessing_is_slowed_and_locks_nobody_out(course, server):
    server.start()
    old = server.session("bia")
    server.post(
        server.session("bia"),
        "/password",
        old=server.passwords["bia"],
        new="a long phrase",
        again="a long phrase",
    )
    assert old.get(server.url).url.endswith("/sign-in")
    server.passwords["bia"] = "a long phrase"
    for student in ("ana", "bia"):
        assert [server.api("GET", student, password=str(n)).status_code for n in range(7)] == [
            401
        ] * 5 + [429] * 2
        assert server.api("GET", student).status_code == 200
    server.accounts("--reset", "bia")
    assert server.api("GET", "bia", password="a long phrase").status_code != 200
    assert server.passwords["ana"].encode() not in (course.root / "accounts.sqlite3").read_bytes()
    course.write("roster.csv", ROSTER.partition("bia")[0])
    assert server.api("GET", "bia").status_code != 200


def test_the_kit_hands_in_from_a_terminal(course, server, tmp_path):
    course.configure("max_submissions: 5")
    server.start()
    kit = tmp_path / "kit"
    zipfile.ZipFile(
        io.BytesIO(server.session("ana").get(f"{server.url}/assignments/sum/kit.zip").content)
    ).extractall(kit)

    def submit(source, *typed):
        (kit / "main.py").write_text(source)
        command = [sys.executable, "executa-testes.py", "--submit"]
        done = subprocess.run(
            command, cwd=kit, input="\n".join(typed), capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    ana = "ana", server.passwords["ana"]
    assert submit(HALF, "n")[0] == submit(RIGHT, "ana", "wrong")[0] == 2
    status, said = submit(RIGHT, *ana)
    assert (
        status,
        "Closed test  1 : correct\n4 of 4 tests passed.\nGrade: 10.00\nAttempts left: 4" in said,
    ) == (0, True)
    assert "the same program as attempt 1" in submit(RIGHT, *ana, "n")[1]
    assert len(server.results("ana")) == 1


def test_a_backup_taken_while_it_runs_restores(course, server, tmp_path):
    server.start().upload("ana", HALF)
    server.results("ana")
    copy = course.grader("backup", tmp_path / "backups").stdout.strip()
    server.upload("ana", RIGHT)
    server.stop()
    shutil.copytree(copy, course.root, dirs_exist_ok=True)
    assert [one["grade"] for one in server.start().results("ana")] == [5]


def test_a_port_in_use_is_named(course):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = course.grader(
            "serve", "--port", taken.getsockname()[1], "--sandbox", "native", status=2
        )
    assert "Try another --port" in said.stderr


def test_an_edit_of_the_config_closes_no_ledger_that_is_in_use(course):
    with closing(Served(load_course(course.root), Options(sandbox="native"))) as served:
        held = served.workspace()
        assert not held.term.ledger.queued_since(0)
        course.configure("max_submissions: 3")
        assert served.workspace() is not held
        assert not held.term.ledger.queued_since(0)
