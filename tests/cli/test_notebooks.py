"""Assignments that are handed in as Jupyter notebooks."""

import base64
import re
import shutil

import pytest
from browsing import flaws, press_button, words
from courses import Course, notebook, run_kit, unpack_kit, verdicts

from grader.copying.fingerprints import fingerprints_of
from grader.languages.notebooks import python_of
from grader.model.program_files import as_python

RIGHT = "def total(numbers):\n    return sum(numbers)"
TEXT = {"cell_type": "markdown", "source": "Ana Amostra <b>wrote</b> this"}
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def plotted(source, picture):
    data = {"image/png": picture, "text/html": "<script>alert(1)</script>"}
    return {"source": source, "outputs": [{"output_type": "display_data", "data": data}]}


@pytest.fixture
def lab(course):
    shutil.rmtree(course.root)
    course.configure("main: hw.ipynb")
    course.write("reference/sum/hw.ipynb", notebook(TEXT, RIGHT))
    tests = {
        "open/two.calls": "total([1, 2])",
        "open/three.calls": "total([10, 20, 5])",
        "closed/asserted.calls": "assert total([400, 37, 9]) == 446",
        "closed/test_hw.py": "from hw import total\ndef test_none():\n    assert total([3, 4]) == 7",
    }
    course.write_all(tests, "suites/sum")
    return course


def hand_in(course, **notebooks):
    for student, cells in notebooks.items():
        course.write(f"submissions/sum/{student}/hw.ipynb", notebook(*cells))


def test_what_works_in_jupyter_gets_its_marks(lab):
    plot = base64.b64encode(bytes(3 << 20)).decode()
    otter = "import otter\nfrom IPython.display import HTML\ngrader = otter.Notebook()\nadd = sum"
    hand_in(
        lab,
        failing=["1 / 0", "def broken(:", "input()", "import sys; sys.exit(1)", RIGHT, "..."],
        magics=[
            f"%matplotlib inline\n!pip install x\nfor _ in []:\n    !ls\n{RIGHT}",
            "%%bash\nls",
        ],
        timed=["%%time\n%time add = sum", "  def total(x):\n      return add(x)", "total?"],
        otter=[otter, "grader.check('q1'); display(HTML('a')); total = add", "grader.export()"],
        colab=["from google.colab import drive\ndrive.mount('/content')\nimport absent\n" + RIGHT],
        starred=["from IPython.display import *\nclear_output()\n" + RIGHT],
        assigned=["!pip install a \\\n  b\ntotal = %time sum"],
        paths=[f"open('/content/data/n.csv'), open(r'C:\\Users\\a\\data\\n.csv')\n{RIGHT}"],
        guarded=["if __name__ == '__main__':\n    total = sum"],
        plot=[plotted(RIGHT, plot)],
        redefined=["def total(x): return 0", RIGHT],
    )
    lab.write("submissions/sum/renamed/Cópia de hw (1).ipynb", notebook(RIGHT))
    lab.write("submissions/sum/plot/hw.py", "an old export")
    lab.write("submissions/sum/loose.ipynb", notebook(RIGHT))
    lab.write("reference/sum/given/data/n.csv", "1")
    grades = lab.grades()
    assert grades == dict.fromkeys(grades, 10) and "loose" in grades
    stored = lab.query("SELECT max(length(content)) FROM files WHERE path = 'hw.ipynb'")
    assert stored[0][0] > len(plot)


def test_a_plain_program_cannot_pass_for_a_notebook(course):
    hidden = "# The code cells of a notebook.\n# %% x\n#? print(sum(map(int, input().split())))"
    course.hand_in(ana=hidden, bia=hidden.replace("#? ", "1 / 0\n# %% y\n"))
    assert course.grades() == {"ana": 0, "bia": 0}


def test_an_operator_that_starts_a_line_is_no_magic():
    code = python_of("%matplotlib inline\nx = (7\n     % 4)\ny = 1\n")
    scope = {}
    exec(code, scope)
    assert scope["x"] == 3 and code.count("\n") == 4


def test_errors_and_rules_speak_of_cells(lab, tmp_path):
    lab.configure("main: hw.ipynb, forbid: [while]")
    crashes = [TEXT, "x = 1\ny = z", "def total(numbers):\n    n = 0\n    return 1 / n"]
    hand_in(lab, ana=crashes, bia=["if:", RIGHT, "x = 0\nwhile x: pass"])
    lab.write("submissions/sum/cid/hw.ipynb", RIGHT)
    results = lab.results()
    assert results["bia"]["status"] == "rule-broken"
    assert "hw.ipynb, cell 3, line 2: `while`" in lab.grader("show", "bia").stdout
    told = lab.grader("show", "ana").stdout
    assert told.count("hw.ipynb, cell 3, line 3, in total") == 4 and 'hw.py"' not in told.replace(
        "test_hw.py", ""
    )
    assert "hw.ipynb, cell 2, line 2: NameError" in told and "#:" not in told
    assert "cannot be read as a notebook" in lab.grader("show", "cid").stdout
    folder = unpack_kit(lab, tmp_path / "kit")
    (folder / "hw.ipynb").write_text(notebook(*crashes))
    assert "hw.ipynb, célula 3, linha 3" in run_kit(folder, "--lang", "pt")
    (folder / "other.ipynb").write_text(notebook("1 / 0", RIGHT))
    assert "2 of 2 open tests passed" in run_kit(folder, "other.ipynb")


def test_hard_coding_is_shown_in_its_cell(lab):
    cheat = "def total(n):\n    if n == [10, 20, 5]:\n        return 35\n    return sum(n[:2])"
    checks = "assert total([10, 20, 5]) == 35\nassert total([1, 2]) == 3"
    hand_in(lab, cheat=[TEXT, "1 / 0", cheat], honest=[RIGHT, checks])
    results = lab.results()
    assert results["honest"]["integrity"]["level"] == "clear"
    assert results["cheat"]["integrity"]["level"] == "flagged"
    evidence = results["cheat"]["integrity"]["evidence"][0]
    assert (evidence["file"], evidence["line"]) == ("hw.ipynb, cell 3", 2)
    assert '<mark class="line"' in lab.read("reports/sum/students/cheat.html")


def test_copying_is_found_in_cells_and_never_from_their_names():
    content = notebook(TEXT, {"source": "# mine\nx = 1", "id": "a1"}, RIGHT).encode()
    read = fingerprints_of(as_python({"hw.ipynb": content}, ["hw.ipynb"]))
    assert [comment for comment in read.comments if b"mine" not in comment] == []
    places = [(one.file, one.line) for one in read.statements]
    assert places[0] == ("hw.ipynb, cell 2", 2) and places[-1] == ("hw.ipynb, cell 3", 2)


def test_a_test_may_take_a_name_away_for_a_while(lab):
    uses = ["def add(a, b): return a + b", "def total(n): return add(sum(n), 0)"]
    lab.write("reference/sum/hw.ipynb", notebook(*uses))
    lab.write(
        "suites/sum/open/uses.calls", "kept = add\ndel add\ntotal([1])\nadd = kept\ntotal([1])"
    )
    hand_in(lab, ana=uses, bia=[uses[0], RIGHT])
    assert lab.grades() == {"ana": 10, "bia": 8}


@pytest.mark.slow
def test_heavy_libraries_cost_a_test_nothing(lab, tmp_path):
    lab.configure("main: hw.ipynb, packages: [pandas], limits: {cpu_seconds: 0.2, memory_mb: 48}")
    cells = ["import pandas as pd", "def total(n): return int(pd.Series(n).sum())"]
    hand_in(lab, ana=cells, greedy=[*cells, "kept = b'x' * (150 << 20)"])
    found = verdicts(lab.results("submissions", "--no-integrity"))
    assert set(found["ana"]) == {"passed"} and set(found["greedy"]) == {"memory-limit"}


def test_loaded_libraries_do_not_show_in_a_program(course):
    course.configure("packages: [numpy]")
    course.write("submissions/sum/own/numbers.py", "add = sum")
    course.hand_in(own="import numbers\nprint(numbers.add(map(int, input().split())))")
    course.hand_in(draws="import numpy.random\nraise ValueError(numpy.random.randint(1 << 40))")
    assert course.grades()["own"] == 10
    assert len(set(re.findall(r"ValueError: \d+", course.grader("show", "draws").stdout))) == 4


def test_the_template_is_graded(course, tmp_path):
    course.grader("init", "../new", "--template", "rainfall")
    grades = Course.at(tmp_path / "new").grades()
    assert grades == {"sample-correct": 10, "sample-typo": 5, "sample-unmeasured": 5}
    told = Course.at(tmp_path / "new").grader("show", "sample-typo", "--as-student").stdout
    assert "cell 5, line 3: SyntaxError" in told and "Hint" not in told


@pytest.mark.slow
def test_a_notebook_is_handed_in_and_marked_by_its_cells(lab, server, browsers):
    lab.configure("main: hw.ipynb, rubric: {style: 2}")
    lab.write("roster.csv", "id,name\n101,Ana Amostra\n")
    big = plotted("pass", base64.b64encode(bytes(3 << 20)).decode())
    file = lab.write("mine.ipynb", notebook(TEXT, plotted(RIGHT, DOT), big))
    lab.grader("generate")
    server.start().accounts("--staff", "prof")
    server.accounts()
    page = browsers.of("101", "/assignments/sum")
    assert "Type" not in words(page, "#upload")
    page.set_input_files("input[type=file]", file)
    press_button(page, "Hand in")
    page.wait_for_selector("img.saved")
    assert page.locator("img.saved").first.evaluate("picture => picture.naturalWidth") == 1
    assert "<b>wrote</b>" in words(page) and not flaws(page)
    marker = browsers.of("prof", "/staff/assignments/sum/marking/")
    press_button(marker, "Mark the next student")
    marker.click('[data-place="hw.ipynb, cell 2:2"]')
    marker.keyboard.type("Neat.")
    marker.keyboard.press("Enter")
    marker.wait_for_function("() => !pending")
    lab.grader("mark", "101", "--comment", "Name it.", "--line", "2:1")
    told = lab.grader("show", "101").stdout
    assert "hw.ipynb, cell 2, line 2" in told and "hw.ipynb, cell 2, line 1" in told
