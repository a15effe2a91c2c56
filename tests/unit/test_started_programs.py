"""A pytest case starts the student's program with `subprocess`."""

import pytest
from courses import IMAGE
from test_apart import answered, verdicts

from grader.kinds.base import ReferenceFails
from grader.kinds.pytest_file import cases_beside
from grader.sandbox.choose import open_backend
from grader.sandbox.contract import SandboxConfig


@pytest.fixture(scope="module", params=["native", "docker", "none"])
def box(request):
    if request.param == "docker":
        request.getfixturevalue("engine")
    with open_backend(request.param, SandboxConfig(image=IMAGE, pytest=True), 1) as sandbox:
        yield sandbox


confined = pytest.mark.parametrize("box", ["native", "docker"], indirect=True)

PROGRAM = """import os, sys
if sys.argv[1:]:
    print(__name__, sys.argv[1:], os.environ.get("WHO"), os.listdir() == ["here"])
    sys.exit("no")
for line in sys.stdin:
    print(2 * int(line))
"""
CASES = """import os, pathlib, subprocess, sys, time
from subprocess import PIPE, STDOUT, Popen
import pytest
def test_run():
    done = subprocess.run([sys.executable, "lab.py"], input="4\\n", capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == ("8\\n", "", 0)
def test_a_conversation():
    program = Popen("python3 -u lab.py".split(), stdin=PIPE, stdout=PIPE, encoding="utf8")
    for n in (1, 2):
        print(n, file=program.stdin, flush=True)
        assert program.stdout.readline() == f"{2 * n}\\n" and program.poll() is None
    with pytest.raises(subprocess.TimeoutExpired): program.wait(0.05)
    program.terminate()
    assert program.wait() == -15
def test_place(tmp_path):
    (tmp_path / "here").touch()
    command = ["python", os.path.abspath("lab.py"), "a b"]
    done = subprocess.run(command, cwd=tmp_path, env={"WHO": "ana"}, stdout=PIPE, stderr=PIPE)
    assert (done.stdout, done.stderr) == (b"__main__ ['a b'] ana True\\n", b"no\\n")
    assert done.returncode == 1
def test_a_shell_line():
    pathlib.Path("in").write_text("5")
    subprocess.check_call("python3 -m lab < in > out", shell=True)
    assert pathlib.Path("out").read_text() == "10\\n"
    assert subprocess.getoutput("python3 -c 'import lab' < in") == "10"
def test_many_are_left_running():
    global left
    left = [Popen(["python3", "lab.py"], stdin=PIPE) for _ in range(10)]
    assert subprocess.check_output(["./lab.py"], input=b"3") == b"6\\n"
"""
ONE = """import subprocess
def said(text):
    return subprocess.run(["python3", "lab.py"], input=text, capture_output=True, text=True).stdout
def test_one(): assert said("1") == "2\\n"
def test_two(): assert said("2") == "4\\n"
"""


def test_a_case_starts_the_program_as_it_would_anywhere(box):
    test = answered(box, CASES, PROGRAM)
    assert cases_beside(test) == {}
    assert verdicts(box, test, PROGRAM) == ["passed"] * 5
    wrong = verdicts(box, test, PROGRAM.replace("2 *", "3 *"))
    assert wrong == ["wrong-output", "wrong-output", "passed", "wrong-output", "wrong-output"]


@confined
@pytest.mark.parametrize(
    ("excess", "verdict"),
    [
        ("while time.process_time() < 20: pass", "time-limit"),
        ("time.sleep(20)", "time-limit"),
        ("x = b'1' * (400 << 20)", "memory-limit"),
    ],
)
def test_a_started_program_has_the_limits_and_fails_alone(box, excess, verdict):
    student = f"import time\nn = int(input())\nif n == 1:\n    {excess}\nprint(2 * n)"
    assert verdicts(box, answered(box, ONE, PROGRAM), student) == [verdict, "passed"]


@confined
@pytest.mark.parametrize(
    "attempt",
    [
        "open('test_lab.py')",
        f"open({__file__!r})",
        "os.fork() or os._exit(0)",
        "subprocess.run([sys.executable, '-c', ''])",
        "os.kill(os.getppid(), 0)",
        "socket.socket()",
    ],
)
def test_a_started_program_is_confined(box, attempt):
    student = (
        "import os, socket, subprocess, sys\n"
        f"try: {attempt}\nexcept OSError: print(2 * int(input()))"
    )
    assert verdicts(box, answered(box, ONE, PROGRAM), student) == ["passed"] * 2


def test_the_program_itself_still_starts_nothing(box):
    text = "from lab import one\ndef test_one(): assert one() == 1"
    student = "import subprocess\ndef one(): return subprocess.call(['python3', '-c', '']) + 1"
    test = answered(box, text, "def one(): return 1")
    assert verdicts(box, test, student) == ["runtime-error"]


def test_another_command_is_refused_with_the_cure(box):
    with pytest.raises(ReferenceFails) as failure:
        answered(box, ONE.replace('"python3"', '"cat"'), PROGRAM)
    assert b"may start only Python" in failure.value.outcome.run.stderr
