"""Moodle VPL's vpl_evaluate.cases."""

import re
from dataclasses import dataclass, field
from math import isclose
from typing import Any

import yaml

from grader.model.course import Files
from grader.model.errors import UsageError
from grader.model.names import normalise_name
from grader.moving.moved import Moved, text_of

USUAL_MAXIMUM = 10
RELATIVE_TOLERANCE = 1e-4
KEYS = (
    *("case", "input", "output", "gradereduction", "failmessage", "programarguments"),
    *("expectedexitcode", "programtorun", "variation", "inputend", "outputend"),
)
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
POSIX_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "digit": "0-9",
    "lower": "a-z",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
}


@dataclass
class Case:
    title: str = ""
    stdin: str = ""
    outputs: list[str] = field(default_factory=list)  # any one of them is right
    details: dict[str, str] = field(default_factory=dict)


def move(files: Files) -> Moved:
    name = next(path for path in files if path.endswith(".cases") and "/" not in path)
    cases, moved = _cases(name, text_of(name, files[name])), Moved()
    if not cases:
        raise UsageError(f"{name} has no case.")
    forms = [_form(case.outputs[0]) for case in cases if len(case.outputs) == 1]
    has_decimals = any(_decimals(case.outputs[0]) for case in cases if len(case.outputs) == 1)
    compared = (
        "numbers" if has_decimals or forms.count("numbers") > forms.count("exact") else "exact"
    )
    if compared == "numbers":
        _compare_numbers(cases, moved)
    reductions = _reductions(cases, moved)
    for number, (case, points) in enumerate(zip(cases, reductions, strict=True), 1):
        # VPL shows a student the input of a failed case, unless the case has a message instead.
        suite = "closed" if case.details.get("failmessage") else "open"
        title = "-".join(filter(None, map(normalise_name, case.title.split())))[:40]
        stem = f"{suite}/{number:02}-{title}".rstrip("-")
        own = _files_of(case, compared, {} if points is None else {"points": points})
        moved.tests |= {f"{stem}.{suffix}": text.encode() for suffix, text in own.items()}
    _tell_what_differs(cases, compared, moved)
    return moved


def _cases(name: str, text: str) -> list[Case]:
    """A value goes on until the next line that starts with a key."""
    entries: list[list[str]] = []
    for line in text.removesuffix("\n").split("\n"):
        written, equals, value = line.partition("=")
        key = "".join(written.lower().split())
        if equals and key in KEYS:
            entries.append([key, value])
        elif entries and entries[-1][0] in ("input", "output"):
            entries[-1][1] += f"\n{line}"
    cases: list[Case] = []
    for key, value in entries:
        if key in ("programtorun", "variation", "inputend", "outputend") and value.strip():
            raise UsageError(f"{name} uses `{key}`, which cannot be taken. Nothing was written.")
        if key == "case" or not cases:
            cases.append(Case())
        if key == "case":
            cases[-1].title = value.strip()
        elif key == "input":
            cases[-1].stdin += f"{value}\n"
        elif key == "output":
            cases[-1].outputs.append(value)
        else:
            cases[-1].details[key] = value.strip()
    return cases


def _form(output: str) -> str:
    """The way that an output is written chooses how it is compared."""
    bare = output.strip()
    if re.fullmatch(r'\*?".*"', bare, re.DOTALL):
        return "exact" if bare[0] == '"' else "exact end"
    if re.fullmatch(r"/.+/[^/]*", bare, re.DOTALL):
        return "pattern"
    if all(NUMBER.fullmatch(word) for word in bare.replace("*", " ").split()):
        return "last numbers" if bare[:1] == "*" else "numbers"
    return "words"


def _numbers(output: str) -> list[str]:
    return output.replace("*", " ").split() if _form(output).endswith("numbers") else []


def _decimals(output: str) -> list[float]:
    return [float(number) for number in _numbers(output) if not number.lstrip("+-").isdigit()]


def _compare_numbers(cases: list[Case], moved: Moved) -> None:
    moved.settings["compare"] = "numbers"
    if decimals := [abs(x) for case in cases for one in case.outputs for x in _decimals(one)]:
        # It is the widest that VPL allowed, but never so wide that whole numbers pass for others.
        tolerance = min(0.4, RELATIVE_TOLERANCE * (max(decimals) or 1))
        moved.settings["tolerance"] = f"{tolerance:.2g}"
        moved.left_out.append(
            f"VPL's tolerance is relative. Here it is {tolerance:.2g} for every number."
        )


def _files_of(case: Case, compared: str, settings: dict[str, Any]) -> dict[str, str]:
    """An output in the assignment's own way of comparing is a .res, and any other a pattern."""
    files = {"in": case.stdin}
    if arguments := case.details.get("programarguments"):
        files["args"] = f"{arguments}\n"
    if (status := case.details.get("expectedexitcode", "")).isdigit():
        settings["exit_status"] = int(status)
    if case.outputs and _form(case.outputs[0]) != "pattern":
        shown = case.outputs[0].strip().removeprefix("*").strip()
        is_quoted = _form(case.outputs[0]).startswith("exact")
        files["res"] = (shown[1:-1] if is_quoted else shown).removesuffix("\n") + "\n"
    if list(map(_form, case.outputs)) != [compared]:
        settings["match"] = ["|".join(map(_pattern, case.outputs))]
    return files | ({"yaml": yaml.safe_dump(settings, allow_unicode=True)} if settings else {})


def _pattern(output: str) -> str:
    bare, form = output.strip(), _form(output)
    if form.startswith("exact"):
        text = re.escape(bare.removeprefix("*")[1:-1])
        return (r"\A" if form == "exact" else "") + text + r"\n?\Z"
    if form == "pattern":
        pattern, _, flags = bare[1:].rpartition("/")
        pattern = re.sub(r"\[:(\w+):\]", lambda x: POSIX_CLASSES.get(x[1], x[0]), pattern)
        return f"(?{'i' * ('i' in flags)}{'m' if 'm' in flags else 's-m'}:{pattern})"
    if form == "words":
        words = r"[\W_]+".join(re.findall(r"[^\W_]+", bare))
        return rf"(?i:(?<![^\W_]){words}[\W_]*\Z)"
    numbers = r"\D+".join(map(_as_written_in_any_way, _numbers(output)))
    return (r"\A\D*" if form == "numbers" else r"(?<![\d.])") + numbers + r"\D*\Z"


def _as_written_in_any_way(number: str) -> str:
    whole, point, decimals = number.lstrip("+-").partition(".")
    sign, digits = "-" if number[0] == "-" else "(?<!-)", f"0*{whole.lstrip('0') or '0'}"
    if not point:
        return sign + digits
    decimals = decimals.rstrip("0")
    return sign + digits + (rf"\.{re.escape(decimals)}0*" if decimals else r"(?:\.0*)?")


def _reductions(cases: list[Case], moved: Moved) -> list[float | None]:
    """Return each case's points, which are what failing it costs. None stands for equal ones."""
    written = [case.details.get("gradereduction", "").replace(",", ".") for case in cases]
    if not any(written):
        return [None] * len(cases)
    costs = []
    for text in written:
        if text and not NUMBER.fullmatch(text.removesuffix("%").strip()):
            raise UsageError(f"The grade reduction {text!r} is not a number.")
        scale = USUAL_MAXIMUM / 100 if text.endswith("%") else 1
        costs.append(
            abs(float(text.removesuffix("%"))) * scale if text else USUAL_MAXIMUM / len(cases)
        )
    if all(text.endswith("%") for text in written) and min(costs) >= USUAL_MAXIMUM:
        moved.settings["parts"] = {"all": {"tests": ["*"], "all_or_nothing": "true"}}
        return [None] * len(cases)
    if not isclose(sum(costs), USUAL_MAXIMUM, rel_tol=0.01):
        moved.left_out.append(
            f"The grade reductions add up to {sum(costs):g}, on a scale of {USUAL_MAXIMUM}. Here "
            "the cases share the grade in that proportion, which is the same only if that sum was "
            "the maximum grade."
        )
    return [round(cost, 6) for cost in costs]


def _tell_what_differs(cases: list[Case], compared: str, moved: Moved) -> None:
    by_pattern = [case for case in cases if list(map(_form, case.outputs)) != [compared]]
    if by_pattern:
        moved.left_out.append(
            f"{len(by_pattern)} of {len(cases)} cases use `match`, which the hard-coding check "
            "passes over."
        )
    if any(_decimals(output) for case in by_pattern for output in case.outputs):
        moved.left_out.append("Decimals in alternatives, or after a `*`, have no tolerance.")
    if any(case.details.get("failmessage") for case in cases):
        moved.left_out.append("A case with a fail message is closed, and the message is not shown.")
