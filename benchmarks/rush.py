"""The server at a deadline: 600 students hand in Life within a minute, on loopback.

Usage: python benchmarks/rush.py [--history ATTEMPTS] [--students N] [--seconds S] [--trials]
                                 [--platform]

A student's wait runs from the start of the upload until the API gives its result, which is asked
for every 0.1 s. The students' threads run on the same cores as the server. With --trials,
every student also tries their program at the start, all at once. With --platform, each grade goes
to the tests' strict platform, which also runs on those cores.
"""

import argparse
import csv
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

import psutil
import requests
from speed import GRADER, make_class, quietly, resident

from grader.api import Options, load_course
from grader.commands.workspace import open_workspace
from grader.ledger.platform import PlatformRecords
from grader.model.attempts import Submission, Submitter
from grader.model.events import Import

SPARE = 10  # students who hand in alone, before the rush
EARLIER = 8  # assignments that the history is spread over, besides this one


def fill_ledger(course, count, students, source):
    """Real attempts with real verdicts and grades. They share one program, so it runs once."""
    names = ["life", *(f"earlier{n}" for n in range(EARLIER))]
    for name in names[1:]:
        for folder in ("suites", "reference"):
            (course / folder / name).symlink_to("life")
    (course / "config.yaml").write_text("assignments:\n" + "".join(f"  {x}:\n" for x in names))
    with (
        open_workspace(load_course(course), Options()) as workspace,
        workspace.term.ledger.writing(),
    ):
        for number in range(count):
            student, name = f"s{number % students}", names[number // students % len(names)]
            event = workspace.term.record(Import(at=(now := datetime.now(UTC))))
            submission = Submission(Submitter(student), {"main.py": source}, time=now)
            workspace.term.ledger.add_attempt(event, name, submission)
    quietly(GRADER, "run", "--sandbox", "native", cwd=course)


def strict_platform():
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from platforms import Platform

    return Platform()


def join(course, platform, students):
    """Record what pulling the roster and one launch would."""
    with open(course / "config.yaml", "a") as config:
        config.write(f"\nlti: {json.dumps(platform.settings())}\n")
    for student in students:
        platform.enrol(student, student)
    loaded, column = load_course(course), platform.column_url(platform.link("life"))
    with open_workspace(loaded, Options()) as workspace, workspace.term.ledger.writing():
        records = PlatformRecords(workspace.term.ledger.tables, loaded.lti)
        records.students.put({student: student for student in students})
        records.assignments.put({column: "life"})


def hand_in(url, account, source):
    session, start = requests.Session(), time.perf_counter()
    session.auth, session.trust_env = account, False
    receipt = session.post(url, files={"file": ("main.py", source)}, timeout=60)
    assert receipt.status_code == 201, receipt.text
    while time.perf_counter() < start + 120:
        time.sleep(0.1)
        own = session.get(url, timeout=60).json()["attempts"][receipt.json()["attempt"] - 1]
        if own["status"] != "queued":
            assert own["passed"] == own["total"] == 12, own
            return time.perf_counter() - start
    raise TimeoutError


def try_out(url, account, source):
    session, start = requests.Session(), time.perf_counter()
    session.auth, session.trust_env = account, False
    address = url.replace("/attempts", "/trials")
    answer = session.post(address, files={"file": ("main.py", source)}, timeout=280).json()
    assert answer["passed"] == answer["total"] == 10, answer
    return time.perf_counter() - start


def main(course, options, platform):
    mains = make_class(course, options.students + SPARE)
    sources = [one.read_bytes() for one in mains]
    (course / "roster.csv").write_text("id\n" + "".join(f"s{n}\n" for n in range(len(mains))))
    (course / "config.yaml").write_text("assignments: {life: {max_submissions: 20}}")
    if options.history:
        fill_ledger(course, options.history, options.students, sources[0] + b"\n# earlier")
    if platform:
        join(course, platform, [f"s{n}" for n in range(len(mains))])
    rows = csv.DictReader(quietly(GRADER, "accounts", cwd=course).decode().splitlines())
    students = list(zip(((row["id"], row["password"]) for row in rows), sources, strict=True))
    command = [GRADER, "serve", "--port", "0", "--sandbox", "native"]
    with subprocess.Popen(command, cwd=course, stdout=subprocess.PIPE, text=True) as server:
        end = threading.Timer(options.seconds + 300, server.kill)
        end.start()
        try:
            url = (
                re.search(r"http://\S+", server.stdout.readline())[0]
                + "api/assignments/life/attempts"
            )
            if platform:
                platform.tool = url.partition("/api/")[0]
            time.sleep(5)
            alone = [hand_in(url, *one) for one in students[-SPARE:]]
            process, peak = psutil.Process(server.pid), 0
            moments = sorted(
                random.Random(n).uniform(0, options.seconds) for n in range(options.students)
            )
            trying = students[: options.students] if options.trials else []
            with ThreadPoolExecutor(300 + len(trying)) as pool:
                waits, trials = [], [pool.submit(try_out, url, *one) for one in trying]
                start = time.monotonic()
                for number, moment in enumerate(moments):
                    time.sleep(max(0, start + moment - time.monotonic()))
                    waits.append(pool.submit(hand_in, url, *students[number]))
                    if number % 20 == 0:
                        peak = max(
                            peak, sum(map(resident, [process, *process.children(recursive=True)]))
                        )
            last_result = time.monotonic()
            while platform and len(platform.grades) < len(mains) and server.poll() is None:
                time.sleep(0.1)
            if platform:
                right = list(platform.gradebook().values()).count(100)
                print(f"platform: {right} right, {time.monotonic() - last_result:.1f} s afterwards")
        finally:
            end.cancel()
            server.terminate()
    done = sorted(one.result() for one in waits if not one.exception())
    print(f"alone: median {statistics.median(alone):.2f} s, most {max(alone):.2f} s")
    print(
        f"rush: {len(waits) - len(done)} errors, median {statistics.median(done):.2f} s, ", end=""
    )
    print(f"95% within {done[int(0.95 * len(done))]:.2f} s, most {done[-1]:.2f} s")
    if tried := sorted(one.result() for one in trials if not one.exception()):
        print(f"trials: {len(trials) - len(tried)} errors, ", end="")
        print(f"median {statistics.median(tried):.0f} s, most {tried[-1]:.0f} s")
    print(f"peak memory of all processes: {peak / 2**20:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, default in (("--history", 0), ("--students", 600), ("--seconds", 60)):
        parser.add_argument(flag, type=int, default=default)
    parser.add_argument("--trials", action="store_true")
    parser.add_argument("--platform", action="store_true")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        strict_platform() if arguments.platform else nullcontext() as platform,
    ):
        main(Path(home, "course"), arguments, platform)
