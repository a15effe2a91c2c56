"""What compiles and runs plainly gets its marks, and breaks no rule that it keeps."""

import os
import shutil

import pytest
from compilers import MAINS, adding, case, needs, program

C_MAIN = 'int n, t = 0; while (scanf("%d", &n) == 1) t += n; printf("%d\\n", t);'
STDIO = "#include <stdio.h>\n"


def c(outside="", body=""):
    return program("c", f"{body}\n{C_MAIN}", outside)


def java(outside="", body=""):
    source = adding("java", patch=body)
    return source.replace("public class Main {", f"public class Main {{ {outside}")


THREADS = "for (int i = 0; i < 50; i++) new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(200_000_000)).start();"
ORDINARY = {
    "c": {
        "temporary": {
            "main.c": c(body='fputs("x", tmpfile()); fputs("x", fopen(tmpnam(0), "w"));')
        },
        "named_tmp": {
            "main.c": c(body='char x[] = "/tmp/aXXXXXX"; if (mkstemp(x) < 0) return 0; remove(x);')
        },
        "folders": {
            "main.c": c('#include "half.h"', "half(2);"),
            "include/half.h": "int half(int);",
            "src/half.c": '#include "half.h"\nint half(int n) { return n / 2; }',
        },
        "sparse": {"main.c": c("volatile int edges[10000][10000];", "edges[9999][1] = 1;")},
        "old_main": {"main.c": c(), "ex1.c": "int main(n, v) int n; char **v; { return 0; }"},
        "unfinished": {"main.c": c(), "ex2.c": "int half(int n) { return n / "},
        "windows": {"main.c": c(body='if ("é"[0] != (char) 0xc3) return 1;').encode("cp1252")},
        "utf16": {"main.c": c().encode("utf-16")},
        "old_style": {
            "main.c": f"{STDIO}main() {{ char c = NULL; abs(later()); {C_MAIN} }} later() {{ return; }}"
        },
    },
    "cpp": {
        "suffix": {"main.cc": adding("cpp")},
        "copies": {
            "main.cpp": program(
                "cpp",
                f'std::filesystem::copy_file("main.cpp", "b"); fgetc(fopen("b", "r")); {C_MAIN}',
                "#include <filesystem>",
            )
        },
        "with_c": {
            "main.cpp": program("cpp", f"half(2); {C_MAIN}", '#include "half.h"'),
            "half.h": "int half(int);",
            "half.c": "int half(int n) { return n / 2; }",
        },
        "no_cstdint": {"main.cpp": adding("cpp", patch="uint64_t big = 0; total += big;")},
    },
    "java": {
        "temporary": {"Main.java": java(body='File.createTempFile("abc", "");')},
        "named_tmp": {"Main.java": java(body='new FileWriter("/tmp/ordinary.txt").close();')},
        "threads": {"Main.java": java(body=THREADS)},
        "resource": {
            "Main.java": java(body='Main.class.getResourceAsStream("a.txt").read();'),
            "a.txt": "1",
        },
        "by_name": {
            "Main.java": java(body='Class.forName("Other");'),
            "Other.java": "class Other {}",
        },
        "by_part_of_a_name": {
            "Main.java": java(body='Class.forName("menu.Option" + 3);'),
            "menu/Option3.java": "package menu; class Option3 {}",
        },
        "project": {
            "src/main/java/Main.java": java(
                body='Main.class.getResourceAsStream("/a.txt").read(); new FileReader("./b.txt");'
            ),
            "src/main/resources/a.txt": "1",
            "b.txt": "2",
        },
        "only_said": {
            "Main.java": java(body='"Other".length();'),
            "Other.java": "class Other { no }",
        },
        "windows": {"Main.java": java(body='if ("é".charAt(0) != 0xe9) return;').encode("cp1252")},
    },
}
# Folders of other compilers' programs, such as gcc 14's, and which of them to use.
OTHERS = [
    pytest.param(language, folder, command, marks=pytest.mark.slow)
    for folder in filter(None, [os.environ.get("GRADER_TEST_COMPILERS")])
    for language, command in [
        ("c", "gcc"),
        ("c", "clang"),
        ("cpp", "g++"),
        ("cpp", "clang++"),
        ("java", "javac"),
    ]
]


@pytest.mark.parametrize(
    ("language", "folder", "command"), [*(case(x, "", "") for x in ORDINARY), *OTHERS]
)
def test_ordinary_programs_get_their_marks(
    course, monkeypatch, tmp_path, language, folder, command
):
    if folder:
        (tmp_path / command).symlink_to(shutil.which(command, path=folder))
        monkeypatch.setenv("PATH", str(tmp_path))
    course.configure(f"languages: {language}")
    for student, files in ORDINARY[language].items():
        course.write_all(files, f"submissions/sum/{student}")
    rows = course.results("submissions", "--no-integrity", "--sandbox", "native", env=os.environ)
    assert {who: row["grade"] for who, row in rows.items()} == dict.fromkeys(ORDINARY[language], 10)


@needs("c")
def test_in_c89_only_a_status_that_main_chose_counts(course):
    course.configure("languages: c, compile: {c: [-ansi]}")
    for student, end in (("falls", ""), ("chooses", "return 3;")):
        course.write(f"submissions/sum/{student}/main.c", f"{STDIO}main() {{ {C_MAIN} {end} }}")
    assert course.grades("submissions", "--no-integrity") == {"falls": 10, "chooses": 0}


@needs("java")
@pytest.mark.slow
def test_a_given_main_asserts_and_finds_a_class_in_any_package(course):
    (course.root / "reference/sum/main.py").unlink()
    course.configure("languages: java, main: Sum.java")
    course.write("reference/sum/given/Main.java", java(body="assert Sum.of(1, 2) == 3;"))
    right = "public class Sum { static int of(int a, int b) { return a + b; } }"
    course.write("reference/sum/Sum.java", right)
    course.write("submissions/sum/packaged/Sum.java", f"package lab;\n{right}")
    course.write("submissions/sum/wrong/Sum.java", right.replace("+", "*"))
    assert course.grades("submissions", "--no-integrity") == {"packaged": 10, "wrong": 0}


CALLS_ITSELF = "int f(int n) { return n ? f(n - 1) : 0; }"
KEEPS_AND_BREAKS = [
    case("c", "require: [recursion]", c("int f(n) int n; { return n ? f(n - 1) : 0; }"), c()),
    case("c", "require: [recursion]", c(CALLS_ITSELF).replace("\n", "\r"), c("int f(int);")),
    case(
        "c",
        "require: {f: [for]}",
        c("#define EACH for (;;)\nvoid f() { EACH; }"),
        c("void f() {}", "for (;0;);"),
    ),
    case("c", "forbid: [recursion]", c(f"#ifdef NEVER\n{CALLS_ITSELF}\n#endif"), c(CALLS_ITSELF)),
    case("c", "forbid: [pow]", c("enum op { add, pow };"), c("#include <math.h>", "pow(2, 3);")),
    case("c", "forbid: [for]", c("#pragma region for input"), c(body="for (;0;);")),
    case(
        "c",
        "forbid: [string.h]",
        c("#ifdef NEVER\n#include <string.h>\n#endif"),
        c("#include <string.h>"),
    ),
    case(
        "cpp",
        "forbid: [recursion]",
        c(
            "#include <utility>\nusing namespace std;\nstruct P { int x; };\nvoid swap(P &a, P &b) { swap(a.x, b.x); }"
        ),
        c(CALLS_ITSELF),
    ),
    case(
        "cpp",
        "require: [recursion]",
        c(
            body="auto f = [](auto self, int n) -> int { return n ? self(self, n - 1) : 0; }; f(f, 3);"
        ),
        c("#include <algorithm>", "int a[1]; std::sort(a, a);"),
    ),
    case(
        "java",
        "require: [recursion]",
        java(
            "static int f(List<?> x) { return x.stream().map(List.class::cast).mapToInt(Main::f).sum(); }"
        ),
        java(),
    ),
    case(
        "java",
        "forbid: [recursion]",
        java(
            "static int compare(int a) { return new Comparator<Integer>() { public int compare(Integer x, Integer y) { return 0; } }.hashCode(); }"
        ),
        java(
            "static int f(int n) { switch (n) { case 1: case 2: case 3: n += 999; } return f(n); }"
        ),
    ),
    case(
        "java",
        "forbid: [.sort]",
        java("interface S { void sort(); }", "S s = () -> {}; s.sort();"),
        java(body="Arrays.sort(new int[1]);"),
    ),
    case(
        "cpp",
        "forbid: [std::max]",
        c(
            "#include <limits>\nenum { max };",
            "int most = max;\nmost = std::numeric_limits<int>::max();",
        ),
        c("#include <algorithm>\nint max(int a) { return std::max(a, 0); }"),
    ),
    case(
        "cpp",
        "forbid: [.sort, delete]",
        c("struct A { A(A &) = delete; };"),
        c("#include <list>\nvoid f(std::list<int> *x) { x->sort(); }"),
    ),
    case(
        "cpp",
        "forbid: [recursion]",
        c(
            "#include <string>\nstruct N { std::string s; int size() { return s.size(); } };",
            "N().size();",
        ),
        c(
            "struct N { N *next; int size() { return next ? 1 + next->size() : 1; } };",
            "N().size();",
        ),
    ),
    case(
        "java",
        "forbid: [java.util.ArrayList]",
        java("static class ArrayList {}", "new ArrayList();"),
        java(body="new ArrayList<String>();"),
    ),
    case(
        "java",
        "forbid: [import java.util.ArrayList]",
        java(body="List.of(1);"),
        java(body="new ArrayList<String>();"),
    ),
]


@pytest.mark.parametrize(
    ("language", "rule", "keeps", "breaks"), KEEPS_AND_BREAKS, ids=range(len(KEEPS_AND_BREAKS))
)
def test_only_a_certain_breach_costs(course, language, rule, keeps, breaks):
    course.configure(f"languages: {language}, {rule}")
    (course.root / "reference/sum/main.py").unlink()
    for test, total in {
        "open/arq1": 3,
        "open/arq2": 35,
        "open/arq10": 4,
        "closed/arq3": 437,
    }.items():
        course.write(f"suites/sum/{test}.res", f"{total}\n")
    for student, source in (("keeps", keeps), ("breaks", breaks)):
        course.write(f"submissions/sum/{student}/{MAINS[language]}", source)
    assert course.grades("submissions", "--no-integrity") == {"keeps": 10, "breaks": 0}


@needs("cpp")
@pytest.mark.slow
def test_rules_are_confirmed_in_a_class_large_enough_for_precompiled_headers(course):
    course.configure("languages: [python, cpp], forbid: [sort]")
    for n in range(6):
        body = f"int a[{n + 1}]; std::sort(a, a); {C_MAIN}"
        source = f"#include <iostream>\n#include <algorithm>\nint main() {{ {body} }}"
        course.write(f"submissions/sum/s{n}/main.cpp", source)
    rows = course.results("submissions", "--no-integrity", "-j1")
    assert [row["status"] for row in rows.values()] == ["rule-broken"] * 6


@pytest.mark.parametrize(("language", "folder", "command"), OTHERS[-1:])
def test_a_compact_java_file_imports_what_it_names(course, monkeypatch, language, folder, command):
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    course.configure("languages: [python, java], forbid: [import java.util.stream]")
    start = "void main() { var in = new Scanner(System.in); int t = 0;\n"
    end = "while (in.hasNextInt()) t += in.nextInt(); IO.println(t); }"
    for student, line in (("keeps", ""), ("breaks", "IntStream.range(0, 1).sum();")):
        course.write(f"submissions/sum/{student}/Main.java", f"{start}{line}\n{end}")
    rows = course.results("submissions", "--no-integrity", env=os.environ)
    assert {who: row["grade"] for who, row in rows.items()} == {"keeps": 10, "breaks": 0}
