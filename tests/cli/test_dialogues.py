"""Conversations with whole programs, in the sandboxes and in the kit."""

import subprocess
import sys

import pytest
from compilers import needs
from courses import Course, unpack_kit, verdicts

from grader.kinds.registry import KINDS, explain, run_tests
from grader.model.runs import Comparison, Test, TestInput

ASKS_AGAIN = b"< Due: 50\n> 25\n< Due: 25\\b\n> 30\n< Due: 25\\b\n?\n"
PAYS = b"> 25\n> 25\n< Change: 0\n"
# Each takes the coins that TAKES allows, and none flushes its prompt.
MACHINES = {
    "main.py": "import sys\ndue = 50\nwhile due > 0:\n    sys.stdout.write(f'Due: {due} ')\n    coin = int(sys.stdin.readline())\n    due -= coin * (TAKES)\nprint('Change:', -due)",
    "main.c": '#include <stdio.h>\nint main(void) { int due = 50, coin; while (due > 0) { printf("Due: %d ", due); scanf("%d", &coin); if (TAKES) due -= coin; } printf("Change: %d", -due); return 0; }',
    "main.cpp": '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int due = 50, coin; while (due > 0) { std::cout << "Due: " << due << " "; std::cin >> coin; if (TAKES) due -= coin; } std::cout << "Change: " << -due; }',
    "Main.java": 'public class Main { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in); int due = 50; while (due > 0) { System.out.print("Due: " + due + " "); int coin = in.nextInt(); if (TAKES) due -= coin; } System.out.print("Change: " + -due); } }',
}
MAINS = [
    "main.py",
    *(
        pytest.param(x, marks=needs(y))
        for x, y in (("main.c", "c"), ("main.cpp", "cpp"), ("Main.java", "java"))
    ),
]


def dialogue(text, main="main.py"):
    test = Test("open", "a", TestInput(main=main), None, kind="dialogue")
    return KINDS["dialogue"].read(test, {"dialogue": text})


def machines_get(execute, main):
    tests = [dialogue(text, main) for text in (ASKS_AGAIN, PAYS)]
    programs = (
        {main: MACHINES[main].replace("TAKES", x).encode()} for x in ("coin != 30", "coin > 0")
    )
    return [[one.verdict for one in run_tests(execute, x, tests, Comparison())] for x in programs]


@pytest.mark.parametrize("main", MAINS)
def test_a_bad_coin_must_be_asked_for_again_in_the_kit(kit, main):
    assert machines_get(kit, main) == [["passed", "passed"], ["wrong-output", "passed"]]


@pytest.mark.parametrize("main", MAINS)
def test_a_bad_coin_must_be_asked_for_again_in_each_sandbox(compiling_sandbox, main):
    assert machines_get(compiling_sandbox.run, main) == [
        ["passed", "passed"],
        ["wrong-output", "passed"],
    ]


ENDINGS = [
    (b"< a\r> 1\r< b", "input('a'); print('b')", "passed", ""),
    (
        b"> 1\n< one\n> 2\n< two",
        "print('one two'); input(); input()",
        "wrong-output",
        'After "1", the program should print',
    ),
    (b"< a\n< b", "print('b a')", "wrong-output", "Before it first waits"),
    (b"> 1\n?", "input()", "wrong-output", "ended, and should have waited"),
    (b"> 1\n> 2", "input()", "wrong-output", "ended, and should have waited"),
    (b"> 1", "input()\ntry: input()\nexcept EOFError: pass", "wrong-output", "should have ended"),
    (b"> x\n?", "print('Age?'); int(input())", "runtime-error", "  Age? > x Error message"),
    (b"> 1\n?", "import time; input(); time.sleep(20)", "time-limit", "> 1"),
    (b"> 1\n> 2\n^D\n< ^3$", "import sys; print(sum(map(int, sys.stdin)))", "passed", ""),
    ("> é \n>\n< \\['é ', ''\\]".encode(), "print([input(), input()])", "passed", ""),
    (
        b"> 1\n< done",
        "import time; print('x' * 200000); time.sleep(0.1); input(); print('done')",
        "passed",
        "",
    ),
    (
        b"> 1\n< 1",
        "from threading import Thread\nThread(target=lambda: print(input())).start()",
        "passed",
        "",
    ),
]


def test_each_ending_is_judged_and_told_alike_in_the_sandbox_and_the_kit(sandbox, kit):
    for text, source, verdict, words in ENDINGS:
        for execute in (sandbox.run, kit):
            test, files = dialogue(text), {"main.py": source.encode()}
            (outcome,) = run_tests(execute, files, [test], Comparison())
            assert outcome.verdict == verdict, source
            if words:
                assert words in " ".join(explain(test, outcome, Comparison(), b"", "en")), source


def test_a_kit_that_cannot_watch_a_compiled_program_says_so(kit, monkeypatch):
    pytest.importorskip("fcntl")
    from grader.sandbox import subprocess_runner

    monkeypatch.setattr(subprocess_runner, "can_watch_programs", lambda: False)
    test = dialogue(PAYS)
    case = test.case._replace(command=(sys.executable,))
    (outcome,) = run_tests(kit, {"main.py": b""}, [test._replace(case=case)], Comparison())
    assert outcome.verdict == "grader-error"
    assert "Teste na página" in " ".join(explain(test, outcome, Comparison(), b"", "pt-BR"))


def test_the_template_is_graded_and_its_closed_dialogues_stay_closed(course, tmp_path):
    course.grader("init", "../new", "--template", "tickets")
    new = Course.at(tmp_path / "new")
    results = new.results()
    assert {x: row["grade"] for x, row in results.items()} == {
        "sample-any-coin": 6,
        "sample-correct": 10,
        "sample-gives-up": 6,
    }
    assert "runtime-error" in verdicts(results)["sample-any-coin"]
    seen = new.grader("show", "sample-any-coin", "--as-student").stdout
    assert "> 25\n  Due: 25\n  Coin: \n> 30\n  Change: 5\n" in seen and "> ten" not in seen
    assert "> ten" in new.grader("show", "sample-any-coin").stdout
    folder = unpack_kit(new, tmp_path / "kit", "tickets")
    assert sorted(x.stem for x in folder.glob("*.dialogue")) == ["change", "exact", "refused"]
    (folder / "main.py").write_text(new.read("submissions/tickets/sample-gives-up/main.py"))
    done = subprocess.run(
        [sys.executable, "executa-testes.py"], cwd=folder, capture_output=True, text=True
    )
    assert "2 of 3 open tests passed" in done.stdout and "should have waited" in done.stdout


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("> 1 2\nDue: 3", 2, "(line 2) must start with > or <"),
        ("?\n> 1", 2, "(line 2) goes on after its end"),
        ("< (", 2, "(line 1) is not a regular expression"),
        ("# nothing", 2, "is empty"),
        ("> 1\n" * 501, 2, "types over 500 lines"),
        ("> 1 2\n< 4", 1, "is not how the reference talks"),
    ],
    ids=range(6),
)
def test_a_wrong_dialogue_is_refused_with_its_cause(course, text, status, said):
    course.write("suites/sum/open/talk.dialogue", text)
    course.hand_in(ana="")
    assert said in course.grader("run", "submissions", status=status).stderr


def test_a_reference_that_runs_out_of_input_is_told_of_dialogues(course):
    course.write("reference/sum/main.py", "while True: input()")
    assert ".dialogue, and end it with a line `?`" in course.grader("generate", status=1).stderr
