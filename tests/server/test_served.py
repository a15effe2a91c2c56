"""The course as the server holds it, while its files change."""

import sqlite3

import pytest

from grader.course.config import load_course
from grader.model.options import DEFAULTS
from grader.server.served import Served


def test_a_request_keeps_its_ledger_through_any_number_of_edits(course):
    served = Served(load_course(course.root), DEFAULTS)
    held = served.workspace().term.ledger
    for count in range(1, 4):
        course.write("roster.csv", "id\n" + "".join(f"s{n}\n" for n in range(count)))
        assert len(served.workspace().course.roster) == count
    assert held.log() == []
    served.close_old_workspaces()
    assert served.workspace().term.ledger.log() == []
    with pytest.raises(sqlite3.ProgrammingError):
        held.log()
    served.workspace().close()
