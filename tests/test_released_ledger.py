"""What users stored with an earlier release opens whole, with no invented change."""

import json
import sqlite3
from contextlib import closing

import pytest
from courses import ROOT, Course

RELEASED = ROOT / "tests" / "released"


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
