"""Run a program in this process as a fresh `python main.py` would. The kit uses this too."""

from __future__ import annotations

import _thread
import atexit
import gc
import os
import site
import sys
from _weakref import ref

from grader.sandbox.inside.refusals import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

    from grader.sandbox.inside.reports import Report

    # It is given the program's name, a way to get its code, and the test's script.
    Driver = Callable[[str, Callable[[], CodeType], bytes, Report], None]

# Address space beyond the memory limit. Thread stacks reserve much and touch little, so the
# limit itself is held against resident memory.
ADDRESS_SLACK = 640 << 20


def load_driver(modules: list[CodeType]) -> Driver:
    """Before prepare(), while the student's modules cannot stand in for those that it imports.

    It has its own copy of the built-in names, since a test or a program may patch them.
    """
    built_in = dict(vars(sys.modules["builtins"]))
    for code in modules:
        module = sys.modules[code.co_filename] = type(sys)(code.co_filename)
        vars(module)["__builtins__"] = built_in
        exec(code, vars(module))
    for code in modules:
        _hidden.append(sys.modules.pop(code.co_filename))
    return vars(module)["run"]  # type: ignore[no-any-return]


def imitate_start() -> None:
    """Undo what sets this process apart from a fresh start without -S."""
    site.setquit()
    site.setcopyright()
    site.sethelper()
    sys.dont_write_bytecode = True
    vars(_thread)["stack_size"] = stack_size
    sys.path[:] = [entry for entry in sys.path if entry]
    forget_imports()


def forget_imports() -> None:
    """A student's own types.py must win over ours, as it does when nothing has loaded it yet."""
    loaded_at_start = set(sys.builtin_module_names) | {
        *("__main__", "os", "os.path", "posixpath", "ntpath", "genericpath", "stat", "site"),
        *("abc", "codecs", "io", "zipimport", "_collections_abc", "_sitebuiltins"),
    }
    for name in list(sys.modules):
        if name not in loaded_at_start and not name.startswith(("encodings", "_frozen")):
            _hidden.append(sys.modules.pop(name))


_hidden: list[object] = []
_memory = [0]  # the test's limit, in bytes
_set_stack_size = _thread.stack_size


def stack_size(size: int = 0, /) -> int:
    """Recipes for deep recursion ask for gigabytes, of which no more than the limit can be used."""
    return _set_stack_size(min(size, _memory[0] >> 16 << 16))


def undeclared_encoding_at(source: bytes) -> int:
    """Return the first line that `python` refuses as not UTF-8, or 0. compile() forgives some."""
    declared = any(
        line.lstrip().startswith(b"#") and (b"coding:" in line or b"coding=" in line)
        for line in source.split(b"\n", 2)[:2]
    )
    try:
        source.decode()
    except UnicodeDecodeError as error:
        return 0 if declared else source.count(b"\n", 0, error.start) + 1
    return 0


def compile_main(name: str) -> CodeType:
    path = os.path.abspath(name)
    with open(path, "rb") as file:
        source = file.read()
    if line := undeclared_encoding_at(source):
        raise UnicodeError(f"the encoding of {name} is not UTF-8 (line {line})")
    if b"\0" in source:
        raise SyntaxError("source code cannot contain null bytes")
    return compile(source, path, "exec", dont_inherit=True)


def prepare(name: str, deeper: int = 0) -> int:
    """All of the start that is the same for each test, so that forks can share it.

    `deeper` is how many frames further down launch() will be called. Returns a count for it.
    """
    folder = os.getcwd()
    sys.path.insert(0, folder)
    main = sys.modules["__main__"] = type(sys)("__main__")
    path = os.path.join(folder, name) if sys.version_info[1] > 8 else name
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
    vars(main).update(__file__=path, __cached__=None, __loader__=loader)
    vars(main).update(__builtins__=sys.modules["builtins"])
    below, _, file = name.rpartition("/")
    if below:  # It may import its neighbours by their names, or from the top of the project.
        main.__package__ = below.replace("/", ".")
        sys.path[1:1] = [] if file.startswith("__") else [os.path.join(folder, below)]
    if sys.version_info[1] < 14:
        main.__annotations__ = {}
    _discount_our_frames(sys._getframe(), deeper)
    return len(sys.modules)


def launch(
    modules: int,
    code: CodeType | None,
    test: dict[str, Any],
    report: Report,
    prelude: CodeType | None,
    driver: Driver | None,
) -> NoReturn:
    """`test` holds main, args, memory, seed, hide_prompts, switch and script."""
    folder, main, _memory[0] = sys.path[0], test["main"], test["memory"]
    if prelude:
        exec(prelude, {"switch": test["switch"], "report": report})
    if test["seed"] is not None and not os.path.exists("random.py"):
        del sys.path[0]
        __import__("random").seed(test["seed"])
        sys.path.insert(0, folder)
    if test["hide_prompts"]:
        ask = input
        vars(sys.modules["builtins"])["input"] = lambda prompt="": ask()
    sys.argv = [main, *test["args"]]
    status, compiling = 0, []

    def compiled() -> CodeType:
        compiling.append(True)
        found = code or compile_main(main)
        compiling.clear()
        if _names(found, "subprocess") and not os.path.exists("subprocess.py"):
            _leave_the_screen_alone()
        return found

    try:
        if driver:
            driver(main, compiled, test["script"], report)
        else:
            exec(compiled(), vars(sys.modules["__main__"]))
    except SystemExit as request:
        status = _exit_status(request.code)
    except BaseException as error:
        status = 1
        _tell_of(error, not compiling, folder, report)
    _shut_down(status, modules, folder)


def _names(code: CodeType, name: str) -> bool:
    inner = (one for one in code.co_consts if isinstance(one, type(code)))
    return name in code.co_names or any(_names(one, name) for one in inner)


def _leave_the_screen_alone() -> None:
    """No process can be started, and a test has no screen, so clearing it does nothing."""
    subprocess: Any = __import__("subprocess")

    def unless_clearing(start: Any, done: Callable[[Any], object]) -> Any:
        def instead(args: Any, *more: Any, **options: Any) -> object:
            words = args.split() if isinstance(args, str) else args
            if words in (["cls"], ["clear"], ["cmd", "/c", "cls"]):
                return done(args)
            return start(args, *more, **options)

        return instead

    subprocess.call = unless_clearing(subprocess.call, lambda args: 0)
    subprocess.run = unless_clearing(subprocess.run, lambda x: subprocess.CompletedProcess(x, 0))


def unbuffer() -> None:
    """In a dialogue all that is printed shows at once, also a prompt with no line break."""
    from io import FileIO, TextIOWrapper

    raw, old = FileIO(1, "w", closefd=False), sys.stdout
    sys.stdout = TextIOWrapper(raw, old.encoding, old.errors, "\n", write_through=True)
    vars(sys)["__stdout__"] = sys.stdout


def replace_with(execute: Callable[[], object], report: Report) -> NoReturn:
    """Become a compiled program, or a compiler. Only a failure to start it is reported."""
    import _signal

    _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)
    try:
        execute()
    except OSError as error:
        report("unstarted", str(error.strerror))
    os._exit(1)


def _discount_our_frames(frame: FrameType | None, ours: int) -> None:
    ours += sys.version_info[1] < 12  # there, the call to exec() counts as well
    while frame:
        ours, frame = ours + 1, frame.f_back
    get, put = sys.getrecursionlimit, sys.setrecursionlimit
    put(get() + ours)

    def setrecursionlimit(limit: int, /) -> None:
        put(limit + ours if 0 < limit < 1 << 30 else limit)

    def getrecursionlimit() -> int:
        return get() - ours if get() < 1 << 30 else get()

    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=getrecursionlimit)


def _exit_status(code: object) -> int:
    if code is None:
        return 0
    if isinstance(code, int):
        return code & 0xFF
    _attempt(lambda: print(code, file=sys.stderr))
    return 1


def _tell_of(error: BaseException, compiled: bool, folder: str, report: Report) -> None:
    kind, refused = type(error).__name__, ""
    if isinstance(error, MemoryError):
        kind = "MemoryError"
    elif isinstance(error, RuntimeError) and error.args == ("can't start new thread",):
        kind, refused = "MemoryError", "stack"
    elif not compiled:
        kinds: dict[type, str] = {UnicodeError: "encoding", FileNotFoundError: "missing"}
        kind = kinds.get(type(error), "syntax")
    elif isinstance(error, SyntaxError) and str(error.filename).startswith(folder):
        kind = "syntax"  # in a sibling module, as opposed to eval() of bad input
    _attempt(lambda: report("uncaught", kind))
    _attempt(lambda: report("refused", refused or refusal(error, folder)))
    theirs = error.__traceback__ if compiled else None
    while theirs and theirs.tb_frame.f_code.co_filename.startswith(("grader.", "<frozen")):
        theirs = theirs.tb_next
    last = theirs
    while (
        last and last.tb_next and not last.tb_next.tb_frame.f_code.co_filename.startswith("grader.")
    ):
        last = last.tb_next
    if last:
        last.tb_next = None  # the rest stands in for a built-in function
    if kind == "encoding":
        error = SyntaxError(str(error))
    _attempt(lambda: sys.excepthook(type(error), error.with_traceback(theirs), theirs))


def _shut_down(status: int, modules: int, folder: str) -> NoReturn:
    """The visible part of the interpreter's shutdown. The whole costs more than most tests."""
    if "threading" in sys.modules:
        _attempt(lambda: sys.modules["threading"]._shutdown())
    atexit._run_exitfuncs()
    if not _flush(sys.stdout):
        status = 120
    _flush(sys.stderr)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # Touching an object copies its page, so the older modules are not even looked at.
    names = list(sys.modules)[modules:] if len(sys.modules) > modules else []
    survivors = []
    for name in ["__main__", *names]:
        if type(sys.modules.get(name)) is type(sys):
            file = str(vars(sys.modules[name]).get("__file__"))
            if name == "__main__" or file.startswith(folder):
                survivors.append(ref(sys.modules.pop(name)))
    gc.collect()
    for survivor in survivors:
        _clear(survivor())
    _flush(sys.stdout)
    _flush(sys.stderr)
    os._exit(status)


def _clear(module: object) -> None:
    """Release the globals of a module that something outside it still refers to."""
    if module is not None:
        scope = vars(module)
        for name in [name for name in scope if name != "__builtins__"]:
            scope[name] = None


def _flush(stream: Any) -> bool:
    try:
        if stream is None or getattr(stream, "closed", False):
            return True
    except Exception:
        pass  # a detached stream, which Python too goes on to flush
    return _attempt(lambda: stream.flush())


def _attempt(action: Any) -> bool:
    """The program may have closed or replaced anything, and we must still reach the exit."""
    try:
        action()
    except BaseException:
        return False
    return True
