"""The code in inside/, in the forms in which it reaches the students' interpreter."""

from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

JOINING = ("contents", "copies", "mirrors", "crossing", "bridge", "in_memory")
# Each with the modules that it imports.
DRIVERS = {
    "call_driver": ("contents", "in_memory"),
    "command_driver": (),
    "joined_call_driver": (*JOINING, "surroundings", "far_program", "beside", "call_driver"),
    "program_driver": JOINING,
    "pytest_driver": (
        *JOINING,
        "surroundings",
        "far_program",
        "beside",
        "starting",
        "recording",
        "withheld",
    ),
    "pytest_user_driver": (*JOINING, "program_driver"),
    "rules_driver": ("source_names",),
    "sql_driver": (),
}
# In the order that they import one another.
LANGUAGE_MODULES = """
    model.runs languages.entries languages.base languages.python languages.sanitizer
    languages.c_shortcuts languages.c languages.cpp
    languages.class_files languages.java_shortcuts languages.junit languages.java
    languages.javascript languages.sql languages.notebooks languages.registry
""".split()
FOR_COMPILING = (
    *(*LANGUAGE_MODULES, "sandbox.orders", "sandbox.sharing", "sandbox.build_failures"),
    *("sandbox.read_only", "sandbox.toolchain"),
    *(
        "sandbox.inside.denials",
        "sandbox.inside.warm",
        "sandbox.inside.spawner",
        "sandbox.inside.compilers",
    ),
)


def inside_module(name: str) -> tuple[str, str]:
    return module(f"sandbox.inside.{name}")


@cache
def module(name: str) -> tuple[str, str]:
    return f"grader.{name}", _path_of(name).read_text("utf-8")


@cache
def compiled_module(name: str) -> tuple[str, CodeType]:
    """Return it from Python's own cache, for an interpreter that is the same as ours."""
    full_name = f"grader.{name}"
    code = SourceFileLoader(full_name, str(_path_of(name))).get_code(full_name)
    assert code
    return full_name, _renamed(code, full_name)


def _path_of(name: str) -> Path:
    return Path(__file__).parents[1] / f"{name.replace('.', '/')}.py"


def _renamed(code: CodeType, name: str) -> CodeType:
    """Our frames are known by that name, and no path of ours is shown to a program."""
    parts = tuple(_renamed(x, name) if isinstance(x, CodeType) else x for x in code.co_consts)
    return code.replace(co_filename=name, co_consts=parts)


def drivers() -> dict[str, list[tuple[str, str]]]:
    return {name: list(map(inside_module, (*needs, name))) for name, needs in DRIVERS.items()}


def launcher() -> dict[str, list[tuple[str, str]]]:
    """The modules that start a test in a process of its own, with the drivers."""
    return {
        "": list(
            map(
                inside_module,
                ("refusals", "reports", "launch", "libraries", "typist", "unconfined"),
            )
        ),
        **drivers(),
    }
