"""A program that is typed on the page, and what it can start from."""

import hmac
from collections.abc import Iterator
from contextlib import suppress

from flask import request

from grader.files import decode
from grader.intake.uploads import submission_limits
from grader.languages.notebooks import is_notebook
from grader.languages.registry import empty_file, is_source, main_in
from grader.model.course import Assignment, Files
from grader.server.context import course, own_standing, parts, refuse, term, user, words

FIELD = "typed:"  # and then the file's name


def starts(assignment: Assignment, attempts: int) -> dict[str, str]:
    """Return what the editor can start from, each with its words. The first is the usual one."""
    if is_notebook(assignment.main):  # which cannot be typed here
        return {}
    loaded = parts().served.assignment(assignment.id)
    found = (
        {"starter": words("from-starter")}
        if loaded and _editable(assignment, loaded.starter)
        else {}
    )
    found |= {f"empty-{at}": words("from-empty", main=x) for at, x in enumerate(assignment.mains)}
    return found | {str(x): words("from-attempt", number=x) for x in range(attempts, 0, -1)}


def opened(assignment: Assignment, start: str) -> dict[str, object]:
    """Return the texts to edit, and the names of the files that go along with them as they are."""
    files = _files_of(assignment, start) or refuse(404, "not-found")
    texts = _editable(assignment, files)
    others = ", ".join(sorted(files.keys() - texts.keys()))
    return {
        "files": list(texts.items()),
        "others": words("goes-along", names=others) if others else "",
    }


def typed_files(assignment: Assignment) -> Iterator[tuple[str, bytes]]:
    """A box that is left empty is no file, unless it is the only one."""
    files = dict(_files_of(assignment, request.form.get("start", "empty-0")))
    typed = {x.removeprefix(FIELD): y for x, y in request.form.items() if x.startswith(FIELD)}
    for name, text in typed.items():
        files[name] = text.replace("\r\n", "\n").encode()
    return (
        (name, x) for name, x in files.items() if x.strip() or name not in typed or len(typed) == 1
    )


def secret_for(purpose: str) -> str:
    """A browser keeps drafts under these, so the next user of a computer cannot read them."""
    return hmac.digest(parts().accounts.secret, f"{purpose}\0{user().id}".encode(), "sha256").hex()


def _files_of(assignment: Assignment, start: str) -> Files:
    programs = submission_limits(course(), assignment.id).programs
    for at, main in enumerate(assignment.mains):
        if start == f"empty-{at}":
            return dict.fromkeys([empty_file(main), *programs[1:]], b"")
    if start == "starter" and (loaded := parts().served.assignment(assignment.id)):
        first = main_in(loaded.starter, assignment.main, assignment.languages)
        return {**dict.fromkeys([first, *programs[1:]], b""), **loaded.starter}
    for numbered in () if user().staff else own_standing(assignment).history.attempts:
        if start == str(numbered.number):
            return term().ledger.files(numbered.attempt.program)
    return {}  # as for an attempt that has been undone since


def _editable(assignment: Assignment, files: Files) -> dict[str, str]:
    first, texts = main_in(files, assignment.main, assignment.languages), {}
    for name in sorted(files, key=lambda name: (name != first, name)):
        if is_source(name, assignment.languages):
            with suppress(UnicodeError):
                texts[name] = decode(files[name])[0] if files[name] else ""
    return texts
