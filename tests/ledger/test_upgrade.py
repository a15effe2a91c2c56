"""What users stored with an earlier release opens whole, with no invented change."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from courses import ROOT, Course

from grader.api import load_course
from grader.course.suites import load_assignment
from grader.ledger import digests
from grader.ledger.accounts import Accounts
from grader.ledger.upgrade.rereading import _lacked_only_data
from grader.model.attempts import Attempt, Submission, Submitter

RELEASED = ROOT / "tests" / "released"
GRADES = "SELECT id, assignment, student, attempt, status, json_extract(body, '$.earned'), json_extract(body, '$.at') FROM marks"


def restore(script, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def term(tmp_path):
    course = Course(tmp_path / "term", copy_of=RELEASED / "term-1.jsonl")
    restore(course.read("released/ledger.sql"), course.root / "ledger.sqlite3")
    return course


def test_a_ledger_of_format_1_opens_whole(course):
    restore((RELEASED / "ledger-1.sql").read_text("utf-8"), course.root / "ledger.sqlite3")
    results = course.results("-a", "sum")
    found = {
        student: (row["attempts"], row["grade"], row["integrity"]["review"])
        for student, row in results.items()
    }
    assert found == {"ana": (2, 10, None), "bia": (1, 7, None), "caio": (1, 0, "fraud")}


def test_an_unchanged_folder_or_download_spends_no_attempt(term):
    def attempts(text):
        return [(row["attempts"], row["attempts_left"]) for row in json.loads(text)["results"]]

    assert "0 new attempt" in term.grader("run", "submissions").stderr
    assert "0 new attempt" in term.grader("run", "download", "-a", "canvas").stderr
    now = term.grader("run", "--json").stdout
    assert attempts(now) == attempts(term.read("released/results.json"))


def with_plurals(text):
    """Those releases wrote "1 day(s)"."""
    return re.sub(r"(\b1 [a-z ]+?)?\(s\)", lambda found: found[1] or "s", text)


def summary(text):
    fields = (
        "assignment",
        "student",
        "status",
        "grade",
        "graded_attempt",
        "passed",
        "total",
        "notes",
    )
    return [
        ([row[name] for name in fields], [test["verdict"] for test in row["tests"]])
        for row in json.loads(with_plurals(text))["results"]
    ]


def test_every_grade_stays_and_none_is_recorded_again(term):
    before = (term.root / "ledger.sqlite3").read_bytes(), term.query(GRADES)
    shown = term.grader("show", "bia")
    assert "ledger.sqlite3.format-1.bak holds it" in shown.stderr
    assert "has changed" not in shown.stderr
    assert (term.root / "ledger.sqlite3.format-1.bak").read_bytes() == before[0]
    for words in (["submissions"], ["download", "-a", "canvas"], []):
        assert "moved" not in term.grader("run", *words).stdout
    assert summary(term.grader("run", "--json").stdout) == summary(
        term.read("released/results.json")
    )
    assert term.query(GRADES) == before[1]
    assert term.query("SELECT count(*) FROM evaluations WHERE sandbox != ''") == [(0,)]
    assert term.read("reports/gradebook.csv") == term.read("released/gradebook.csv")


def test_feedback_in_the_old_cache_is_kept(term):
    restore(term.read("released/cache.sql"), term.root / "reports/.cache.sqlite3")
    assert "IndexError: list index out of range" in term.grader("show", "davi").stdout
    now, released = term.grader("run", "--json").stdout, term.read("released/results.json")
    for row, old in zip(*(json.loads(text)["results"] for text in (now, released)), strict=True):
        assert row["cause"] == old["cause"]
        assert all(row["integrity"][key] == old["integrity"][key] for key in ("level", "review"))
    assert "IndexError: list index out of range" in term.grader("show", "davi").stdout


def test_a_changed_test_is_run_again_and_no_other(term):
    term.write("suites/sum/open/arq10.in", "7 3\n")
    term.grader("generate", "-a", "sum")
    term.grader("run", "-a", "sum", "--no-integrity")
    assert term.query("SELECT count(DISTINCT test) FROM evaluations WHERE sandbox != ''") == [(1,)]


def test_what_the_old_release_misread_is_regraded_on_request_and_for_free(term):
    assert "files of ana, davi, eva have not changed" in term.grader("run", "submissions").stderr
    eva = term.results("submissions/sum", "--take", "eva")["eva"]
    assert (eva["grade"], eva["attempts_left"]) == (10, 3)
    term.write("submissions/sum/ana/.notes", "changed since the upgrade")
    assert "1 new attempt" in term.grader("run", "submissions").stderr


def test_a_dry_run_does_not_migrate(term):
    before = (term.root / "ledger.sqlite3").read_bytes()
    assert term.grades("-a", "sum", "--dry-run")["bia"] == 4.17
    assert [path.read_bytes() for path in term.root.glob("ledger*")] == [before]


def test_todays_digests_keep_their_values(course):
    """A change here would regrade every class that is graded after an upgrade."""
    course.configure("deadline: 2018-06-24, counts: best, limits: {cpu_seconds: 2, memory_mb: 256}")
    course.write("suites/sum/open/arq1.res", "3\n")
    assignment = load_course(course.root).assignments["sum"]
    tests = digests.test_digests(load_assignment(course.root, assignment))
    assert (tests["open/arq1"], digests.settings_digest(assignment)) == (
        "a0edc39404e37695",
        "a6cbd78e73f8a6d6",
    )


def test_a_student_at_the_limit_can_be_read_anew(term):
    caio = term.results("download", "-a", "canvas", "--take", "caio")["caio"]
    assert (caio["graded_attempt"], caio["attempts_left"]) == (2, 0)


def test_rows_that_an_alias_joins_are_compared_for_the_best(term):
    term.write("roster.csv", "id,aliases\nbia,ana\n")
    term.write("config.yaml", term.read("config.yaml").replace("best, max_submissions: 2", "best"))
    row = term.results("-a", "best", "--no-integrity")["bia"]
    assert (row["attempts"], row["grade"]) == (4, 10)


@pytest.fixture
def second_term(tmp_path):
    course = Course(tmp_path / "term", copy_of=RELEASED / "term-2.jsonl")
    for name in ("ledger", "accounts"):
        restore(course.read(f"released/{name}.sql"), course.root / f"{name}.sqlite3")
    return course


def without_marks(text):
    return [{**row, "marks": None} for row in json.loads(with_plurals(text))["results"]]


@pytest.mark.parametrize("regrouped", [False, True])
def test_a_ledger_of_format_2_keeps_every_grade_and_team(second_term, regrouped):
    if regrouped:  # for the next project, before the upgrade
        roster = second_term.read("roster.csv").replace("Exemplo,A,Grupo 1", "Exemplo,A,Grupo 2")
        second_term.write("roster.csv", roster)
    evaluations = second_term.query("SELECT count(*) FROM evaluations")
    shown = second_term.grader("show", "102")
    assert "format-2.bak holds it" in shown.stderr and "has changed" not in shown.stderr
    log = second_term.grader("log").stdout.replace(", comment", "")  # which format 2 did not list
    released = with_plurals(second_term.read("released/log.txt"))
    log = re.sub(r" marks, on \d+ attempts", " marks", log)
    assert re.sub("--+", "", log).split() == re.sub("--+", "", released).split()
    for words in (["lab", "-a", "lab"], ["download", "-a", "moodle", "--sheet", "moodle.csv"]):
        done = second_term.grader("run", *words, "--no-integrity")
        assert "moved" not in done.stdout and "0 new attempt" in done.stderr
    now = second_term.grader("run", "--json", "--no-integrity").stdout
    assert without_marks(now) == without_marks(second_term.read("released/results.json"))
    assert second_term.read("reports/gradebook.csv") == second_term.read("released/gradebook.csv")
    assert second_term.query("SELECT count(*) FROM evaluations") == evaluations


def test_format_2s_comments_are_all_there_but_those_that_were_taken_back(second_term):
    read = "".join(
        second_term.grader("show", who, "--as-student").stdout for who in ("101", "102", "104")
    )
    for words in (
        "On the first attempt.",
        "Tidy.",
        "line 1: Name this.",
        "line 2: Never used.",
        "Corrected version.",
        "Another marker.",
    ):
        assert words in read
    assert "Frist" not in read and "Taken back" not in read


def test_format_1s_passwords_still_sign_in(second_term):
    accounts = Accounts(second_term.root / "accounts.sqlite3")
    passwords = second_term.rows("released/passwords.csv")
    assert all(accounts.get(who).has_password(row["password"]) for who, row in passwords.items())
    assert (len(passwords), accounts.get("ta1").sections) == (6, ("A",))


def test_a_backup_of_format_2_is_restored(second_term):
    (second_term.root / "backup").mkdir()
    for name in ("ledger.sqlite3", "accounts.sqlite3"):
        (second_term.root / name).rename(second_term.root / "backup" / name)
    second_term.grader("restore", "backup")
    assert second_term.read("reports/gradebook.csv") == second_term.read("released/gradebook.csv")


def test_data_that_format_2_left_out_of_a_java_project_makes_no_new_attempt():
    stored, sender = {"Main.java": b'"a.txt"'}, Submitter("ana")
    attempt = Attempt("sum", sender, "old", left_out=("resources/a.txt",), format=2)

    def is_the_same(files):
        return _lacked_only_data(attempt, Submission(sender, files), lambda _: stored)

    assert is_the_same({**stored, "a.txt": b"1"})
    assert not is_the_same({**stored, "b.txt": b"1"})
    assert not is_the_same({"Main.java": b'"a.txt";', "a.txt": b"1"})


def test_format_3_gains_the_platforms_tables_and_loses_nothing(course):
    course.hand_in(ana="print(3)")
    grades, log = course.grades(), course.grader("log").stdout
    for statement in ("DROP TABLE platform", "DROP TABLE outbox", "PRAGMA user_version = 3"):
        course.query(statement)
    assert course.grader("log").stdout == log
    assert course.grades() == grades
    assert course.query("SELECT count(*) FROM outbox") == [(0,)]
    assert (course.root / "ledger.sqlite3.format-3.bak").exists()
