"""A Kattis problem package."""

import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

import yaml

from grader.languages.registry import LANGUAGES, language_of, named
from grader.model.course import Files
from grader.model.errors import UsageError
from grader.model.runs import INTERACTOR, MAIN, OUTPUT_VALIDATOR
from grader.moving.moved import Moved, text_of

USUAL_MEMORY_MB = 2048
SUITES = {"sample": "open", "secret": "closed"}
VALIDATORS = ("output_validator/", "output_validators/")
INCLUDE = re.compile(rb'#\s*include\s*"([^"\n]+)"')
OF_A_GROUP = ("testdata.yaml", "test_group.yaml")


def move(files: Files) -> Moved:
    problem, moved = _settings("problem.yaml", files), Moved()
    kind = f"{problem.get('type', '')} {problem.get('validation', '')}"
    if "multi-pass" in kind:
        raise UsageError(
            "This problem has several passes, and cannot be taken. Nothing was written."
        )
    title = problem.get("name")
    if (
        title := title.get("en", next(iter(title.values()), ""))
        if isinstance(title, dict)
        else title
    ):
        moved.settings["title"] = str(title)
    _solutions(files, moved)
    flags = str(problem.get("validator_flags", "")).split()
    if "interactive" in kind or any(path.startswith(VALIDATORS) for path in files):
        _validator(INTERACTOR if "interactive" in kind else OUTPUT_VALIDATOR, files, flags, moved)
    else:
        _comparison(flags, moved)
    _limits(problem.get("limits") or {}, moved)
    _tests(files, "scoring" in kind, moved)
    _statement(files, moved)
    if any(path.startswith(("input_validators/", "input_format_validators/")) for path in files):
        moved.left_out.append("The input validators are not taken. A validate.py can do their job.")
    return moved


def _settings(path: str, files: Files) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(text_of(path, files.get(path, b""))) or {}
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not YAML: {error}") from None
    if not isinstance(settings, dict):
        raise UsageError(f"{path} must hold settings, each written as `name: value`.")
    return settings


def _solutions(files: Files, moved: Moved) -> None:
    """The first that is accepted becomes the reference, and the others are known to be right."""
    accepted = [x for x in sorted(files) if re.fullmatch("submissions/accepted/[^/]+", x)]
    usable = {
        path: language.name
        for path in accepted
        if (language := language_of(path)) and b"python2" not in files[path].partition(b"\n")[0]
    }
    languages = [name for name in LANGUAGES if name in usable.values()]
    for at, path in enumerate(sorted(usable, key=lambda path: languages.index(usable[path]))):
        own, source = PurePosixPath(path), files[path]
        if usable[path] == "java":  # Here the program's class is Main.
            name = re.escape(own.stem.encode())
            source = re.sub(
                rb'("(?:\\.|[^"\\])*")|\b%s\b' % name, lambda x: x[1] or b"Main", source
            )
        main = named(MAIN, [usable[path]])[0]
        moved.reference[f"solutions/{own.stem}{PurePosixPath(main).suffix}" if at else main] = (
            source
        )
    tried = (language_of(path) for path in files if path.startswith("submissions/"))
    if languages:
        moved.settings["languages"] = list(
            dict.fromkeys([*languages, *(x.name for x in tried if x)])
        )
    if others := [PurePosixPath(path).name for path in accepted if path not in usable]:
        moved.left_out.append(f"These solutions are in other languages: {', '.join(others)}.")


def _validator(role: str, files: Files, flags: list[str], moved: Moved) -> None:
    """Here it is one file, so the headers that it includes are written into it."""
    own = {path: content for path, content in files.items() if path.startswith(VALIDATORS)}
    sources = [(x, y) for x in own if (y := language_of(x)) and not x.endswith(y.headers)]
    if len(sources) != 1 or flags:
        raise UsageError(
            "An output validator can be taken only if it is one source file in Python, C, C++ or "
            "Java, with any headers, and takes no flags. Nothing was written."
        )
    ((path, language),) = sources
    headers = {
        PurePosixPath(x).name.encode(): y.replace(b"#pragma once", b"") for x, y in own.items()
    }
    source = own[path]
    while found := next((x for x in INCLUDE.finditer(source) if x[1] in headers), None):
        rest = source[found.end() :].replace(found[0], b"")
        source = source[: found.start()] + headers.pop(found[1]) + rest
    moved.reference[named(role, [language.name])[0]] = source
    moved.left_out.append("The validator goes into the students' kit. It gives no partial scores.")
    if any(path.endswith(".interaction") for path in files):
        moved.left_out.append("A sample .interaction is no test. Add an input to open/.")


def _comparison(flags: list[str], moved: Moved) -> None:
    moved.settings["compare"] = "lines" if "space_change_sensitive" in flags else "tokens"
    for flag, value in pairwise(flags):
        if flag.endswith("tolerance"):
            moved.settings |= {"compare": "tokens", "tolerance": value}
            if flag != "float_absolute_tolerance":
                moved.left_out.append(f"The tolerance, {value}, is absolute and never relative.")
    if "case_sensitive" not in flags:
        moved.left_out.append("Letter case counts in the output, where Kattis forgave it.")


def _limits(limits: Mapping[str, Any], moved: Moved) -> None:
    own = {"memory_mb": str(limits.get("memory", USUAL_MEMORY_MB))}
    if "time_limit" in limits:
        own["cpu_seconds"] = str(limits["time_limit"])
    else:
        moved.left_out.append("The package names no time limit, so it is 1 s of CPU time.")
    moved.settings["limits"] = own


def _tests(files: Files, is_scored: bool, moved: Moved) -> None:
    """A scored group of tests is a part. With no scores, the whole problem is one."""
    groups: dict[str, list[str]] = {}
    for path in sorted(files):
        if not (found := re.fullmatch(r"data/(sample|secret)/(.+)\.in", path)):
            continue
        if f"{path[:-3]}.ans" not in files:
            raise UsageError(f"{path} has no .ans beside it. Nothing was written.")
        stem = f"{SUITES[found[1]]}/{found[2].replace('/', '-')}"
        moved.tests |= {f"{stem}.in": files[path], f"{stem}.res": files[f"{path[:-3]}.ans"]}
        groups.setdefault(path.rpartition("/")[0], []).append(stem)
    if not groups:
        raise UsageError("This problem has no tests in data/sample or data/secret.")
    if not is_scored:
        moved.settings["parts"] = {"all": {"tests": ["*"], "all_or_nothing": "true"}}
        return
    moved.settings["points"] = {"open": "0", "closed": "1"}
    for folder, stems in groups.items():
        if folder.startswith("data/secret"):
            name = folder.removeprefix("data/secret").strip("/").replace("/", "-") or "secret"
            moved.settings.setdefault("parts", {})[name] = _part(_inherited(folder, files), stems)


def _inherited(folder: str, files: Files) -> dict[str, Any]:
    path, settings = PurePosixPath(folder), dict[str, Any]()
    for above in (*reversed(path.parents), path):
        for name in OF_A_GROUP:
            settings |= _settings(f"{above}/{name}", files)
    return settings


def _part(group: Mapping[str, Any], stems: list[str]) -> dict[str, Any]:
    scoring = group.get("scoring") or {}
    aggregation = group.get("score_aggregation", scoring.get("aggregation"))
    is_whole = (
        aggregation in ("min", "pass-fail") or "min" in str(group.get("grader_flags")).split()
    )
    each = float(group.get("accept_score", 1))
    points = group.get("max_score", scoring.get("score", each if is_whole else each * len(stems)))
    return {"tests": stems, "points": f"{float(points):g}", "all_or_nothing": str(is_whole).lower()}


def _statement(files: Files, moved: Moved) -> None:
    for path, content in files.items():
        if found := re.fullmatch(r"(?:problem_)?statement/problem(\.[a-z]{2})?\.(md|pdf)", path):
            code = "" if found[1] in (None, ".en") else found[1]
            moved.reference[f"statement{code}.{found[2]}"] = content
        elif found := re.fullmatch(r"(?:problem_)?statement/(.+\.(?:png|jpe?g|svg))", path):
            moved.reference[found[1]] = content
    if any(re.fullmatch(r"(problem_)?statement/.*\.tex", path) for path in files):
        moved.left_out.append("A statement in LaTeX is not taken. Save it as statement.pdf or .md.")
