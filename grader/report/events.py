"""Words for the events of the log."""

from datetime import tzinfo

from grader.judge.excerpt import listed, visible
from grader.locales import counted
from grader.model import events
from grader.views.figures import moment

NAMES = {"fraud": "fraud confirmed", "clear": "cleared", "platform": "the platform's details"}


def in_words(event: events.Event, zone: tzinfo) -> str:
    what = NAMES.get(event.kind, event.kind)
    match event:
        case events.Adjustment():
            what = _adjustment(event, zone)
        case events.PlatformExtension(deadline=None):
            what = "the platform's extension ended"
        case events.PlatformExtension():
            what = f"deadline {moment(event.deadline, zone)}, by the platform"
        case events.Marking():
            what = _marking(event)
        case events.DeductionChange():
            what = _deduction(event)
        case events.Sharing():
            markers = listed(sorted({marker for _, marker in event.shares})) or "anyone"
            what = f"marking goes to {markers}" + ", with names hidden" * event.hides_names
        case events.RegradeRequest():
            about = f" on {event.item}" if event.item else ""
            whose = f", for {event.marker}" if event.marker else ""
            what = visible(f"regrade request{about}{whose}: {event.text}")
        case events.Reply():
            what = visible(f"reply to request {event.request}: {event.text}")
        case events.Edit():
            what = visible(event.what)
        case events.Keep():
            what = f"regrade kept {counted(len(event.kept), 'grade')}"
        case events.Regrouping():
            what = "one team" if event.teams == 1 else f"{event.teams} teams, as on the roster"
        case events.Review() if event.copying:
            what += f" (copying, with {visible(event.copying)})"
    return f"{what}: {visible(event.reason)}" if event.reason else what


def whom(event: events.Event) -> str:
    return listed(event.students)


def _adjustment(event: events.Adjustment, zone: tzinfo) -> str:
    changes = [
        f"deadline {moment(event.deadline, zone)}" if event.deadline else "",
        f"{counted(event.extra_submissions, 'more attempt')}" if event.extra_submissions else "",
        f"grade set to {event.grade:g}" if event.grade is not None else "",
        f"grade {event.add:+g}" if event.add else "",
        "excused" if event.excuses else "",
        "set grade or excuse lifted" if event.lifts else "",
    ]
    return ", ".join(filter(None, changes))


def _deduction(event: events.DeductionChange) -> str:
    words = visible(f"{event.item}: {event.text}, {-event.cost or 0:g}")
    if not event.changes:
        return f"new deduction ({words})"
    fate = "removed" if event.removes else "changed"
    return f"deduction {fate} ({words}), on {counted(len(event.attempts), 'attempt')}"


def _marking(event: events.Marking) -> str:
    if event.withdrawn:
        return f"comment {event.withdrawn} withdrawn"
    if len(event.attempts) > 1:
        return f"{len(event.points) + event.comments} marks, on {len(event.attempts)} attempts"
    changes = [f"marked {visible(item)} {points:g}" for item, points in event.points]
    if event.comments:
        changes.append("comment" if event.comments == 1 else f"{event.comments} comments")
    return ", ".join(changes)
