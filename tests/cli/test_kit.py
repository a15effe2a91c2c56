"""executa-testes, as a script in the kit and as a command."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from courses import HALF, RIGHT, ROOT, ROUGH, Course, sample_class, unpack_kit
from pythons import other_pythons

from grader.locales import say


def check(*command, cwd, **environment):
    done = subprocess.run(command, cwd=cwd, capture_output=True, env={**os.environ, **environment})
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


@pytest.mark.slow
@pytest.mark.parametrize("source", [ROUGH, sample_class("life")], ids=["rough", "life"])
def test_the_kit_gives_the_graders_verdicts(tmp_path, source):
    course = Course(tmp_path / "course", copy_of=source)
    results = course.results("submissions", "--no-integrity", "-j", 4)
    name = next(iter(results.values()))["assignment"]
    kit = unpack_kit(course, tmp_path / "kit", name)

    def compare(student):
        folder = shutil.copytree(kit, tmp_path / student)
        shutil.copytree(course.root / "submissions" / name / student, folder, dirs_exist_ok=True)
        status, text = check(sys.executable, "executa-testes.py", cwd=folder)
        theirs = [test["verdict"] for test in results[student]["tests"] if test["suite"] == "open"]
        wanted = [
            say("en", "test", number=n, verdict=say("en", v)) for n, v in enumerate(theirs, 1)
        ]
        assert [line for line in text.splitlines() if line.startswith("Test ")] == wanted, student
        assert status == (set(theirs) != {"passed"})

    with ThreadPoolExecutor(2) as pool:
        assert len(list(pool.map(compare, results))) >= 60


@pytest.mark.parametrize("python", other_pythons())
def test_the_script_needs_only_python_and_leaves_nothing(course, tmp_path, python):
    course.configure(course="language: pt-BR")
    folder = unpack_kit(course, tmp_path / "Área de Trabalho")
    (folder / "main.py").write_text("import random\n" + HALF)
    for name in ("random", "copy", "json", "types"):
        (folder / f"{name}.py").write_text("mine = True")
    before = sorted(tmp_path.rglob("*"))
    script = (python, "-S", folder / "executa-testes-windows.py")
    status, text = check(*script, cwd="/", PYTHONIOENCODING="ascii", TMPDIR=str(tmp_path))
    assert status == 1
    assert all(
        words in text for words in ("Teste  1 : resultado correto", "1 de 3", "1 teste fechado,")
    )
    status, text = check(*script, "1", "--lang", "en", cwd="/")
    assert (status, "1 of 1" in text) == (0, True)
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.slow
def test_the_kit_takes_arguments_checkers_and_endless_tests(tmp_path):
    course = Course(tmp_path / "course")
    course.grader("init", ".", "--template", "life-cli")
    folder = unpack_kit(course, tmp_path / "kit", "life-cli")
    for student, total in (("correct", "8 of 8"), ("crash", "4 of 8"), ("ring", "7 of 8")):
        program = ROOT / f"submissions/life-cli/sample-{student}/main.py"
        assert total in check(sys.executable, "executa-testes.py", program, cwd=folder)[1]


def test_the_command_works_in_a_kit_a_course_and_a_susy_package(course, tmp_path):
    course.hand_in(ana=RIGHT)
    kit = unpack_kit(course, tmp_path / "kit")
    (kit / "lab.py").write_text(RIGHT)
    status, text = check("executa-testes", cwd=kit)
    assert (status, "Found instead: lab.py" in text) == (2, True)
    (kit / "lab.py").rename(kit / "Main.py")
    assert check("executa-testes", cwd=kit)[0] == 0
    assert "3 of 3" in check("executa-testes", cwd=course.root / "submissions/sum/ana")[1]
    for path in kit.glob("executa-testes*"):
        path.unlink()
    assert "3 de 3" in check("executa-testes", cwd=kit)[1]


def test_only_the_statement_goes_into_the_kit(course, tmp_path):
    for name in ("statement.md", "statement.pt-BR.pdf", "statement.answers.md", "statement.py"):
        course.write(f"reference/sum/{name}", "")
    assert "statement.md, statement.pt-BR.pdf." in course.grader("kit").stderr
    packed = sorted(path.name for path in unpack_kit(course, tmp_path / "kit").glob("statement*"))
    assert packed == ["statement.html", "statement.md", "statement.pt-BR.pdf"]


@pytest.mark.slow
def test_what_the_sandbox_refuses_is_named_and_fails_in_the_kit_too(course, tmp_path):
    outside = course.write("data.txt", "")
    tried = {
        "process": ("import subprocess; subprocess.run(['true'])", "another process"),
        "fork": ("import os; os.fork() or os._exit(0)", "another process"),
        "pool": ("import multiprocessing; multiprocessing.Pool(1).close()", "another process"),
        "network": ("import socket; socket.socket()", "the network"),
        "read": (f"open({str(outside)!r})", "its own folder"),
        "write": ("open('../x', 'w')", "its own folder"),
        "windows": (r"open('C:\\Users\\data.txt')", "its own folder"),
    }
    course.hand_in(**{student: f"{code}\n{RIGHT}" for student, (code, _) in tried.items()})
    results, kit = (
        course.results("submissions", "--no-integrity"),
        unpack_kit(course, tmp_path / "kit"),
    )
    course.grader("publish")
    for student, (_, words) in tried.items():
        program = course.root / f"submissions/sum/{student}/main.py"
        status, text = check(sys.executable, "executa-testes.py", program, "1", cwd=kit)
        assert (status, results[student]["cause"].startswith("runtime-error (tried")) == (
            1,
            True,
        ), student
        for feedback in (text, course.read(f"reports/feedback/{student}.txt")):
            assert words in " ".join(feedback.split()), student


def test_the_command_reads_a_kit_of_the_first_release(tmp_path):
    settings = {"tests": {"a": [3, 0, {"cpu_seconds": 1.0}]}, "rules": ["lines", 0, None]}
    settings |= {"language": "en", "closed": 0, "packages": False, "max_size_mb": 2}
    files = {
        "executa-testes.json": json.dumps(settings),
        "a.in": "",
        "a.res": "",
        "main.py": "exit(3)",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert check("executa-testes", cwd=tmp_path)[0] == 0
