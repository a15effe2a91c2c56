"""The staff's pages for marking: an assignment's overview, and the screen for one attempt."""

import re
from collections import defaultdict
from collections.abc import Sequence

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader.grading.sharing import dealt_evenly
from grader.ledger.accounts import Account
from grader.locales import counted
from grader.model.attempts import Attempt
from grader.model.errors import UsageError
from grader.model.events import Sharing
from grader.server.access import may_see
from grader.server.context import assignment_named, course, page, parts, refuse, term, user
from grader.server.marking_acts import Acts
from grader.server.marking_screen import (
    claim,
    deduction_changes,
    hides_names,
    label_of,
    screen_page,
    visible_work,
)
from grader.term.histories import histories, owners_of
from grader.term.marks import attempts_by_deduction, deductions_in
from grader.views.dossier import feedback_of
from grader.views.marking import ToMark, failing_alike, sharing_in

MAX_GROUPS = 30

pages = Blueprint("marking", __name__, url_prefix="/staff/assignments/<name>/marking")


@pages.route("/", methods=["GET", "POST"])
def overview(name: str) -> ResponseReturnValue:
    assignment_named(name)
    if request.method != "POST":
        return _overview_page(name)
    try:
        flash(Acts(name, _attempts(name, request.form.getlist("attempt", type=int))).do())
    except UsageError as error:
        return _overview_page(name, str(error)), 422
    return redirect(url_for(".overview", name=name), 303)


@pages.route("/<int:attempt>", methods=["GET", "POST"])
def screen(name: str, attempt: int) -> ResponseReturnValue:
    (shown,) = _attempts(name, [attempt])
    if request.method != "POST":
        return screen_page(name, shown)
    alike = map(int, re.findall("[0-9]{1,18}", request.form.get("alike", "")))
    try:
        said = Acts(name, _attempts(name, [attempt, *alike])).do()
    except UsageError as error:
        return screen_page(name, shown, problem=str(error)), 422
    return screen_page(name, shown, said)


@pages.post("/next")
def next_one(name: str) -> ResponseReturnValue:
    """Hand the marker the next unmarked attempt of their share, and then one that is nobody's."""
    after, helps = request.form.get("after", 0, type=int), "helping" in request.form
    unmarked = [x for x in visible_work(assignment_named(name).id) if not x.is_marked]
    open_to_them = [x for x in unmarked if helps or x.marker in (user().id, "")]
    open_to_them.sort(key=lambda one: (one.marker != user().id, one.attempt <= after))
    found, others = claim(name, [one.attempt for one in open_to_them if one.attempt != after])
    if found:
        return redirect(url_for(".screen", name=name, attempt=found), 303)
    busy = sum(one.attempt in others for one in open_to_them)
    if any(one.attempt == after for one in open_to_them):
        flash("The only one left for you is the one that you just had, which is still unmarked.")
    else:
        flash("Nothing is left for you to mark.")
    if busy:
        flash(f"{counted(busy, 'attempt is', 'attempts are')} open on another marker's screen.")
    return redirect(url_for(".overview", name=name), 303)


@pages.post("/shares")
def share(name: str) -> ResponseReturnValue:
    before, how = sharing_in(term(), assignment_named(name).id), request.form.get("how")
    try:
        shares = dict(before.shares) if how == "as-now" else {}
        if how in ("evenly", "by-section"):
            shares = _dealt(name) if how == "evenly" else _by_section()
    except UsageError as error:
        return _overview_page(name, str(error)), 422
    shares = {student: marker for student, marker in shares.items() if may_see(student)}
    shares |= {student: marker for student, marker in before.shares if not may_see(student)}
    event = Sharing(
        assignment=name,
        shares=tuple(shares.items()),
        hides_names="hide" in request.form,
        by=user().id,
    )
    if (event.shares, event.hides_names) != (before.shares, before.hides_names):
        with term().ledger.writing():
            term().record(event)
    flash("Saved.")
    return redirect(url_for(".overview", name=name), 303)


def _dealt(name: str) -> dict[str, str]:
    """What is unmarked is dealt evenly, and so is what may yet come. The rest stays as it is."""
    staff, work = _staff(), visible_work(name)
    markers = [marker for marker in request.form.getlist("marker") if marker in staff]
    if not markers:
        raise UsageError("Choose who will mark.")
    with_work = {student for one in work for student in one.students}
    teams = {
        tuple(sorted((x, *own.team)))
        for x, own in histories(term(), name, None).items()
        if x not in with_work
    }
    shares = {x: one.marker for one in work if one.is_marked and one.marker for x in one.students}
    for batch in ([one.students for one in work if not one.is_marked], sorted(teams)):
        shares |= dealt_evenly(
            batch, markers, lambda marker, student: may_see(student, staff[marker])
        )
    return shares


def _by_section() -> dict[str, str]:
    staff, shares = _staff(), {}
    for person in course().roster.values():
        if marker := staff.get(request.form.get(f"section:{person.section}", "")):
            if not may_see(person.id, marker):
                raise UsageError(f"{marker.id} may not see section {person.section}.")
            shares[person.id] = marker.id
    if not shares:
        raise UsageError("Choose a marker for each section.")
    return shares


def _staff() -> dict[str, Account]:
    return {
        name: account for name, account in sorted(parts().accounts.all().items()) if account.staff
    }


def _attempts(name: str, ids: Sequence[int]) -> list[Attempt]:
    """Refuse unless each is of this assignment, and of a student whom the user may see."""
    found = term().ledger.attempts_numbered([number for number in ids if number < 1 << 62])
    if len(found) < len(set(ids)) or any(x.assignment != assignment_named(name).id for x in found):
        refuse(404, "not-found")
    if not all(any(map(may_see, owners_of(term(), name, [attempt]))) for attempt in found):
        refuse(403, "not-allowed")
    return found


def _overview_page(name: str, problem: str = "") -> str:
    work, ledger = visible_work(name), term().ledger
    shares: dict[str, list[ToMark]] = defaultdict(list)
    for one in work:
        shares[one.marker].append(one)
    groups = [(x, feedback_of(ledger, x[0].failed[0])) for x in failing_alike(work)[:MAX_GROUPS]]
    having, counting = attempts_by_deduction(term(), name), {one.attempt for one in work}
    return page(
        "marking.html",
        assignment=course().assignments[name],
        work=work,
        shares=dict(sorted(shares.items())),
        label=lambda one: label_of(name, one.attempt, one.students),
        hidden=hides_names(name),
        sharing=sharing_in(term(), name),
        groups=groups,
        deductions=[
            (x, len(having.get(x.number, set()) & counting))
            for x in deductions_in(term(), name).values()
        ],
        changes=deduction_changes(name),
        seen=ledger.tables.last_id("points"),
        staff=_staff(),
        sections=sorted({person.section for person in course().roster.values()} - {""}),
        problem=problem,
    )
