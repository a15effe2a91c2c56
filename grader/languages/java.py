"""Java. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import os
import re
from itertools import takewhile
from typing import Mapping, NamedTuple, Sequence

from grader.languages.base import (
    DIVISION,
    NO_MEMORY,
    OUT,
    STACK,
    CLike,
    Crash,
    Grammar,
    Lacking,
    Started,
    Tracer,
    Workbench,
    library,
    roles,
    tokens,
)
from grader.languages.entries import ENTRIES
from grader.languages.java_shortcuts import SOURCES, could_notice_sharing
from grader.languages.junit import (
    SLOWER_START,
    is_a_test_class,
    runner_for,
    runner_sources,
    system_jars,
)

GRAMMAR = Grammar(
    "tree_sitter_java",
    "java",
    roles(
        block="program block class_body constructor_body static_initializer switch_block "
        "switch_block_statement_group switch_rule try_statement try_with_resources_statement "
        "catch_clause finally_clause labeled_statement",
        function="method_declaration constructor_declaration",
        type="class_declaration interface_declaration record_declaration",
        branch="if_statement switch_expression",
        loop="while_statement do_statement for_statement",
        each="enhanced_for_statement",
        declaration="local_variable_declaration field_declaration",
        assignment="assignment_expression variable_declarator",
        result="return_statement",
        step="update_expression",
        operator="binary_expression",
        prefix="unary_expression",
        wrapper="expression_statement parenthesized_expression cast_expression",
        call="method_invocation",
        member="field_access",
        name="identifier",
        text="string_literal character_literal",
        number="decimal_integer_literal decimal_floating_point_literal hex_integer_literal",
        comment="line_comment block_comment",
        imports="import_declaration package_declaration",
        filler="catch_formal_parameter",
    ),
    """(method_declaration name: (_) @name) (class_declaration name: (_) @name)
    (field_declaration (variable_declarator name: (_) @name))""",
)

DETAILS = roles(
    switch="switch_expression",
    case="switch_label",
    choice="ternary_expression",
    table="array_initializer",
    index="array_access",
    parameter="formal_parameter spread_parameter",
    size="dimensions_expr",
    truth="true false",
    assertion="assert_statement",
)
LIBRARY = library(
    zero_if_same="compareTo compareToIgnoreCase",
    true_if_same="equals equalsIgnoreCase contentEquals deepEquals contains containsKey "
    "startsWith endsWith",
    holding="contains containsKey",
    positions="indexOf",
    looking_up="get getOrDefault",
    adding="put add putIfAbsent",
    harmless="length size isEmpty charAt substring trim strip split toLowerCase toUpperCase abs "
    "hashCode toString valueOf parseInt of ofEntries entry asList getKey getValue keySet entrySet",
    printing="print println printf format append",
)

# The same on every machine: the locale, the collector, and how much the JVM reserves.
JVM = """-XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:-UsePerfData -Xshare:auto -Xlog:disable
    -XX:ReservedCodeCacheSize=48m -XX:CompressedClassSpaceSize=48m -XX:+DisplayVMOutputToStderr
    -XX:MaxJavaStackTraceDepth=24 -Xss16m -Duser.language=en -Duser.country=US -Duser.timezone=UTC
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8""".split()
YOUNG_MB = 32  # on top of the limit, so that one array may have all of that
BRIEF = "-XX:TieredStopAtLevel=1"  # It suits a JVM that has little to do.
COMPILER_JVM = (*JVM, "-Xmx512m", "-Xmn64m", BRIEF)
OLD_JOINING = ("-XDstringConcat=inline",)  # of texts, which spares each run from generating code
SHORTCUTS = "shortcuts"  # the folder of their classes
SHARED = "classes.jsa"  # the JDK's classes that javac and programs load, ready to be mapped
WORTH_IT = 4  # programs built: sharing classes costs as much as so many
CAUSES = {"OutOfMemoryError": NO_MEMORY, "StackOverflowError": STACK}
UNSTARTED = re.compile(
    "Error: (Could not find or load main class|Main method |no non-private zero )"
)


class Java(CLike):
    grammar = GRAMMAR
    finds_by_name = True
    built = (".class",)
    idle = "public class NAME { public static void main(String[] arguments) { } }\n"
    asking_version = (*(f"-J{one}" for one in COMPILER_JVM), "-version")
    stack_mb = 16
    details, library = DETAILS, LIBRARY
    tracer = Tracer("GraderTracer.java", "GraderTracer.", "")

    def file_name(self, stem: str) -> str:
        return f"{stem[:1].upper()}{stem[1:]}.java"

    def declared(self, source: bytes) -> list[str]:
        return [one.name for one in _classes(source)]

    def adapt(
        self, files: Mapping[str, bytes], sources: list[str]
    ) -> tuple[Mapping[str, bytes], list[str]]:
        """javac refuses a byte order mark, and any byte that is not UTF-8, even in a comment.

        It also wants the file to be named after its class, and a package to be imported.
        """
        own = {name: files[name].decode("utf-8-sig", "replace").encode() for name in sources}
        rest = {name: x for name, x in files.items() if not name.endswith(self.suffixes)}
        own = _in_reach_of(sources[0], own)
        classes = _classes(own[sources[0]])
        public = [one.name for one in classes if one.is_public]
        starting = [one.name for one in classes if ("void", "main") in zip(one.body, one.body[1:])]
        main = next((f"{name}.java" for name in (*public, *starting)), sources[0])
        if main not in own:
            own[main], sources = own.pop(sources[0]), [main, *sources[1:]]
        return {**rest, **own}, sources

    def is_a_library(self, name: str) -> bool:
        return name.lower().endswith(".jar")

    def is_a_test_class(self, name: str, source: bytes) -> bool:
        return is_a_test_class(name, source)

    def compile(self, bench: Workbench, sources: Mapping[str, bytes]) -> list[str]:
        if bench.builds >= WORTH_IT and SHARED not in bench.kept:
            self._share_classes(bench)
        jars, (main, source) = sorted(bench.libraries), next(iter(sources.items()))
        if is_a_test_class(main, source):
            jars += system_jars()
            self._make_the_runner(bench, runner_for(source), bench.libraries)
        return self._javac(bench, [*COMPILER_JVM, *_shared(bench)], list(sources), jars)

    def warm_compiler(self, bench: Workbench) -> list[str]:
        if not self._make(bench, SHORTCUTS, SOURCES):
            return []
        places = ["-cp", f"{bench.tools}/{SHORTCUTS}"]
        return [bench.beside("java"), *COMPILER_JVM, *places, "grader.Compiler"]

    def start(
        self, bench: Workbench, folder: str, built: Mapping[str, bytes], case: Started
    ) -> list[str]:
        # Its resources are in the working folder, which comes last so that it replaces nothing.
        jars = [f"{folder}/{name}" for name in sorted(built) if self.is_a_library(name)]
        places, entry = [folder, *jars, "."], _entry(built, case.main)
        if runner := case.runner:  # The program may have been built by another worker.
            self._make_the_runner(
                bench, runner, {x: built[x] for x in built if self.is_a_library(x)}
            )
            places = [f"{bench.tools}/{runner}", *jars, *system_jars(), folder, "."]
            return [*self._java(bench, places, f"grader.{runner}", case), entry]
        return self._java(bench, places, entry, case)

    def start_shared(
        self, bench: Workbench, folder: str, built: Mapping[str, bytes], case: Started
    ) -> list[str]:
        if could_notice_sharing(built) or not self._make(bench, SHORTCUTS, SOURCES):
            return []
        java, *host = self._java(bench, [f"{bench.tools}/{SHORTCUTS}"], "grader.Host", case)
        return [java, BRIEF, *host, folder, _entry(built, case.main)]

    def starts(self, case: Started) -> int:
        return SLOWER_START if case.runner else 1

    def _java(self, bench: Workbench, places: list[str], entry: str, case: Started) -> list[str]:
        heap = [f"-Xmx{int(case.memory_mb) + YOUNG_MB}m", f"-Xmn{YOUNG_MB}m"]
        own = case._replace(main=f"{entry}.java")
        java, *rest = super().start(bench, os.pathsep.join(places), {}, own)
        return [java, *JVM, *heap, *_shared(bench), *rest]

    def _make_the_runner(self, bench: Workbench, runner: str, jars: Mapping[str, bytes]) -> None:
        files = {**runner_sources(runner), **jars}
        if not self._make(bench, runner, files, [*sorted(jars), *system_jars()]):
            raise Lacking(
                f"it has no JUnit {runner[-1]}. Install the package {runner.lower()}, or put "
                "its jars in the reference's given/"
            )

    def _make(
        self, bench: Workbench, folder: str, files: Mapping[str, bytes], jars: Sequence[str] = ()
    ) -> bool:
        """Compile our own classes, free of the assignment's flags."""
        jvm = [f"-J{one}" for one in COMPILER_JVM]
        places = ["-cp", os.pathsep.join([".", *jars]), "-d", f"{OUT}/{folder}"]
        sources = [name for name in files if name.endswith(self.suffixes)]
        command = [bench.compiler, *jvm, *OLD_JOINING, "-proc:none", *places, *sources]
        return bench.make(command, {**files, f"{OUT}/{folder}/": b""})

    def crash(
        self, bench: Workbench, folder: str, status: int, errors: str, own: Sequence[str]
    ) -> Crash | None:
        thrown = list(re.finditer(r'Exception in thread "main" ([\w.$]+)(.*)', errors))
        if status != 1 or not (thrown or UNSTARTED.match(errors)):
            return None
        if not thrown:  # the launcher found no class, or no main method in it
            return Crash("no main method", errors)
        places = re.findall(r"\(([^():\n]+):(\d+)\)", errors[thrown[-1].end() :])
        place = next((f"{file}:{line}" for file, line in places if file in own), "")
        errors = re.sub(r"(?m)^\tat java\.base/.*\n", "", errors)
        errors = re.sub(r"(?m)^(\tat .*\n)\1+", r"\1", errors).replace("\t", "    ")
        return Crash(cause_of(thrown[-1][1], thrown[-1][2]), errors, place)

    def _javac(
        self, bench: Workbench, jvm: Sequence[str], sources: Sequence[str], jars: Sequence[str] = ()
    ) -> list[str]:
        javac, *rest = super().compile(bench, dict.fromkeys(sources, b""))
        own = [*OLD_JOINING, "-Xmaxerrs", "10", "-cp", os.pathsep.join([OUT, *jars])]
        return [javac, *(f"-J{one}" for one in jvm), *own, *rest]

    def _share_classes(self, bench: Workbench) -> None:
        def listing(name: str) -> list[str]:
            return [*COMPILER_JVM, f"-XX:DumpLoadedClassList={OUT}/{name}"]

        java, lists = bench.beside("java"), [f"{bench.tools}/{one}" for one in ("javac", "run")]
        if bench.make(
            self._javac(bench, listing("javac"), ["Main.java"]),
            {"Main.java": self.entry.sample.encode()},
        ) and bench.make([java, *listing("run"), "-cp", bench.tools, "Main"], {}):
            names: dict[bytes, None] = {}
            for path in lists:
                with open(path, "rb") as file:
                    names.update(dict.fromkeys(re.sub(rb" id: \d+", b"", one) for one in file))
            dump = [java, *JVM, "-Xmx512m", "-Xshare:dump", "-XX:SharedClassListFile=list"]
            dump += ["-XX:CompressedClassSpaceSize=256m", f"-XX:SharedArchiveFile={OUT}/{SHARED}"]
            bench.make(dump, {"list": b"".join(names)})


def cause_of(exception: str, message: str) -> str:
    name = exception.rpartition(".")[2]
    if name == "ArithmeticException" and "by zero" in message:
        return DIVISION
    return CAUSES.get(name, name)


class _Class(NamedTuple):
    name: str
    is_public: bool
    body: list[str]  # its words


def _classes(source: bytes) -> list[_Class]:
    """The outermost ones."""
    found: list[_Class] = []
    head: list[str] = []
    depth = 0
    for word, _ in tokens(source):
        if depth and found:
            found[-1].body.append(word)
        elif head and head[-1] in ("class", "interface", "enum", "record") and word.isidentifier():
            found.append(_Class(word, "public" in head, []))
        depth += (word == "{") - (word == "}")
        head = [] if depth or word in ";}" else [*head, word]
    return found


def _in_reach_of(main: str, sources: dict[str, bytes]) -> dict[str, bytes]:
    """Put in the main file's package each class that it uses as if it were there.

    A student's IDE adds a package line, of which the instructor's Main.java knows nothing.
    """
    words = {word for word, _ in tokens(sources[main])}
    home, strays = package_of(sources[main]), set()
    for source in sources.values():
        package = package_of(source)
        is_used = any(one.name in words for one in _classes(source))
        if package != home and is_used and package.rpartition(".")[2] not in words:
            strays.add(package)
    moved = dict(sources)
    for name, source in sources.items():
        if package_of(source) in strays:
            line = f"package {home}; " if home else ""
            moved[name] = line.encode() + re.sub(rb"\bpackage\s+[\w.]+\s*;", b"", source, count=1)
    return moved


def package_of(source: bytes) -> str:
    first = "".join(takewhile(lambda word: word != ";", (word for word, _ in tokens(source))))
    return first[len("package") :] if first.startswith("package") else ""


def _entry(built: Mapping[str, bytes], main: str) -> str:
    """An IDE may have put the class in a package."""
    stem = main[: -len(".java")]
    own = [name[: -len(".class")] for name in built if f"/{name}".endswith(f"/{stem}.class")]
    return min(own, key=len, default=stem).replace("/", ".")


def _shared(bench: Workbench) -> list[str]:
    return [f"-XX:SharedArchiveFile={bench.tools}/{SHARED}"] if SHARED in bench.kept else []


JAVA = Java(ENTRIES["java"])
