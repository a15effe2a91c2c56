"""A forked test behaves as under a fresh `python main.py`."""

import subprocess

import pytest
from courses import IMAGE, ROUGH, Course, labels, verdicts
from pythons import other_pythons

from grader.model.runs import TestInput
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.native import open_native
from grader.sandbox.sources import launcher, module
from grader.sandbox.subprocess_runner import run_in_subprocess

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
    "print('abc'[1:], 'abc'[::-1])",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(5)",
    "import io, sys\nsys.stderr = io.TextIOWrapper(sys.stderr.detach())\nprint(5)",
    "import sys\nsys.stdout.detach().write(b'5')",
]
# Each prints nothing, and raises if it does not get what plain Python gives.
HARMLESS = [
    "import shutil, os\nos.mkdir('d'); shutil.copy('main.py', 'd/a'); shutil.copy2('d/a', 'b')\nshutil.copytree('d', 'e'); shutil.move('e/a', 'd/c'); shutil.rmtree('d')\nassert sorted(os.listdir()) == ['b', 'e', 'main.py']",
    "import os, pathlib\np = pathlib.Path('a'); p.touch(); p.touch(); p.chmod(0o640); os.utime(p, (5, 7))\nassert (p.stat().st_mode & 0o777, p.stat().st_mtime) == (0o640, 7)\nos.chown(p, -1, -1); os.truncate(p, 3); assert p.read_bytes() == bytes(3)",
    "import os\nos.symlink('main.py', 'a'); os.link('main.py', 'b'); os.chmod('a', 0o400)\nassert os.path.samefile('a', 'b') and os.stat('b').st_mode & 0o777 == 0o400",
    "import os\ntry: os.chmod('absent', 0)\nexcept FileNotFoundError as error: assert error.filename == 'absent'\nelse: 1 / 0",
    "import shelve, sqlite3\nwith shelve.open('s') as s: s['a'] = 1\nsqlite3.connect('db').executescript('create table t (a)')",
    "import shutil\nfor kind in ('zip', 'gztar'): shutil.unpack_archive(shutil.make_archive('a', kind, base_dir='main.py'), kind)",
    "import fileinput\nfor line in fileinput.input('main.py', inplace=True): print(line)",
    "from multiprocessing.pool import ThreadPool\nwith ThreadPool(2) as pool: assert pool.map(abs, [-1, -2]) == [1, 2]",
    "import getpass, os, pwd\nassert getpass.getuser() and pwd.getpwuid(os.getuid()).pw_name",
    "def clear():\n    from subprocess import check_call, run\n    run('cls', shell=True); check_call(['clear'])\nclear()",
    "import mimetypes\nassert mimetypes.guess_type('a.html')[0] == 'text/html'",
    "import platform, shutil, uuid, fcntl, os\nplatform.platform(), shutil.disk_usage('.'), uuid.uuid4(), os.cpu_count()\nfcntl.flock(open('main.py'), fcntl.LOCK_EX)",
    "import sys\nif sys.version_info >= (3, 9): import zoneinfo; zoneinfo.ZoneInfo('America/Sao_Paulo')",
    "import threading\nthreading.stack_size(1 << 30)\nthreading.Thread(target=int).start()",
]


@pytest.mark.parametrize("python", other_pythons())
def test_output_and_status_equal_a_fresh_start(python, tmp_path):
    with open_native(SandboxConfig(python), 1) as sandbox:
        for source in (text.encode(errors="surrogateescape") for text in PROGRAMS):
            (tmp_path / "main.py").write_bytes(source)
            fresh = subprocess.run([python, "main.py"], cwd=tmp_path, capture_output=True)
            for run in sandbox.run({"main.py": source}, [TestInput()] * 2):
                assert (run.stdout, run.exit_status) == (fresh.stdout, fresh.returncode), source


@pytest.mark.parametrize("python", other_pythons())
def test_what_is_harmless_works_in_the_sandbox_and_in_the_kit(python):
    with open_native(SandboxConfig(python), 1) as sandbox:
        for source in HARMLESS:
            files = {"main.py": source.encode()}
            runs = sandbox.run(files, [TestInput()] * 2)
            runs.append(run_in_subprocess(python, launcher(), files, TestInput(), refuse=True))
            for run in runs:
                assert (run.exit_status, run.exceeded) == (0, ""), run.stderr.decode()


def test_files_can_be_changed_under_each_back_end(sandbox):
    for source in HARMLESS[:4]:
        runs = sandbox.run({"main.py": source.encode()}, [TestInput()] * 2)
        assert [(run.exit_status, run.stderr) for run in runs] == [(0, b"")] * 2


def test_files_move_between_folders_on_the_first_landlock(monkeypatch, tmp_path):
    def as_the_first(name):
        full_name, text = module(name)
        return full_name, text.replace("return landlock(CREATE_RULESET, 0, 0, 1)", "return 1")

    monkeypatch.setattr("grader.sandbox.supervised.compiled_module", as_the_first)
    source = b"import os, sys\nos.mkdir('d'); os.replace('main.py', 'd/a'); print(os.listdir('d'))\nos.rename('d/a', sys.argv[1])"
    with open_native(SandboxConfig(), 1) as sandbox:
        (run,) = sandbox.run({"main.py": source}, [TestInput(args=(str(tmp_path / "a"),))])
        assert (sandbox.landlock_abi, run.stdout, run.refused) == (1, b"['a']\n", "file")
    assert not (tmp_path / "a").exists()


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["native", pytest.param("docker", marks=pytest.mark.slow)])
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
