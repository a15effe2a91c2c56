"""`grader accounts`: passwords for the server. Each is given once, and only its hash is kept."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.ledger.accounts import Account, Accounts, usual_role
from grader.ledger.schema import ACCOUNTS
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.term.finding import in_section


class Password(NamedTuple):
    id: str
    name: str
    password: str


def accounts(course: Course) -> list[Password]:
    """For each student on the roster who has none."""
    if not course.roster:
        raise UsageError(
            "Save the class list as roster.csv or roster.xlsx first, with a column named id."
        )
    known = _store(course).all()
    if clash := [one for one in course.roster if one in known and known[one].staff]:
        raise UsageError(f"{clash[0]} is on the roster, and is staff too. Remove one of the two.")
    own = (known.get(student, Account(student)) for student in course.roster)
    return _issue(course, [account for account in own if not account.hash])


def staff_account(
    course: Course,
    name: str,
    sections: Sequence[str] | None = None,
    email: str = "",
    role: str = "",
) -> list[Password]:
    """An account that exists keeps all that is not given, but `sections` makes an instructor an
    assistant.
    """
    name = name.strip()
    if not name or ":" in name or name in course.roster:
        raise UsageError("Give staff a name that has no colon, and is no student's id.")
    before = _store(course).get(name)
    account = (before or Account(name))._replace(staff=True)
    if sections is not None:
        spelled = (course.roster[in_section(course, typed)[0]].section for typed in sections)
        account = account._replace(sections=tuple(spelled))
    if not role and (account.role == "student" or (sections and account.role == "instructor")):
        role = usual_role(account.sections)
    account = account._replace(email=email.strip() or account.email, role=role or account.role)
    if before and before.staff:
        _store(course).put([account])
        return []
    return _issue(course, [account])


def link_staff(course: Course, name: str, user: str, email: str = "", role: str = "") -> Account:
    """Let that user of the platform sign in to this account, which is made if there is none."""
    name, store = name.strip(), _store(course)
    if not (before := store.get(name)) or not before.staff:
        staff_account(course, name, email=email, role=role)
    accounts = store.all()
    without = [
        one._replace(platform_users=tuple(x for x in one.platform_users if x != user))
        for one in accounts.values()
        if user in one.platform_users and one.id != name
    ]
    users = tuple(dict.fromkeys([*accounts[name].platform_users, user]))
    account = accounts[name]._replace(platform_users=users)
    store.put([*without, account])
    return account


def role_of(course: Course, name: str) -> str:
    return _store(course).all()[name.strip()].role


def reset_password(course: Course, name: str) -> list[Password]:
    """It also signs them out everywhere."""
    account = _store(course).get(name) or (Account(name) if name in course.roster else None)
    if account is None:
        raise UsageError(f"{name} is neither on the roster nor staff.")
    return _issue(course, [account])


def remove_account(course: Course, name: str) -> None:
    if not _store(course).get(name):
        raise UsageError(f"{name} has no account.")
    _store(course).remove(name)


def _store(course: Course) -> Accounts:
    return Accounts(course.root / ACCOUNTS)


def _issue(course: Course, wanted: Sequence[Account]) -> list[Password]:
    new = [one.with_new_password() for one in wanted]
    _store(course).put(account for account, _ in new)
    names = {one.id: one.name for one in course.roster.values()}
    return [Password(one.id, names.get(one.id, one.id), password) for one, password in new]
