"""The forms that edit settings: their fields, and what was typed in them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import flash, g, request

from grader.commands.edit_settings import NeedsConfirming, edit_settings, editable
from grader.model.attempts import digest
from grader.model.errors import UsageError
from grader.model.options import Options
from grader.server.context import course, parts, user

MAX_TYPED = 2000
YES_OR_NO = {"": "No", "true": "Yes"}


class Field(NamedTuple):
    label: str
    example: str = ""
    choices: Mapping[str, str] = {}  # The words for each value. An empty one is the default.

    def choice_for(self, written: str) -> str:
        """The file may spell it otherwise, as in `yes` or `pt_br`."""
        spelled = written.lower().replace("_", "-")
        spelled = "true" if spelled in ("yes", "1") else spelled
        return next((choice for choice in self.choices if choice.lower() == spelled), "")


FIELDS = {
    "course": Field("Name"),
    "language": Field("Students read", "", {"": "English", "pt-BR": "Português"}),
    "timezone": Field("Time zone, such as America/Sao_Paulo", "UTC"),
    "slip_days": Field("Slip days", "0"),
    "drop_lowest": Field("Lowest grades dropped", "0"),
    "class_table": Field("Students see the class's table", "", YES_OR_NO),
    "title": Field("Title"),
    "opens": Field("Opens, as 2027-03-01", "at once"),
    "deadline": Field("Deadline, as 2027-03-15 23:59", "none"),
    "late_penalty": Field("Late penalty, % a day", "no late work"),
    "max_submissions": Field("Limit of attempts", "none"),
    "counts": Field("Attempt that counts", "", {"": "The last", "best": "The best"}),
    "weight": Field("Weight", "1"),
    "max_grade": Field("Highest grade", "the course's"),
    "closed_results": Field(
        "Closed results are shown", "", {"": "At once", "after-deadline": "After the deadline"}
    ),
    "regrade_requests": Field("Days for regrade requests", "the course's"),
    "teams": Field("In teams", "", YES_OR_NO),
    "rubric": Field("Rubric: an item and its points on each line", "style: 2"),
    "issuer": Field("Platform ID (issuer)"),
    "client_id": Field("Client ID"),
    "login_url": Field("Authentication request URL"),
    "token_url": Field("Access token URL"),
    "keys_url": Field("Public keyset URL"),
    "deployment_id": Field("Deployment ID", "from the first launch"),
    "context_id": Field("Course (context) ID", "from the first launch"),
}


class Form(NamedTuple):
    fields: list[tuple[str, Field, str]]  # each with its name and its text
    seen: str
    to_confirm: str = ""  # a digest of the changes, if they wait for that


def settings_form(place: Sequence[str], *, as_typed: bool = False) -> Form:
    """With `as_typed`, it holds what was just sent, so that a mistake can be mended."""
    try:
        written = editable(course(), place)
    except UsageError:  # The top of the page says what is wrong with the file.
        return Form([], "")
    typed = request.form if as_typed else {}
    fields = [(x, FIELDS[x], typed.get(x, _as_text(value))) for x, value in written.items()]
    return Form(fields, typed.get("seen", digest(written)), g.get("to_confirm", ""))


def save_settings(place: Sequence[str]) -> list[str]:
    """Return the names of those that changed."""
    written = editable(course(), place)
    sent = (name for name in written if name in request.form)
    settings = {
        name: typed_setting(name)
        for name in sent
        if request.form[name].replace("\r\n", "\n").strip() != _as_text(written[name])
    }
    seen, is_sure = request.form.get("seen", ""), request.form.get("sure") == digest(settings)
    try:
        changed = edit_settings(course(), place, settings, as_the_user(), seen, is_sure=is_sure)
    except NeedsConfirming:
        g.to_confirm = digest(settings)
        raise
    flash(f"Saved: {', '.join(changed)}." if changed else "Nothing was changed.")
    return changed


def as_the_user() -> Options:
    return parts().served.options._replace(by=user().id)


def typed_setting(name: str) -> Any:
    text = request.form.get(name, "").strip()
    if len(text) > MAX_TYPED or not "".join(text.split()).isprintable():
        raise UsageError(f"{FIELDS[name].label} must be plain text of {MAX_TYPED} letters at most.")
    if name != "rubric":
        return " ".join(text.split()) or None
    rubric: dict[str, str] = {}
    for line in filter(str.strip, text.splitlines()):
        found = re.fullmatch(r"(.*?[^\s:=;])[\s:=;]+(\d[\d.,]*)", " ".join(line.split()))
        if not found or found[1] in rubric:
            raise UsageError(f"Write each item of the rubric once, as `style: 2`, not as {line!r}.")
        rubric[found[1]] = found[2]
    return rubric or None


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{item}: {points}" for item, points in value.items())
    return "" if value is None else str(value).strip()
