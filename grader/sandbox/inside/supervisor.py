"""Take programs and cases from the grader, run them through a zygote, and send back the facts."""

from __future__ import annotations

import marshal
import os
import sys
from _socket import AF_UNIX, SOCK_SEQPACKET, socketpair

from grader.sandbox.inside.kernel import PR_SET_DUMPABLE, SIGKILL, memory_file, prctl
from grader.sandbox.inside.landlock import abi, build_ruleset
from grader.sandbox.inside.scratch import Scratch
from grader.sandbox.inside.seccomp import MACHINES, child_filter, zygote_filter
from grader.sandbox.inside.watch import Watch
from grader.sandbox.inside.wire import BOOTSTRAP, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

RULESET = 4


class Supervisor:
    def __init__(self, setup: dict[str, Any]) -> None:
        self.home = os.path.realpath(setup["home"])
        self.scratch = Scratch(f"{self.home}/work")
        self.control, self._theirs = socketpair(AF_UNIX, SOCK_SEQPACKET)
        self.zygote = 0

    def start(self, setup: dict[str, Any]) -> dict[str, Any]:
        machine = os.uname().machine
        if machine not in MACHINES or sys.maxsize < 1 << 32:
            raise OSError(f"there is no system-call filter for this Python on {machine}")
        os.mkdir(self.scratch.path)
        os.chdir(self.scratch.path)
        packages = _locate(setup["packages"], setup["locator"])
        paths = sorted({path for _, paths in packages.values() for path in paths})
        folder = self._link(paths) if paths else ""
        ruleset = -1
        if setup["landlock"]:
            readable = [*paths, folder] if paths else []
            ruleset = build_ruleset(self.scratch.path, readable, setup["hidden"])
        else:  # in a container only these are ours to write, and programs cannot chmod them
            os.chmod(folder or self.home, 0o500)
            os.chmod(self.home, 0o500)
        # Compiled here, to keep the compiler's garbage out of the zygote.
        code = [(name, compile(text, name, "exec")) for name, text in setup["zygote"]]
        filters = zygote_filter(machine), child_filter(machine)
        orders = marshal.dumps((RULESET if ruleset >= 0 else -1, *filters, folder))
        self._spawn(pack(code, marshal.version) + orders, ruleset, setup["environment"])
        kind, *cause = self._hear()
        if kind != "ready":
            raise OSError(*cause)
        versions = [f"{name} {packages[name][0]}" for name in sorted(packages)]
        return {
            "python": " ".join([sys.version, *versions]),
            "landlock": abi() if setup["landlock"] else 0,
        }

    def _link(self, paths: list[str]) -> str:
        """A folder with just the allowed packages, to stand in for site-packages."""
        folder = f"{self.home}/packages"
        os.mkdir(folder)
        for path in paths:
            os.symlink(path, f"{folder}/{os.path.basename(path)}")
        return folder

    def _spawn(self, orders: bytes, ruleset: int, environment: dict[str, str]) -> None:
        # Python fixes its streams' buffering at start, so they are of the kind that tests get.
        stdin, (reading, writing) = memory_file(b"orders"), os.pipe()
        os.pwrite(stdin, orders, 0)
        places = [stdin, writing, writing, self._theirs.fileno()] + [ruleset] * (ruleset >= 0)
        moves = [(os.POSIX_SPAWN_DUP2, source, 50 + at) for at, source in enumerate(places)]
        moves += [(os.POSIX_SPAWN_DUP2, 50 + at, at) for at in range(len(places))]
        closes = [(os.POSIX_SPAWN_CLOSE, 50 + at) for at in range(len(places))]
        self.zygote = os.posix_spawn(
            sys.executable,
            [sys.executable, "-S", "-s", "-c", BOOTSTRAP],
            # Bound once here, or else each test would bind the symbols that it uses.
            {
                **environment,
                "LD_BIND_NOW": "1",
                "HOME": self.scratch.path,
                "TMPDIR": self.scratch.path,
            },
            file_actions=[*moves, *closes],
        )
        self._theirs.close()
        for descriptor in {stdin, reading, writing, ruleset} - {-1}:
            os.close(descriptor)

    def run(self, files: dict[str, bytes], prelude: str, cases: list[Any]) -> list[Any]:
        self.scratch.lay_out(files)
        memory = max(limits[2] for *_, limits in cases)
        for warm in (len(cases) > 1, False):
            self.control.send(b"!")
            self.control.send(marshal.dumps((len(cases), warm, prelude, memory)))
            if self._hear()[0] == "warm":
                runs = [Watch(self.control, self.scratch, case).run() for case in cases]
                self._hear()
                return runs
        raise ChildProcessError("the program's template did not start")

    def stop(self) -> None:
        if self.zygote:
            os.kill(self.zygote, SIGKILL)
            if os.getpgid(self.zygote) == self.zygote:  # it had got as far as its own group
                os.killpg(self.zygote, SIGKILL)
            os.waitpid(self.zygote, 0)
        if not os.path.ismount(self.home):  # a container's goes with it
            Scratch(self.home).empty()
            os.rmdir(self.home)

    def _hear(self) -> Any:
        message = self.control.recv(4096)
        return marshal.loads(message) if message else ("failed", "the zygote ended")


def _locate(names: list[str], locator: str) -> dict[str, tuple[str, list[str]]]:
    if not names:
        return {}
    import ast
    import subprocess

    done = subprocess.run([sys.executable, "-c", locator, *names], capture_output=True, text=True)
    if done.returncode:
        raise ModuleNotFoundError(done.stderr.strip())
    return dict(ast.literal_eval(done.stdout.splitlines()[-1]))


def main(stream: IO[bytes]) -> None:
    def reply(*message: Any) -> None:
        sys.stdout.buffer.write(pack(message))
        sys.stdout.buffer.flush()

    prctl(PR_SET_DUMPABLE, 0)  # we hold inputs, and programs run as the same user
    os.umask(0o077)
    setup = unpack(stream)
    supervisor = Supervisor(setup)
    try:
        reply("ok", supervisor.start(setup))
        while True:
            reply("ok", supervisor.run(*unpack(stream)))
    except (EOFError, BrokenPipeError):
        pass
    except ModuleNotFoundError as error:
        reply("missing", str(error))
    except OSError as error:
        reply("failed", str(error))
    finally:
        supervisor.stop()
    os._exit(0)
