"""A forked test behaves as under a fresh `python main.py`."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from courses import IMAGE, ROUGH, Course, labels, verdicts

from grader.model.runs import TestInput
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.native import open_native

PROGRAMS = [
    "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\nprint(f(1))",
    "import sys\nprint(sorted(globals()), sys.argv, sys.getrecursionlimit(), sys.stdout.isatty())",
    "import ctypes, sqlite3, zlib, resource\nprint(ctypes.CDLL(None).abs(-1))",
    "import signal, os\nsignal.signal(10, lambda *_: print('mine'))\nos.kill(os.getpid(), 10)",
    "import sys\nclass A:\n def __del__(self): print('bye')\na = A()\nsys.kept = sys.modules[__name__]",
    "import sys\nsys.exit(256 + 3)",
    "import threading, time\nfor _ in range(40): threading.Timer(0.05, int).start()",
    "import sys\nsys.stdout = open(1, 'w')\nprint('replaced')",
    "# caf\udce9\nprint(1)",
]


def other_pythons():
    found = {sys.executable, *map(str, Path.home().glob(".pyenv/versions/3.*/bin/python"))}
    found |= {shutil.which(f"python3.{minor}") for minor in range(8, 16)} - {None}
    ask = (
        "import sys; assert sys.version_info >= (3, 8); print(sys.version_info[:2], sys.executable)"
    )
    answers = [
        subprocess.run([python, "-c", ask], capture_output=True, text=True)
        for python in sorted(found)
    ]
    return sorted(
        dict(one.stdout.strip().split(") ") for one in answers if not one.returncode).values()
    )


@pytest.mark.parametrize("python", other_pythons())
def test_output_and_status_equal_a_fresh_start(python, tmp_path):
    with open_native(SandboxConfig(python), 1) as sandbox:
        for source in (text.encode(errors="surrogateescape") for text in PROGRAMS):
            (tmp_path / "main.py").write_bytes(source)
            fresh = subprocess.run([python, "main.py"], cwd=tmp_path, capture_output=True)
            for run in sandbox.run({"main.py": source}, [TestInput()] * 2):
                assert (run.stdout, run.exit_status) == (fresh.stdout, fresh.returncode), source


@pytest.mark.parametrize("backend", ["native", "docker"])
def test_the_rough_class_gets_its_labels(backend, tmp_path, request):
    course = Course(tmp_path / "rough", copy_of=ROUGH)
    if backend == "docker":
        request.getfixturevalue("engine")
        course.write("config.yaml", f"image: {IMAGE}\n" + course.read("config.yaml"))
    found = verdicts(course.results("submissions", "--no-integrity", "--sandbox", backend, "-j", 4))
    assert found == {student: [row["verdict"]] * 3 for student, row in labels(ROUGH).items()}


def test_a_traceback_has_only_the_students_frames(sandbox):
    (run,) = sandbox.run({"main.py": b"def f():\n    1 / 0\nf()"}, [TestInput()])
    frames = [line.strip() for line in run.stderr.decode().splitlines() if "File" in line]
    assert frames == ['File "main.py", line 3, in <module>', 'File "main.py", line 2, in f']


def test_hashes_repeat_and_random_numbers_do_not(sandbox):
    runs = sandbox.run(
        {"main.py": b"import random\nprint(hash('a'), random.random())"}, [TestInput()] * 3
    )
    hashes, randoms = zip(*(run.stdout.split() for run in runs), strict=True)
    assert (len(set(hashes)), len(set(randoms))) == (1, 3)


def test_a_students_module_wins_over_one_that_a_preloaded_module_needs(sandbox):
    files = {"main.py": b"import re, types", "types.py": b"print('mine'); raise SystemExit"}
    assert [run.stdout for run in sandbox.run(files, [TestInput()] * 2)] == [b"mine\n"] * 2


def test_a_source_that_defeats_the_compiler_fails_only_itself(sandbox):
    for source in (b"x = " + b"-" * 200_000 + b"1", b"x = 1" + b"+1" * 200_000):
        assert all(run.exit_status for run in sandbox.run({"main.py": source}, [TestInput()] * 2))
    assert sandbox.run({"main.py": b"print(1)"}, [TestInput()])[0].stdout == b"1\n"


def test_only_the_named_packages_can_be_imported(course):
    numpy = "import numpy\nprint(numpy.array(input().split(), int).sum())"
    course.hand_in(uses_numpy=numpy, uses_yaml="import yaml\n" + numpy)
    assert course.grades() == {"uses_numpy": 0, "uses_yaml": 0}
    course.configure("packages: [numpy], limits: {cpu_seconds: 5}")
    assert course.grades() == {"uses_numpy": 10, "uses_yaml": 0}
    course.configure("packages: [no-such-package]")
    assert "no-such-package is not installed" in course.grader("run", status=2).stderr
