"""The last comparison of each assignment, and its pages. Nothing here parses a program."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from grader.files import write_whole
from grader.grading.histories import indexed_decisions
from grader.grading.workspace import Workspace
from grader.model.attempts import Event, digest
from grader.model.copying import Copies
from grader.report import copies as pages
from grader.report.copies import Case

KEPT = ".copies"  # in the assignment's folder of reports
MAX_PAGES = 300  # of pairs. The server shows any pair.


def last_comparison(workspace: Workspace, name: str) -> Copies | None:
    with suppress(OSError, msgspec.DecodeError):
        data = (workspace.course.reports / name / KEPT).read_bytes()
        copies = msgspec.msgpack.decode(data, type=Copies)
        return copies if copies.roster == roster_digest(workspace) else None
    return None


def roster_digest(workspace: Workspace) -> str:
    """Of who is who, and with whom."""
    return digest([(one.id, one.aliases, one.team) for one in workspace.course.roster.values()])


def reviews_of_copying(workspace: Workspace, name: str) -> dict[str, list[Event]]:
    """Each names the other student as the roster now does."""

    def renamed(event: Event) -> Event:
        return msgspec.structs.replace(event, copying=workspace.identities().current(event.copying))

    decided = indexed_decisions(workspace).by_student if workspace.has_ledger else {}
    return {
        student: own
        for (its, student), events in decided.items()
        if its == name and (own := [renamed(one) for one in events if one.copying])
    }


def case_of(workspace: Workspace, copies: Copies) -> Case:
    """With the decisions so far, and what other assignments show of the same pairs."""
    course, elsewhere = workspace.course, defaultdict(list)
    for name in course.assignments:
        other = last_comparison(workspace, name) if name != copies.assignment else None
        for pair in other.pairs if other else ():
            if pair.level != "clear":
                elsewhere[frozenset((pair.a, pair.b))].append(f"{pair.level} in {name}")
    names = dict(workspace.identities().names) if workspace.has_ledger else {}
    names |= {one.id: one.name for one in course.roster.values()}
    reviews = reviews_of_copying(workspace, copies.assignment)
    return Case(course, copies, names, reviews, dict(elsewhere))


def write_copy_pages(workspace: Workspace, names: Sequence[str]) -> None:
    """Those that would differ. Until an assignment is compared, its page says how to."""
    course = workspace.course
    kept = (course.reports / name / KEPT for name in course.assignments)
    compared = [path.stat().st_mtime_ns for path in kept if path.exists()]
    for name in names:
        folder, key = course.reports / name, f"{name}/copies.html"
        reviews = [x.id for own in reviews_of_copying(workspace, name).values() for x in own]
        made_from = digest(compared, reviews, roster_digest(workspace))
        current = (folder / "copies.html").exists() and workspace.cached(key, str) == made_from
        if current or not folder.exists():
            continue
        copies = last_comparison(workspace, name)
        case = case_of(workspace, copies) if copies else None
        shown = {f"{pages.file_of(x)}.html": x for x in case.listed[:MAX_PAGES]} if case else {}
        for file, pair in shown.items():
            assert case
            write_whole(folder / "copies" / file, pages.pair_page(case, pair))
        for path in (folder / "copies").glob("*.html"):
            if path.name not in shown:
                path.unlink(missing_ok=True)
        write_whole(folder / "copies.html", pages.copies_page(course, name, case, MAX_PAGES))
        workspace.cache.put([(key, made_from)])
