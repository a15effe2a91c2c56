"""A Gradescope autograder of unittest files."""

import re
from pathlib import PurePosixPath

from grader.model.course import Files
from grader.model.errors import UsageError
from grader.moving.moved import Moved, text_of
from grader.moving.needs import SOLUTIONS, used_by

HANDED_IN = re.compile(r"/autograder/submission/([\w.-]+)")
STARTERS = ("framework", "starter", "skeleton", "template")  # the folders that may hold one


def move(files: Files) -> Moved:
    script, moved = text_of("run_autograder", files["run_autograder"]), Moved()
    programs = list(dict.fromkeys(HANDED_IN.findall(script)))
    tests = {x: y for x, y in files.items() if re.fullmatch(r"tests?/(.*/)?test\w*\.py", x)}
    if not tests or not programs or not programs[0].endswith(".py"):
        raise UsageError(
            "A Gradescope autograder can be taken only if run_autograder copies a Python file "
            "from /autograder/submission by name, and tests/ has unittest files. "
            "Nothing was written."
        )
    moved.settings = {"main": programs[0], "packages": _packages(files)}
    for folders, place in ((SOLUTIONS, ""), (STARTERS, "starter/")):
        for path in (f"{folder}/{name}" for folder in folders for name in programs):
            if path in files:
                moved.reference[place + path.partition("/")[2]] = files[path]
    runner = text_of("run_tests.py", files.get("run_tests.py", b""))
    is_hidden = re.search(r"""(?<!\w)visibility\s*=\s*["'](?!visible)""", runner)
    for path, source in tests.items():
        stem = re.sub("^test_?", "test_", PurePosixPath(path).stem)
        place = f"{'closed' if is_hidden else 'open'}/{stem}"
        if f"{place}.py" in moved.tests:
            raise UsageError(f"Two files are named {stem}.py. Rename one. Nothing was written.")
        moved.tests[f"{place}.py"] = source.replace(b"/autograder/source/", b"")
        for name, content in used_by(
            source.decode(errors="replace"), files, {*programs, *tests}
        ).items():
            moved.tests[f"{place}.files/{name}"] = content
            if name.endswith(".py") and name.startswith("tests/"):  # which was on the path too
                moved.tests[f"{place}.files/{name.removeprefix('tests/')}"] = content
        if not re.search(rb"@\s*(weight|partial_credit)\b", source):
            moved.tests[f"{place}.yaml"] = b"points: 0\n"
    _tell_what_differs(script, b"".join(tests.values()), bool(is_hidden), moved)
    return moved


def _packages(files: Files) -> list[str]:
    lines = text_of("requirements.txt", files.get("requirements.txt", b"")).splitlines()
    names = (found[0] for line in lines if (found := re.match(r"[A-Za-z][\w.-]*", line.strip())))
    return list(dict.fromkeys(["gradescope-utils", *(x.replace("_", "-") for x in names)]))


def _tell_what_differs(script: str, tests: bytes, is_hidden: bool, moved: Moved) -> None:
    usual = re.compile(r"\s*(#|$|cd\b|cp\b|python[\d.]*\s+\S*run_tests\.py)")
    if commands := [line.strip() for line in script.splitlines() if not usual.match(line)]:
        moved.left_out.append(f"run_autograder also runs `{'`, `'.join(commands)}`.")
    if is_hidden:
        moved.left_out.append("run_tests.py hides results, so every case is closed.")
    else:
        moved.left_out.append(
            "Students get the text of the visible cases in their kit, which Gradescope did not "
            "show. To keep a file from them, move it to closed/."
        )
    if re.search(rb"after_(due_date|published)", tests):
        moved.left_out.append(
            "A case that shows after the due date is closed. To hold its result back until then, "
            "set `closed_results: after-deadline`."
        )
    if b"@leaderboard" in tests:
        moved.left_out.append("There is no leaderboard.")
