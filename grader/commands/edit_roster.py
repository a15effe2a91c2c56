"""Replace or change the roster, and say beforehand what that would do."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from grader.commands.editing import ChangedMeanwhile, Draft, drafting
from grader.course.drafts import state_of
from grader.course.roster import FILES, roster_files
from grader.course.roster_editing import edited_roster
from grader.files import write_whole
from grader.judge.excerpt import listed
from grader.ledger.accounts import Accounts
from grader.ledger.schema import ACCOUNTS
from grader.model.course import Course, Student
from grader.model.errors import UsageError
from grader.model.events import Edit
from grader.model.options import Options

DETAILS = ("name", "section", "email", "aliases", "team", "teams")


class RosterChanges(NamedTuple):
    added: list[Student]
    removed: list[Student]
    changed: list[tuple[Student, Student]]  # before and after
    warnings: list[str]

    def lines(self) -> list[str]:
        lines = [f"Added: {x.id} {x.name} {x.email}".rstrip() for x in self.added]
        lines += [f"Removed, and can no longer sign in: {x.id} {x.name}" for x in self.removed]
        for before, after in self.changed:
            pairs = ((name, getattr(before, name), getattr(after, name)) for name in DETAILS)
            said = (f"{x} {_shown(old)} -> {_shown(new)}" for x, old, new in pairs if old != new)
            lines.append(f"Changed: {after.id}, {'; '.join(said)}")
        return lines

    def in_words(self) -> str:
        ids = {
            "added": [student.id for student in self.added],
            "removed": [student.id for student in self.removed],
            "changed": [student.id for student, _ in self.changed],
        }
        said = (f"{what} {listed(own)}" for what, own in ids.items() if own)
        return f"roster: {'; '.join(said) or 'no student changed'}"


def roster_state(course: Course) -> str:
    return state_of(course.root, _paths(course))


def with_students(
    course: Course, students: Mapping[str, Student], leaving: Collection[str] = ()
) -> bytes:
    return edited_roster(next(iter(roster_files(course.root)), None), students, leaving)


def roster_changes(course: Course, content: bytes) -> RosterChanges:
    """Tell what replacing the roster would do, or raise why that file cannot be one."""
    with _drafted(course, content) as (_, changes):
        return changes


def replace_roster(course: Course, content: bytes, options: Options, seen: str) -> RosterChanges:
    """`seen` is the roster's state when the changes were worked out."""
    with _drafted(course, content) as (draft, changes):
        if roster_state(course) != seen:
            raise ChangedMeanwhile("the roster")
        # A file that only gains one student, as each new one arrives, is not worth keeping.
        is_a_csv = all(path.suffix == ".csv" for path in roster_files(course.root))
        only_grows = len(changes.added) == 1 and not changes.removed and not changes.changed
        is_ours = is_a_csv and only_grows and content == with_students(course, _by_id(changes))
        draft.save(options, Edit(what=changes.in_words()), keeps_the_old=not is_ours)
        return changes


def _shown(detail: str | tuple[Any, ...]) -> str:
    return (detail if isinstance(detail, str) else " ".join(map(_shown, detail))) or "none"


def _ids_as_aliases(roster: Mapping[str, Student]) -> set[tuple[str, str]]:
    """Each would give one student's attempts to another."""
    return {
        (x, one.id) for one in roster.values() for x in one.aliases if x in roster and x != one.id
    }


def _by_id(changes: RosterChanges) -> dict[str, Student]:
    return {student.id: student for student in changes.added}


def _paths(course: Course) -> list[str]:
    return sorted({*FILES, *(path.name for path in roster_files(course.root))})


@contextmanager
def _drafted(course: Course, content: bytes) -> Iterator[tuple[Draft, RosterChanges]]:
    with drafting(course, _paths(course)) as draft:
        for path in roster_files(draft.folder):
            path.unlink()
        is_a_workbook = content.startswith(b"PK\3\4")
        write_whole(draft.folder / FILES[is_a_workbook], content)
        drafted, before = draft.course(), course.roster
        after = drafted.roster
        if not after:
            raise UsageError("That roster lists no student, so nothing was saved.")
        accounts = Accounts(course.root / ACCOUNTS).all()
        if clash := [name for name in after if name in accounts and accounts[name].staff]:
            raise UsageError(f"{clash[0]} is on that roster, and is staff too. Remove one of them.")
        if taken := sorted(_ids_as_aliases(after) - _ids_as_aliases(before)):
            alias, owner = taken[0]
            raise UsageError(f"{alias} would be a student's id, and an alias of {owner}. Keep one.")
        yield (
            draft,
            RosterChanges(
                [student for name, student in after.items() if name not in before],
                [student for name, student in before.items() if name not in after],
                [(before[x], after[x]) for x in after if before.get(x, after[x]) != after[x]],
                [warning for warning in drafted.warnings if warning not in course.warnings],
            ),
        )
