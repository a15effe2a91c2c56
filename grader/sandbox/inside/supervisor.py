"""Take programs and cases from the grader, run them through a zygote, and send back the facts."""

from __future__ import annotations

import marshal
import os
import sys
from _socket import AF_UNIX, SOCK_SEQPACKET, socketpair

from grader.sandbox.inside.company import PytestWatch, run_joined
from grader.sandbox.inside.kernel import PR_SET_DUMPABLE, SIGKILL, memory_file, prctl
from grader.sandbox.inside.landlock import abi, build_ruleset
from grader.sandbox.inside.libraries import first_to_load, named_in
from grader.sandbox.inside.relay import Relayed
from grader.sandbox.inside.scratch import Scratch
from grader.sandbox.inside.seccomp import MACHINES, child_filter, zygote_filter
from grader.sandbox.inside.watch import Watch
from grader.sandbox.inside.wire import BOOTSTRAP, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import IO, Any

    Packages = dict[str, tuple[str, list[str]]]  # by name: a version and paths

RULESET = 4
PYTEST, PROGRAM, PYTEST_USER = "pytest_driver", "program_driver", "pytest_user_driver"
# These are slow to load, so each has a zygote.
RESIDENT = (PYTEST, PROGRAM, PYTEST_USER, "joined_call_driver")


class Zygote:
    """A confined interpreter, and the way to give it orders."""

    def __init__(self) -> None:
        self.control, self._theirs = socketpair(AF_UNIX, SOCK_SEQPACKET)
        self.pid, self.password = 0, b""

    def start(self, orders: bytes, ruleset: int, environment: dict[str, str]) -> None:
        # Python fixes its streams' buffering at start, so they are of the kind that tests get.
        stdin, (reading, writing) = memory_file(b"orders"), os.pipe()
        os.pwrite(stdin, orders, 0)
        places = [stdin, writing, writing, self._theirs.fileno()] + [ruleset] * (ruleset >= 0)
        moves = [(os.POSIX_SPAWN_DUP2, source, 50 + at) for at, source in enumerate(places)]
        moves += [(os.POSIX_SPAWN_DUP2, 50 + at, at) for at in range(len(places))]
        closes = [(os.POSIX_SPAWN_CLOSE, 50 + at) for at in range(len(places))]
        self.pid = os.posix_spawn(
            sys.executable,
            [sys.executable, "-S", "-s", "-c", BOOTSTRAP],
            # Bound once here, or else each test would bind the symbols that it uses.
            {**environment, "LD_BIND_NOW": "1"},
            file_actions=[*moves, *closes],
        )
        self._theirs.close()
        for descriptor in {stdin, reading, writing, ruleset} - {-1}:
            os.close(descriptor)
        kind, *cause = self.hear()
        if kind != "ready":
            raise OSError(*cause)

    def begin(
        self, cases: list[Any], warm: bool, prelude: str, driver: bytes, libraries: list[str]
    ) -> None:
        """Start the template that these cases fork from. Should warming up end it, do without.

        The memory that the libraries take is added to the cases' limits.
        """
        memory, main = max(case["test"]["memory"] for case in cases), cases[0]["test"]["main"]
        for warming, ahead in ((warm, libraries), (False, [])):
            self.control.send(b"!")
            self.control.send(
                marshal.dumps((len(cases), warming, main, prelude, driver, memory, ahead))
            )
            kind, *held = self.hear()
            if kind == "warm":
                for case in cases:
                    case["libraries_bytes"] = held[0]
                return
        raise ChildProcessError("the program's template did not start")

    def become(self, spawner: str) -> None:
        """From now on it needs no begin(), and takes its orders as spawner.py packs them."""
        self.control.send(b"!")
        self.control.send(marshal.dumps(spawner))
        if self.hear()[0] != "warm":
            raise ChildProcessError("the spawner did not start")

    def hear(self) -> Any:
        message = self.control.recv(4096)
        return marshal.loads(message) if message else ("failed", "the zygote ended")

    def stop(self) -> None:
        if self.pid:
            os.kill(self.pid, SIGKILL)
            if os.getpgid(self.pid) == self.pid:  # it had got as far as its own group
                os.killpg(self.pid, SIGKILL)
            os.waitpid(self.pid, 0)


class Supervisor:
    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream
        self.setup = setup = unpack(stream)
        self.home = os.path.realpath(setup["home"])
        self.scratch = Scratch(f"{self.home}/work")
        self.zygotes: dict[object, Zygote] = {}  # by what it runs
        self.compilers: Any = None
        self.packages: Packages = {}
        self.with_pytest: Packages = {}
        self.drivers: dict[str, bytes] = {"": b""}
        # Compiled here, to keep the compiler's garbage out of the zygote.
        modules = [(name, _as_code(name, source)) for name, source in setup["zygote"]]
        self._zygote_code = pack(modules, marshal.version)

    def start(self) -> dict[str, Any]:
        setup, machine = self.setup, os.uname().machine
        if machine not in MACHINES or sys.maxsize < 1 << 32:
            raise OSError(f"there is no system-call filter for this Python on {machine}")
        os.mkdir(self.scratch.path)
        for name in ("tools", "program"):
            os.mkdir(f"{self.home}/{name}", 0o500)
        os.chdir(self.scratch.path)
        packages = self.packages = _locate(setup["packages"], setup["locator"])
        self.start_zygote("", packages)
        if setup["pytest"]:
            packages = self.with_pytest = {**packages, **self._pytest()}
            self.start_zygote(PYTEST, packages)
        if not setup["landlock"]:  # in a container all here is ours, and programs cannot chmod it
            os.chmod(self.home, 0o500)
        versions = [f"{name} {packages[name][0]}" for name in sorted(packages)]
        return {
            "python": " ".join([sys.version, *versions]),
            "landlock": abi() if setup["landlock"] else 0,
        }

    def start_zygote(
        self,
        key: object,
        packages: Packages,
        installed: list[str] | None = None,
        forks: bool = False,
    ) -> None:
        """With the folders where a compiler is `installed`, its children each become a command."""
        setup, machine = self.setup, os.uname().machine
        paths = sorted({path for _, paths in packages.values() for path in paths})
        # Zygotes share it. Their packages differ only by pytest's, so a count tells them apart.
        folder = f"{self.home}/packages{len(paths)}" if paths else ""
        if folder and not os.path.exists(folder):
            # It stands in for site-packages, with just the allowed packages.
            os.mkdir(folder)
            for path in paths:
                os.symlink(path, f"{folder}/{os.path.basename(path)}")
            os.chmod(folder, 0o500)
        ruleset = -1
        if setup["landlock"]:
            readable = [*paths, folder] if paths else []
            ruleset = build_ruleset(self.scratch.path, readable, setup["hidden"], installed)
        resident = self._compiled(str(key)) if key in RESIDENT else None
        named = setup["packages"] if key in ("", *RESIDENT) else []
        libraries = first_to_load(path for name in named for path in packages[name][1])
        if libraries:  # A library may read its settings in the folder.
            self.scratch.lay_out({})
        password = os.urandom(8) if installed else b""
        broad = zygote_filter(machine, password, forks, sends_descriptors=key == PYTEST)
        filters = broad, child_filter(machine, forks)
        orders = marshal.dumps(
            (RULESET if ruleset >= 0 else -1, *filters, folder, resident, libraries, password)
        )
        places = dict.fromkeys(("HOME", "TMPDIR"), self.scratch.path)
        zygote = self.zygotes[key] = Zygote()
        zygote.password = password
        zygote.start(self._zygote_code + orders, ruleset, {**setup["environment"], **places})

    def _compiled(self, driver: str) -> list[CodeType]:
        return [compile(text, name, "exec") for name, text in self.setup["drivers"][driver]]

    def _pytest(self) -> Packages:
        """This Python's own, or else the copy that the grader lends."""
        try:
            return _locate(["pytest"], self.setup["locator"])
        except ModuleNotFoundError:
            reply("borrow", sys.version_info[:2])
        lent = Scratch(f"{self.home}/pytest")
        os.mkdir(lent.path)
        lent.lay_out(unpack(self.stream))
        import compileall

        compileall.compile_dir(f"{lent.path}/_pytest", quiet=2)
        for folder, _, files in os.walk(lent.path, topdown=False):
            for name in files:
                os.chmod(f"{folder}/{name}", 0o400)
            os.chmod(folder, 0o500)
        return {"pytest": ("lent", [entry.path for entry in os.scandir(lent.path)])}

    def do(self, job: str, *details: Any) -> tuple[str, Any]:
        if job == "python":
            return "ok", self.run(*details)
        if not self.compilers:
            reply("compiling", None)
            for name, source in unpack(self.stream):
                module = sys.modules[name] = type(sys)(name)
                exec(_as_code(name, source), vars(module))
            self.compilers = module.Compilers(self)
        return self.compilers.do(job, *details)  # type: ignore[no-any-return]

    def run(
        self, files: dict[str, bytes], prelude: str, driver: str, cases: list[Any]
    ) -> list[Any]:
        """The cases share a program and a driver."""
        is_joined = "partner" in cases[0]
        uses_pytest = driver == PYTEST and any(b"pytest" in content for content in files.values())
        holder = PYTEST_USER if uses_pytest else PROGRAM
        for name in {driver, holder if is_joined else driver}.intersection(RESIDENT):
            if name not in self.zygotes:
                self.start_zygote(name, self.with_pytest if name == PYTEST_USER else self.packages)
        libraries = self._libraries(files, cases) if driver != "rules_driver" else []
        if is_joined:
            self.scratch.lay_out(files)
            return self._join(self.zygotes[driver], self.zygotes[holder], cases, libraries)
        if driver in RESIDENT:
            return self.watch(driver, files, prelude, b"", cases, libraries)
        return self.watch("", files, prelude, self._packed(driver), cases, libraries)

    def _libraries(self, files: dict[str, bytes], cases: list[Any]) -> list[str]:
        allowed = {os.path.basename(x) for _, paths in self.packages.values() for x in paths}
        names = named_in(files, b"\n".join(x["test"]["script"] for x in cases)) if allowed else []
        return [name for name in names if name.partition(".")[0] in allowed and len(name) < 200]

    def _packed(self, driver: str) -> bytes:
        if driver not in self.drivers:
            self.drivers[driver] = marshal.dumps(self._compiled(driver))
        return self.drivers[driver]

    def watch_of(self, zygote: Zygote, case: dict[str, Any]) -> Watch:
        if case["role"]:
            return Relayed(zygote.control, self.scratch, case, reply)
        if case["test"]["is_traced"]:
            from grader.sandbox.inside.denials import Traced  # It comes with the compilers.

            return Traced(zygote.control, self.scratch, case)
        if "started" in case:
            return PytestWatch(zygote.control, self.scratch, case, self._prepared_for_a_command)
        return Watch(zygote.control, self.scratch, case)

    def _prepared_for_a_command(self, number: int, orders: dict[str, Any]) -> Zygote:
        if number not in self.zygotes:
            self.start_zygote(number, self.packages)
        self.zygotes[number].begin([orders], False, "", self._packed("command_driver"), [])
        return self.zygotes[number]

    def watch(
        self,
        key: object,
        files: dict[str, bytes],
        prelude: str,
        driver: bytes,
        cases: list[Any],
        libraries: list[str],
    ) -> list[Any]:
        zygote = self.zygotes[key]
        self.scratch.lay_out(files)
        zygote.begin(cases, len(cases) > 1 and key == "", prelude, driver, libraries)
        runs = [self.watch_of(zygote, case).run() for case in cases]
        zygote.hear()
        return runs

    def _join(
        self, tests: Zygote, programs: Zygote, cases: list[Any], libraries: list[str]
    ) -> list[Any]:
        """Run each test in one confined process, and the program in another."""
        tests.begin(cases, False, "", b"", libraries)
        programs.begin([case["partner"] for case in cases], False, "", b"", libraries)
        runs = [
            run_joined(self.watch_of(tests, case), self.watch_of(programs, case["partner"]))
            for case in cases
        ]
        tests.hear()
        programs.hear()
        return runs

    def stop(self) -> None:
        for zygote in self.zygotes.values():
            zygote.stop()
        if not os.path.ismount(self.home):  # a container's goes with it
            Scratch(self.home).empty()
            os.rmdir(self.home)


def _as_code(name: str, source: str | CodeType) -> CodeType:
    return compile(source, name, "exec") if isinstance(source, str) else source


def _locate(names: list[str], locator: str) -> Packages:
    if not names:
        return {}
    import ast
    import subprocess

    done = subprocess.run([sys.executable, "-c", locator, *names], capture_output=True, text=True)
    if done.returncode:
        raise ModuleNotFoundError(done.stderr.strip())
    return dict(ast.literal_eval(done.stdout.splitlines()[-1]))


def reply(*message: Any) -> None:
    sys.stdout.buffer.write(pack(message))
    sys.stdout.buffer.flush()


def main(stream: IO[bytes]) -> None:
    prctl(PR_SET_DUMPABLE, 0)  # we hold inputs, and programs run as the same user
    os.umask(0o077)
    supervisor = Supervisor(stream)
    try:
        reply("ok", supervisor.start())
        while True:
            reply(*supervisor.do(*unpack(stream)))
    except (EOFError, BrokenPipeError):
        pass
    except ModuleNotFoundError as error:
        reply("missing", str(error))
    except OSError as error:
        reply("failed", str(error))
    finally:
        supervisor.stop()
    os._exit(0)
