"""The pages of each assignment's last comparison. Nothing here parses a program."""

from collections import defaultdict
from collections.abc import Sequence

from grader.copying.kept import KEPT, last_comparison
from grader.files import write_whole
from grader.model.attempts import digest
from grader.model.copying import Copies
from grader.model.events import Review
from grader.report import copies as pages
from grader.report.copies import Case
from grader.term.decisions import decisions_in
from grader.term.term import Term

MAX_PAGES = 300  # of pairs. The server shows any pair.


def reviews_of_copying(term: Term, name: str) -> dict[str, list[Review]]:
    """Return them by student."""
    return {
        student: reviews
        for student, own in decisions_in(term, name).by_student.items()
        if (reviews := [x for x in own.events if isinstance(x, Review) and x.copying])
    }


def case_of(term: Term, copies: Copies) -> Case:
    """With the decisions so far, and what other assignments show of the same pairs."""
    course, elsewhere = term.course, defaultdict(list)
    for name in course.assignments:
        other = last_comparison(course, name) if name != copies.assignment else None
        for pair in other.pairs if other else ():
            if pair.level != "clear":
                elsewhere[frozenset((pair.a, pair.b))].append(f"{pair.level} in {name}")
    names = dict(term.identities().names)
    names |= {one.id: one.name for one in course.roster.values()}
    reviews = reviews_of_copying(term, copies.assignment)
    return Case(course, copies, names, reviews, dict(elsewhere))


def write_copy_pages(term: Term, names: Sequence[str]) -> None:
    """Write those that would differ. Until an assignment is compared, its page says how to."""
    course = term.course
    kept = (course.reports / name / KEPT for name in course.assignments)
    compared = [path.stat().st_mtime_ns for path in kept if path.exists()]
    for name in names:
        folder, key = course.reports / name, f"{name}/copies.html"
        reviews = [x.id for own in reviews_of_copying(term, name).values() for x in own]
        made_from = digest(compared, reviews, list(course.roster.values()))
        current = (folder / "copies.html").exists() and term.cache.get(key, str) == made_from
        if current or not folder.exists():
            continue
        copies = last_comparison(course, name)
        case = case_of(term, copies) if copies else None
        shown = {f"{pages.file_of(x)}.html": x for x in case.listed[:MAX_PAGES]} if case else {}
        for file, pair in shown.items():
            assert case
            write_whole(folder / "copies" / file, pages.pair_page(case, pair))
        for path in (folder / "copies").glob("*.html"):
            if path.name not in shown:
                path.unlink(missing_ok=True)
        write_whole(folder / "copies.html", pages.copies_page(course, name, case, MAX_PAGES))
        term.cache.put([(key, made_from)])
