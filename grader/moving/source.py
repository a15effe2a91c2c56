"""Read the folder, the archive or the file that an instructor brings, and tell whose it is."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from yaml import YAMLError

from grader.intake.archives import ARCHIVE, BadArchive, from_path, inner_archive
from grader.languages.notebooks import cells_of
from grader.model.course import Files
from grader.model.errors import UsageError
from grader.model.program_files import is_left_by_a_tool
from grader.model.raw import Node
from grader.moving import gradescope, kattis, notebook, ok, otter, own, tmc, vpl
from grader.moving.moved import Moved

MAX_BYTES = 512 << 20
MAX_FILES = 20_000
# Each is known by a file whose name ends so.
FORMATS: dict[str, Callable[[Files], Moved]] = {
    "problem.yaml": kattis.move,
    ".cases": vpl.move,
    "otter_config.json": otter.move_autograder,
    "run_autograder": gradescope.move,
    ".tmcproject.yml": tmc.move,
    ".ok": ok.move,
    ".ipynb": notebook.move,
}
# One of these stands for its whole folder.
OF_A_FOLDER = ("problem.yaml", "otter_config.json", "run_autograder", ".tmcproject.yml", ".ok")
OUR_FOLDERS = re.compile(r"(^|/)(open|closed|reference)/")
KNOWN = "grader's own folders, and the files of Kattis, VPL, Gradescope, nbgrader, Otter, ok or TMC"
UNKNOWN = {
    "autograding.json": "GitHub Classroom's autograding.json",
    ".cs50.yml": "a check50 problem, whose checks can be written as dialogues",
    ".cs50.yaml": "a check50 problem, whose checks can be written as dialogues",
}


def move(source: Path, name: str) -> Moved:
    """`name` is the id that the assignment is to have."""
    files = _read(source)
    # Tests of ours may use any file, but only another grader has one of these outside them.
    outside = [path for path in files if not OUR_FOLDERS.search(path)]
    may_be_ours = not any(path.endswith(tuple(FORMATS)) for path in outside)
    may_be_ours |= any(map(own.IN_A_COURSE.fullmatch, files))
    if may_be_ours and (moved := own.move(files, name)):
        return moved
    for ending, convert in FORMATS.items():
        found = sorted(
            (path for path in files if path.endswith(ending)), key=lambda x: x.count("/")
        )
        nearest = [path for path in found if path.count("/") == found[0].count("/")]
        folders = list(dict.fromkeys(path[: path.rfind("/") + 1] for path in nearest))
        if folders[1:] or (nearest[1:] and ending != ".ipynb"):
            raise UsageError(f"{source} holds several assignments. Give one, such as {nearest[0]}.")
        for folder in folders:
            inside = {x.removeprefix(folder): y for x, y in files.items() if x.startswith(folder)}
            if ending == "otter_config.json" and "run_autograder" not in inside:
                continue  # Its notebook lies beside it.
            try:
                return convert(inside)
            except (ValueError, TypeError, LookupError, AttributeError, YAMLError) as error:
                cause = f"is not as its format has it ({type(error).__name__}: {error})"
                raise UsageError(f"{source} {cause}. Nothing was written.") from None
    what = unknown_format(files.items())
    cause = f"is {what}, which cannot be taken" if what else "is in no format that can be taken"
    raise UsageError(f"{source} {cause}. --from takes {KNOWN}. Nothing was written.")


def unknown_format(files: Iterable[tuple[str, bytes]]) -> str:
    """Name the grader that these files are for, if it is one that cannot be moved from."""
    for path, content in files:
        if path.lower().endswith(".xml") and b"coderunner" in content:
            return "a file of CodeRunner's questions"
        for ending, name in UNKNOWN.items():
            if path.lower().endswith(ending):
                return name
    return ""


def refuse_as_inputs(inputs: Iterable[Path]) -> None:
    """Another grader's tests are no program's stdin."""
    for path in (x for one in inputs for x in (one, *one.glob("*")) if x.is_file()):
        if path.name.endswith(tuple(FORMATS)):
            raise UsageError(f"{path} is another grader's file. Give it with --from.")
        content = path.read_bytes() if path.suffix.lower() == ".xml" else b""
        if what := unknown_format([(path.name, content)]):
            raise UsageError(f"{path} is {what}, which cannot be taken. Nothing was written.")


def _read(source: Path) -> dict[str, bytes]:
    if not source.exists():
        raise UsageError(f"{source} does not exist.")
    if source.is_file() and source.name.endswith(OF_A_FOLDER):
        source = source.parent
    if source.is_file() and source.suffix == ".ipynb":
        return _with_what_it_names(source)
    if source.is_file() and not ARCHIVE.search(source.name):
        return {source.name: source.read_bytes()}
    try:
        top = from_path(source)
        nodes = dict(_files_under(top if source.is_dir() else inner_archive(source.name, top), ""))
        if len(nodes) > MAX_FILES or sum(node.size for node in nodes.values()) > MAX_BYTES:
            raise UsageError(f"{source} is over {MAX_FILES} files, or {MAX_BYTES >> 20} MB.")
        return {path: _content(source, path, node) for path, node in nodes.items()}
    except BadArchive as error:
        raise UsageError(f"{source} {error}.") from None


def _with_what_it_names(notebook: Path) -> dict[str, bytes]:
    content, folder = notebook.read_bytes(), notebook.parent.resolve()
    text = "\n".join(cell.text for cell in cells_of(notebook.name, content) or ())
    words = set(re.findall(r"(?<![\w./-])\w[\w./-]{0,99}", text))
    paths = (folder / f"{word}{end}" for word in words for end in ("", ".py"))
    paths = (x for path in paths for x in (path, *(path.rglob("*") if path.is_dir() else ())))
    named = (x for x in paths if x.is_file() and x.resolve().is_relative_to(folder))
    found = {
        x.relative_to(folder).as_posix(): x.read_bytes() for x in named if x.suffix != ".ipynb"
    }
    return {**found, notebook.name: content}


def _files_under(folder: Node, prefix: str) -> Iterator[tuple[str, Node]]:
    for name, node in folder.entries().items():
        if is_left_by_a_tool(name):
            continue
        if node.kind == "folder":
            yield from _files_under(node, f"{prefix}{name}/")
        else:
            yield prefix + name, node


def _content(source: Path, path: str, node: Node) -> bytes:
    """Packages link to their own tests. A link is followed nowhere else."""
    if node.kind == "file":
        return node.read()
    target = (source / path).resolve()
    if not (source.is_dir() and target.is_relative_to(source.resolve()) and target.is_file()):
        raise UsageError(f"{path} is a link that cannot be followed. Put a copy in its place.")
    return target.read_bytes()
