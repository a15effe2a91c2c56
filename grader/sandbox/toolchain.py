"""Compile programs and run them, with one compiler and one set of flags, on one machine.

Part of the kit: standard library only, Python 3.8. It also runs in the sandbox's supervisor.
"""

from __future__ import annotations

import os
import re
import shutil
from collections import Counter
from typing import Callable, List, Mapping, NamedTuple, Sequence

from grader.languages.base import LIBRARIES, NO_MEMORY, OUT, External, Lacking, Started
from grader.model.runs import MEGABYTE, Limits, Run, TestInput
from grader.sandbox.build_failures import Broken, as_a_compile_error, first_errors, what_it_lacks
from grader.sandbox.read_only import clear, place
from grader.sandbox.sharing import as_one, each_of, groups_of

COMPILING = Limits(cpu_seconds=20, memory_mb=1024, output_mb=32, wall_seconds=30, disk_mb=64)
# Sharing classes reserves several GB of addresses, and uses few of them.
OUR_OWN = Limits(cpu_seconds=60, memory_mb=8192, output_mb=512, disk_mb=1024)
DENIED = re.compile(rb"(?i)permission denied")
NO_FORK = re.compile(r"(?i)fork.*not permitted")
INSTALLED = ("/usr/", "/opt/", "/var/lib/")
WARM = COMPILING._replace(cpu_seconds=3600)  # for all its programs
# Global arrays count as they are used, as all memory does. This much may lie unused in them, within
# the addresses that inside/launch.py allows.
UNUSED_MB = 500
# Runs commands beside some files. With True, they are tools, and may start other processes.
Start = Callable[[Mapping[str, bytes], Sequence[TestInput], bool], List[Run]]
# Gives arguments to a compiler that stays warm, beside some files. It is started if it has to be.
Warm = Callable[[TestInput, Mapping[str, bytes], Sequence[str]], Run]


class Built(NamedTuple):
    files: dict[str, bytes]
    failure: Run | None = None


def find_compiler(language: External) -> str:
    for command in language.compilers:
        if found := shutil.which(command):
            return os.path.abspath(found)
    raise Broken(language)


class Toolchain:
    def __init__(
        self,
        language: External,
        compiler: str,
        flags: Sequence[str],
        home: str,
        start: Start,
        *,
        shortcuts: bool = False,
        warm: Warm | None = None,
    ) -> None:
        """`home` has the folders tools and program, which programs can read and not change."""
        self.shortcuts, self._warm = shortcuts, warm
        self.libraries: Mapping[str, bytes] = {}
        self.language, self.compiler, self.flags, self._start = language, compiler, flags, start
        self.tools, self._program = f"{home}/tools/{os.urandom(6).hex()}", f"{home}/program"
        self.kept: set[str] = set()
        self.builds = 0
        self.seen: Counter[object] = Counter()
        self._made: dict[tuple[str, ...], bool] = {}
        self._start_seconds = 0.0
        language.prepare(self)
        # Twice, as it varies. No test is charged for it.
        self._start_seconds = 2 * self._try_sample().cpu_seconds if self._has_a_sample else 0.0
        for cause, source in language.faulty_samples(flags).items():
            if self._try(source, is_traced=False).uncaught != cause:
                raise Broken(language, f"with {' '.join(flags)} it does not see a sample's {cause}")

    @property
    def _has_a_sample(self) -> bool:
        """An empty program is one, for a language that needs no building."""
        return bool(self.language.entry.sample or not self.language.entry.build)

    def make(self, command: Sequence[str], files: Mapping[str, bytes]) -> bool:
        if (key := tuple(command)) not in self._made:
            run = self._tool(command, files, OUR_OWN)
            self._made[key] = not run.exit_status and not run.exceeded
            if self._made[key]:
                os.chmod(os.path.dirname(self.tools), 0o700)
                place(self.tools, _written(run))
                os.chmod(os.path.dirname(self.tools), 0o500)
                self.kept.update(_written(run))
        return self._made[key]

    def ask(self, command: Sequence[str]) -> str:
        return self._tool(command, {}, COMPILING).stdout.decode(errors="replace")

    def beside(self, name: str) -> str:
        folders = [os.path.dirname(x) for x in (os.path.realpath(self.compiler), self.compiler)]
        return shutil.which(name, path=os.pathsep.join(folders)) or shutil.which(name) or name

    def version(self) -> str:
        run = self._tool([self.compiler, *self.language.asking_version], {}, COMPILING)
        first_line = run.stdout.decode(errors="replace").strip().partition("\n")[0]
        return first_line if first_line and not run.exit_status else self.compiler

    def build(self, files: Mapping[str, bytes], sources: Sequence[str]) -> Built:
        """A failure is the program's only if the sample still works, and it fails once more.

        The second try forgives what only newer compilers refuse, unless warnings are to be errors.
        """
        self.libraries = {x: y for x, y in files.items() if x.startswith(f"{LIBRARIES}/")}
        try:
            built = self._build(files, sources)
        except Lacking as error:
            raise Broken(self.language, str(error)) from None
        finally:
            libraries, self.libraries = self.libraries, {}
        return built if built.failure else Built({**built.files, **libraries})

    def _compile_quickly(self, files: Mapping[str, bytes], sources: Sequence[str]) -> Run | None:
        """Return None where there is no shortcut. One program alone is not worth making any."""
        if not self.shortcuts or not self.builds:
            return None
        if self._warm and (command := self.language.warm_compiler(self)):
            words = [one for one in self._command(files, sources)[1:] if not one.startswith("-J")]
            start = TestInput(limits=WARM, command=tuple(command))
            return self._warm(start, {**files, f"{OUT}/": b""}, words)
        flags = self.language.quicker(self, {name: files[name] for name in sources})
        return self._compile(files, sources, flags) if flags else None

    def _build(self, files: Mapping[str, bytes], sources: Sequence[str]) -> Built:
        quick = self._compile_quickly(files, sources)
        if quick and not quick.exit_status and not quick.exceeded:
            return Built(_written(quick))
        self.builds += 1
        run = self._compile(files, sources)
        if (run.exit_status or run.exceeded) and not self._has_a_sample:
            run = self._without_a_sample(files, sources)
        elif run.exit_status or run.exceeded:
            self._try_sample()
            is_strict = any(re.match("-Werror|-pedantic-errors", one) for one in self.flags)
            forgiving = () if is_strict else self.language.forgiving
            has_failed_twice = quick and not forgiving
            if not run.exceeded and not has_failed_twice:
                again = self._compile(files, sources, forgiving)
                run = run if again.exit_status and not again.exceeded else again
        if not run.exit_status and not run.exceeded:
            return Built(_written(run))
        return Built({}, as_a_compile_error(run))

    def _without_a_sample(self, files: Mapping[str, bytes], sources: Sequence[str]) -> Run:
        """Nothing shows that the compiler works, so it must name a line of the program."""
        run = self._compile(files, sources, is_traced=True)
        names = "|".join(re.escape(name.rpartition("/")[2]) for name in sources)
        has_a_line = re.search(rf"(?:{names})\W{{1,3}}(line )?\d".encode(), run.stdout)
        if run.exit_status and not run.exceeded and not has_a_line:
            said = run.stdout.decode(errors="replace").strip().splitlines()[-3:]
            cause = f"it names no line of the program ({' '.join(said)[:300]})"
            raise Broken(self.language, cause + what_it_lacks(run))
        return run

    def run(
        self, built: Mapping[str, bytes], files: Mapping[str, bytes], cases: Sequence[TestInput]
    ) -> list[Run]:
        static, main = self.language.static_bytes(built), cases[0].main
        files = self.language.as_run(files, main) if main in files else files
        fit = [one for one in cases if static <= (one.limits.memory_mb + UNUSED_MB) * MEGABYTE]
        place(self._program, built)
        try:
            done = self._run_shared(built, files, fit) if self.shortcuts else {}
            rest = [at for at in range(len(fit)) if at not in done]
            alone = [self._alone(built, fit[at]) for at in rest]
            for at, run in zip(rest, self._start(files, alone, False) if alone else ()):
                done[at] = self._explained(run, fit[at], [*files, main])
            if not self.language.is_ours:
                self._look_into_denials(built, files, [(fit[at], done[at]) for at in rest])
            runs = (done[at] for at in range(len(fit)))
        except Lacking as error:
            raise Broken(self.language, str(error)) from None
        finally:
            clear(self._program)  # the next program, or its compiler, could read it
        too_big = Run(exit_status=1, exceeded="memory")
        found = [next(runs) if one in fit else too_big for one in cases]
        return [
            run._replace(static_bytes=static)
            if run.exceeded == "memory" and static > case.limits.memory_mb * MEGABYTE
            else run
            for run, case in zip(found, cases)
        ]

    def _look_into_denials(
        self,
        built: Mapping[str, bytes],
        files: Mapping[str, bytes],
        runs: Sequence[tuple[TestInput, Run]],
    ) -> None:
        """Where a runtime may not read a part of itself, its entry is at fault."""
        denied = (case for case, run in runs if DENIED.search(run.stderr))
        if case := next((one for one in denied if not one.role and not one.is_traced), None):
            errors = b"".join(run.stderr for _, run in runs).decode(errors="replace")
            traced = self._alone(built, case._replace(is_traced=True))
            (run,) = self._start(files, [traced], False)
            named = (path for path in run.denied if os.path.basename(path) in errors)
            if own := tuple(path for path in named if path.startswith(INSTALLED)):
                cause = "a program needs more of it" + what_it_lacks(Run(denied=own))
                raise Broken(self.language, cause)

    def _run_shared(
        self, built: Mapping[str, bytes], files: Mapping[str, bytes], cases: Sequence[TestInput]
    ) -> dict[int, Run]:
        """Return the runs that ended well in a process that tests shared, by their places."""
        done: dict[int, Run] = {}
        for group in groups_of(cases):
            whole = as_one([cases[at] for at in group])
            command = self.language.start_shared(self, self._program, built, _as_started(whole))
            if not command:
                break
            (run,) = self._start(files, [self._started(command, whole)], False)
            runs = each_of(run, max(0.0, run.cpu_seconds - self._start_seconds) / len(group))
            done.update((at, one) for at, one in zip(group, runs) if one)
        return done

    def _alone(self, built: Mapping[str, bytes], case: TestInput) -> TestInput:
        command = self.language.start(self, self._program, built, _as_started(case))
        return self._started(command, case)

    def _started(self, command: Sequence[str], case: TestInput) -> TestInput:
        language, limits = self.language, case.limits
        start_seconds = self._start_seconds * language.starts(_as_started(case))
        limits = limits._replace(
            cpu_seconds=limits.cpu_seconds + start_seconds,
            wall_seconds=limits.wall + start_seconds,
            memory_mb=limits.memory_mb + language.entry.memory_mb,
            threads=limits.threads + language.entry.threads,
        )
        return case._replace(
            command=(*command, *case.args),
            limits=limits,
            driver="",
            script=b"",
            reserved_mb=limits.threads * language.stack_mb + language.reserved_mb(self.flags),
            sees_itself=language.is_sanitized(self.flags),
            on_a_terminal=bool(case.typing) and not language.flushes,
        )

    def _explained(self, run: Run, case: TestInput, files: Sequence[str]) -> Run:
        if run.unstarted:
            raise Broken(self.language, f"a program could not be started: {run.unstarted}")
        errors, own = run.stderr.decode(errors="replace"), [x.rpartition("/")[2] for x in files]
        start_seconds = self._start_seconds * self.language.starts(_as_started(case))
        run = run._replace(cpu_seconds=max(0.0, run.cpu_seconds - start_seconds))
        run = run._replace(refused="process") if NO_FORK.search(errors) else run
        crash = self.language.crash(self, self._program, run.exit_status, errors, own)
        if not crash:
            return run
        line = "" if crash.cause == NO_MEMORY else crash.place
        return run._replace(stderr=crash.errors.encode(), uncaught=crash.cause, crashed_at=line)

    def _compile(
        self,
        files: Mapping[str, bytes],
        sources: Sequence[str],
        more_flags: Sequence[str] = (),
        is_traced: bool = False,
    ) -> Run:
        if not self.language.entry.build:
            return Run()
        return self._tool(
            [*self._command(files, sources), *more_flags], files, COMPILING, is_traced
        )

    def _command(self, files: Mapping[str, bytes], sources: Sequence[str]) -> list[str]:
        named = {name if name[0].isalnum() else f"./{name}": files[name] for name in sources}
        return self.language.compile(self, named)

    def _tool(
        self,
        command: Sequence[str],
        files: Mapping[str, bytes],
        limits: Limits,
        is_traced: bool = False,
    ) -> Run:
        """Its errors come in stdout."""
        case = TestInput(
            limits=limits,
            outputs=(f"{OUT}/",),
            command=tuple(command),
            reserved_mb=self.language.reserved_mb(()),
            is_traced=is_traced,
        )
        return self._start({**files, f"{OUT}/": b""}, [case], True)[0]

    def _try(self, source: str, *, is_traced: bool) -> Run:
        """Return the run of a program of ours, or that of its compiler if that fails."""
        main = self.language.file_name("main")
        files = {main: source.encode()}
        run = self._compile(files, [main], is_traced=is_traced)
        if run.exit_status or run.exceeded:
            return run
        case = TestInput(limits=Limits(20), main=main, is_traced=is_traced)
        return self.run(_written(run), files, [case])[0]

    def _try_sample(self) -> Run:
        """Should it fail, try it once more, and watch for what it is refused."""
        sample = self.language.entry.sample
        for is_traced in (False, True):
            run = self._try(sample, is_traced=is_traced)
            is_as_meant = run.stdout if sample else not run.stderr
            if not run.exit_status and not run.exceeded and is_as_meant:
                return run
        said = first_errors(run.stderr or run.stdout).decode(errors="replace").strip()
        silence = f"it goes over the {run.exceeded} limit" if run.exceeded else "it says nothing"
        cause = said.partition("\n")[0][:200] or silence
        flags = f" with {' '.join(self.flags)}" if self.flags else ""
        failure = f"{self.compiler} fails on a sample program{flags} ({cause})"
        raise Broken(self.language, failure + what_it_lacks(run))


def _as_started(case: TestInput) -> Started:
    return Started(case.main, case.limits.memory_mb, case.script.decode())


def _written(run: Run) -> dict[str, bytes]:
    return {name[len(OUT) + 1 :]: content for name, content in run.files}
