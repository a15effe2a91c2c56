"""A backup is sound or refused, and a restore gives a course that works."""

import os
import random
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from courses import HALF, RIGHT

from grader.ledger.database import explained
from grader.ledger.opening import open_a_copy
from grader.ledger.store import Ledger
from grader.model.errors import GraderError

CRASH = """
import os, sqlite3
db = sqlite3.connect("ledger.sqlite3", isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.execute("BEGIN IMMEDIATE")
for table in ("entries (body)", "secret (value)"):
    for _ in range(50):
        db.execute(f"INSERT INTO {table} VALUES (?)", ("x" * 3000,))
os._exit(0)
"""


@pytest.fixture
def backup(course):
    """Ana is in it. Bia came afterwards."""
    course.write("roster.csv", "id\nana\nbia\n")
    course.grader("accounts"), course.submit("ana", RIGHT)
    folder = course.grader("backup", "backups").stdout.strip()
    for _ in range(2):
        course.submit("bia", f"{HALF}# {os.urandom(20_000).hex()}")
    return course.root / folder


def crash(course):
    subprocess.run([sys.executable, "-c", CRASH], cwd=course.root, check=True)
    assert (course.root / "ledger.sqlite3-journal").exists()


def grades(course):
    return course.grades("-a", "sum")


def test_a_restore_after_a_crash_works_and_keeps_what_it_replaces(course, backup):
    crash(course)
    course.grader("restore", "backups")
    assert course.rows("reports/gradebook.csv")["bia"]["sum"] == ""
    assert grades(course) == {"ana": 10, "bia": 0}
    course.grader("restore", *course.root.glob("replaced-*"))
    assert grades(course) == {"ana": 10, "bia": 5}


def test_the_journal_of_another_file_harms_nothing(course, backup):
    crash(course)
    shutil.copy(backup / "ledger.sqlite3", course.root)
    assert grades(course) == {"ana": 10, "bia": 0}


def test_a_ledgers_own_journal_is_still_played(course, backup):
    crash(course)
    assert grades(course) == {"ana": 10, "bia": 5}


def test_a_damaged_backup_replaces_nothing(course, backup):
    ledger = backup / "ledger.sqlite3"
    ledger.write_bytes(ledger.read_bytes().replace(b'"earned":10', b'"earned":11'))
    assert (
        f"{backup.name}/ledger.sqlite3 is damaged"
        in course.grader("restore", backup, status=1).stderr
    )
    assert "holds no ledger" in course.grader("restore", "suites", status=2).stderr
    assert grades(course) == {"ana": 10, "bia": 5}


def test_a_restore_waits_for_the_server_to_stop(course, backup, server):
    server.start()
    assert "Stop `grader serve` first" in course.grader("restore", backup, status=1).stderr
    server.stop(kill=True)
    course.grader("restore", backup)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data.replace(b'"ana"', b'"anc"')]
)
def test_damaged_accounts_are_refused(course, backup, damage):
    path = course.root / "accounts.sqlite3"
    path.write_bytes(damage(path.read_bytes()))
    for words in (["backup", "backups"], ["accounts"]):
        assert "accounts.sqlite3 is damaged" in course.grader(*words, status=1).stderr
    assert list(course.root.glob("backups/*")) == [backup]


def test_one_bit_in_a_decision_is_noticed(course):
    course.submit("ana", HALF)
    course.grader("adjust", "ana", "--add", 1.5, "--reason", "appeal")
    path = course.root / "ledger.sqlite3"
    path.write_bytes(path.read_bytes().replace(b":1.5", b":9.5"))
    for words in (["run"], ["show", "ana"], ["publish"]):
        assert "is damaged" in course.grader(*words, status=1).stderr


def test_any_flipped_bit_is_noticed_or_changes_no_record(course, tmp_path):
    course.configure("teams: true, rubric: {style: 2}")
    course.write("roster.csv", "id,name,team\n1,Ana Amostra,X\n2,Bia Exemplo,X\n")
    course.results(course.zip("m.zip", {"Ana Amostra_7_assignsubmission_file/main.py": HALF}))
    course.grader("mark", 1, "--points", 1, "--comment", "tidy")

    def records(path):
        with explained(path), closing(open_a_copy(path, None)) as db:
            Ledger(db, path).verify()
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return [db.execute(f"SELECT * FROM {table}").fetchall() for (table,) in tables]

    original = (course.root / "ledger.sqlite3").read_bytes()
    sound, chance = records(course.root / "ledger.sqlite3"), random.Random(1)
    used = [at for at, byte in enumerate(original) if byte]
    noticed = 0
    for at in chance.sample(used, int(os.environ.get("GRADER_FLIPS", 500))):
        flipped = bytearray(original)
        flipped[at] ^= 1 << chance.randrange(8)
        (tmp_path / "flipped").write_bytes(flipped)
        try:
            assert records(tmp_path / "flipped") == sound, at
        except GraderError:
            noticed += 1
    assert noticed > 200


def test_a_restore_lists_what_it_takes_back(course, backup):
    said = course.grader("restore", backup).stdout
    assert "2 later events" in said
    assert "bia: 5.00 -> none (restored)" in said
