"""Recognise a submission that is in the ledger from an earlier format, which read it differently.

Format 1 dropped hidden files, renamed Canvas's files and refused some that are taken today.
Reading a submission its way tells whether it has changed since. Nothing here may be improved.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from grader.intake.archives import BadArchive, inner_archive
from grader.intake.submission import SubmissionLimits, TooLarge
from grader.ledger.store import Ledger
from grader.model.attempts import Attempt, Submission, program_digest
from grader.model.course import Files
from grader.model.raw import Node, RawSubmission
from grader.platforms.notes import Arrived

SKIPPED = re.compile(
    r"(?is:\..*|__pycache__|__MACOSX|thumbs\.db|desktop\.ini"
    r"|.*(~|\.pyc|\.swp|\.bak|:Zone\.Identifier))"
    r"|executa-testes.*|arqs-.*\.zip|statement(\.[\w-]+)?\.md|venv"
)
RENAMED = re.compile(r"main(-\d+| ?\(\d+\))\.py")
NUMBERED = re.compile(r"-\d+(?=\.\w+$)")
READS_FILES = re.compile(
    rb"(?i)open|file|path|load|read_|fromtxt|listdir|scandir|glob\b|linecache|sql"
)


def todays_programs(
    ledger: Ledger, limits: SubmissionLimits, arrived: Iterable[Arrived]
) -> dict[int, str]:
    """For attempts of those formats, return the program that the same files are read as today.

    Each is recorded when those files are first seen again, so call it while writing.
    """
    known: dict[int, str] = dict(ledger.tables.select("rereadings", "1"))
    for raw, submission, attempts in arrived:
        for attempt in attempts:
            if attempt.id not in known and _lacked_only_data(attempt, submission, ledger.files):
                ledger.tables.put("rereadings", [(attempt.id, submission.program)])
                known[attempt.id] = submission.program
        unread = [
            attempt for attempt in attempts if attempt.format == 1 and attempt.id not in known
        ]
        if not unread:
            continue
        # Where attempts have times or numbers, each is compared with its own submission.
        own = [
            attempt
            for attempt in unread
            if (attempt.time, attempt.number) == (raw.time, raw.number)
        ]
        for attempt in filter(_recogniser(raw, limits, ledger.files), own or unread):
            ledger.tables.put("rereadings", [(attempt.id, submission.program)])
            known[attempt.id] = submission.program
    return known


def _lacked_only_data(
    attempt: Attempt, submission: Submission, files_of: Callable[[str], Files]
) -> bool:
    """Tell whether it is this submission, as format 2 read it: with no data above a Java source."""
    if attempt.format != 2 or not attempt.left_out or attempt.program == submission.program:
        return False
    stored = files_of(attempt.program)
    added = submission.files.keys() - stored.keys()
    return stored.items() < submission.files.items() and all(
        any(f"/{path}".endswith(f"/{name}") for path in attempt.left_out) for name in added
    )


def _recogniser(
    raw: RawSubmission, limits: SubmissionLimits, files_of: Callable[[str], Files]
) -> Callable[[Attempt], bool]:
    """Tells whether format 1 would have taken this submission for an attempt that it had."""
    files, problem, remark = _read(raw, limits)
    program, code = program_digest(files, problem, remark), _code(files)
    # It overlooked a change to other files, unless the program seemed to read any.
    code_alone = not problem and not any(map(READS_FILES.search, code.values()))
    return lambda attempt: (
        attempt.program == program
        or (code_alone and not attempt.problem and _code(files_of(attempt.program)) == code)
    )


def _code(files: Files) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name.endswith(".py")}


def _read(raw: RawSubmission, limits: SubmissionLimits) -> tuple[dict[str, bytes], str, str]:
    contents, platform = raw.contents, raw.sender.platform
    if platform == "canvas":
        contents = {
            name if RENAMED.fullmatch(name) else NUMBERED.sub("", name): node
            for name, node in contents.items()
        }
    try:
        nodes = {}
        for count, (path, node) in enumerate(
            _walk(contents, limits, "", "main.py" not in contents)
        ):
            if count >= 500:
                raise TooLarge("more than 500 files")
            if node.kind != "folder":
                nodes[path] = node
        main = _main(nodes, platform)
        folder = main[: main.rfind("/") + 1] if main else ""
        wanted = {
            "main.py" if path == main else path.removeprefix(folder): node
            for path, node in nodes.items()
            if node.kind == "file" and path.startswith(folder)
        }
        if (size := sum(node.size for node in wanted.values()) / (1 << 20)) > limits.max_size_mb:
            raise TooLarge(f"{size:.2f} MB, and the limit is {limits.max_size_mb:g} MB")
        files = {path: node.read() for path, node in wanted.items()}
    except TooLarge as error:
        return {}, "too-large", str(error)
    except BadArchive as error:
        return {}, "bad-archive", f"the archive {error}"
    except OSError as error:
        return {}, "unreadable", f"a file could not be read: {error.strerror}"
    return (files, "", "") if main else (files, "no-main-file", _listed(nodes))


def _walk(
    contents: Mapping[str, Node], limits: SubmissionLimits, prefix: str, unzip: bool
) -> Iterator[tuple[str, Node]]:
    if prefix.count("/") > 12:
        raise TooLarge("folders nested more than 12 deep")
    for name, node in contents.items():
        stem, _, suffix = name.rpartition(".")
        a_test = suffix in ("in", "args", "res", "out", "ans", "yaml") and (
            stem in limits.open_tests or re.fullmatch(r"arq\d+", stem)
        )
        if a_test or SKIPPED.fullmatch(name) or "pyvenv.cfg" in contents:
            continue
        if len(name.encode()) > 255:
            raise TooLarge("a file's name is over 255 bytes")
        zipped = unzip and node.kind == "file" and name.lower().endswith(".zip")
        node = inner_archive(name, node) if zipped else node
        yield prefix + name, node
        if node.kind == "folder":
            yield from _walk(node.entries(), limits, f"{prefix}{name}/", unzip and not zipped)


def _main(nodes: Mapping[str, Node], platform: str) -> str | None:
    names = {path: path.rpartition("/")[2] for path in nodes if nodes[path].kind == "file"}
    exact = [path for path, name in names.items() if name == "main.py"]
    renamed = [path for path, name in names.items() if RENAMED.fullmatch(name)]
    if "main.py" in nodes and not (platform == "canvas" and renamed):
        return "main.py" if "main.py" in exact else None
    others = [path for path, name in names.items() if platform and name.lower().endswith(".py")]
    candidates = exact + renamed or others
    return candidates[0] if len(candidates) == 1 else None


def _listed(nodes: Mapping[str, Node]) -> str:
    found = [
        path if node.kind == "file" else f"{path} (a symlink or special file, not followed)"
        for path, node in sorted(nodes.items(), key=lambda item: ".py" not in item[0].lower())
    ]
    more = f" and {len(found) - 5} more" if len(found) > 5 else ""
    return f"found {', '.join(found[:5])}{more}" if found else "found no files"
