"""A damaged ledger is refused untouched. A damaged cache heals."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from courses import HALF, RIGHT, Course

import grader
from grader.api import GraderError, load_course, submit
from grader.ledger.location import hazard
from grader.ledger.lock import Locked, locked

PAGE = 4096


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("graded") / "course")
    course.hand_in(ana=HALF + "#" + "padding " * 3000, bia=RIGHT)
    course.results()
    return course.root


@pytest.fixture
def graded(course, original):
    shutil.copytree(original, course.root, dirs_exist_ok=True)
    return course


def zeroed(data, at):
    start = at // PAGE * PAGE
    return data[:start] + bytes(PAGE) + data[start + PAGE :]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2],
    "cut by a little": lambda data: data[:-10],
    "first page zeroed": lambda data: zeroed(data, 0),
    "attempts zeroed": lambda data: zeroed(data, data.index(b'"sender":{"key":"ana"')),
    "a program's page zeroed": lambda data: zeroed(data, data.index(b"padding " * 500)),
    "a program changed": lambda data: data.replace(b"abs(int", b"   (int"),
    "a grade garbled": lambda data: data.replace(b'"earned"', b'"earned?'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_ledger_is_refused_untouched(graded, damage):
    ledger = graded.root / "ledger.sqlite3"
    ledger.write_bytes(damaged := DAMAGE[damage](ledger.read_bytes()))
    graded.hand_in(caio=RIGHT)
    for words in (["run", "submissions"], ["show", "ana"]):
        message = graded.grader(*words, status=1).stderr
        assert ("ledger.sqlite3 is damaged" in message, "backup" in message) == (True, True), (
            message
        )
    assert ledger.read_bytes() == damaged


def test_a_missing_ledger_is_not_replaced_in_silence(graded):
    (graded.root / "ledger.sqlite3").unlink()
    assert "is missing" in graded.grader("show", "ana", status=1).stderr
    assert "is missing" in graded.grader("run", "submissions").stderr


def test_the_ledger_is_append_only_and_a_newer_one_is_left_alone(graded):
    for table in ("attempts", "evaluations"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            graded.query(f"DELETE FROM {table}")
    graded.query("PRAGMA user_version = 99")
    before = (graded.root / "ledger.sqlite3").read_bytes()
    assert "newer release" in graded.grader("run", "submissions", status=1).stderr
    assert (graded.root / "ledger.sqlite3").read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"rubbish" * 100, lambda data: zeroed(data, PAGE), lambda data: data[:-PAGE]],
)
def test_a_damaged_cache_heals(graded, damage):
    cache = graded.root / "reports/.cache.sqlite3"
    cache.write_bytes(damage(cache.read_bytes()))
    assert graded.grades() == {"ana": 5, "bia": 10}
    with closing(sqlite3.connect(cache)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_new_code_redoes_what_is_cached_and_keeps_the_verdicts(graded):
    copy = shutil.copytree(
        grader.__path__[0], graded.root / "grader"
    )  # first on `python -m`'s path
    page = graded.write("reports/sum/students/ana.html", "as the old code wrote it")
    before = graded.query("SELECT * FROM evaluations")
    graded.results(env=os.environ)
    assert page.read_text() == "as the old code wrote it"
    (copy / "report/pages.py").write_text((copy / "report/pages.py").read_text() + "# changed")
    graded.results(env=os.environ)
    assert ("<h1>" in page.read_text(), graded.query("SELECT * FROM evaluations")) == (True, before)


def test_a_lock_that_never_ends_times_out(graded, monkeypatch):
    monkeypatch.setattr("grader.ledger.database.BUSY_SECONDS", 0.1)
    with closing(sqlite3.connect(graded.root / "ledger.sqlite3")) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        with pytest.raises(GraderError, match="still locked"):
            submit(load_course(graded.root), "ana", graded.write("up.py", RIGHT))
    with (
        locked(graded.root, "a"),
        pytest.raises(Locked, match="local disk"),
        locked(graded.root, "a", 0),
    ):
        pass


def test_synced_folders_and_network_drives_get_a_warning(tmp_path):
    mounts = tmp_path / "mounts"
    mounts.write_text(f"/dev/a / ext4 rw 0 0\n//server/x {tmp_path}/my\\040share cifs rw 0 0\n")
    assert hazard(tmp_path / "local/ledger.sqlite3", mounts) == ""
    assert "network drive" in hazard(tmp_path / "my share/course/ledger.sqlite3", mounts)
    course = Course(tmp_path / "OneDrive - School" / "course")
    assert "synced folder (OneDrive - School)" in course.submit("ana", RIGHT).stderr
    course.write("ledger (conflicted copy).sqlite3", "")
    assert "second ledger" in course.grader("log").stderr
