"""Read the folder, the archive or the file that an instructor brings, and tell whose it is."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from grader.intake.archives import ARCHIVE, BadArchive, from_path, inner_archive
from grader.model.course import Files
from grader.model.errors import UsageError
from grader.model.program_files import is_left_by_a_tool
from grader.model.raw import Node
from grader.moving import gradescope, kattis, vpl
from grader.moving.moved import Moved

MAX_BYTES = 512 << 20
MAX_FILES = 20_000
# Each is known by a file whose name ends so.
FORMATS: dict[str, Callable[[Files], Moved]] = {
    "problem.yaml": kattis.move,
    ".cases": vpl.move,
    "run_autograder": gradescope.move,
}
KNOWN = "a Kattis problem package, VPL's vpl_evaluate.cases, or a Gradescope autograder"
UNKNOWN = {
    "autograding.json": "GitHub Classroom's autograding.json",
    ".cs50.yml": "a check50 problem, whose checks can be written as dialogues",
    ".cs50.yaml": "a check50 problem, whose checks can be written as dialogues",
    ".tmcproject.yml": "a TMC exercise",
    ".ipynb": "a notebook, as nbgrader's and Otter's are",
    ".ok": "an assignment for ok",
}


def move(source: Path) -> Moved:
    files = _read(source)
    for ending, convert in FORMATS.items():
        found = sorted(
            (path for path in files if path.endswith(ending)), key=lambda x: x.count("/")
        )
        nearest = [path for path in found if path.count("/") == found[0].count("/")]
        if nearest[1:]:
            raise UsageError(f"{source} holds several assignments. Give one, such as {nearest[0]}.")
        if nearest:
            folder = nearest[0][: nearest[0].rfind("/") + 1]
            return convert(
                {x.removeprefix(folder): y for x, y in files.items() if x.startswith(folder)}
            )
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
    if source.name in ("problem.yaml", "run_autograder"):
        source = source.parent
    if not source.exists():
        raise UsageError(f"{source} does not exist.")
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
