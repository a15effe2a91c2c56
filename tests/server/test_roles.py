"""Every route, with every role."""

import re

import pytest
import requests
from courses import HALF, RIGHT
from serving import ROSTER

from grader.ledger.accounts import Account, Accounts
from grader.server.app import create_app
from grader.server.context import Parts

PEOPLE = ("nobody", "ana", "marker", "assistant", "instructor")
ALL, SIGNED_IN, STUDENT = PEOPLE, PEOPLE[1:], PEOPLE[1:2]
STAFF, ASSISTANTS, INSTRUCTORS = PEOPLE[2:], PEOPLE[3:], PEOPLE[4:]
OWN, CLASS = "/assignments/sum", "/staff/assignments/sum"
ANA = f"{CLASS}/student?student=ana"
BOTH = ("GET", "POST")
MANAGING = [
    f"/staff/{path}"
    for path in "course course/assignments/sum/ people jobs/1 platform platform/grades/sum".split()
]
# A method, an address, any fields, and who may.
WALK = [
    ("GET", "/assets/pages.css", {}, ALL),
    ("GET", "/health", {}, ALL),
    ("GET", "/sign-in", {}, ALL),
    ("GET", "/oidc", {}, ALL),
    ("GET", "/oidc/callback", {}, ALL),
    ("GET", "/password", {}, SIGNED_IN),
    ("POST", "/password", {"old": "right"}, SIGNED_IN),
    ("GET", f"/api{OWN}/attempts", {}, STUDENT),
    ("POST", f"/api{OWN}/attempts", {}, STUDENT),
    ("POST", f"/api{OWN}/trials", {}, SIGNED_IN),
    ("GET", "/", {}, SIGNED_IN),
    ("GET", "/class", {}, SIGNED_IN),
    ("GET", f"{OWN}/", {}, SIGNED_IN),
    ("POST", f"{OWN}/", {}, STUDENT),
    ("POST", f"{OWN}/trials", {}, SIGNED_IN),
    ("GET", f"{OWN}/starts/empty-0", {}, SIGNED_IN),
    ("GET", f"{OWN}/cost", {}, STUDENT),
    ("GET", f"{OWN}/attempts/1", {}, STUDENT),
    ("POST", f"{OWN}/requests", {}, STUDENT),
    ("GET", f"{OWN}/kit.zip", {}, SIGNED_IN),
    ("GET", f"{OWN}/statement.pdf", {}, SIGNED_IN),
    ("GET", "/staff/", {}, STAFF),
    ("GET", "/staff/gradebook", {}, STAFF),
    ("GET", f"{CLASS}/", {}, STAFF),
    ("GET", ANA, {}, STAFF),
    ("POST", ANA, {"form": "reply"}, STAFF),
    ("POST", ANA, {"form": "undo"}, STAFF),
    ("POST", ANA, {"form": "adjust", "add": "1"}, ASSISTANTS),
    ("POST", ANA, {"form": "adjust", "extra": "1"}, ASSISTANTS),
    ("POST", ANA, {"form": "adjust", "deadline": "2099-01-01"}, ASSISTANTS),
    ("POST", ANA, {"form": "adjust", "grade": "0"}, INSTRUCTORS),
    ("POST", ANA, {"form": "adjust", "grade": "none"}, INSTRUCTORS),
    ("POST", ANA, {"form": "adjust", "excuse": "on"}, INSTRUCTORS),
    ("POST", ANA, {"form": "review", "decision": "fraud"}, INSTRUCTORS),
    ("GET", f"{CLASS}/changes?student=ana", {}, STAFF),
    ("GET", f"{CLASS}/marking/", {}, STAFF),
    ("POST", f"{CLASS}/marking/", {"do": "comment"}, STAFF),
    ("POST", f"{CLASS}/marking/shares", {}, INSTRUCTORS),
    ("POST", f"{CLASS}/marking/next", {}, STAFF),
    ("GET", f"{CLASS}/marking/1", {}, STAFF),
    ("POST", f"{CLASS}/marking/1", {"do": "comment"}, STAFF),
    ("GET", f"{CLASS}/copies", {}, STAFF),
    ("POST", f"{CLASS}/copies", {}, INSTRUCTORS),
    ("GET", f"{CLASS}/copies/pair", {}, STAFF),
    ("POST", f"{CLASS}/copies/pair", {}, INSTRUCTORS),
    ("POST", "/token", {}, STUDENT),
    *((method, "/setup", {}, ALL) for method in BOTH),
    *((method, "/lti/login", {}, ALL) for method in BOTH),
    ("GET", "/lti/keys", {}, ALL),
    ("POST", "/lti/launch", {}, ALL),
    ("POST", "/lti/pick", {}, ALL),
    ("GET", "/lti/register", {}, ()),
    *((method, path, {}, INSTRUCTORS) for path in MANAGING for method in BOTH),
    ("GET", "/staff/course/assignments/sum/files.zip", {}, INSTRUCTORS),
    ("GET", "/staff/course/gradebook.xlsx", {}, INSTRUCTORS),
    ("GET", "/staff/people/roster", {}, INSTRUCTORS),
    ("GET", "/staff/jobs/1/file", {}, INSTRUCTORS),
    ("GET", "/staff/platform/grades", {}, INSTRUCTORS),
    ("POST", "/staff/viewing", {}, STAFF),
    ("POST", "/staff/viewing/end", {}, STAFF),
    ("POST", "/sign-in", {"password": "right"}, ALL),
    ("POST", "/sign-out", {}, ALL),
]


def test_the_walk_leaves_out_no_route(tmp_path):
    routes = create_app(
        Parts(**dict.fromkeys(Parts._fields) | {"accounts": Accounts(tmp_path / "accounts")})
    ).url_map
    every = {(x.endpoint, method) for x in routes.iter_rules() for method in x.methods - {"HEAD"}}
    match = routes.bind("").match
    assert {
        (match(path.partition("?")[0], method)[0], method) for method, path, _, _ in WALK
    } == every


@pytest.mark.slow
def test_each_route_lets_in_just_its_roles(course, server):
    course.configure("rubric: {style: 2}")
    server.start().upload("ana", HALF)
    server.results("ana")
    for role in STAFF:
        server.accounts("--staff", role, "--role", role)

    def is_let_in(who, session, method, path, fields):
        name = "ana" if who == "nobody" else who
        fields = {key: server.passwords[name] if x == "right" else x for key, x in fields.items()}
        auth = (who, server.passwords[who]) if who != "nobody" and "/api" in path else None
        token = re.search('"csrf_token" value="(.*?)"', session.get(f"{server.url}/sign-in").text)[
            1
        ]
        form = {"csrf_token": token, "id": name, **fields} if method == "POST" else None
        answer = session.request(
            method, server.url + path, data=form, auth=auth, allow_redirects=False
        )
        assert answer.status_code < 500, path
        is_sent_away = answer.status_code == 302 and "/sign-in" in answer.headers["Location"]
        return answer.status_code not in (401, 403) and not is_sent_away

    for who in PEOPLE:
        session = requests.Session() if who == "nobody" else server.session(who)
        wrong = [
            step for *step, allowed in WALK if is_let_in(who, session, *step) != (who in allowed)
        ]
        assert wrong == [], who


@pytest.mark.slow
def test_staff_undo_and_change_only_what_is_theirs(course, server):
    course.configure("rubric: {style: 2}")
    server.start().accounts("--staff", "prof")
    server.accounts("--staff", "ta", "--section", "A")
    for student in ("ana", "bia"):
        server.upload(student, RIGHT)
        server.results(student)
    prof, ta = server.session("prof"), server.session("ta")
    course.grader("review", "ana", "--fraud", "--reason", "admitted", "--by", "prof")
    course.grader("adjust", "ana", "--grade", 1, "--reason", "as an instructor once", "--by", "ta")
    course.grader("adjust", "ana", "--add", 1, "--reason", "appeal", "--by", "ta")
    undone = [server.post(ta, ANA, form="undo", event=x).status_code for x in (1, 3, 4, 5)]
    assert undone == [403, 403, 403, 200]
    assert server.post(ta, f"{CLASS}/marking/1", do="undo", event=3).status_code == 403
    new = {"do": "new", "item": "style", "text": "Magic numbers", "cost": "1"}
    assert server.post(prof, f"{CLASS}/marking/2", **new).ok
    change = {"do": "change", "deduction": 7, "text": "Magic numbers", "cost": "2"}
    assert "another section" in server.post(ta, f"{CLASS}/marking/1", **change).text
    for path, fields in (("2", {}), ("1", {"alike": "2"}), ("", {"attempt": "2"})):
        answer = server.post(ta, f"{CLASS}/marking/{path}", do="comment", text="x", **fields)
        assert answer.status_code == 403
    assert "Bia" not in ta.get(f"{server.url}{CLASS}/marking/").text
    assert course.grades("-a", "sum", "--no-integrity")["bia"] == 9


def test_a_role_has_a_default_and_lasts_until_another_is_given(course):
    course.write("roster.csv", ROSTER)
    store = course.root / "accounts.sqlite3"
    for flags, role in (
        ([], "instructor"),
        (["--section", "A"], "assistant"),
        (["--all-sections"], "assistant"),
        (["--role", "Marker"], "marker"),
        (["--section", "B"], "marker"),
    ):
        assert f"role {role}" in course.grader("accounts", "--staff", "ta", *flags).stderr
        assert Accounts(store).get("ta").role == role


def test_one_who_only_signed_out_still_gets_a_password(course):
    course.write("roster.csv", ROSTER)
    accounts = Accounts(course.root / "accounts.sqlite3")
    accounts.sign_out("ana", "1")
    assert accounts.get("ana") == Account("ana", signed_out=("1",))
    assert "ana," in course.grader("accounts").stdout
