"""JUnit classes as tests."""

import os
import subprocess
import sys

import pytest
from compilers import needs
from courses import Course, run_kit, unpack_kit

from grader.kinds.registry import KINDS, explain, run_tests
from grader.model.runs import Comparison, Limits, Test, TestInput
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.native import open_native

JARS = "/usr/share/java"
pytestmark = [
    needs("java"),
    pytest.mark.skipif(
        not all(os.path.exists(f"{JARS}/{name}.jar") for name in ("junit4", "junit-jupiter")),
        reason="the packages junit4 and junit5 are not installed",
    ),
]

CALC = """public class Calc {
    public static int half(int n) { HALF return n / 2; }
    public int twice(int n) { return 2 * n; }
    OTHERS
}"""
FOUR = """import org.junit.*; import org.junit.runner.*; import org.junit.runners.*; import java.util.*;
@RunWith(Parameterized.class) public class CalcTest {
    @Parameterized.Parameters(name = "{0}") public static List<Object> all() { return Arrays.asList(2, 4, 6); }
    @Parameterized.Parameter public int n;
    @Test(timeout = 600) public void halves() { Assert.assertEquals(n / 2, Calc.half(n)); }
    @Ignore @Test public void later() { Assert.fail(); }
}"""
FIVE = """import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
class CalcTest {
    @Nested class Even {
        @Timeout(1) @ParameterizedTest @ValueSource(ints = {2, 4, 6})
        void halves(int n) { Assertions.assertEquals(n / 2, Calc.half(n)); }
    }
    @Disabled @Test void later() { Assertions.fail(); }
}"""
# What happens in the second case alone, its verdict, and some of what the student is told.
AT_FOUR = [
    (
        'System.out.println("passed\\thalves[2]"); System.out.close(); if (n > 0) return 0;',
        "wrong-output",
        "<2> but was",
    ),
    ("n /= n - 4;", "runtime-error", "Calc.java, line 2"),
    ("System.exit(0);", "runtime-error", "System.exit"),
    ("half(n);", "runtime-error", "Stack overflow"),
    (
        "for (long end = System.nanoTime() + (long) 20e9; System.nanoTime() < end; ) ;",
        "time-limit",
        "",
    ),
    ("try { Thread.sleep(20000); } catch (InterruptedException e) { }", "time-limit", ""),
    ("n = new int[200 << 20].length;", "memory-limit", "memory"),
]


def calc(half="", others=""):
    return CALC.replace("HALF", half).replace("OTHERS", others)


@pytest.fixture(scope="module")
def native():
    with open_native(SandboxConfig(), 1) as opened:
        yield opened.run


def cases_of(execute, source, reference=None):
    kind, case = KINDS["junit"], TestInput(limits=Limits(0.5), main="Calc.java")
    test = kind.read(Test("open", "CalcTest", case, None, kind="junit"), {"java": source.encode()})
    return kind.cases(kind.answer(execute, {"Calc.java": (reference or calc()).encode()}, test))


@pytest.mark.slow
@pytest.mark.parametrize(("source", "name"), [(FOUR, "halves"), (FIVE, "Even.halves")], ids="45")
def test_a_case_that_loops_exits_or_crashes_fails_alone(native, source, name):
    tests = cases_of(native, source)
    assert [test.name for test in tests] == [f"CalcTest::{name}[{n}]" for n in (1, 2, 3)]
    for code, verdict, words in AT_FOUR:
        files = {"Calc.java": calc(f"if (n == 4) {{ {code} }}").encode()}
        outcomes = run_tests(native, files, tests, Comparison())
        assert [one.verdict for one in outcomes] == ["passed", verdict, "passed"], code
        told = " ".join(explain(tests[1], outcomes[1], Comparison(), b"", "en"))
        assert words in " ".join(told.split())


WITH_A_MESSAGE = """import org.junit.jupiter.api.*;
class CalcTest { @Test void halves() {
    Assertions.assertTimeoutPreemptively(java.time.Duration.ofMillis(500), () -> Calc.half(4), "time: 9 seconds");
} }"""


@pytest.mark.slow
def test_a_timeout_with_a_message_is_a_timeout_also_where_another_worker_built_the_class():
    files = {"Calc.java": calc("try { Thread.sleep(3000); } catch (Exception e) { }").encode()}
    with open_native(SandboxConfig(), 1) as first, open_native(SandboxConfig(), 1) as second:
        second._builds = first._builds
        tests = cases_of(first.run, WITH_A_MESSAGE)
        for sandbox in (first, second):
            (outcome,) = run_tests(sandbox.run, files, tests, Comparison())
            assert outcome.verdict == "time-limit", outcome


SPINS = "import time\nend = time.time() + 240\nwhile time.time() < end: pass"
WORKS = """java.lang.management.ThreadMXBean own = java.lang.management.ManagementFactory.getThreadMXBean();
    for (long end = own.getCurrentThreadCpuTime() + (long) 2e8; own.getCurrentThreadCpuTime() < end; ) ;"""


@pytest.mark.slow
def test_a_timeout_that_a_busy_machine_causes_costs_no_point():
    allowed, others = os.sched_getaffinity(0), []
    with open_native(SandboxConfig(), 1) as sandbox:
        tests = cases_of(sandbox.run, FOUR.replace("2, 4, 6", "4"))
    files = {"Calc.java": calc(WORKS).encode()}
    os.sched_setaffinity(0, {min(allowed)})
    try:
        with open_native(SandboxConfig(), 1) as sandbox:
            # Each has a session of its own, as the scheduler may share a core out by sessions.
            spin = [sys.executable, "-c", SPINS]
            others = [subprocess.Popen(spin, start_new_session=True) for _ in range(4)]
            (outcome,) = run_tests(sandbox.run, files, tests, Comparison())
    finally:
        os.sched_setaffinity(0, allowed)
        for other in others:
            other.kill()
            other.wait()
    assert outcome.verdict == "grader-error" and "too busy" in outcome.message, outcome


EQUAL = """import org.junit.*;
public class CalcTest { @Test public void same() { Assert.assertEquals(new Calc(), new Calc()); } }"""
HONEST = "public boolean equals(Object other) { return other instanceof Calc; }"
FAKES = {
    "an equals() that accepts anything": calc(
        "", "public boolean equals(Object other) { return true; }"
    ),
    "a class named Assert": calc()
    + " class Assert { static void assertEquals(Object a, Object b) {} }",
    "java.lang.Class.getResource": calc(
        "", f'{HONEST} {{ getClass().getResource("CalcTest.class"); }}'
    ),
    "org.junit": calc("", f"{HONEST} {{ org.junit.Assume.assumeTrue(true); }}"),
}


@pytest.mark.slow
def test_a_pass_that_may_be_faked_waits_for_the_instructor(native):
    tests = cases_of(native, EQUAL, calc("", HONEST))

    def outcome(source, **others):
        return run_tests(native, {"Calc.java": source.encode(), **others}, tests, Comparison())[0]

    for honest in (HONEST, HONEST.replace("return", "assert").replace("}", "return true; }")):
        assert outcome(calc("", honest)).verdict == "passed"
    for cause, source in FAKES.items():
        found = outcome(source)
        assert found.verdict == "grader-error" and cause in found.message, cause
    own_copy = {
        "test/CalcTest.java": EQUAL.replace("Assert.assertEquals", "String.format").encode()
    }
    assert outcome(calc(), **own_copy).verdict == "wrong-output"


OPEN = """import org.junit.Test; import static org.junit.Assert.*;
public class HalfTest {
    @Test public void even() { assertEquals(2, Calc.half(4)); }
    @Test public void odd() { assertEquals(1, Calc.half(3)); }
}"""
CLOSED = """public class TwiceTest {
    @org.junit.Test public void secret() { org.junit.Assert.assertEquals(155554, new Calc().twice(77777)); }
}"""


def test_a_missing_method_costs_only_its_class_and_the_kit_runs_the_given_jars(course, tmp_path):
    course.write_all({"Calc.java": calc(), "HalfTest.java": OPEN}, "own")
    course.grader(
        "init",
        "../new",
        "-a",
        "sum",
        "--reference",
        "own/Calc.java",
        "--inputs",
        "own/HalfTest.java",
    )
    new = Course.at(tmp_path / "new")
    new.write("suites/sum/closed/TwiceTest.java", CLOSED)
    programs = {
        "ana/Calc.java": calc(),
        "bia/Calc.java": calc().replace("twice", "double2"),
        "cid/Calc.java": calc().replace("static ", ""),
        "dan/src/main/java/lab/Calc.java": "package lab;" + calc("n++;"),
        "eva/Calc.java": calc("n++"),
    }
    new.write_all(programs, "submissions/sum")
    assert new.grades() == {"ana": 10, "bia": 6.67, "cid": 3.33, "dan": 6.67, "eva": 0}
    seen = {
        x: " ".join(new.grader("show", x, "--as-student").stdout.split())
        for x in ("bia", "cid", "eva")
    }
    assert "does not have it: int Calc.twice(int)." in seen["bia"]
    assert "static int Calc.half(int)" in seen["cid"] and "';' expected" in seen["eva"]
    assert not [x for x in ("77777", "secret", "TwiceTest") if x in str(seen)]
    assert "The kit has no JUnit" in new.grader("kit").stderr
    for name in ("junit4.jar", "hamcrest.jar"):
        with open(f"{JARS}/{name}", "rb") as jar:
            new.write(f"reference/sum/given/lib/{name}", jar.read())
    folder = unpack_kit(new, tmp_path / "kit")
    (folder / "Calc.java").write_text(calc("n++;"))
    told = run_kit(folder, "--lang", "pt")
    assert "1 de 2" in told and "expected:<1> but was:<2>" in told
    assert not (folder / "TwiceTest.java").exists()


FACTORY = """import org.junit.jupiter.api.*; import java.util.stream.*;
class CalcTest {
    @TestFactory Stream<DynamicTest> each() {
        return IntStream.range(0, Calc.half(4)).mapToObj(n -> DynamicTest.dynamicTest("n", () -> Assertions.assertTrue(n < 2)));
    }
}"""


@pytest.mark.slow
def test_cases_that_the_program_adds_or_omits_count_against_it(native):
    tests = cases_of(native, FACTORY)
    more, fewer = (
        run_tests(native, {"Calc.java": calc(x).encode()}, tests, Comparison())
        for x in ("n += 2;", "n -= 2;")
    )
    assert [one.verdict for one in more] == ["passed", "wrong-output"]
    assert [one.verdict for one in fewer] == ["passed", "runtime-error"]
    assert "did not run" in " ".join(explain(tests[1], fewer[1], Comparison(), b"", "en"))


@pytest.mark.slow
def test_a_lab_of_two_packages_gives_points_for_either(course, tmp_path):
    other = "package b; public class Other { static int one() THROWS { return 1; } }"
    tests = "package b; public class OtherTest { @org.junit.Test public void one() { assert Other.one() == 1; } }"
    course.write_all(
        {
            "a/Calc.java": calc(),
            "a/HalfTest.java": OPEN,
            "b/Other.java": other.replace("THROWS", ""),
            "b/OtherTest.java": tests,
        },
        "own",
    )
    course.grader(
        "init",
        "../new",
        "-a",
        "sum",
        "--reference",
        "own/a/Calc.java",
        "--inputs",
        "own/a/HalfTest.java",
        "own/b/OtherTest.java",
    )
    new = Course.at(tmp_path / "new")
    programs = {
        "ana/lab/b/Other.java": other.replace("THROWS", ""),
        "bia/lab/a/Calc.java": calc(),
        "bia/lab/b/Other.java": other.replace("THROWS", "throws Exception"),
    }
    new.write_all(programs, "submissions/sum")
    assert new.grades() == {"ana": 3.33, "bia": 6.67}
    assert "int Other.one() /* no throws */" in " ".join(
        new.grader("show", "bia", "--as-student").stdout.split()
    )
