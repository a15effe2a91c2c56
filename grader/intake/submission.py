"""Find the program among the files that one student sent."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from grader.intake.archives import BadArchive, inner_zip
from grader.model.attempts import Submission
from grader.model.program_files import MAX_FILES, RENAMED_MAIN, is_stray
from grader.model.raw import Node, RawSubmission
from grader.model.runs import MAIN, MEGABYTE

MAX_DEPTH = 12


class SubmissionLimits(NamedTuple):
    max_size_mb: float
    open_tests: Collection[str]


class _Refused(Exception):
    """The status, then the cause."""


def read_submission(raw: RawSubmission, policy: SubmissionLimits) -> Submission:
    files: dict[str, bytes] = {}
    problem = ""
    try:
        nodes = _gather(raw.contents, policy)
        main = _find_main(nodes, raw.sender.platform)
        files = _read(nodes, main, policy)
        remark = "" if main == MAIN else f"took {main} as main.py"
        if main == MAIN and (rivals := sorted(filter(RENAMED_MAIN.fullmatch, nodes))):
            remark = f"took main.py, and not {rivals[0]}"
        if main is None:
            problem, remark = "no-main-file", _describe(nodes)
    except _Refused as refusal:
        problem, remark = refusal.args
    except BadArchive as error:
        problem, remark = "bad-archive", f"the archive {error}"
    except OSError as error:
        problem, remark = "unreadable", f"a file could not be read: {error.strerror}"
    return Submission(raw.sender, files, problem, remark, raw.time, raw.marked_late, raw.number)


def _gather(contents: Mapping[str, Node], policy: SubmissionLimits) -> dict[str, Node]:
    nodes = {}
    for count, (path, node) in enumerate(_walk(contents, policy, "", MAIN not in contents)):
        if count >= MAX_FILES:
            raise _Refused("too-large", f"more than {MAX_FILES} files")
        if node.kind != "folder":
            nodes[path] = node
    return nodes


def _walk(
    contents: Mapping[str, Node], policy: SubmissionLimits, prefix: str, unzip: bool
) -> Iterator[tuple[str, Node]]:
    if prefix.count("/") > MAX_DEPTH:
        raise _Refused("too-large", f"folders nested more than {MAX_DEPTH} deep")
    for name, node in contents.items():
        if is_stray(name, policy.open_tests) or "pyvenv.cfg" in contents:
            continue
        if len(name.encode()) > 255:
            raise _Refused("too-large", "a file's name is over 255 bytes")
        zipped = unzip and node.kind == "file" and name.lower().endswith(".zip")
        node = inner_zip(node) if zipped else node
        yield prefix + name, node
        if node.kind == "folder":
            yield from _walk(node.children(), policy, f"{prefix}{name}/", unzip and not zipped)


def _find_main(nodes: Mapping[str, Node], platform: str) -> str | None:
    names = {path: PurePosixPath(path).name for path in nodes if nodes[path].kind == "file"}
    exact = [path for path, name in names.items() if name == MAIN]
    renamed = [path for path, name in names.items() if RENAMED_MAIN.fullmatch(name)]
    if MAIN in nodes and not (platform == "canvas" and renamed):  # there, either may be the newer
        return MAIN if MAIN in exact else None
    # In a plain folder the name is the rule, and Main.py is reported as found instead.
    others = [path for path, name in names.items() if platform and name.lower().endswith(".py")]
    candidates = exact + renamed or others
    return candidates[0] if len(candidates) == 1 else None


def _read(
    nodes: Mapping[str, Node], main: str | None, policy: SubmissionLimits
) -> dict[str, bytes]:
    """The files in main's folder; or all of them, for the record, if there is no main."""
    folder = main[: main.rfind("/") + 1] if main else ""
    wanted = {
        MAIN if path == main else path.removeprefix(folder): node
        for path, node in nodes.items()
        if node.kind == "file" and path.startswith(folder)
    }
    size = sum(node.size for node in wanted.values()) / MEGABYTE
    if size > policy.max_size_mb:
        raise _Refused("too-large", f"{size:.2f} MB, and the limit is {policy.max_size_mb:g} MB")
    return {path: node.read() for path, node in wanted.items()}


def _describe(nodes: Mapping[str, Node]) -> str:
    found = [
        path if node.kind == "file" else f"{path} (a symlink or special file, not followed)"
        for path, node in sorted(nodes.items(), key=lambda item: ".py" not in item[0].lower())
    ]
    more = f" and {len(found) - 5} more" if len(found) > 5 else ""
    return f"found {', '.join(found[:5])}{more}" if found else "found no files"
