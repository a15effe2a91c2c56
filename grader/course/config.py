"""config.yaml."""

import re
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from grader.course import addresses, custom_languages, language_settings, test_settings
from grader.course.drafts import finish_any_edit
from grader.course.roster import load_roster, roster_files
from grader.course.settings import (
    Reader,
    Setting,
    boolean,
    choice,
    load,
    names,
    number,
    text,
    whole,
)
from grader.course.times import parse_start, parse_time
from grader.languages.entries import OURS
from grader.languages.registry import EXTERNAL, define
from grader.model.course import Assignment, Course
from grader.model.errors import UsageError
from grader.model.names import normalise_name
from grader.model.runs import Limits

ASSIGNMENT_ID = re.compile(r"\w[\w.-]{0,60}")
RESERVED = ("public", "feedback", "gradebook.csv", "gradebook.xlsx", "codes.csv")  # in reports/
MARK_SHEET = (
    "student",
    "name",
    "section",
    "attempt",
    "comment",
    "program",
)  # its columns, but for the items
INHERITED: dict[str, Reader] = {
    "max_grade": number(0.01, 10000),
    "python": text,
    "regrade_requests": whole(0, 365),
    "languages": language_settings.languages,
    "compile": language_settings.flags,
}
MAX_SLIP_DAYS = 365
ITEM = number(0.01, 10000)
COURSE: dict[str, Reader] = {
    "course": text,
    "language": language_settings.spoken,
    "timezone": lambda setting: _zone(setting),
    "default": lambda setting: setting,
    "fraud_zeroes": choice("course", "assignment"),
    "publish_by": choice("id", "code"),
    "class_table": boolean,
    "image": text,
    "url": lambda setting: addresses.url(setting).rstrip("/"),
    "oidc": addresses.provider,
    "lti": addresses.platform,
    "drop_lowest": whole(0, 1000),
    "slip_days": whole(0, MAX_SLIP_DAYS),
    "assignments": lambda setting: setting,
    "custom_languages": lambda setting: setting,
    **INHERITED,
}
ASSIGNMENT: dict[str, Reader] = {
    "title": text,
    "weight": number(0, 10000),
    "deadline": lambda setting: setting,
    "late_penalty": number(0, 100, "%"),
    "max_submissions": whole(1, 100000),
    "counts": choice("last", "best"),
    "compare": choice("lines", "exact", "tokens", "numbers", "words"),
    "tolerance": number(0, 1e9),
    "limits": lambda setting: Limits(**setting.read(test_settings.LIMITS)),
    "max_size_mb": number(0.001, 100),
    "packages": names,
    **test_settings.OF_ANY_TEST,
    "points": test_settings.points_by_suite,
    "parts": test_settings.parts,
    "forbid": lambda setting: setting,
    "require": lambda setting: setting,
    "rule_penalty": number(0, 100, "%"),
    "tests_of_student": test_settings.python_file,
    "rubric": lambda setting: tuple((name, ITEM(one)) for name, one in setting.items()),
    "memory_check": number(0, 10000),
    "teams": boolean,
    "opens": lambda setting: setting,
    "closed_results": choice("at-once", "after-deadline"),
    **INHERITED,
}


def is_assignment_id(name: str) -> bool:
    return bool(ASSIGNMENT_ID.fullmatch(name)) and name.lower() not in RESERVED


def find_config(given: Path | None = None) -> Path:
    here = Path.cwd()
    places = [folder / "config.yaml" for folder in (here, *here.parents)]
    for place in [given, given / "config.yaml"] if given else places:
        if place.is_file():
            return place.resolve()
    raise UsageError(
        f"{given} is not a configuration file."
        if given
        else "There is no config.yaml in this folder or above it. "
        "Give --config FILE, or start a course with `grader init DIR`."
    )


def load_course(config: Path | None = None) -> Course:
    path = find_config(config)
    finish_any_edit(path.parent)
    return as_drafted(path, path.parent)


def as_drafted(path: Path, draft: Path) -> Course:
    """Return the course as it would be if what that folder holds took the place of its own."""

    def drafted(name: str) -> Path:
        return draft / name if (draft / name).exists() else path.parent / name

    file = load(drafted(path.name), path.name)
    own = dict(file.items()).get("custom_languages")
    custom = custom_languages.entries(own, path.parent) if own else ()
    define(custom)
    values = file.read(COURSE)
    values["custom_languages"] = custom
    zone = values.pop("timezone", None)
    inherited = {name: values[name] for name in INHERITED if name in values}
    for name in ("python", "languages", "compile", "regrade_requests"):
        values.pop(name, None)
    inherited["slip_days"] = values.get("slip_days", 0)
    inherited["custom_languages"] = custom
    assignments = {}
    for name, setting in values.pop("assignments", file._replace(node=None)).items():
        reference = drafted(f"reference/{name}")
        assignments[name] = _assignment(name, setting, inherited, zone, path.parent, reference)
    if not assignments:
        raise file.error("names no assignment. Add `assignments:` with at least one under it.")
    if default := values.get("default"):
        values["default"] = choice(*assignments)(default)
    warnings: list[str] = []
    if zone is None and any(assignment.deadline for assignment in assignments.values()):
        warnings.append(
            f"{path.name} has a deadline and no timezone, so it is read in UTC. "
            "Add yours, such as `timezone: America/Sao_Paulo`."
        )
    roster = load_roster(
        draft if roster_files(draft) else path.parent, assignments, warnings.append
    )
    return Course(
        config=path,
        name=values.pop("course", path.parent.name),
        timezone=zone or ZoneInfo("UTC"),
        assignments=assignments,
        roster=roster,
        warnings=tuple(warnings),
        **values,
    )


def _assignment(
    name: str,
    setting: Setting,
    inherited: dict[str, object],
    zone: ZoneInfo | None,
    root: Path,
    reference: Path,
) -> Assignment:
    if not is_assignment_id(name):
        raise setting.error("cannot name a folder of reports. Use letters, digits, - and _.")
    values = {"title": name, **inherited, **setting.read(ASSIGNMENT)}
    for key, parse in (("deadline", parse_time), ("opens", parse_start)):
        if written := values.get(key):
            try:
                values[key] = parse(text(written), zone or ZoneInfo("UTC"))
            except ValueError as error:
                raise written.error(f"cannot be used: {error}") from None
    shared = [name for name in test_settings.OF_ANY_TEST if name in values and name != "main"]
    values["of_each_test"] = tuple((name, values.pop(name)) for name in shared)
    language_settings.settle(values, reference)
    values["flags"] = values.pop("compile", ())
    known = {entry.name: entry for entry in (*OURS, *values["custom_languages"])}
    if unknown := [one for one in values["languages"] if one not in known]:
        raise setting.error(f"accepts {unknown[0]}. Use: {', '.join(known)}.")
    values["custom_languages"] = tuple(
        entry for entry in values["custom_languages"] if entry.name in values["languages"]
    )
    compiled = any(one in EXTERNAL for one in values["languages"])
    values["source_rules"] = tuple(
        (verb, *rule)
        for verb in ("forbid", "require")
        if verb in values
        for rule in test_settings.source_rules(values.pop(verb), compiled=compiled)
    )
    if values.get("tests_of_student") == values["main"]:
        raise setting.error("gives one name to `main` and to `tests_of_student`.")
    values["python_as_written"] = values.get("python")
    if re.search(r"[/\\]", values.get("python", "")):
        values["python"] = str(root / Path(values["python"]).expanduser())
    if "deadline" not in values:
        values["slip_days"] = 0
    assignment = Assignment(id=name, **values)
    if problem := _contradiction(assignment) or language_settings.contradiction(assignment):
        raise setting.error(problem)
    return assignment


def _contradiction(assignment: Assignment) -> str:
    items = [normalise_name(item) for item, _ in assignment.rubric]
    if assignment.max_from_tests < -1e-9:
        return f"has a rubric that is worth more than its max_grade, {assignment.max_grade:g}."
    if len(set(items)) < len(items) or set(items) & {"", *MARK_SHEET}:
        return f"needs a rubric whose items differ in name, and from {', '.join(MARK_SHEET)}."
    if assignment.closed_results == "after-deadline" and not assignment.deadline:
        return "holds closed results until a deadline, and has none."
    if assignment.deadline and not assignment.is_open(assignment.deadline):
        return "opens after its deadline."
    return ""


def _zone(setting: Setting) -> ZoneInfo:
    try:
        return ZoneInfo(text(setting))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise setting.error("is not a time zone. Use a name such as America/Sao_Paulo.") from None
