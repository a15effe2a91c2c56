"""`grader init`: start a course, or add an assignment to one. Nothing is overwritten."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grader.commands.workspace import open_workspace
from grader.course.config import is_assignment_id, load_course
from grader.course.editing import NEW_COURSE, shipped_settings, with_assignment
from grader.course.own_files import files_of_assignment
from grader.files import write_whole
from grader.kinds.suite_files import read_folder
from grader.languages.notebooks import is_notebook, script_name
from grader.languages.registry import LANGUAGES, language_of, named
from grader.model.course import Files
from grader.model.errors import GraderError, UsageError
from grader.model.options import DEFAULTS, Options
from grader.model.runs import MAIN
from grader.moving.moved import Moved
from grader.moving.source import move, refuse_as_inputs

BLANK = "blank"
BLANK_SOLUTION = b'''"""Replace this with your solution. It reads stdin, and prints the answer."""

print(sum(int(word) for word in input().split()))
'''
BLANK_FILES = {
    "reference/{}/main.py": BLANK_SOLUTION,
    "suites/{}/open/arq01.in": b"1 2\n",
    "suites/{}/open/arq02.in": b"10 -3 5\n",
}


class Started(NamedTuple):
    assignment: str
    tests: int
    has_a_reference: bool  # which has then passed them all


def shipped_course() -> Path:
    """A wheel carries a copy of the repository's course. In a checkout it is the root itself."""
    package = Path(__file__).parents[1]
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def init(
    folder: Path,
    template: str | None = None,
    assignment: str | None = None,
    reference: Path | None = None,
    inputs: Sequence[Path] = (),
    main: str | None = None,
) -> str:
    """Returns the assignment's id. `main` is the name of the file that students hand in."""
    source = shipped_course()
    templates = [BLANK, *load_course(source).assignments]
    template = template or BLANK
    if template not in templates:
        raise UsageError(f"There is no template {template}. Use: {', '.join(templates)}.")
    if template != BLANK and (reference or inputs or main):
        raise UsageError(
            "--reference, --inputs and --main are for a blank assignment. Leave out --template."
        )
    name, config = (
        assignment or ("task1" if template == BLANK else template),
        folder / "config.yaml",
    )
    check_the_id(config, name)
    settings: dict[str, Any] = {"title": name, "weight": "1"}
    if template != BLANK:
        # Sample students would be mistaken for real ones in a course that is under way.
        parts = ("reference", "suites", *(() if config.exists() else ("submissions",)))
        files = {
            f"{part}/{name}/{path}": content
            for part in parts
            for path, content in read_folder(source / part / template).items()
        }
        settings = shipped_settings(source / "config.yaml", template)
    elif reference:
        refuse_as_inputs(inputs)
        main, files = files_of_assignment(name, reference, inputs, main)
        settings |= {} if main == MAIN else {"main": main}
    elif inputs or main:
        raise UsageError("Give your solution too, with --reference FILE.")
    else:  # the instructor's own work, already in place, stands in for the example
        files = {path.format(name): content for path, content in BLANK_FILES.items()}
        begun = [part for part in ("reference", "suites") if read_folder(folder / part / name)]
        files = {path: x for path, x in files.items() if path.partition("/")[0] not in begun}
    _write(folder, name, settings, files)
    return name


def init_from(
    folder: Path,
    source: Path,
    assignment: str | None = None,
    reference: Path | None = None,
    options: Options = DEFAULTS,
) -> Started:
    """Make an assignment from another grader's files, and run its reference in the sandbox."""
    name = assignment or "task1"
    check_the_id(folder / "config.yaml", name)
    moved = moved_from(source, name, reference)
    _write(folder, name, {"title": name, **moved.settings}, moved.files(name))
    for sentence in moved.left_out:
        options.listener.warn(sentence)
    try:
        with open_workspace(load_course(folder), options) as workspace:
            loaded = workspace.verified(name)
    except GraderError as error:
        raise GraderError(f"{name} is written, but cannot be graded yet: {error}") from None
    return Started(name, len(loaded.tests), loaded.reference is not None)


def moved_from(source: Path, name: str, reference: Path | None) -> Moved:
    moved = move(source, name)
    if reference:
        _use_as_the_reference(reference, moved)
    return moved


def _use_as_the_reference(reference: Path, moved: Moved) -> None:
    if is_notebook(reference.name) != is_notebook(moved.settings.get("main", MAIN)):
        raise UsageError(f"{reference} is not the kind of file that students hand in here.")
    if not (language := language_of(script_name(reference.name))):
        raise UsageError(f"{reference} is not a program that can be graded. Nothing was written.")
    main = moved.settings.get("main") or named(MAIN, [language.name])[0]
    others = named(main, LANGUAGES)
    moved.reference = {x: y for x, y in moved.reference.items() if x not in others}
    moved.reference[main] = reference.read_bytes()
    if "languages" in moved.settings:
        moved.settings["languages"] = list(
            dict.fromkeys([language.name, *moved.settings["languages"]])
        )


def check_the_id(config: Path, name: str) -> None:
    if not is_assignment_id(name):
        raise UsageError(f"{name} cannot be an assignment's id. Use letters, digits, - and _.")
    if config.exists() and name.casefold() in map(str.casefold, load_course(config).assignments):
        raise UsageError(f"{config} already has {name}. Give another id with --assignment.")


def _write(folder: Path, name: str, settings: dict[str, Any], files: Files) -> None:
    config = folder / "config.yaml"
    text = with_assignment(config.read_bytes() if config.exists() else NEW_COURSE, name, settings)
    for path, content in files.items():
        if (folder / path).is_file() and (folder / path).read_bytes() != content:
            raise UsageError(
                f"{folder / path} exists, so nothing was written. "
                "Move it, or give another --assignment."
            )
    for path in (*files, f"submissions/{name}/", f"suites/{name}/closed/"):
        if path.endswith("/"):
            (folder / path).mkdir(parents=True, exist_ok=True)
        else:
            write_whole(folder / path, files[path])
    write_whole(config, text)
