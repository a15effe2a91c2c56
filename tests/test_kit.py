"""executa-testes, as a script in the kit and as a command."""

import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from courses import HALF, RIGHT, ROOT, ROUGH, Course, sample_class
from test_faithfulness import other_pythons

from grader.judge.messages import say


def unpack(course, folder, assignment="sum"):
    course.grader("kit", "-a", assignment)
    with zipfile.ZipFile(course.root / f"reports/{assignment}/arqs-{assignment}.zip") as kit:
        kit.extractall(folder)
    return folder


def check(*command, cwd, **environment):
    done = subprocess.run(command, cwd=cwd, capture_output=True, env={**os.environ, **environment})
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


@pytest.mark.parametrize("source", [ROUGH, sample_class("life")], ids=["rough", "life"])
def test_the_kit_gives_the_graders_verdicts(tmp_path, source):
    course = Course(tmp_path / "course", copy_of=source)
    results = course.results("submissions", "--no-integrity", "-j", 4)
    name = next(iter(results.values()))["assignment"]
    kit = unpack(course, tmp_path / "kit", name)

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
    folder = unpack(course, tmp_path / "Área de Trabalho")
    (folder / "main.py").write_text("import random\n" + HALF)
    for name in ("random", "copy", "json", "types"):
        (folder / f"{name}.py").write_text("mine = True")
    before = sorted(tmp_path.rglob("*"))
    script = (python, "-S", folder / "executa-testes-windows.py")
    status, text = check(*script, cwd="/", PYTHONIOENCODING="ascii", TMPDIR=str(tmp_path))
    assert status == 1
    assert all(
        words in text for words in ("Teste  1 : resultado correto", "1 de 3", "1 teste(s) fechado")
    )
    status, text = check(*script, "1", "--lang", "en", cwd="/")
    assert (status, "1 of 1" in text) == (0, True)
    assert sorted(tmp_path.rglob("*")) == before


def test_the_kit_takes_arguments_checkers_and_endless_tests(tmp_path):
    course = Course(tmp_path / "course")
    course.grader("init", ".", "--template", "life-cli")
    folder = unpack(course, tmp_path / "kit", "life-cli")
    for student, total in (("correct", "8 of 8"), ("crash", "4 of 8"), ("ring", "7 of 8")):
        program = ROOT / f"submissions/life-cli/sample-{student}/main.py"
        assert total in check(sys.executable, "executa-testes.py", program, cwd=folder)[1]


def test_the_command_works_in_a_kit_a_course_and_a_susy_package(course, tmp_path):
    course.hand_in(ana=RIGHT)
    kit = unpack(course, tmp_path / "kit")
    (kit / "Main.py").write_text(RIGHT)
    status, text = check("executa-testes", cwd=kit)
    assert (status, "Found instead: Main.py" in text) == (2, True)
    (kit / "Main.py").rename(kit / "main.py")
    assert check("executa-testes", cwd=kit)[0] == 0
    assert "3 of 3" in check("executa-testes", cwd=course.root / "submissions/sum/ana")[1]
    for path in kit.glob("executa-testes*"):
        path.unlink()
    assert "3 de 3" in check("executa-testes", cwd=kit)[1]
