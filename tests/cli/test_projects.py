"""Programs that lie below the top of a submission, and outputs that are named by a pattern."""

import shutil

import pytest
from compilers import needs
from courses import Course, run_kit, unpack_kit

TOTAL = "def total(numbers):\n    return sum(numbers)\n"


@pytest.fixture
def project(course):
    def start(settings, reference, tests, **students):
        shutil.rmtree(course.root)
        course.configure(settings)
        course.write_all(reference, "reference/sum")
        course.write_all(tests, "suites/sum/open")
        for student, files in students.items():
            course.write_all(files, f"submissions/sum/{student}")
        return course.results()

    return start


def grades(results):
    return {student: row["grade"] for student, row in results.items()}


def passes_in_the_kit(course, tmp_path, files):
    Course.at(unpack_kit(course, tmp_path / "kit")).write_all(files)
    return run_kit(tmp_path / "kit")


def test_a_program_in_src_keeps_its_project(course, project, tmp_path):
    lab = "from helper import total\nif __name__ == '__main__':\n    print(total(map(int, open('data/n.txt'))))"
    right = {"src/lab.py": lab, "src/helper.py": TOTAL, "data/n.txt": "1\n2\n"}
    results = project(
        "main: src/lab.py, forbid: [while], rule_penalty: 50",
        {**right, "given/data/n.txt": "1\n2\n"},
        {
            "whole.in": "",
            "calls.calls": "total([1, 2])",
            "apart.calls": "assert total([3, 4]) == 7",
            "test_lab.py": "from src.lab import total\ndef test_it():\n    assert total([5, 6]) == 11",
        },
        ana=right,
        wrapped={f"lab-main/{name}": x for name, x in right.items()},
        loose={"lab.py": lab, "helper.py": TOTAL},
        dotted={**right, "src/lab.py": lab.replace("from helper", "from src.helper")},
        wrong={**right, "src/helper.py": "total = max"},
        breaks={**right, "src/helper.py": f"{TOTAL}while 0: pass"},
    )
    assert grades(results) == {**dict.fromkeys(results, 10), "wrong": 0, "breaks": 5}
    assert "4 of 4 open tests passed" in passes_in_the_kit(course, tmp_path, right)


def test_a_package_needs_no_main_file(course, project, tmp_path):
    right = {"shop/cart.py": "from .sums import total", "shop/sums.py": TOTAL}
    cheat = "def total(n):\n    if n == [10, 20, 5]:\n        return 35\n    return sum(n[:2])"
    results = project(
        "main: shop/",
        right,
        {
            "calls.calls": "from shop.cart import total\ntotal([10, 20, 5])",
            "test_shop.py": "from shop import cart\ndef test_it():\n    assert cart.total([5, 6]) == 11",
        },
        ana={**right, "shop/__init__.py": ""},
        namesake={"shop/setup.py": "", **{f"shop/{name}": x for name, x in right.items()}},
        tested={**right, "shop/tests/shop/test_cart.py": ""},
        capital={name.capitalize(): x for name, x in right.items()},
        loose={"cart.py": "from shop.sums import total", "sums.py": TOTAL},
        wrong={**right, "shop/sums.py": "total = max"},
        cheat={**right, "shop/sums.py": cheat},
        none={"notes.txt": ""},
    )
    assert grades(results) == {**dict.fromkeys(results, 10), "wrong": 0, "none": 0}
    assert results["none"]["status"] == "no-main-file"
    assert [x for x, row in results.items() if row["integrity"]["evidence"]] == ["cheat"]
    assert "2 of 2 open tests passed" in passes_in_the_kit(course, tmp_path, right)


def test_an_assignment_may_have_the_name_of_its_package(project):
    right = {"sum/__init__.py": TOTAL}
    assert grades(project("main: sum/", right, {"a.calls": "total([1])"}, ana=right)) == {"ana": 10}


def test_a_neighbour_in_src_wins_over_a_standard_module(project):
    right = {"src/lab.py": "import random\nprint(random.OWN)", "src/random.py": "OWN = 1"}
    results = project("main: src/lab.py", right, {"a.in": "1", "b.in": "2"}, ana=right)
    assert grades(results) == {"ana": 10}


def test_a_package_is_run_by_its_main(project):
    right = {
        "shop/__main__.py": "from .sums import total\nprint(total([int(input()), 1]))",
        "shop/sums.py": TOTAL,
    }
    assert grades(project("main: shop/", right, {"a.in": "4"}, ana=right)) == {"ana": 10}


@needs("cpp", "java")
def test_headers_may_lie_in_include_beside_src(course, project, tmp_path):
    right = {
        "src/main.cpp": '#include <iostream>\n#include <shop/sums.hpp>\n#include "one.h"\nint main() { std::cout << twice(ONE); }',
        "src/arithmetic.cpp": '#include "shop/sums.hpp"\nint twice(int n) { return 2 * n; }',
        "include/shop/sums.hpp": "int twice(int n);",
        "include/one.h": "#define ONE 1",
    }
    java = {
        "src/Main.java": "public class Main { public static void main(String[] a) { System.out.print(Sums.TWO); } }",
        "src/Sums.java": "class Sums { static int TWO = 2; }",
    }
    settings = "main: src/main.cpp, languages: [cpp, java]"
    assert grades(project(settings, right, {"a.in": ""}, ana=right, bia=java)) == {
        "ana": 10,
        "bia": 10,
    }
    assert "1 of 1 open test" in passes_in_the_kit(course, tmp_path, right)


@pytest.mark.parametrize("main", ["../lab.py", "/lab.py", "src//lab.py", "src/notes.txt"])
def test_a_main_outside_the_submission_is_refused(course, main):
    course.configure(f"main: {main}")
    assert "must be a program's name" in course.grader("generate", status=2).stderr


def test_outputs_may_be_patterns(course, project, tmp_path):
    writes = "for n in range(int(input())):\n    open(f'{n:03}.jpg', 'wb').write(bytes([0, n]))"
    results = project(
        "outputs: ['*.jpg']",
        {"main.py": writes, "given/card.jpg": "given"},
        {"a.in": "3"},
        ana={"main.py": writes},
        short={"main.py": writes.replace("input())", "input()) - 1")},
        sends={"main.py": "", **{f"00{n}.jpg": bytes([0, n]) for n in range(3)}},
    )
    assert grades(results) == {"ana": 10, "short": 0, "sends": 0}
    assert "1 of 1 open test" in passes_in_the_kit(course, tmp_path, {"main.py": writes})
    course.write("suites/sum/open/a.in", "2")
    course.grader("generate")
    kept = (course.root / "suites/sum/open/a.outputs").iterdir()
    assert sorted(path.name for path in kept) == ["000.jpg", "001.jpg"]
