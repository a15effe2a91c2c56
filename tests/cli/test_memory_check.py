"""`memory_check`, and a sanitizer among an assignment's own flags."""

import os

import pytest
from compilers import HEADERS, MAINS, adding, case, hand_in, needs, program, with_reference_in
from courses import RIGHT, run_kit, unpack_kit

from grader.kinds.memory import memory_test
from grader.kinds.registry import explain, run_tests
from grader.languages.sanitizer import FLAGS
from grader.model.runs import Comparison, Limits, Test, TestInput
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.native import open_native

TAKES = "char *p = (char *) malloc(4);"
OUTSIDE = "inline int twice(int n) { return 2 * n; } static char *kept, all[4]; static void *nap(void *x) { sleep(!!x); return x; }"
# Each is the body of main(), and what its student is told, if it fails.
IN_C = [
    ("all[0] = twice(argc);", ""),
    ('char s[9] = "abcdef"; strcpy(s, s + argc);', "onto itself"),
    (f"{TAKES} free(p);", ""),
    (TAKES, "Memory leak"),
    (f"{TAKES} kept = p + 1;", ""),
    *((f"{TAKES} {end}(0);", "") for end in ("exit", "_exit", "_Exit", "quick_exit")),
    *((f"{TAKES} p = 0; {end}(0);", "Memory leak") for end in ("_exit", "_Exit", "quick_exit")),
    ("char **p = (char **) malloc(8); *p = strdup(argv[0]); free(p);", "was taken in main.c"),
    ("kept = (char *) malloc(8); *(char **) kept = (char *) malloc(8);", ""),
    (f"for (int n = 0; n < 300000; n++) {{ {TAKES} if (n != 7) free(p); }}", "Memory leak"),
    ('fopen("log", "w"); time_t t = 0; localtime(&t);', ""),
    ("pthread_t t; pthread_create(&t, 0, nap, 0); pthread_join(t, 0);", ""),
    (f"{TAKES} pthread_t t; pthread_create(&t, 0, nap, p);", ""),
    (f"{TAKES} pthread_t t; pthread_create(&t, 0, nap, &t); kept = p;", ""),
    ("int no_sanitize_needed = fclose(stderr);", ""),
    (f'freopen("log", "w", stderr); {TAKES}', "Memory leak"),
    ("pthread_t t; pthread_create(&t, 0, nap, 0); pthread_join(t, 0); pthread_exit(0);", ""),
    (f"{TAKES} free(p); all[0] = *p;", "after freeing it"),
    (f'{TAKES} strcpy(p, argc ? "four" : ""); free(p);', "went outside an array"),
    ("kept = all; all[0] = kept[argc + 3];", "went outside an array"),
    ("char own[4] = {0}; all[0] = own[argc + 3];", "went outside an array"),
    ("{ char own = 1; kept = &own; } all[0] = *kept;", "no longer exists"),
]
IN_CPP = [
    ("try { std::string s(99, 'x'); throw s; } catch (std::string &) { } int a[99] = {1};", ""),
    ("int *p = new int[2]; delete p;", "freed memory wrongly"),
    ("std::string *s = new std::string(99, 'x');", "was taken in main.cpp"),
]


@pytest.fixture(scope="module")
def native():
    with open_native(SandboxConfig(), 1) as opened:
        yield opened


@pytest.mark.parametrize(
    ("language", "bodies"), [case("c", IN_C), case("cpp", IN_CPP)], ids=["c", "cpp"]
)
def test_each_mistake_is_named_with_its_line(native, language, bodies):
    main, line = MAINS[language], HEADERS.count("\n") + 4
    test = memory_test([Test("open", "a", TestInput(main=main), b"")], 1)
    for body, words in bodies:
        files = {main: program(language, body, HEADERS + OUTSIDE).encode()}
        (outcome,) = run_tests(native.run, files, [test], Comparison())
        assert outcome.verdict == ("runtime-error" if words else "passed"), (body, outcome)
        if words:
            told = " ".join(" ".join(explain(test, outcome, Comparison(), b"", "en")).split())
            assert words in told and f"{main}, line {line}." in told, body


PRINTS = 'puts("1");'
UNSEEN = "__attribute__((no_sanitize_address)) void past(char *p) { p[4] = 0; }"
PASTED = "#define JOIN(a, b) a##b\n" + UNSEEN.replace("no_sanitize", "JOIN(no_s, anitize").replace(
    "))", ")))"
)
NAPS = "#include <sys/syscall.h>\nstatic void *nap(void *x) { sleep(5); return x; }"
SEES_MAPS = 'if (fopen("/proc/self/maps", "r")) return 0;'


@needs("c")
@pytest.mark.parametrize(
    ("file", "outside", "body", "verdict"),
    [
        ("main.c", UNSEEN, f"{TAKES} past(p); free(p);", "grader-error"),
        ("own.h", UNSEEN, f"{TAKES} past(p); free(p);", "grader-error"),
        ("main.c", "", f"\n#ifndef __SANITIZE_ADDRESS__\n{TAKES}\n#endif\n", "grader-error"),
        ("main.c", "", f"{SEES_MAPS} {TAKES}", "grader-error"),
        ("main.c", PASTED, f"{TAKES} past(p); free(p);", "grader-error"),
        ("own.txt", UNSEEN, f"{TAKES} past(p); free(p);", "grader-error"),
        (
            "own.txt",
            "#ifdef __SANITIZE_ADDRESS__\n#define malloc alloca\n#endif\n",
            TAKES,
            "runtime-error",
        ),
        (
            "main.c",
            NAPS,
            f"{TAKES} {PRINTS} fflush(0); syscall(SYS_exit_group, 0);",
            "grader-error",
        ),
        (
            "main.c",
            NAPS,
            f"{TAKES} p = 0; pthread_t t; pthread_create(&t, 0, nap, 0);",
            "grader-error",
        ),
        ("main.c", "/* __asan_memcpy found a mistake here. */", "", "passed"),
    ],
)
def test_a_program_that_evades_the_sanitizer_waits(native, file, outside, body, verdict):
    test = memory_test([Test("open", "a", TestInput(main="main.c"), b"1\n")], 1)
    files = {"main.c": "", "own.h": '#include "own.txt"\n', "own.txt": "", file: outside}
    head = f'{HEADERS}#include "own.h"\n{files["main.c"]}'
    files["main.c"] = program("c", body + PRINTS, head)
    files = {name: text.encode() for name, text in files.items()}
    (outcome,) = run_tests(native.run, files, [test], Comparison())
    assert outcome.verdict == verdict, outcome


@needs("c")
def test_a_sanitized_program_has_limited_memory_and_sees_no_other_process(native):
    def run(body, *arguments):
        case = TestInput(b"", arguments, Limits(5, 64), main="main.c", flags=(("c", FLAGS),))
        return native.run({"main.c": program("c", body, HEADERS).encode()}, [case])[0]

    assert (
        run("char *p = malloc(300 << 20); memset(p, 1, 300 << 20); free(p);").exceeded == "memory"
    )
    reads = 'return !fopen(argv[1], "r");'
    assert run(reads, "/proc/self/maps").exit_status == 0
    for path in (f"/proc/{os.getpid()}/cmdline", "/proc", "/proc/self/mountinfo", __file__):
        assert run(reads, path).exit_status == 1, path


LEAKS = "void *malloc(unsigned long); if (n > 2) malloc(1);"


@needs("c")
def test_the_check_is_worth_its_points_in_a_course_and_runs_in_the_kit(course, tmp_path):
    with_reference_in(course, "c")
    course.configure("languages: [c, python], memory_check: 4")
    hand_in(course, "c", ana=adding("c"), bia=adding("c", patch=LEAKS), cid=program("c", ""))
    course.hand_in(dan=RIGHT)
    assert course.grades() == {"ana": 10, "bia": 5, "cid": 0, "dan": 10}
    assert "Memory leak" in course.grader("show", "bia", "--as-student").stdout
    assert "passes some open test" in course.grader("show", "cid", "--as-student").stdout
    assert "sum: sound" in course.grader("check").stdout
    folder = unpack_kit(course, tmp_path / "kit")
    (folder / "main.c").write_text(adding("c", patch=LEAKS))
    told = run_kit(folder, "--lang", "pt")
    assert "3 de 4" in told and "Vazamento" in told and "main.c, linha 7" in told
    course.write("reference/sum/main.c", adding("c", patch=LEAKS))
    assert "memory leak, at main.c:7" in course.grader("run", "submissions", status=1).stderr


@needs("c")
def test_a_sanitizer_that_does_not_work_is_no_pass_and_no_lost_point(course, tmp_path):
    with_reference_in(course, "c")
    course.configure("memory_check: 4, compile: {c: [-fsanitize=thread]}")
    course.write_all({"arq1.res": "3", "arq2.res": "35", "arq10.res": "0"}, "suites/sum/open")
    hand_in(course, "c", ana=adding("c"))
    done = course.grader("run", "submissions", status=1)
    assert "compiler does not work" in done.stderr and "10.00" not in done.stdout


@needs("c")
@pytest.mark.parametrize("flag", ["address", "leak", "undefined,address"])
def test_a_sanitizer_may_be_among_the_flags(course, flag):
    with_reference_in(course, "c")
    course.configure(f"compile: {{c: ['-fsanitize={flag}', -g]}}")
    hand_in(course, "c", ana=adding("c"), bia=adding("c", patch="all[n + 97] = 1;"))
    results = course.results("submissions", "--no-integrity")
    assert results["ana"]["grade"] == 10 and results["bia"]["grade"] < 10
