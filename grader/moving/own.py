"""An assignment in grader's own form: its suites, its reference, and any config.yaml."""

import re

import yaml

from grader.course.settings import Setting
from grader.model.course import Files
from grader.model.errors import UsageError
from grader.moving.moved import Moved, text_of

CONFIG = "config.yaml"
# These decide what the server itself runs, so no upload sets them.
THE_SERVERS = ("python", "image", "custom_languages")
INHERITED = ("max_grade", "languages", "compile")
IN_A_COURSE = re.compile(r"(.*?)(?<![^/])(?:suites/([^/]+)/(?:open|closed|undecided))/.+")
ALONE = re.compile(r"((?:[^/]+/)??)(?:open|closed|reference)/.+")


def move(files: Files, name: str) -> Moved | None:
    """Return None if the files are in no form of ours. `name` picks one of a whole course's."""
    only_its_reference = re.compile(rf"((?:[^/]+/)??)reference/({re.escape(name)})/.+")
    found = [match for match in map(IN_A_COURSE.fullmatch, files) if match]
    if not found and not any(re.search("(^|/)(open|closed)/", path) for path in files):
        found = [match for match in map(only_its_reference.fullmatch, files) if match]
    if found:
        top = min((match[1] for match in found), key=len)
        names = sorted({match[2] for match in found if match[1] == top})
        if names[1:] and name not in names:
            raise UsageError(f"The zip holds {', '.join(names)}. Give one of those as the id.")
        name = name if name in names else names[0]
        tests, reference = (_under(files, f"{top}{x}/{name}/") for x in ("suites", "reference"))
    elif found := [match for match in map(ALONE.fullmatch, files) if match]:
        top = min((match[1] for match in found), key=len)
        own, reference = _under(files, top), _under(files, f"{top}reference/")
        tests = {x: y for x, y in own.items() if x.startswith(("open/", "closed/"))}
        if stray := [
            x for x in own if not x.startswith(("open/", "closed/", "reference/", CONFIG))
        ]:
            raise UsageError(f"{stray[0]} is in none of open/, closed/ and reference/. Move it.")
    else:
        return None
    moved = Moved(tests, reference, is_our_own=True)
    if top + CONFIG in files:
        _take_settings(moved, text_of(CONFIG, files[top + CONFIG]), name)
    return moved


def _under(files: Files, folder: str) -> dict[str, bytes]:
    return {x.removeprefix(folder): content for x, content in files.items() if x.startswith(folder)}


def _take_settings(moved: Moved, text: str, name: str) -> None:
    try:
        course = Setting(CONFIG, "", yaml.compose(text, yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(f"The zip's {CONFIG} cannot be read: {error}") from None
    above = dict(course.items())
    assignments = dict(above["assignments"].items()) if "assignments" in above else {}
    if name not in assignments and len(assignments) != 1:
        raise UsageError(f"The zip's {CONFIG} must have {name} under `assignments`.")
    own = dict(assignments.get(name, next(iter(assignments.values()))).items())
    settings = {x: above[x] for x in INHERITED if x in above} | own
    moved.settings = {x: y.as_written() for x, y in settings.items() if x not in THE_SERVERS}
    moved.has_every_setting = True
    moved.left_out += [
        f"`{x}` was not taken from the zip. It can only be set in the server's own {CONFIG}."
        for x in THE_SERVERS
        if x in above or x in own
    ]
