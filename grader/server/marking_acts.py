"""What a marker can do. Each act is one short transaction, and returns words for what it did."""

from collections.abc import Callable, Sequence

from flask import request, session
from msgspec.structs import replace

from grader.commands.regrade_requests import reply_to
from grader.grading.decide import acts_behind, take_back
from grader.grading.deductions import change_deduction, deduction_numbered, make_deduction
from grader.grading.marking import SEEN_ALL, checked_marks, is_news, save_marks, withdrawing
from grader.grading.recording import Update
from grader.locales import counted
from grader.model.attempts import Attempt
from grader.model.errors import UsageError
from grader.model.events import DeductionChange, Event, Marking, RegradeRequest, Sharing, Undo
from grader.model.marks import Comment, Deduction, Points
from grader.report.events import in_words
from grader.scoring.marks import comments_on, points_on
from grader.server.access import may_affect, may_undo
from grader.server.context import course, parts, refuse, term, user
from grader.server.forms import event_named, typed_number
from grader.term.histories import owners_of
from grader.term.marks import comments_given, points_given


class Acts:
    """Those of one request, on these attempts. Which one is meant is in the form's `do`."""

    def __init__(self, name: str, attempts: Sequence[Attempt]) -> None:
        self._name, self._assignment = name, course().assignments[name]
        self._attempts, self._ids = attempts, [attempt.id for attempt in attempts]
        self._term, self._update = term().signed(user().id), Update()

    def do(self) -> str:
        acts: dict[str, Callable[[], str]] = {
            "points": self._give_points,
            "full": self._give_full_marks,
            "deduct": self._deduct,
            "restore": self._take_a_deduction_off,
            "new": self._make_and_deduct,
            "change": self._change_a_deduction,
            "remove": self._change_a_deduction,
            "comment": self._comment,
            "withdraw": self._withdraw,
            "reply": self._reply,
            "undo": self._undo,
            "names": self._hide_or_show_names,
        }
        act = acts.get(request.form.get("do", "")) or refuse(404, "not-found")
        with self._term.ledger.writing():
            said = act()
        for name, students in self._update.queued.items():
            for student in students:
                parts().graders.queue.put((name, student))
        return said

    def _give_points(self) -> str:
        item, points = request.form.get("item", ""), typed_number("points")
        if points is None:
            raise UsageError("Type the points. To take back those that were given, use Undo.")
        self._refuse_to_overwrite([item])
        marks = [
            x for one in self._ids for x in checked_marks(self._assignment, one, item, points, "")
        ]
        return self._save(marks, f"{item}: {points:g}.")

    def _give_full_marks(self) -> str:
        """Give them to the item that is named, or else to each that is unmarked."""
        named, marks = request.form.get("item"), list[Points | Comment]()
        self._refuse_to_overwrite([named] if named else [])
        for attempt in self._ids:
            marked = points_on(
                self._assignment, points_given(self._term, self._name, [attempt]), attempt
            )
            for item, most in self._assignment.rubric:
                if item == named or (not named and item not in marked):
                    marks.append(Points(attempt, item, most))
        marks += [withdrawing(x) for x in self._comments() if x.cost and x.item == named]
        return self._save(marks, f"Full marks for {named or 'the rest'}.")

    def _deduct(self) -> str:
        return self._give(self._deduction())

    def _make_and_deduct(self) -> str:
        item, text, cost = (
            request.form.get("item", ""),
            request.form.get("text", ""),
            typed_number("cost"),
        )
        return self._give(make_deduction(self._term, self._name, item, text, cost or 0))

    def _give(self, deduction: Deduction) -> str:
        self._refuse_to_overwrite([deduction.item])
        place = self._commented(deduction.text)
        marks = [
            replace(x, item=deduction.item, deduction=deduction.number, cost=deduction.cost)
            for x in place
        ]
        return self._save(marks, f"Deducted: {deduction.text}.", _in_words(deduction))

    def _take_a_deduction_off(self) -> str:
        deduction = self._deduction()
        self._refuse_to_overwrite([deduction.item])
        marks = [withdrawing(x) for x in self._comments() if x.deduction == deduction.number]
        return self._save(marks, f"Taken off: {deduction.text}.", _in_words(deduction))

    def _change_a_deduction(self) -> str:
        change = DeductionChange(
            assignment=self._name,
            changes=self._deduction().number,
            text=request.form.get("text", ""),
            cost=typed_number("cost") or 0,
            removes=request.form["do"] == "remove",
        )
        if not may_affect(change):
            raise UsageError("Students of another section have that deduction. Ask the instructor.")
        event = change_deduction(self._term, change, self._update)
        if not event:
            return "Nothing changed."
        moved = counted(len(self._update.changes), "grade")
        return f"The deduction is {'removed' if event.removes else 'changed'}, and {moved} moved."

    def _comment(self) -> str:
        whom = f" to {counted(len(self._ids), 'attempt')}" if self._ids[1:] else ""
        return self._save(self._commented(request.form.get("text", "")), f"Comment added{whom}.")

    def _withdraw(self) -> str:
        number = request.form.get("comment", type=int)
        marks = [withdrawing(comment) for comment in self._comments() if comment.id == number]
        return self._save(marks, "Comment withdrawn.")

    def _reply(self) -> str:
        asked = event_named(RegradeRequest)
        if not may_affect(asked):
            refuse(403, "not-allowed")
        reply_to(self._term, asked, request.form.get("text", ""))
        return "The student can read your reply."

    def _undo(self) -> str:
        event = event_named(Event)
        is_of_marking = all(
            isinstance(act, Marking | DeductionChange | Sharing)
            for act in acts_behind(self._term, event.id)
        )
        if not is_of_marking or not may_undo(event):
            refuse(403, "not-allowed")
        take_back(self._term, Undo(voids=(event.id,)), self._update)
        what = in_words(acts_behind(self._term, event.id)[0], course().timezone)
        return f"{'Restored' if isinstance(event, Undo) else 'Undone'}: {what}"

    def _hide_or_show_names(self) -> str:
        session["hides_names"] = request.form.get("hidden") == "yes"
        return "Names are hidden." if session["hides_names"] else "Names are shown."

    def _deduction(self) -> Deduction:
        return deduction_numbered(
            self._term, self._name, request.form.get("deduction", 0, type=int)
        )

    def _comments(self) -> list[Comment]:
        given = comments_given(self._term, self._name, self._ids)
        return [comment for attempt in self._ids for comment in comments_on(given, attempt)]

    def _commented(self, text: str) -> list[Comment]:
        """A line means something in one program only."""
        line, comments = "" if self._ids[1:] else request.form.get("line", "").strip(), []
        if not text.strip():
            raise UsageError("Type a comment.")
        for attempt in self._attempts:
            files = self._term.ledger.files(attempt.program) if line else {}
            marks = checked_marks(self._assignment, attempt.id, "", None, text, line, files)
            comments += [mark for mark in marks if isinstance(mark, Comment)]
        return comments

    def _refuse_to_overwrite(self, items: Sequence[str]) -> None:
        """The form's `seen` is the id of the latest points that the marker had before them."""
        seen = request.form.get("seen", 0, type=int)
        for given in reversed(self._term.ledger.points(self._ids)):
            if given.item in items and given.id > seen and given.by != user().id:
                raise UsageError(
                    f"{given.by} has given {given.points:g} for {given.item} since you opened this "
                    "page. Nothing was saved. Do it again to change their mark."
                )

    def _save(self, marks: Sequence[Points | Comment], said: str, reason: str = "") -> str:
        withdrawals = [mark for mark in marks if isinstance(mark, Comment) and not mark.text]
        new = (
            marks
            if withdrawals
            else [x for x in marks if is_news(self._term, self._name, x, SEEN_ALL)]
        )
        if not new:
            return "Nothing changed."
        students = tuple(sorted(owners_of(self._term, self._name, self._attempts)))
        event = Marking(assignment=self._name, students=students, reason=reason)
        save_marks(self._term, event, new, self._update)
        return said


def _in_words(deduction: Deduction) -> str:
    return f"{deduction.text} ({-deduction.cost or 0:g})"
