"""The page of what went to the platform, what waits, and what it refused."""

from collections import Counter
from collections.abc import Iterator

from flask import Blueprint, flash, request, url_for
from flask.typing import ResponseReturnValue

from grader.commands.editing import ChangedMeanwhile, log_edit
from grader.judge.excerpt import listed
from grader.locales import counted
from grader.lti.outbox import Entry, outbox
from grader.model.attempts import digest
from grader.model.platform import Ruling
from grader.server.admission import platform_records
from grader.server.context import assignment_named, course, page, parts, refuse, term, user
from grader.server.manage import Act, acting
from grader.views.figures import moment

# In the order in which they are shown.
TITLES = {
    "for you": "For you to decide",
    "refused": "Refused",
    "owed": "On their way",
    "waits": "Waiting",
    "left": "Left by you",
    "sent": "Sent",
}

pages = Blueprint("outbox", __name__, url_prefix="/staff/platform/grades")


@pages.get("")
def index() -> ResponseReturnValue:
    return page("outbox.html", counts=_counts(), titles=TITLES)


def waiting_for_the_instructor() -> Iterator[tuple[str, str]]:
    """Yield the words and the address of each thing that only they can move on."""
    if not (platform := course().lti):
        return
    applicants = platform_records(platform).applicants.all().values()
    if count := sum(platform.context_id in ("", one.context) for one in applicants):
        who = counted(count, "person waits", "people wait")
        yield f"From the platform, {who} for you to confirm them.", url_for("platform.index")
    for name, counts in _counts().items():
        if count := counts["for you"] + counts["refused"]:
            which = counted(count, "grade does", "grades do")
            yield (
                f"In {name}, {which} not reach the platform without you.",
                url_for("outbox.assignment", name=name),
            )


def _counts() -> dict[str, Counter[str]]:
    def count() -> dict[str, Counter[str]]:
        return {x: Counter(entry.state for entry in _entries(x)) for x in course().assignments}

    tables = term().ledger.tables
    latest = tables.last_id("outbox"), tables.last_id("platform")
    return parts().served.shared("outbox", count, latest)


@pages.route("/<name>", methods=["GET", "POST"])
def assignment(name: str) -> ResponseReturnValue:
    settings = assignment_named(name)

    def show(problem: str, _: str) -> str:
        entries = sorted(_entries(name), key=lambda entry: list(TITLES).index(entry.state))
        return page(
            "outbox_entries.html",
            problem=problem,
            assignment=settings,
            entries=entries,
            counts=Counter(entry.state for entry in entries),
            titles=TITLES,
            key_of=_key_of,
            name_of=term().identities().name_of,
            moment=lambda time: moment(time, course().timezone),
        )

    acts: dict[str, Act] = {
        "send": lambda: _rule(name, sends=True),
        "leave": lambda: _rule(name, sends=False),
        "retry": lambda: _send_again(name, "refused"),
        "again": lambda: _send_again(name, "refused", "sent"),
    }
    return acting(acts, show)


def _entries(name: str) -> list[Entry]:
    platform = course().lti or refuse(404, "not-found")
    return outbox(term(), platform_records(platform), name).entries


def _key_of(entry: Entry) -> str:
    """It names the entry together with why it waits, so that no ruling is on something else."""
    return digest(entry.place, entry.about)


def _rule(name: str, *, sends: bool) -> None:
    keys = set(request.form.getlist("entry"))
    chosen = [entry for entry in _entries(name) if entry.about and _key_of(entry) in keys]
    if len(chosen) < len(keys):
        raise ChangedMeanwhile("one of these grades")
    chosen = [entry for entry in chosen if entry.score or not sends]
    if not chosen:
        flash("Tick those that you mean. Where there is no grade, there is nothing to send.")
        return
    platform = course().lti or refuse(404, "not-found")
    with term().ledger.writing():
        platform_records(platform).rulings.put({x.place: Ruling(x.about, sends) for x in chosen})
    fate = "goes to the platform" if sends else "stays on the platform as it is"
    what = f"the grade of {listed([entry.student for entry in chosen])} {fate}"
    log_edit(term().signed(user().id), what, name)
    flash(f"Saved: {what}.")
    parts().sender.wake()


def _send_again(name: str, *states: str) -> None:
    platform = course().lti or refuse(404, "not-found")
    again = [entry.delivery("again") for entry in _entries(name) if entry.state in states]
    with term().ledger.writing():
        platform_records(platform).add_deliveries(again)
    flash(f"{counted(len(again), 'more grade')} will be sent, after any that are on their way.")
    parts().sender.wake()
