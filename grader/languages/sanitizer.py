"""AddressSanitizer, for C and C++. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import os
import re
from typing import Collection, Sequence

from grader.languages.base import tokens

UNOPTIMISED = "-O0"  # An optimiser may drop a block that leaks.
FLAGS = ("-fsanitize=address", UNOPTIMISED, "-fno-omit-frame-pointer", "-U_FORTIFY_SOURCE")
# The memory test also hides the sanitizer from the preprocessor, keeps what that makes of the
# program, and has each search for leaks say that it took place.
FOR_THE_TEST = ("-U__SANITIZE_ADDRESS__", "-save-temps=obj", "-Wl,--defsym=grader_tells=1")
SEARCHED = b"\n\036searched"
PREPROCESSED = (".i", ".ii")
LINE_MARKER = re.compile(rb'(?m)^# \d+ "(.*)"(?: \d)*$')
RESERVED_MB = 64 << 20  # Its shadow of the memory takes 20 TB of addresses.
WRAPS = "-Wl,--wrap=main,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit"
# Under the widest randomness of addresses, a program that can be moved may land in that shadow.
LINKING = ("-fsanitize=address", "-fno-omit-frame-pointer", "-no-pie", WRAPS)
STATUS = 23
# With such a name a program turns the sanitizer off, or finds out that it is on.
EVADING = re.compile(
    r"_*no_(sanitize(_address)?|address_safety_analysis)_*$"
    r"|__(asan|sanitizer)_|__SANITIZE_|address_sanitizer$"
)

LEAK, FREED, OVERRUN = "memory leak", "use after free", "overrun"
WRONG_FREE, GONE, OVERLAP = "wrong free", "variable that is gone", "overlap"
# By a word of the sanitizer's name for it. The rest are overruns.
CAUSES = {
    "leak": LEAK,
    "use-after-free": FREED,
    **dict.fromkeys(("free", "mismatch"), WRONG_FREE),
    "use-after": GONE,
    "overlap": OVERLAP,
}
MISTAKES = (LEAK, FREED, OVERRUN, WRONG_FREE, GONE, OVERLAP)
_MAIN = (
    "#include <stdlib.h>\nint main(void) { volatile char *volatile p = (char *) malloc(1); %s }\n"
)
# A sanitizer that misses one of these does not work here.
SAMPLES = {LEAK: _MAIN % "return p == 0;", OVERRUN: _MAIN % "return p[1];"}

# It is linked beside WATCH, and tells of a mistake as that does of a crash. The sanitizer's own
# search for leaks starts a process and traces the program, which the sandbox forbids. So at the
# end this looks for a block to which no pointer leads, as that search and valgrind do.
SOURCE = r"""
#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>
extern const char *__asan_get_report_description(void);
extern size_t __asan_get_alloc_stack(void *, void **, size_t, int *);
extern size_t __sanitizer_get_allocated_size(const void *);
extern int __sanitizer_get_ownership(const void *), __real_main(int, char **, char **);
extern void grader_tell_frames(void), grader_tell_frame(char *);
extern void __real__exit(int), __real_quick_exit(int);
extern char grader_tells[] __attribute__((weak));

const char *__asan_default_options(void) {
    return "detect_leaks=0:symbolize=0:allocator_may_return_null=1:quarantine_size_mb=32:"
           "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:detect_stack_use_after_return=0:"
           "detect_odr_violation=0:detect_container_overflow=0:verify_asan_link_order=0:"
           "use_sigaltstack=0";
}
static int errors = 2;  /* The program may close its own stderr, or send it to a file. */
__attribute__((constructor(101))) static void keep_stderr(void) {
    int copy = fcntl(2, F_DUPFD, 90);
    if (copy >= 0) errors = copy;
}
void __asan_on_error(void) {
    fflush(stdout);
    dup2(errors, 2);
    dprintf(2, "\n\036%s", __asan_get_report_description());
    grader_tell_frames();
    __real__exit(23);
}

typedef struct Block { char *start; size_t size; struct Block *next; int is_reached; } Block;
static Block *blocks, *to_scan;
static size_t count, room;
static char lock, *stack_top;
static __thread int is_inside;

static int by_start(const void *one, const void *other) {
    const char *a = ((const Block *) one)->start, *b = ((const Block *) other)->start;
    return (a > b) - (a < b);
}
static void drop_the_freed(void) {
    size_t at, kept = 0;
    for (at = 0; at < count; at++)
        if (__sanitizer_get_ownership(blocks[at].start)) blocks[kept++].start = blocks[at].start;
    if (kept) qsort(blocks, kept, sizeof *blocks, by_start);
    for (at = count = 0; at < kept; at++)
        if (!count || blocks[count - 1].start != blocks[at].start)
            blocks[count++].start = blocks[at].start;
}
void __sanitizer_malloc_hook(const volatile void *start, size_t size) {
    if (is_inside || !size) return;
    is_inside = 1;
    while (__atomic_test_and_set(&lock, __ATOMIC_ACQUIRE)) continue;
    if (!blocks) {
        blocks = mmap(0, 1UL << 36, 3, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        room = 1 << 16;
    }
    if (count == room) drop_the_freed(), room = 2 * count + (1 << 16);
    blocks[count++].start = (char *) start;
    __atomic_clear(&lock, __ATOMIC_RELEASE);
    is_inside = 0;
}
static void scan(char *start, size_t size) {
    char **word = (char **) ((size_t) (start + 7) & ~7UL);
    for (; (char *) (word + 1) <= start + size; word++) {
        size_t low = 0, high = count;
        if (*word < blocks->start) continue;
        while (high - low > 1)
            *(blocks[(low + high) / 2].start <= *word ? &low : &high) = (low + high) / 2;
        if (*word <= blocks[low].start + blocks[low].size && !blocks[low].is_reached)
            blocks[low].is_reached = 1, blocks[low].next = to_scan, to_scan = blocks + low;
    }
}
static size_t loader_size;
static int scan_module(struct dl_phdr_info *module, size_t size, void *none) {
    const ElfW(Phdr) *part = module->dlpi_phdr, *end = part + module->dlpi_phnum;
    for (; part < end && !strstr(module->dlpi_name, "libasan"); part++) {
        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            scan((char *) module->dlpi_addr + part->p_vaddr, part->p_memsz);
        if (part->p_type == PT_TLS && module->dlpi_tls_data)
            scan(module->dlpi_tls_data, part->p_memsz);
        if (part->p_type == PT_LOAD && module->dlpi_addr == getauxval(AT_BASE))
            loader_size = part->p_vaddr + part->p_memsz;
    }
    return 0;
}
static int other_threads(void) {
    char line[1024] = "", *field;
    int at;
    if (read(open("/proc/self/stat", O_RDONLY), line, sizeof line - 1) < 0) return 0;
    for (field = strrchr(line, ')'), at = 0; field && at < 18; at++) field = strchr(field + 1, ' ');
    return field ? atoi(field) - 1 : 0;
}
/* Each thread notes where its stack and its registers are. The others then stop for good. */
enum { MAX_THREADS = 1024 };
static struct { char *low, *high, *own; } stacks[MAX_THREADS];
static int places, noted;
static void note_the_stack(char *low) {
    int at = __atomic_fetch_add(&places, 1, __ATOMIC_SEQ_CST) % MAX_THREADS;
    stacks[at].low = low, stacks[at].own = (char *) pthread_self();
    stacks[at].high = gettid() == getpid() ? stack_top : stacks[at].own;
    __atomic_fetch_add(&noted, 1, __ATOMIC_SEQ_CST);
}
static void stop_here(int number) {
    note_the_stack(__builtin_frame_address(0));
    for (;;) pause();
}
static void stop_the_other_threads(void) {
    struct sigaction action = {.sa_handler = stop_here};
    int tries;
    usleep(50000);  /* A thread that has yet to start holds its argument where we cannot see. */
    sigfillset(&action.sa_mask);
    pthread_sigmask(SIG_BLOCK, &action.sa_mask, 0);
    sigaction(SIGRTMAX, &action, 0);
    for (tries = 0; tries < 1000 && noted < other_threads(); tries++)
        kill(getpid(), SIGRTMAX), usleep(1000);
}
int __wrap_main(int count, char **words, char **environment) {
    int status;
    stack_top = __builtin_frame_address(0);
    status = __real_main(count, words, environment);
    stack_top = 0;
    return status;
}
/* Return how many frames took a block that is lost, or 0 if none is. */
static size_t find_a_leak(void **frames) {
    size_t at, depth;
    int thread;
    drop_the_freed();
    if (!count) return 0;
    for (at = 0; at < count; at++)
        blocks[at].size = __sanitizer_get_allocated_size(blocks[at].start);
    dl_iterate_phdr(scan_module, 0);
    for (thread = 0; thread < noted && thread < MAX_THREADS; thread++) {
        scan(stacks[thread].own, 2048);
        if (stacks[thread].high > stacks[thread].low)
            scan(stacks[thread].low, stacks[thread].high - stacks[thread].low);
    }
    while (to_scan) {
        Block *block = to_scan;
        to_scan = block->next;
        scan(block->start, block->size);
    }
    for (at = 0; at < count; at++) {
        if (blocks[at].is_reached) continue;
        depth = __asan_get_alloc_stack(blocks[at].start, frames, 16, &thread);
        if (depth >= 2 && (size_t) frames[1] - getauxval(AT_BASE) >= loader_size) return depth;
    }
    return 0;
}
/* Among other threads a block may only seem lost. Then it says nothing, which is no pass. */
__attribute__((destructor(101), noinline)) static void look_for_leaks(void) {
    void *frames[16];
    size_t depth, shown;
    int is_alone = gettid() == getpid() && !other_threads();
    is_inside = 1;
    if (!is_alone && !grader_tells) return;
    if (!is_alone) stop_the_other_threads();
    note_the_stack(__builtin_frame_address(0));
    depth = find_a_leak(frames);
    if (!depth && grader_tells) dprintf(errors, "\n\036searched");
    if (!depth || !is_alone) return;
    fflush(0);
    dup2(errors, 2);
    dprintf(2, "\n\036leak");
    for (shown = 1; shown < depth; shown++) grader_tell_frame(frames[shown]);
    __real__exit(23);
}
/* These ways to end run no destructor. A register may hold a pointer, so it goes on the stack. */
static void end_by(void (*end)(int), int status) {
    __builtin_unwind_init();
    look_for_leaks();
    end(status);
}
void __wrap__exit(int status) { end_by(__real__exit, status); }
void __wrap__Exit(int status) { end_by(__real__exit, status); }
void __wrap_quick_exit(int status) { end_by(__real_quick_exit, status); }
"""


def is_asked_for(flags: Sequence[str]) -> bool:
    return any(re.match(r"-fsanitize=(.*,)?(address|leak)\b", flag) for flag in flags)


def evading_word(source: bytes) -> str:
    return next((word for word, _ in tokens(source) if EVADING.match(word)), "")


def own_code(preprocessed: bytes, given: Collection[str]) -> bytes:
    """Return what does not come from the system's headers, or from the instructor's files."""
    _, *parts = LINE_MARKER.split(preprocessed)
    names = (os.path.normpath(os.fsdecode(name)) for name in parts[::2])
    own = (x for name, x in zip(names, parts[1::2]) if name not in given and name[0] != "/")
    return b"\n".join(own)


def cause_of(name: str) -> str:
    return next((cause for word, cause in CAUSES.items() if word in name), OVERRUN)
