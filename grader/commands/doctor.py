"""`grader doctor`: try each sandbox, see what it really stops, and try each compiler in it."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from grader.languages.base import Compiled
from grader.languages.registry import COMPILED
from grader.model.course import Course
from grader.model.errors import CompilerError, GraderError
from grader.model.options import DEFAULTS, Options
from grader.model.runs import MAIN, Limits, TestInput
from grader.sandbox.choose import CONFINING, open_backend
from grader.sandbox.contract import Sandbox, SandboxConfig

LIMITS = Limits(cpu_seconds=0.5, memory_mb=32, output_mb=0.1, disk_mb=1, threads=4)
# Each is harmless and ends by itself, should the sandbox let it through.
DENIED = {
    "reading your files": "open(sys.argv[1]).read()",
    "changing your files": "os.chmod(sys.argv[1], 0o400)",
    "the network": "import socket; socket.socket()",
    "starting processes": "os.fork() or os._exit(0)",
    "signalling processes": "os.kill(os.getppid(), 0)",
}
LIMITED = {
    "cpu": "while time.process_time() < 3: pass",
    "wall": "time.sleep(3)",
    "memory": "data = b'x' * (64 << 20)",
    "output": "print('x' * (1 << 20))",
    "disk": "[open(name, 'w').write('x' * 600_000) for name in 'abc']",
    "threads": "import threading\nfor _ in range(8): threading.Timer(0.3, int).start()",
}


class Compiler(NamedTuple):
    language: str
    version: str = ""
    problem: str = ""  # why it cannot be used; empty if it can
    needed: bool = False  # by the course


class Diagnosis(NamedTuple):
    sandbox: str
    problem: str  # why it cannot be used; empty if it can
    python: str = ""
    landlock_abi: int = 0
    stops: tuple[tuple[str, bool], ...] = ()
    compilers: tuple[Compiler, ...] = ()


def doctor(course: Course | None = None, options: Options = DEFAULTS) -> list[Diagnosis]:
    setup = SandboxConfig(tell=options.listener.warn)
    if course:
        used = {name for one in course.assignments.values() for name in one.languages}
        setup = setup._replace(
            python=next(iter(course.assignments.values())).python,
            image=course.image,
            compiled=tuple(name for name in COMPILED if name in used),
        )
    diagnoses = []
    for name in CONFINING if options.sandbox == "auto" else [options.sandbox]:
        try:
            with open_backend(name, setup, 2) as sandbox, tempfile.TemporaryDirectory() as folder:
                secret = Path(folder, "secret")
                secret.touch()
                abi = getattr(sandbox, "landlock_abi", 0)
                stops, compilers = _try(sandbox, secret), _try_compilers(sandbox, setup)
                diagnoses.append(Diagnosis(name, "", sandbox.python, abi, stops, compilers))
        except GraderError as error:
            diagnoses.append(Diagnosis(name, str(error)))
    return diagnoses


def _try_compilers(sandbox: Sandbox, setup: SandboxConfig) -> tuple[Compiler, ...]:
    def tried(language: Compiled) -> Compiler:
        found = Compiler(language.title, needed=language.name in setup.compiled)
        try:
            return found._replace(version=sandbox.compiler(language))
        except CompilerError as error:
            return found._replace(problem=str(error))

    return tuple(sandbox.map(tried, COMPILED.values()))


def _try(sandbox: Sandbox, secret: Path) -> tuple[tuple[str, bool], ...]:
    def stopped(name: str) -> tuple[str, bool]:
        source = f"import os, sys, time\n{(DENIED | LIMITED)[name]}\n"
        limits = LIMITS._replace(wall_seconds=0.2) if name == "wall" else LIMITS
        (run,) = sandbox.run(
            {MAIN: source.encode()}, [TestInput(args=(str(secret),), limits=limits)]
        )
        if name in LIMITED:
            return f"going over the {name} limit", run.exceeded == name
        return name, run.uncaught in ("PermissionError", "FileNotFoundError")

    return tuple(sandbox.map(stopped, DENIED | LIMITED))
