"""How commands and pages grow with the term: 600 students, 5 attempts each, 4 and 40 assignments.

Usage: python benchmarks/growth.py [--students N] [--rounds N] [--keep FOLDER]

Every assignment has a deadline, a rubric that is marked, and the Life suite. The course has slip
days, and one student in ten is a day late with each assignment. Students share 14 programs, so that
setting up runs few tests.
"""

import argparse
import compileall
import csv
import itertools
import random
import re
import statistics
import subprocess
import tempfile
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

import requests
from speed import GRADER, make_class, quietly, seconds
from tabulate import tabulate

import grader
from grader import api
from grader.commands.workspace import open_workspace
from grader.model.attempts import Submission, Submitter
from grader.model.events import Submit

ATTEMPTS = 5
FIRST_DEADLINE = datetime(2020, 3, 1, 23, 59, tzinfo=UTC)
OPTIONS = api.Options(sandbox="native", integrity=False)


def make_term(root, assignments, students):
    sources = [main.read_bytes() for main in make_class(root, 14)]
    deadlines = {f"a{n}": FIRST_DEADLINE + timedelta(days=3 * n) for n in range(assignments)}
    config = ["timezone: UTC", "slip_days: 3", "assignments:"]
    for name, deadline in deadlines.items():
        settings = f"deadline: {deadline:%Y-%m-%d}, late_penalty: 10, rubric: {{style: 2}}"
        config.append(f"  {name}: {{{settings}}}")
        for folder in ("suites", "reference"):
            (root / folder / name).symlink_to("life")
    (root / "config.yaml").write_text("\n".join(config))
    ids = [f"s{number}" for number in range(students)]
    (root / "roster.csv").write_text("\n".join(["id", *ids]))
    course, chance = api.load_course(root), random.Random(1)
    with open_workspace(course, OPTIONS) as workspace, workspace.term.ledger.writing():
        for (name, deadline), student in itertools.product(deadlines.items(), ids):
            last = deadline + timedelta(hours=12 if chance.random() < 0.1 else -12)
            for earlier in reversed(range(ATTEMPTS)):
                time = last - timedelta(hours=earlier)
                event = workspace.term.record(Submit(at=time, assignment=name, students=(student,)))
                sent = Submission(
                    Submitter(student), {"main.py": chance.choice(sources)}, time=time
                )
                workspace.term.ledger.add_attempt(event, name, sent)
    api.run(course, options=OPTIONS)
    rows = (f"{student},1,Name your variables." for student in ids)
    (root / "marks.csv").write_text("\n".join(["student,style,comment", *rows]))
    for name in deadlines:
        api.mark_from_sheet(course, root / "marks.csv", name, options=OPTIONS)


def time_commands(root, last, rounds):
    """Each round takes another student. The first only fills the caches."""
    source = (root / "reference/life/main.py").read_bytes()
    marker = ("--sandbox", "native", "-a", last)

    def timed(*words):
        return seconds(lambda: quietly(GRADER, *words, cwd=root))

    times = {"submit": [], "adjust": [], "adjust, in the first assignment": [], "mark": []}
    for student in (f"s{number}" for number in range(rounds + 1)):
        (root / "new.py").write_bytes(source + f"\n# {random.random()}".encode())
        addition = student, "--add", "0.1", "--reason", "appeal", *marker
        times["submit"].append(timed("submit", student, "new.py", "--at", "2020-01-01", *marker))
        times["adjust"].append(timed("adjust", *addition))
        times["adjust, in the first assignment"].append(timed("adjust", *addition, "-a", "a0"))
        times["mark"].append(timed("mark", student, "--points", f"{random.random():.2f}", *marker))
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    return medians | {"publish": timed("publish")}


def time_pages(root, last, rounds):
    """Each student asks for the first time, so nothing of theirs is remembered."""
    passwords = {}
    for words in (["accounts"], ["accounts", "--staff", "prof"]):
        rows = csv.DictReader(quietly(GRADER, *words, cwd=root).decode().splitlines())
        passwords |= {row["id"]: row["password"] for row in rows}
    command = [GRADER, "serve", "--port", "0", "--sandbox", "native"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
        end = threading.Timer(600, server.kill)
        end.start()
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]

            def timed(name, path):
                session = requests.Session()
                session.trust_env = False
                token = re.search('"csrf_token" value="(.*?)"', session.get(f"{url}sign-in").text)
                form = {"csrf_token": token[1], "id": name, "password": passwords[name]}
                session.post(f"{url}sign-in", form, allow_redirects=False)
                return seconds(lambda: session.get(url + path).raise_for_status())

            students = [f"s{number}" for number in range(20, 20 + 4 * rounds)]
            first = [timed(student, "") for student in students]
            own = [timed(student, f"assignments/{last}/") for student in students]
            return {
                "a student's first page": statistics.median(first),
                "a student's first page, the slowest": max(first),
                "a student's page of the last assignment": statistics.median(own),
                "the staff's gradebook": timed("prof", "staff/gradebook"),
            }
        finally:
            end.cancel()
            server.terminate()


def main(home, options):
    columns = []
    for assignments in (4, 40):
        root, last = home / str(assignments), f"a{assignments - 1}"
        if not root.exists():
            make_term(root, assignments, options.students)
        (root / "accounts.sqlite3").unlink(missing_ok=True)
        columns.append(
            time_commands(root, last, options.rounds) | time_pages(root, last, options.rounds)
        )
    few, many = columns
    rows = [(name, few[name], many[name], many[name] / few[name]) for name in few]
    print(tabulate(rows, ["seconds", "4 assignments", "40 assignments", "ratio"], floatfmt=".3f"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="set the courses up here, once")
    arguments = parser.parse_args()
    compileall.compile_dir(grader.__path__[0], quiet=1)  # as an installation would be
    with tempfile.TemporaryDirectory() as temporary:
        main(arguments.keep or Path(temporary), arguments)
