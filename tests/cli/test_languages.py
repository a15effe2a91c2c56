"""Grading C, C++ and Java: verdicts, feedback, attempts, settings, and compilers that fail."""

import json
import os
import shutil

import pytest
from compilers import EACH, MAINS, adding, case, hand_in, needs, program, with_reference_in
from courses import RIGHT, verdicts

ALL = "languages: [python, c, cpp, java]"
NO_CHECK = ("submissions", "--no-integrity")
ENDLESS = "int down(int n) { return n < 0 ? 0 : 1 + down(n + 1); }"
# What a program does on line 4, what it has outside main(), and what its student then reads.
C_CRASHES = [
    ("*(volatile int *) 0 = 1;", "", "Segmentation fault", "line 4"),
    ('printf("%d", 7 / (argc - 1));', "", "Division by zero", "line 4"),
    ("return down(argc);", ENDLESS, "Stack overflow", "line 2"),
    ("all[argc] = 1;", "volatile int all[200000000];", "static variables take 763 MB", "256 MB"),
]
CRASHES = {
    "c": [*C_CRASHES, ("a[argc] = b[argc];", "int a[1 << 30], b[1 << 30];", "a huge array")],
    "cpp": [
        *C_CRASHES,
        ('std::string("ab").at(7);', "", "the exception std::out_of_range", "main.cpp, line 4"),
    ],
    "java": [
        ("System.out.print(7 / argv.length);", "", "Division by zero", "Main.java, line 4"),
        ("down(1);", f"static {ENDLESS}", "Stack overflow", "Main.java, line 2"),
        ('Integer.parseInt("x");', "", "the exception NumberFormatException", "Main.java, line 4"),
        ("long[] all = new long[100000000];", "", "memory-limit", "256 MB"),
    ],
}


def told(course, student):
    return " ".join(course.grader("show", student, "--as-student").stdout.split())


def path_with(tmp_path, **scripts):
    """An environment whose only compilers are these shell scripts."""
    folder = tmp_path / "compilers/bin"
    folder.mkdir(parents=True, exist_ok=True)
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return {**os.environ, "PATH": str(folder)}


@pytest.mark.parametrize("language", EACH)
def test_a_reference_sets_the_language_and_each_program_gets_its_verdict(course, language):
    with_reference_in(course, language)
    hand_in(
        course,
        language,
        right=adding(language),
        short=adding(language, 2),
        broken=program(language, "undeclared = 1;"),
    )
    course.hand_in(python=RIGHT)
    results = course.results(*NO_CHECK)
    assert verdicts(results) == {
        "right": ["passed"] * 4,
        "short": ["passed", "wrong-output", "passed", "passed"],
        "broken": ["compile-error"] * 4,
        "python": [],
    }
    assert results["python"]["status"] == "no-main-file"
    assert course.read("suites/sum/closed/arq3.res") == "437\n"
    assert f"The compiler says: {MAINS[language]}:" in told(course, "broken")
    assert f"{MAINS[language]}:4" in told(course, "broken")


@pytest.mark.slow
@pytest.mark.parametrize("language", EACH)
def test_a_crash_is_named_in_the_students_words(course, language):
    course.configure(f"languages: [{language}]")
    crashes = {f"s{at}": one for at, one in enumerate(CRASHES[language])}
    hand_in(course, language, **{x: program(language, *one[:2]) for x, one in crashes.items()})
    results = course.results(*NO_CHECK)
    for student, (_, _, *words) in crashes.items():
        text = f"{results[student]['cause']} {told(course, student)}"
        assert results[student]["grade"] == 0
        assert all(one in text for one in words), text


@needs("c")
def test_a_closed_tests_crash_shows_nothing_of_it(course):
    course.configure("languages: c")
    leak = 'if (total == 437) { fprintf(stderr, "%d", all[0]); *(volatile int *) 0 = 1; }'
    hand_in(course, "c", ana=adding("c", patch=leak))
    assert verdicts(course.results(*NO_CHECK))["ana"] == ["passed"] * 3 + ["runtime-error"]
    assert not any(secret in told(course, "ana") for secret in ("400", "437", "line 7"))


@pytest.mark.slow
@needs("java")
def test_the_jvm_is_not_charged_and_its_locale_is_fixed(course):
    course.configure("languages: java, limits: {cpu_seconds: 0.2, memory_mb: 16, threads: 1}")
    check = 'if (!String.format("%.1f", 0.5).equals("0.5") || "é".length() != 1) total = 0;'
    hand_in(course, "java", ana="package lab.one;\n" + adding("java", patch=check))
    brazil = {"LC_ALL": "pt_BR.ISO-8859-1", "JAVA_TOOL_OPTIONS": "-Duser.language=pt"}
    assert course.results(*NO_CHECK, env={**os.environ, **brazil})["ana"]["grade"] == 10


@pytest.mark.slow
@needs("c")
def test_each_changed_source_or_header_is_an_attempt_and_a_built_file_is_none(course):
    course.configure("languages: c")
    main = program("c", 'printf("%d\\n", total());', '#include "total.h"')
    total = '#include <stdio.h>\n#include "total.h"\nint total(void) { int n, all = START;\n'
    total += 'while (scanf("%d", &n) == 1) all += n; return all; }'
    course.write("submissions/sum/ana/total.c", total)
    course.write("submissions/sum/ana/old.c", program("c", ""))
    steps = [
        ({"main.c": main, "total.h": "#define START 1\nint total(void);"}, 1, 0),
        ({"total.h": "#define START 0\nint total(void);"}, 2, 10),
        ({"a.out": "\x7fELF", "total.o": "\x7fELF", "main.exe": "MZ"}, 2, 10),
        ({"main.c": adding("c", 2)}, 3, 7.5),
    ]
    for files, attempts, grade in steps:
        course.write_all(files, "submissions/sum/ana")
        row = course.results(*NO_CHECK)["ana"]
        assert (row["attempts"], row["grade"]) == (attempts, grade)


@needs("c")
def test_a_file_as_windows_saves_it_compiles(course):
    course.configure("languages: c")
    source = f"// solução\n{adding('c')}".replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "cp1252"):
        course.write(f"submissions/sum/{encoding}/MAIN.C", source.encode(encoding))
    assert course.grades(*NO_CHECK) == {"utf-8-sig": 10, "cp1252": 10}


@pytest.mark.slow
@needs("c", "cpp", "java")
def test_accepting_more_languages_costs_nobody_an_attempt(course):
    course.hand_in(python=RIGHT)
    assert course.grades() == {"python": 10}
    course.configure(ALL)
    for language in MAINS:
        hand_in(course, language, **{language: adding(language)})
    rows = course.results(*NO_CHECK)
    assert {x: (row["attempts"], row["grade"]) for x, row in rows.items()} == dict.fromkeys(
        ["python", *MAINS], (1, 10)
    )


@pytest.mark.slow
@needs("c")
def test_changed_flags_regrade(course):
    course.configure("languages: c")
    hand_in(course, "c", ana=adding("c", patch="int unused;"))
    assert course.grades(*NO_CHECK) == {"ana": 10}
    course.configure("languages: c, compile: {c: [-std=c99, -Wall, -Werror]}")
    row = course.results(*NO_CHECK)["ana"]
    assert (row["attempts"], row["cause"]) == (1, "compile-error")
    assert "unused variable" in told(course, "ana")


@needs("cpp")
@pytest.mark.slow
def test_a_precompiled_header_hides_no_missing_include(course):
    course.configure("languages: cpp")
    every = "#include <bits/stdc++.h>\n"
    hand_in(course, "cpp", **{f"s{n}": f"{every}{adding('cpp')}// {n}" for n in range(4)})
    hand_in(course, "cpp", without=adding("cpp", patch="std::set<int> none;"))
    rows = course.results(*NO_CHECK, "-j", 1)
    assert [row["grade"] for row in rows.values()] == [10, 10, 10, 10, 0]


@needs("c")
def test_files_and_points(course):
    course.configure("languages: c, outputs: [total.txt], points: {open: 1, closed: 7}")
    course.write(
        "reference/sum/main.py", f"import sys\nsys.stdout = open('total.txt', 'w')\n{RIGHT}"
    )
    writes = 'freopen("total.txt", "w", stdout);'
    hand_in(course, "c", short=adding("c", 2, writes), prints=adding("c"))
    assert course.grades(*NO_CHECK) == {"short": 9, "prints": 0}


@needs("c")
@pytest.mark.parametrize("fault", ["missing", "broken", "bad flag"])
def test_a_compiler_that_fails_costs_no_point_and_no_attempt(course, tmp_path, fault):
    settings = "languages: c, max_submissions: 1"
    course.configure(settings + ", compile: {c: [-no-such-flag]}" * (fault == "bad flag"))
    hand_in(course, "c", ana=adding("c"))
    scripts = {"gcc": "echo 'main.c:1: error: no'; exit 1"} if fault == "broken" else {}
    environment = None if fault == "bad flag" else path_with(tmp_path, **scripts)
    done = course.grader("run", "submissions", "--json", status=1, env=environment)
    (row,) = json.loads(done.stdout)["results"]
    assert (row["status"], row["grade"], row["attempts_left"]) == ("grader-error", None, 1)
    assert "C compiler" in done.stderr
    course.configure(settings)
    assert course.grades() == {"ana": 10}


@pytest.mark.slow
@needs("c")
def test_doctor_tries_each_compiler_and_fails_only_for_one_that_is_needed(course, tmp_path):
    doctor, none = ("doctor", "--sandbox", "native"), path_with(tmp_path)
    assert "no C compiler" in course.grader(*doctor, env=none).stdout
    course.configure("languages: c")
    assert "no C compiler" in course.grader(*doctor, env=none, status=1).stdout
    report = course.grader(*doctor).stdout
    assert "no C compiler" not in report
    assert ("gcc" if shutil.which("gcc") else "clang") in report


@pytest.mark.parametrize(
    ("settings", "at_the_top", "words"),
    [
        ("languages: [rust]", "", "Use: python, c, cpp, java"),
        ("languages: pt-BR", "", "lists programming languages"),
        ("", "language: C", "is what students read"),
        ("compile: {python: [-O]}", "", "is not a compiled language"),
        ("compile: {c: gcc -Wall}", "", "only the compiler's flags"),
        ("languages: [C++], seed: 1", "", "`seed` works only for Python"),
        (f"{ALL}, require: [lambda]", "", "not all of its languages"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(course, settings, at_the_top, words):
    course.configure(settings, at_the_top)
    assert words in course.grader("generate", status=2).stderr


def test_calls_are_refused_for_a_compiled_language(course):
    course.configure(ALL)
    course.write("suites/sum/open/one.calls", "total(1, 2)\n")
    error = course.grader("generate", status=2).stderr
    assert all(word in error for word in ("one.calls", "Python"))


CHECKERS = {
    "c": 'int got = 0, wanted; fscanf(fopen(argv[2], "r"), "%d", &got);\n'
    'fscanf(fopen(argv[3], "r"), "%d", &wanted);\n'
    'if (got < wanted) { puts("Too little."); return 1; }',
    "java": "if (new Scanner(new File(argv[1])).nextInt() < new Scanner(new File(argv[2])).nextInt())"
    '{ System.out.println("Too little."); System.exit(1); }',
}


@pytest.mark.parametrize(
    ("language", "name"), [case("c", "checker.c"), case("java", "Checker.java")]
)
def test_a_compiled_checker_judges_and_its_failure_is_ours(course, language, name):
    source = program(language, CHECKERS[language]).replace("class Main", "class Checker")
    course.write(f"reference/sum/{name}", source)
    course.hand_in(more="print(1000)", less="print(5)")
    assert course.grades(*NO_CHECK) == {"more": 10, "less": 5}
    assert "Too little." in told(course, "less")
    course.write(f"reference/sum/{name}", f"{source} nonsense")
    done = course.grader("run", *NO_CHECK, status=1)
    assert f"{name} does not compile" in done.stdout + done.stderr


@pytest.mark.parametrize(("language", "name"), [case("c", "soma.c"), case("java", "Main.java")])
def test_init_takes_a_compiled_solution(course, language, name):
    course.write(name, adding(language))
    course.write(f"turma/ana/{MAINS[language]}", adding(language))
    course.grader("init", "mine", "--reference", name, "--inputs", "suites/sum/open")
    assert course.grades("turma", "--config", "mine/config.yaml") == {"ana": 10}


@needs("c")
def test_c_as_beginners_lay_it_out(course):
    course.configure("languages: c")
    total = '#include <stdio.h>\nint total(void) { int n, all = 0; while (scanf("%d", &n) == 1) all += n; return all; }'
    header, says = "int total(void);", 'printf("%d\\n", total());'

    def main(included):
        return program("c", says, f'#include "{included}"')

    layouts = {
        "included": {"main.c": main("./f.c"), "f.c": total},
        "case": {"main.c": main("funcoes.h"), "Funcoes.h": header, "Funcoes.c": total},
        "folder": {"main.c": main("lib/f.h"), "lib/f.h": header, "lib/f.c": total},
        "others": {"main.c": adding("c"), "old.c": "main() {}", "tempCodeRunnerFile.c": "n++"},
        "void": {"main.c": f"{total}\nvoid main() {{ {says} }}"},
    }
    for student, files in layouts.items():
        course.write_all(files, f"submissions/sum/{student}")
    assert course.grades(*NO_CHECK) == dict.fromkeys(layouts, 10)


@pytest.mark.slow
@needs("java")
def test_java_as_an_ide_on_windows_saves_it(course):
    course.configure("languages: java")
    helper = "package model; public class S { public static int same(int n) { return n; }"
    helper += " public static void main(String[] own) {} }"
    layouts = {
        "latin": {"Main.java": f"// exercício\n{adding('java')}".encode("cp1252")},
        "named": {
            "main.java": adding("java").replace("class Main", "class Soma").encode("utf-8-sig")
        },
        "second": {
            "Main.java": adding("java").replace("public class", "class A { Main main; } class")
        },
        "project": {
            "src/app/Main.java": "package app;"
            + adding("java", patch="total = model.S.same(total);"),
            "src/model/S.java": helper,
            "src/app/MainTest.java": "import org.junit.Test; class MainTest {}",
        },
    }
    for student, files in layouts.items():
        course.write_all(files, f"submissions/sum/{student}")
    assert course.grades(*NO_CHECK) == dict.fromkeys(layouts, 10)


@pytest.mark.slow
@needs("java")
def test_a_programs_own_error_message_is_no_crash(course):
    course.configure("languages: java, exit_status: 1")
    course.write("reference/sum/main.py", "raise SystemExit(1)")
    hand_in(course, "java", ana=program("java", 'System.err.println("Error: no"); System.exit(1);'))
    assert course.grades(*NO_CHECK) == {"ana": 10}


@needs("c")
def test_accents_in_another_encoding_are_printed_as_they_were_meant(course):
    course.configure("languages: c")
    course.write("reference/sum/main.py", 'print("é", sum(map(int, input().split())))')
    hand_in(course, "c", ana=adding("c", patch='printf("é ");').encode("cp1252"))
    assert course.grades(*NO_CHECK) == {"ana": 10}


@pytest.mark.parametrize(("language", "name"), [case("c", "soma.c"), case("java", "Soma.java")])
def test_a_given_main_tests_students_functions(course, language, name):
    def add(body):
        text = f"int add(int a, int b) {{ {body} }}"
        return f"class Soma {{ static {text} }}" if language == "java" else text

    call, outside = ("Soma.add", "") if language == "java" else ("add", "int add(int, int);")
    main = adding(language).replace("total += all[at]", f"total = {call}(total, all[at])")
    (course.root / "reference/sum/main.py").unlink()
    course.configure(f"main: {name}, forbid: [while]")
    given = {f"given/{MAINS[language]}": outside + "\n" + main, name: add("return a + b;")}
    course.write_all(given, "reference/sum")
    own_test = program(language, "while (0 > argv.length) {}").replace("class Main", "class Teste")
    for student, files in {
        "right": {name: add("return a + b;"), name.replace("oma", "eu"): own_test},
        "loops": {name: add("while (a == -99) a++; return a + b;")},
    }.items():
        course.write_all(files, f"submissions/sum/{student}")
    rows = course.results(*NO_CHECK)
    assert (rows["right"]["grade"], rows["loops"]["status"]) == (10, "rule-broken")
