"""`grader init`: start a course, or add an assignment to one. Nothing is overwritten."""

from collections.abc import Sequence
from pathlib import Path

from grader.course.config import is_assignment_id, load_course
from grader.course.editing import NEW_COURSE, shipped_settings, with_assignment
from grader.files import write_whole
from grader.model.errors import UsageError
from grader.model.program_files import EXPECTED, is_litter
from grader.model.runs import natural

BLANK = "blank"
BLANK_SOLUTION = '''"""Replace this with your solution. It reads stdin, and prints the answer."""

print(sum(int(word) for word in input().split()))
'''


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
) -> str:
    """Returns the assignment's id."""
    source = shipped_course()
    templates = [BLANK, *load_course(source).assignments]
    template = template or BLANK
    if template not in templates:
        raise UsageError(f"There is no template {template}. Use: {', '.join(templates)}.")
    if template != BLANK and (reference or inputs):
        raise UsageError(
            "--reference and --inputs are for a blank assignment. Leave out --template."
        )
    name = assignment or ("task1" if template == BLANK else template)
    if not is_assignment_id(name):
        raise UsageError(f"{name} cannot be an assignment's id. Use letters, digits, - and _.")
    config = folder / "config.yaml"
    if config.exists() and name.casefold() in map(str.casefold, load_course(config).assignments):
        raise UsageError(f"{config} already has {name}. Give another id with --assignment.")
    if template == BLANK:
        files, settings = _blank(name, reference, inputs), {"title": name, "weight": "1"}
    else:
        # Sample students would be mistaken for real ones in a course that is under way.
        parts = (
            ("reference", "suites") if config.exists() else ("reference", "suites", "submissions")
        )
        files = {}
        for part in parts:
            top = source / part / template
            for file in top.rglob("*"):
                if file.is_file() and not is_litter(file.name):
                    files[f"{part}/{name}/{file.relative_to(top).as_posix()}"] = file.read_bytes()
        settings = shipped_settings(source / "config.yaml", template)
    text = with_assignment(config.read_bytes() if config.exists() else NEW_COURSE, name, settings)
    # The instructor's own work, already in place, stands in for the blank's example.
    for part in ("reference", "suites"):
        example = template == BLANK and not (reference if part == "reference" else inputs)
        if example and any(path.is_file() for path in (folder / part / name).rglob("*")):
            files = {path: content for path, content in files.items() if not path.startswith(part)}
    for path, content in files.items():
        if (folder / path).exists() and (folder / path).read_bytes() != content:
            raise UsageError(
                f"{folder / path} exists, so nothing was written. "
                "Move it, or give another --assignment."
            )
    for path, content in files.items():
        write_whole(folder / path, content)
    for path in (f"submissions/{name}", f"suites/{name}/closed"):
        (folder / path).mkdir(parents=True, exist_ok=True)
    write_whole(config, text)
    return name


def _blank(name: str, reference: Path | None, inputs: Sequence[Path]) -> dict[str, bytes]:
    if reference and not inputs:
        raise UsageError("Give its tests' inputs too, with --inputs FILE ...")
    paths = [one for path in inputs for one in (path.iterdir() if path.is_dir() else [path])]
    paths = [
        path
        for path in paths
        if not is_litter(path.name) and path.suffix[1:].lower() not in EXPECTED
    ]
    texts = [path.read_bytes() for path in sorted(paths, key=lambda path: natural(str(path)))]
    if inputs and not reference:
        raise UsageError("Give the solution that answers these inputs too, with --reference FILE.")
    files = {
        f"reference/{name}/main.py": reference.read_bytes()
        if reference
        else BLANK_SOLUTION.encode()
    }
    for number, text in enumerate(texts or [b"1 2\n", b"10 -3 5\n"], 1):
        files[f"suites/{name}/open/arq{number:02}.in"] = text
    return files
