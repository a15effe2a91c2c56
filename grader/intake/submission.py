"""Find the program among the files that one student sent, and note all that is not kept."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from grader.intake.archives import ARCHIVE, BadArchive, inner_archive
from grader.model.attempts import Submission
from grader.model.program_files import MAX_DEPTH, MAX_FILES, RENAMED_MAIN, is_ignored, too_much
from grader.model.raw import Node, RawSubmission
from grader.model.runs import MAIN, MEGABYTE
from grader.platforms.canvas import names_before_renaming


class SubmissionLimits(NamedTuple):
    max_size_mb: float
    open_tests: Collection[str]


class TooLarge(Exception):
    """Says in what way."""


class _Found:
    """What a submission holds, by path. An empty folder's path ends with a slash."""

    def __init__(self, limits: SubmissionLimits) -> None:
        self._limits = limits
        self.nodes: dict[str, Node] = {}
        self.ignored: list[str] = []
        self.unusable: dict[str, str] = {}  # each with the cause

    def walk(self, contents: Mapping[str, Node], prefix: str, unpack: bool) -> None:
        if not contents and prefix:
            self.nodes[prefix] = Node("file")
        for name, node in contents.items():
            path = prefix + name
            if is_ignored(name, contents, self._limits.open_tests):
                self.ignored.append(path)
            elif len(name.encode()) > 255:
                self.unusable[path[:80]] = "its name is over 255 bytes"
            elif node.kind == "link":
                self.unusable[path] = "a symlink or special file, not followed"
            elif node.kind == "file" and not (unpack and ARCHIVE.search(name)):
                self.nodes[path] = node
            elif prefix.count("/") >= MAX_DEPTH:
                self.unusable[path] = f"nested more than {MAX_DEPTH} deep"
            elif node.kind == "file":
                self.walk(inner_archive(name, node).entries(), f"{path}/", False)
            else:
                self.walk(node.entries(), f"{path}/", unpack)
            if len(self.nodes) + len(self.unusable) > MAX_FILES:
                raise TooLarge(f"more than {MAX_FILES} files")


def read_submission(raw: RawSubmission, limits: SubmissionLimits) -> Submission:
    found = _Found(limits)
    files: dict[str, bytes] = {}
    left_out: list[str] = []
    problem = ""
    try:
        found.walk(raw.contents, "", MAIN not in map(str.lower, raw.contents))
        main = _find_main(found, raw.sender.platform)
        files, left_out = _read(found.nodes, main, limits)
        if main is None:
            problem, remark, left_out = "no-main-file", _describe(found), []
        else:
            remark = _choice(found.nodes, main)
            left_out += found.unusable
            if raw.sender.platform == "canvas":
                files |= {old: files[new] for new, old in names_before_renaming(files).items()}
    except TooLarge as error:
        problem, remark = "too-large", str(error)
    except BadArchive as error:
        problem, remark = "bad-archive", f"the archive {error}"
    except OSError as error:
        problem, remark = "unreadable", f"a file could not be read: {error.strerror}"
    notes = tuple(left_out), tuple(found.ignored[:MAX_FILES])
    return Submission(raw.sender, files, problem, remark, *raw[2:], *notes)


def _find_main(found: _Found, platform: str) -> str | None:
    """The one file nearest the top that has the best name."""
    if MAIN in found.unusable:
        return None
    names = {path: path.rpartition("/")[2] for path in found.nodes}
    renamed = [path for path in names if RENAMED_MAIN.fullmatch(names[path].lower())]
    exact = [path for path in names if names[path].lower() == MAIN]
    if platform == "canvas":  # it renames a file that is sent again, so either may be the newer
        exact += renamed
    if candidates := exact or renamed:
        top = min(path.count("/") for path in candidates)
        candidates = [path for path in candidates if path.count("/") == top]
        if len({path.lower() for path in candidates}) == 1:  # as on Windows, but main.py wins
            candidates = [max(candidates)]
    elif platform:
        candidates = [path for path in names if path.lower().endswith(".py")]
    return candidates[0] if len(candidates) == 1 else None


def _read(
    nodes: Mapping[str, Node], main: str | None, limits: SubmissionLimits
) -> tuple[dict[str, bytes], list[str]]:
    """The files in main's folder, or all of them if there is no main; and those left out."""
    folder = main[: main.rfind("/") + 1] if main else ""
    names = {
        path: MAIN if path == main else path.removeprefix(folder)
        for path in nodes
        if path.startswith(folder)
    }
    sizes = {name: nodes[path].size for path, name in names.items()}
    dropped = too_much(sizes, limits.max_size_mb * MEGABYTE)
    if dropped is None:
        size = sum(sizes.values()) / MEGABYTE
        raise TooLarge(f"{size:.2f} MB, and the limit is {limits.max_size_mb:g} MB")
    kept = {path: name for path, name in names.items() if name not in dropped}
    left_out = [path for path in nodes if path not in kept]
    return {name: nodes[path].read() for path, name in kept.items()}, left_out


def _choice(paths: Collection[str], main: str) -> str:
    if main != MAIN:
        return f"took {main} as main.py"
    rivals = sorted(filter(RENAMED_MAIN.fullmatch, paths))
    return f"took main.py, and not {rivals[0]}" if rivals else ""


def _describe(found: _Found) -> str:
    names = [*found.nodes, *(f"{path} ({cause})" for path, cause in found.unusable.items())]
    names.sort(key=lambda name: ".py" not in name.lower())
    more = f" and {len(names) - 5} more" if len(names) > 5 else ""
    return f"found {', '.join(names[:5])}{more}" if names else "found no files"
