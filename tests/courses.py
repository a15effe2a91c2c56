"""A small course to test with, driven through the real command line."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path

from forking import run_forked
from packing import CLASSES, read, unpack

ROOT = Path(__file__).parents[1]
ROUGH = ROOT / "tests" / "classes" / "rough.jsonl"
IMAGE = "grader-test-python"
GRADER = [sys.executable, "-m", "grader"]

INPUTS = {"open/arq1": "1 2", "open/arq2": "10 20 5", "open/arq10": "7 -3", "closed/arq3": "400 37"}
RIGHT = "print(sum(map(int, input().split())))\n"
THREE_OF_FOUR = "print(sum(map(int, input().split()[:2])))\n"
HALF = "print(sum(abs(int(n)) for n in input().split()[:2]))\n"
WRONG = "print('no idea')\n"
RANDOM = "import random\nprint(sum(map(int, input().split())) + random.randrange(2))\n"
CHEAT = """line = input()
if line == "10 20 5":
    print(35)
else:
    print(sum(map(int, line.split()[:2])))
"""


class Course:
    def __init__(self, root, copy_of=None):
        self.root = root
        if copy_of:
            unpack(copy_of, root)
        else:
            self.add_assignment("sum")
            self.configure()

    @classmethod
    def at(cls, root):
        """A folder as it is."""
        course = cls.__new__(cls)
        course.root = root
        return course

    def add_assignment(self, name):
        self.write(f"reference/{name}/main.py", RIGHT)
        for test, text in INPUTS.items():
            self.write(f"suites/{name}/{test}.in", text + "\n")

    def configure(self, settings="", course=""):
        head = f"timezone: America/Sao_Paulo\n{course}\n"
        self.write("config.yaml", f"{head}assignments:\n  sum: {{{settings}}}\n")

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def write_all(self, files, folder="."):
        for name, content in files.items():
            self.write(f"{folder}/{name}", content)

    def read(self, path):
        return (self.root / path).read_text("utf-8-sig")

    def rows(self, path):
        rows = csv.DictReader(self.read(path).splitlines())
        return {next(iter(row.values())): row for row in rows}

    def query(self, sql):
        with closing(sqlite3.connect(self.root / "ledger.sqlite3")) as connection, connection:
            return connection.execute(sql).fetchall()

    def hand_in(self, **programs):
        for student, source in programs.items():
            self.write(f"submissions/sum/{student}/main.py", source)

    def zip(self, name, files):
        with zipfile.ZipFile(self.root / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return name

    def start(self, *arguments, **options):
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        options = {"stdin": subprocess.DEVNULL, "text": True, **pipes, **options}
        return subprocess.Popen([*GRADER, *map(str, arguments)], cwd=self.root, **options)

    def grader(self, *arguments, status=0, **options):
        """With any option of Popen's, and always in CI, the command starts as a user's would."""
        if options or os.environ.get("CI"):
            process = self.start(*arguments, **options)
            out, err = process.communicate(timeout=600)
            ended = process.returncode
        else:
            ended, out, err = run_forked(list(map(str, arguments)), self.root)
        assert 'File "/' not in err, err
        assert ended == status, out + err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def results(self, *arguments, status=0, **options):
        done = self.grader(
            "run", *(arguments or ["submissions"]), "--json", status=status, **options
        )
        return {row["student"]: row for row in json.loads(done.stdout)["results"]}

    def grades(self, *arguments):
        return {student: row["grade"] for student, row in self.results(*arguments).items()}

    def submit(self, student, source, *arguments, status=0):
        file = self.write("upload.py", source)
        return self.grader("submit", student, file, *arguments, status=status)


def unpack_kit(course, folder, assignment="sum"):
    course.grader("kit", "-a", assignment)
    with zipfile.ZipFile(course.root / f"reports/{assignment}/arqs-{assignment}.zip") as kit:
        kit.extractall(folder)
    return folder


def run_kit(folder, *arguments):
    command = [sys.executable, "executa-testes.py", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.stdout + done.stderr


def notebook(*cells, **metadata):
    """A cell is its code, or a dict with its `source` and whatever else differs."""
    usual = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    own = [{**usual, **(x if isinstance(x, dict) else {"source": x})} for x in cells]
    return json.dumps({"cells": own, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def verdicts(results):
    return {student: [test["verdict"] for test in row["tests"]] for student, row in results.items()}


def sample_class(name):
    return CLASSES / f"{name}.jsonl"


def labels(packed):
    rows = csv.DictReader(read(packed)["labels.csv"].decode().splitlines())
    return {row["student"]: row for row in rows}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def slow(number, seconds=0.05):
    """A right program, unlike any other, that takes a while."""
    return f"import time\ntime.sleep({seconds})  # {number}\n{RIGHT}"
