"""Interruptions, kills, a full disk, rivals and load change no grade and lose nothing."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil
import pytest
from courses import HALF, RIGHT, slow, verdicts, wait_for

from grader.api import Listener, Options, load_course, run


def running_a_test(process):
    """Its descendants, once there is a supervisor, a zygote, a template and a child."""
    found = psutil.Process(process.pid).children(recursive=True)
    return found if len(found) >= 4 else None


def alive(processes):
    with suppress(psutil.NoSuchProcess):
        return [one for one in processes if one.is_running() and one.status() != "zombie"]
    return processes


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_stopping_leaves_no_process_folder_or_partial_report(course, tmp_path, number):
    course.configure("limits: {wall_seconds: 100}")
    course.hand_in(ana=slow(0, 90))
    (tmp_path / "tmp").mkdir()
    process = course.start(
        "run", "submissions", env={**os.environ, "TMPDIR": str(tmp_path / "tmp")}
    )
    wait_for(
        lambda: (
            (course.root / "ledger.sqlite3").exists()
            and course.query("SELECT name FROM sqlite_master")
            and course.query("SELECT id FROM attempts")
        )
    )
    family = wait_for(lambda: running_a_test(process))
    process.send_signal(number)
    _, errors = process.communicate(timeout=30)
    assert (process.returncode, "Traceback" in errors) == (
        130 if number == signal.SIGINT else -9,
        False,
    )
    wait_for(lambda: not alive(family) and not os.listdir(tmp_path / "tmp"))
    assert not (course.root / "reports/sum").exists()


def test_an_interrupted_run_resumes(course):
    course.hand_in(**{f"s{n}": RIGHT + f"# {n}" for n in range(10)})
    totals = []

    class Interrupter(Listener):
        def progress(self, label, total):
            steps = iter(range(4 if not totals else total))
            totals.extend([total] * ("grading" in label))

            def advance():
                if next(steps, None) is None:
                    raise KeyboardInterrupt

            return nullcontext(advance)

    arguments = (
        load_course(course.root),
        course.root / "submissions",
        None,
        Options(1, listener=Interrupter()),
    )
    with pytest.raises(KeyboardInterrupt):
        run(*arguments)
    graded = run(*arguments)
    assert totals == [10, 5]
    assert [result.grade for result in graded.assessments[0].results] == [10] * 10


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_killing_any_process_of_a_worker_changes_no_grade(course, depth):
    course.grader("generate")
    course.hand_in(**{f"s{n}": slow(n) for n in range(8)})
    process = course.start("run", "submissions", "--no-integrity", "-j", 1)

    def kill_one():
        with suppress(psutil.NoSuchProcess, IndexError):
            family = running_a_test(process) or []
            if "sleep" in Path(family[-1].cwd(), "main.py").read_text():
                family[depth - 1].kill()
                return True
        return False

    wait_for(lambda: (course.root / "ledger.sqlite3").exists() and suppressed(kill_one))
    assert process.communicate()[0].count("10.00") == 10  # eight grades, the mean and the median
    assert process.returncode == 0


def suppressed(action):
    with suppress(OSError, psutil.Error):
        return action()
    return False


def test_kill_9_at_any_moment_records_all_of_an_import_or_none(course):
    course.grader("generate")
    course.hand_in(**{f"s{n}": RIGHT + f"# {n} " + "x" * 200_000 for n in range(30)})
    journal = course.root / "ledger.sqlite3-journal"
    for delay in (0, 0, 0.002, 0.01, 0.03, 0.1, 0.3):
        process = course.start("run", "submissions", "--no-integrity")
        while not journal.exists() and process.poll() is None:
            pass
        time.sleep(delay)
        process.kill()
        process.communicate()
        assert course.query("PRAGMA integrity_check") == [("ok",)]
        assert course.query("SELECT count(*) FROM attempts") in ([(0,)], [(30,)])
    assert {(row["attempts"], row["grade"]) for row in course.results().values()} == {(1, 10)}


def test_a_full_disk_loses_nothing(course):
    course.hand_in(ana=HALF)
    course.results()
    course.hand_in(ana=RIGHT, bia=RIGHT + "#" * 1_900_000)

    def little_room():  # writes past it fail as on a full disk, and no privilege is needed
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, resource.RLIM_INFINITY))

    assert (
        "disk's space"
        in course.grader("run", "submissions", status=1, preexec_fn=little_room).stderr
    )
    assert course.grades("-a", "sum") == {"ana": 5}
    assert course.grades() == {"ana": 10, "bia": 10}


def test_commands_at_once_keep_the_limit_and_count_nothing_twice(course):
    course.configure("max_submissions: 2")
    course.hand_in(bia=RIGHT)
    file = course.write("upload.py", RIGHT)
    # The latest in time counts. With one time for all three, that is the last to be admitted.
    submit = ("submit", "ana", file, "--at", "2020-03-01 12:00")
    rivals = [course.start(*words) for words in [submit, ("run", "submissions")] * 3]
    assert [(rival.communicate(), rival.returncode)[1] for rival in rivals] == [0] * 6
    counts = {
        student: (row["attempts"], row["graded_attempt"])
        for student, row in course.results().items()
    }
    assert counts == {"ana": (3, 2), "bia": (1, 1)}


@pytest.mark.slow
def test_verdicts_under_load_equal_a_quiet_runs(course):
    course.configure("limits: {cpu_seconds: 0.5, wall_seconds: 0.8, memory_mb: 64, output_mb: 1}")
    first_test = (
        "import time\nline = input()\nif line == '1 2':\n    {}\nprint(sum(map(int, line.split())))"
    )
    rogues = {
        "time-limit": "while time.process_time() < 20: pass",
        "time-limit ": "time.sleep(20)",
        "output-limit": "print('x' * 9_000_000)",
        "memory-limit": "data = b'x' * 200_000_000",
        "passed": "while time.process_time() < 0.3: pass",
        "passed ": "time.sleep(0.4)",
    }
    course.hand_in(**{f"r{n}": first_test.format(code) for n, code in enumerate(rogues.values())})
    course.hand_in(**{f"s{n}": RIGHT + f"# {n}" for n in range(34)})
    quiet = verdicts(course.results("submissions", "--no-integrity"))
    assert [quiet[f"r{n}"][0] for n in range(6)] == [verdict.strip() for verdict in rogues]
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    hogs = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(3 * os.cpu_count())]
    try:
        assert verdicts(course.results("--no-integrity", "--no-cache")) == quiet
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
