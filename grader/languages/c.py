"""C. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import os
import re
import struct
from typing import Mapping, Sequence

from grader.languages.base import (
    MAIN_FUNCTION,
    NO_MEMORY,
    OUT,
    PROGRAM,
    SEGFAULT,
    SIGNALS,
    STACK,
    CLike,
    Crash,
    Grammar,
    Tracer,
    Workbench,
    library,
    roles,
    tokens,
)
from grader.languages.c_shortcuts import with_a_precompiled_header, with_gold
from grader.languages.entries import ENTRIES
from grader.languages.sanitizer import (
    FLAGS,
    FOR_THE_TEST,
    LINKING,
    RESERVED_MB,
    SAMPLES,
    SOURCE,
    STATUS,
    cause_of,
    is_asked_for,
)

GRAMMAR = Grammar(
    "tree_sitter_c",
    "c",
    roles(
        block="translation_unit compound_statement else_clause case_statement labeled_statement "
        "preproc_if preproc_ifdef preproc_else preproc_elif field_declaration_list",
        function="function_definition",
        type="struct_specifier",
        branch="if_statement switch_statement",
        loop="while_statement do_statement for_statement",
        declaration="declaration field_declaration",
        assignment="assignment_expression init_declarator",
        result="return_statement",
        step="update_expression",
        operator="binary_expression",
        prefix="unary_expression",
        wrapper="expression_statement parenthesized_expression cast_expression",
        call="call_expression",
        member="field_expression",
        name="identifier field_identifier type_identifier statement_identifier",
        text="string_literal char_literal",
        number="number_literal",
        comment="comment",
        imports="preproc_include",
    ),
    """(function_declarator declarator: (_) @name) (field_declaration declarator: (_) @name)
    (pointer_declarator (field_identifier) @name) (array_declarator (field_identifier) @name)
    (preproc_function_def name: (_) @name)""",
)

DETAILS = roles(
    switch="switch_statement",
    case="case_statement",
    choice="conditional_expression",
    table="initializer_list",
    index="subscript_expression",
    address="pointer_expression",
    parameter="parameter_declaration optional_parameter_declaration",
    macro="preproc_def",
    size="array_declarator",
    truth="true false",
    text="concatenated_string raw_string_literal",
)
LIBRARY = library(
    zero_if_same="strcmp strncmp strcasecmp strncasecmp memcmp compare",
    true_if_same="strstr strchr count contains starts_with ends_with",
    holding="strstr strchr count contains",
    positions="find rfind",
    looking_up="at",
    adding="push_back insert emplace emplace_back",
    harmless="strlen abs fabs labs llabs tolower toupper atoi size length empty begin end c_str "
    "substr front back make_pair make_tuple to_string string vector pair",
    printing="printf puts fputs fprintf putchar",
)

# Linked into every program, but on Windows. It sizes the stack, and says where a crash was. It also
# keeps temporary files in the working folder, since the C library's own ignore TMPDIR. Copying a
# file sets its mode, which the supervisor does for it: see sandbox/inside/file_requests.py.
WATCH = r"""
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpXXXXXX";
    int file = mkstemp(name);
    return file < 0 || unlink(name) ? 0 : fdopen(file, "w+b");
}
__attribute__((weak)) char *tmpnam(char *name) {
    static char own[L_tmpnam];
    static unsigned count;
    sprintf(name = name ? name : own, ".tmp%u", count++);
    return name;
}
#ifdef __linux__
#include <sys/syscall.h>
__attribute__((weak)) int fchmod(int file, mode_t mode) {
    char link[32], path[4200] = {0}, request[4300], answer[16] = {0}, *folder = getenv("HOME");
    int size;
    if (!syscall(SYS_fchmod, file, mode)) return 0;
    sprintf(link, "/proc/self/fd/%d", file);
    if (!folder || readlink(link, path, 4096) <= (ssize_t) strlen(folder)) return -1;
    if (strncmp(path, folder, strlen(folder))) return -1;
    size = sprintf(request, "chmod%c%s%c%u", 0, path + strlen(folder) + 1, 0, (unsigned) mode);
    if (write(99, request, size) < 0 || read(99, answer, 15) < 0) return errno = EPERM, -1;
    return (errno = atoi(answer)) ? -1 : 0;
}
#endif
#ifdef __ELF__
extern char __executable_start[], etext[];
void grader_tell_frame(char *at) {
    char *base = __executable_start[16] == 2 ? 0 : __executable_start;  /* 2 cannot be moved. */
    if (at > __executable_start && at < etext) dprintf(2, " %lx", (unsigned long) (at - base));
}
static _Unwind_Reason_Code frame(struct _Unwind_Context *context, void *left) {
    int exact;
    char *at = (char *) _Unwind_GetIPInfo(context, &exact);
    grader_tell_frame(at - !exact);
    return --*(int *) left ? _URC_NO_REASON : _URC_END_OF_STACK;
}
void grader_tell_frames(void) {
    int left = 24;
    _Unwind_Backtrace(frame, &left);
}
#endif
static char *top, spare[1 << 16];
static struct rlimit stack;
static void crashed(int number, siginfo_t *info, void *context) {
    unsigned long depth = top - (char *) info->si_addr;
    int full = depth > stack.rlim_cur - (1 << 20) && depth < 1UL << 34;
    fprintf(stderr, "\n\036%s", errno == ENOMEM ? "memory" : full ? "stack" : "fault");
    fflush(stdout);
#ifdef __ELF__
    grader_tell_frames();
#endif
    raise(number);
}
__attribute__((constructor(101))) static void watch(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static struct sigaction action;
    stack_t other;
    unsigned at;
    top = (char *) __builtin_frame_address(0);
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_max >= 64 << 20) stack.rlim_cur = 64 << 20;
    setrlimit(RLIMIT_STACK, &stack);
    other.ss_sp = spare, other.ss_size = sizeof spare, other.ss_flags = 0;
    sigaltstack(&other, 0);
    action.sa_sigaction = crashed, action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (at = 0; at < sizeof signals / sizeof *signals; at++) sigaction(signals[at], &action, 0);
    if (getenv("GRADER_LINES")) setvbuf(stdout, 0, _IOLBF, BUFSIZ);
    if (getenv("GRADER_UNBUFFERED")) setvbuf(stdout, 0, _IONBF, 0);
    errno = 0;
}
"""
PT_LOAD = 1
C89 = re.compile("-ansi|-std=(c|gnu)(89|90)|-std=iso9899:199[04].*")
# Warnings in gcc 12, and errors from gcc 14 and clang 16.
ERRORS_OF_LATE = """implicit-function-declaration implicit-int int-conversion return-mismatch
    return-type incompatible-pointer-types declaration-missing-parameter-type""".split()
SCRATCH = ("tempcoderunnerfile.c", "tempcoderunnerfile.cpp")  # VS Code's copy of a selection


class CLanguage(CLike):
    grammar = GRAMMAR
    headers: tuple[str, ...] = (".h",)
    built = (".o", ".obj", ".gch", ".exe", "a.out", *SCRATCH)
    other_compilers: tuple[str, ...] = ("clang",)
    careful: tuple[str, ...] = ("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error")
    forgiving = tuple(f"-Wno-{name}" for name in ERRORS_OF_LATE)
    memory_flags, compiles_c = (*FLAGS, *FOR_THE_TEST), True
    revealing = ("-O0", "-save-temps=obj")
    idle = "int main(void) { return 0; }\n"
    details, library = DETAILS, LIBRARY
    tracer = Tracer("grader_tracer.h", "grader_", '#include "grader_tracer.h"\n')

    def prepare(self, bench: Workbench) -> None:
        sources = {"watch": WATCH} if os.name != "nt" else {}
        sources.update({"sanitizer": SOURCE} if self.is_sanitized(bench.flags) else {})
        for name, source in sources.items():
            command = [bench.compiler, "-x", "c", "-fPIE", "-c", "own.c", "-o", f"{OUT}/{name}.o"]
            bench.make(command, {"own.c": source.encode()})

    def is_sanitized(self, flags: Sequence[str]) -> bool:
        return is_asked_for(flags)

    def reserved_mb(self, flags: Sequence[str]) -> int:
        return RESERVED_MB if self.is_sanitized(flags) else 0

    def faulty_samples(self, flags: Sequence[str]) -> Mapping[str, str]:
        return SAMPLES if self.is_sanitized(flags) else {}

    def has_no_exit_status(self, source: bytes, flags: Sequence[str]) -> bool:
        """It is after `void main`, and in C89 after a main() that runs off its end."""
        code = " ".join(word for word, _ in tokens(source))
        if re.search(r"\bvoid main \(", code):
            return True
        main = MAIN_FUNCTION.search(code)
        if not main or not any(map(C89.fullmatch, flags)):
            return False
        return _last_statement(code[main.end() :].split())[:1] not in (["return"], ["exit"])

    def compile(self, bench: Workbench, sources: Mapping[str, bytes]) -> list[str]:
        own = [f"{bench.tools}/watch.o"] if "watch.o" in bench.kept else []
        own += [f"-Wl,--stack,{64 << 20}", "-static"] if os.name == "nt" else []
        if self.is_sanitized(bench.flags):
            own += [f"{bench.tools}/sanitizer.o", *LINKING]
        return [*super().compile(bench, sources), *own]

    def quicker(self, bench: Workbench, sources: Mapping[str, bytes]) -> list[str]:
        own = (source.replace(self.tracer.include.encode(), b"") for source in sources.values())
        headers = with_a_precompiled_header(bench, own, self.suffixes[0])
        return [*headers, *with_gold(bench, self.entry.sample, self.suffixes[0])]

    def crash(
        self, bench: Workbench, folder: str, status: int, errors: str, own: Sequence[str]
    ) -> Crash | None:
        said = re.search(r"\n\036([\w-]+)((?: [0-9a-f]+)*)$", errors)
        if said and status == STATUS:
            cause = cause_of(said[1])
        elif status in SIGNALS:
            cause = SIGNALS[status]
        else:
            return None
        place = ""
        if said:
            errors = errors[: said.start()]
            if cause == SEGFAULT:
                cause = {"memory": NO_MEMORY, "stack": STACK}.get(said[1], cause)
            if addresses := said[2].split():
                ask = [bench.beside("addr2line"), "-i", "-e", f"{folder}/{PROGRAM}", *addresses]
                lines = re.findall(r"([^/\n]+):([1-9]\d*)", bench.ask(ask))
                place = next((f"{file}:{line}" for file, line in lines if file in own), "")
        return Crash(cause, errors, place)

    def static_bytes(self, built: Mapping[str, bytes]) -> int:
        program = built.get(PROGRAM, b"")
        if not program.startswith(b"\x7fELF\2\1"):
            return 0
        table, size, count = struct.unpack_from("<32xQ14xHH", program)
        parts = (struct.unpack_from("<I36xQ", program, table + at * size) for at in range(count))
        return sum(memory for kind, memory in parts if kind == PT_LOAD)


def _last_statement(body: Sequence[str]) -> list[str]:
    """Return its words, given those that follow a function's opening brace."""
    statement: list[str] = []
    depth = 1
    for word in body:
        depth += (word == "{") - (word == "}")
        if not depth:
            break
        if statement and statement[-1] in ";{}":
            statement = []
        statement.append(word)
    return statement


C = CLanguage(ENTRIES["c"])
