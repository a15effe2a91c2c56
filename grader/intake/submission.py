"""Find the program among the files that one student sent, and note all that is not kept."""

import posixpath
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from grader.intake.archives import ARCHIVE, BadArchive, inner_archive
from grader.model.attempts import Submission
from grader.model.program_files import MAX_DEPTH, MAX_FILES, SENT_AGAIN, is_ignored, too_much
from grader.model.raw import Node, RawSubmission
from grader.model.runs import MAIN, MEGABYTE
from grader.platforms.canvas import names_before_renaming


class SubmissionLimits(NamedTuple):
    max_size_mb: float
    open_tests: Collection[str]
    programs: tuple[str, ...] = (MAIN,)  # the files to hand in; one of them is enough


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
        wanted = {name.lower() for name in limits.programs}
        found.walk(raw.contents, "", wanted.isdisjoint(map(str.lower, raw.contents)))
        mains = _find_programs(found, limits.programs, raw.sender.platform)
        files, left_out = _read(found.nodes, mains, limits)
        if not mains:
            problem, remark, left_out = "no-main-file", _describe(found), []
        else:
            remark = "; ".join(
                filter(None, (_choice(found.nodes, *pair) for pair in mains.items()))
            )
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
    return Submission(
        raw.sender, files, problem, remark, raw.time, raw.marked_late, raw.number, *notes
    )


def _find_programs(found: _Found, names: Sequence[str], platform: str) -> dict[str, str]:
    """The name that each is given, by its path."""
    mains = {path: name for name in names if (path := _find(found, name, platform))}
    claimed = any(_is_named(path, name) for path in found.nodes for name in names)
    python = [path for path in found.nodes if path.lower().endswith(".py")]
    if (
        platform
        and len(names) == len(python) == 1
        and not claimed
        and names[0] not in found.unusable
    ):
        return {python[0]: names[0]}
    return mains


def _find(found: _Found, name: str, platform: str) -> str | None:
    """The one file nearest the top that has the best claim to this name."""
    claims = [path for path in found.nodes if _is_named(path, name)]
    exact = [path for path in claims if path.rpartition("/")[2].lower() == name.lower()]
    # Canvas renames a file that is sent again, so there either may be the newer.
    claims = claims if platform == "canvas" else exact or claims
    top = min((path.count("/") for path in claims), default=0)
    claims = [path for path in claims if path.count("/") == top]
    if name in found.unusable or len({path.lower() for path in claims}) != 1:
        return None
    return max(claims, key=lambda path: path.endswith(name))  # as on Windows, but exact wins


def _is_named(path: str, name: str) -> bool:
    own = path.rpartition("/")[2].lower()
    return name.lower() in (own, SENT_AGAIN.sub("", own))


def _read(
    nodes: Mapping[str, Node], mains: Mapping[str, str], limits: SubmissionLimits
) -> tuple[dict[str, bytes], list[str]]:
    """The files in the programs' folder, or all of them if there is none; and those left out."""
    shared = posixpath.commonpath([posixpath.dirname(path) for path in mains] or [""])
    folder = f"{shared}/" if shared else ""
    names = {
        path: mains.get(path, path.removeprefix(folder))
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


def _choice(paths: Collection[str], path: str, name: str) -> str:
    if path != name:
        return f"took {path} as {name}"
    rivals = sorted(one for one in paths if one != name and SENT_AGAIN.sub("", one) == name)
    return f"took {name}, and not {rivals[0]}" if rivals else ""


def _describe(found: _Found) -> str:
    names = [*found.nodes, *(f"{path} ({cause})" for path, cause in found.unusable.items())]
    names.sort(key=lambda name: ".py" not in name.lower())
    more = f" and {len(names) - 5} more" if len(names) > 5 else ""
    return f"found {', '.join(names[:5])}{more}" if names else "found no files"
