"""Who gets in from the platform, and every way for a launch to be wrong."""

import base64
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from courses import RIGHT
from joserfc import jwt
from joserfc.jwk import OctKey, RSAKey
from launching import begin, fields_of, finish, join, launch, pull
from platforms import CLIENT, DL, LTI, MEMBERS, ROLE, Platform, key_named
from serving import ROSTER, said


@pytest.fixture
def platform():
    with Platform() as platform:
        platform.link("sum")
        platform.enrol("u-ana", "ana")
        platform.enrol("u-prof", role="Instructor", email="prof@example.edu")
        yield platform


def signed_in_as(server, session):
    page = session.get(f"{server.url}/password").text
    found = re.search('<span class="dim small">(.*?)</span> <button', page)
    return found[1] if found else False


def test_a_launch_that_is_wrong_in_any_way_lets_nobody_in(server, platform):
    join(server, platform)
    prof, now = server.instructor(), int(time.time())

    def changed(changes):
        return lambda claims: platform.signed(
            {x: y for x, y in (claims | changes).items() if y is not None}
        )

    def unsigned(claims):
        parts = (json.dumps(x).encode() for x in ({"alg": "none", "kid": "first"}, claims))
        return b"".join(base64.urlsafe_b64encode(x).rstrip(b"=") + b"." for x in parts).decode()

    def by_the_public_key(claims):
        secret = OctKey.import_key(platform.key.as_dict()["n"])
        return jwt.encode({"alg": "HS256", "kid": "first"}, claims, secret)

    def with_its_own_key(claims):
        header = {"alg": "RS256", "kid": "first", "jwk": impostor.as_dict(private=False)}
        return jwt.encode(header, claims, impostor)

    impostor = RSAKey.generate_key(2048, {"kid": "first"})
    ways = {
        "another key": lambda claims: platform.signed(claims, key_named("other")),
        "another key with the right name": lambda claims: platform.signed(claims, impostor),
        "its own key": with_its_own_key,
        "no algorithm": unsigned,
        "a shared secret": by_the_public_key,
        "another algorithm": lambda x: jwt.encode(
            {"alg": "RS512", "kid": "first"}, x, platform.key, ["RS512"]
        ),
        "no token": lambda claims: "",
        "no JWT": lambda claims: "é.\0.\n",
        "another issuer": changed({"iss": "https://other.example.edu"}),
        "a list of issuers": changed({"iss": [platform.url, "https://other.example.edu"]}),
        "another audience": changed({"aud": "another"}),
        "no audience": changed({"aud": None}),
        "several audiences": changed({"aud": [CLIENT, "another"]}),
        "another party": changed({"azp": "another"}),
        "another deployment": changed({f"{LTI}deployment_id": "4"}),
        "no deployment": changed({f"{LTI}deployment_id": None}),
        "another course": changed({f"{LTI}context": {"id": "43"}}),
        "no course": changed({f"{LTI}context": "42"}),
        "expired": changed({"iat": now - 200, "exp": now - 100}),
        "no end": changed({"exp": None}),
        "from the future": changed({"iat": now + 600, "exp": now + 700}),
        "another nonce": changed({"nonce": "another"}),
        "no nonce": changed({"nonce": None}),
        "nobody": changed({"sub": None}),
        "another version": changed({f"{LTI}version": "1.1"}),
        "another message": changed({f"{LTI}message_type": "LtiSubmissionReviewRequest"}),
        "no link": changed({f"{LTI}resource_link": None}),
        "an observer": changed({f"{LTI}roles": [f"{ROLE}#Mentor"]}),
        "a teacher elsewhere": changed(
            {
                f"{LTI}roles": [
                    "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"
                ]
            }
        ),
    }
    for way, token_of in ways.items():
        session, claims, state = begin(platform, "u-ana")
        assert finish(platform, session, token_of(claims), state).status_code in (401, 403), way
        assert not signed_in_as(server, session), way
    assert "its course is 43, and ours is 42" in said(prof.get(f"{server.url}/staff/platform"))

    session, claims, state = begin(platform, "u-ana")
    token, cookies = (
        platform.signed(claims | {"exp": int(time.time()) - 20}),
        session.cookies.copy(),
    )
    other, _, other_state = begin(platform, "u-ana")
    for browser, its_state in ((other, state), (other, other_state), (session, "made up")):
        assert not finish(platform, browser, token, its_state).ok
    assert finish(platform, session, token, state).url == f"{server.url}/assignments/sum/"
    assert signed_in_as(server, session) == "ana" and not signed_in_as(server, other)
    for _ in ("at once", "after a restart"):
        replay = requests.Session()
        replay.cookies.update(cookies)
        assert finish(platform, replay, token, state).status_code == 401
        server.stop()
        server.start()
    login = platform.login_fields("u-ana", 1)
    for wrong in ({"iss": "https://other.example.edu"}, {"client_id": "another"}):
        assert requests.post(f"{server.url}/lti/login", login | wrong).status_code == 400


def test_a_new_key_is_fetched_and_an_outage_is_no_students_fault(server, platform):
    join(server, platform)
    assert launch(platform, "u-ana")[1].ok
    platform.key, platform.mishap = key_named("second"), lambda path: 503
    assert launch(platform, "u-ana")[1].status_code == 503
    platform.mishap = lambda path: None
    assert launch(platform, "u-ana")[1].ok


def test_learners_are_matched_by_id_then_by_email_or_are_added(course, server, platform):
    course.write(
        "roster.csv",
        "Turma de exemplo\nRA;Nome;E-mail;Obs\nana;Ana Amostra;;keep me\nbia;Bia Teste;bia@example.edu;\n",
    )
    platform.enrol("u-bia", "not-on-it", email="BIA@example.edu")
    platform.enrol("u-new", "0123", name="=Nova; Amostra", email="nova@example.edu")
    platform.enrol("u-twin", "ana")
    platform.enrol("u-sly", "prof")
    platform.enrol("u-unnamed")
    join(server, platform)
    prof = server.instructor()
    came = {user: signed_in_as(server, launch(platform, user)[0]) for user in platform.people}
    assert came.pop("u-unnamed").startswith("lti-")
    assert came == {"u-ana": "ana", "u-bia": "bia", "u-new": "0123"} | dict.fromkeys(
        ("u-prof", "u-twin", "u-sly"), False
    )
    assert course.read("roster.csv").splitlines()[:5] == [
        *("Turma de exemplo", "RA;Nome;E-mail;Obs", "ana;Ana Amostra;;keep me"),
        *("bia;Bia Teste;bia@example.edu;", '0123;"Nova; Amostra";nova@example.edu;'),
    ]
    assert "fits ana, who has another account" in said(prof.get(f"{server.url}/staff/people"))
    platform.people["u-ana"]["id"] = "bia"  # A link outlasts what a student edits in a profile.
    assert signed_in_as(server, launch(platform, "u-ana")[0]) == "ana"
    assert server.post(prof, "/staff/platform", do="relink", student="ana").ok
    assert not signed_in_as(server, launch(platform, "u-ana")[0])
    assert signed_in_as(server, launch(platform, "u-twin")[0]) == "ana"
    assert "roster: added 0123" in course.grader("log").stdout


def test_a_learner_in_doubt_waits_until_an_instructor_says_who_they_are(course, server, platform):
    course.write(
        "roster.csv",
        "id,name,email,aliases\nana,Ana Amostra,,777\nbia,Bia Teste,bia@example.edu,\n",
    )
    platform.enrol("u-alias", "777")
    platform.enrol("u-both", "ana", email="bia@example.edu")
    platform.enrol("u-named", name="Ana Amostra")
    join(server, platform)
    prof, _ = launch(platform, "u-prof")
    came = [signed_in_as(server, launch(platform, x)[0]) for x in ("u-alias", "u-both", "u-named")]
    assert came == [False, False, False]
    assert "has the name of ana" in said(prof.get(f"{server.url}/staff/platform"))
    assert (
        server.post(
            prof, "/staff/platform", do="confirm", applicant="42 u-both", me="yes"
        ).status_code
        == 422
    )
    assert (
        server.post(
            prof, "/staff/platform", do="place", applicant="42 u-both", student="typo"
        ).status_code
        == 422
    )
    for user, typed, status in (
        ("u-named", "ana", 200),
        ("u-both", "ana", 422),
        ("u-alias", "777", 422),
        ("u-both", "new", 200),
    ):
        assert (
            server.post(
                prof,
                "/staff/platform",
                do="place",
                applicant=f"42 {user}",
                student=typed,
                is_new="on",
            ).status_code
            == status
        )
    assert [signed_in_as(server, launch(platform, x)[0]) for x in ("u-both", "u-named")] == [
        "new",
        "ana",
    ]


def test_new_learners_who_come_together_are_all_added(course, server, platform):
    users = [f"u{number}" for number in range(12)]
    for user in users:
        platform.enrol(user, f"s-{user}")
    join(server, platform)
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(lambda user: launch(platform, user)[1].ok, users * 2))
    assert course.rows("roster.csv").keys() == {"ana", "bia", *(f"s-{user}" for user in users)}


def test_staff_beyond_the_first_instructor_wait_for_one(server, platform):
    platform.enrol("u-second", role="Instructor")
    platform.enrol("u-ta", role="TeachingAssistant", email="prof@example.edu")
    join(server, platform)
    assert launch(platform, "u-ta")[1].status_code == 403
    prof, landed = launch(platform, "u-prof")
    assert landed.url.endswith("/staff/assignments/sum/")
    assert signed_in_as(server, prof) == "prof, instructor"
    for user in ("u-second", "u-ta"):
        assert "must confirm you" in launch(platform, user)[1].text
    assert "2 people wait" in said(prof.get(f"{server.url}/staff/"))
    assert server.post(
        prof, "/staff/platform", do="confirm", applicant="42 u-ta", name="ta", role="marker"
    ).ok
    assert signed_in_as(server, launch(platform, "u-ta")[0]) == "ta, marker"
    assert launch(platform, "u-second")[1].status_code == 403
    for user in ("u-ta", "u-ana"):
        assert launch(platform, user, column=None)[1].status_code == 403
    _, picker = launch(platform, "u-prof", column=None)
    assert requests.post(f"{server.url}/lti/pick", {"key": "made up"}).status_code == 400
    reply = requests.post(
        f"{server.url}/lti/pick", {"key": fields_of(picker, "key"), "assignment": "sum"}
    )
    assert requests.post(f"{platform.url}/picked", {"JWT": fields_of(reply, "JWT")}).ok
    assert platform.columns[2] == {"assignment": "sum", "most": 10, "tag": "grader:sum"}
    session, claims, state = begin(platform, "u-prof", None)
    claims[f"{DL}deep_linking_settings"]["deep_link_return_url"] = "javascript:alert(1)"
    assert finish(platform, session, platform.signed(claims), state).status_code == 401
    server.post(prof, "/staff/people", do="remove", name="ta")
    assert launch(platform, "u-ta")[1].status_code == 403


def test_nobody_gets_in_until_an_instructor_confirms_the_course(course, server, platform):
    join(server, platform, context_id="", deployment_id="")
    assert [launch(platform, user)[1].status_code for user in ("u-prof", "u-ana")] == [403, 403]
    prof = server.instructor()
    server.post(prof, "/staff/platform", do="confirm", applicant="42 u-prof", me="yes")
    assert signed_in_as(server, launch(platform, "u-prof")[0]) == "prof, instructor"
    assert launch(platform, "u-ana")[1].ok and "42" in course.read("config.yaml")


def test_the_platforms_test_student_only_looks(course, server, platform):
    platform.enrol("u-test")
    platform.people["u-test"]["roles"].append(
        "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
    )
    course.add_assignment("later")
    join(server, platform)
    course.write("config.yaml", course.read("config.yaml") + "  later: {opens: 2099-01-01}\n")
    session, landed = launch(platform, "u-test")
    assert landed.ok and "Nothing can be handed in" in landed.text and session.get(server.url).ok
    assert "has not opened yet" in launch(platform, "u-ana", platform.link("later"))[1].text
    assert session.get(f"{server.url}/assignments/later/").status_code == 404
    assert (
        server.post(session, "/assignments/sum/", [("file", ("main.py", RIGHT))]).status_code == 403
    )
    assert course.read("roster.csv") == ROSTER


def test_a_token_hands_in_and_does_nothing_else(server, platform):
    join(server, platform)
    session, _ = launch(platform, "u-ana")
    old, new = (server.post(session, "/token").text.split('id="token">')[1][:19] for _ in range(2))
    assert [server.upload("ana", RIGHT, password=x).status_code for x in (old, new)] == [401, 201]
    assert server.post(requests.Session(), "/sign-in", id="ana", password=new).status_code == 401
    server.accounts("--reset", "ana")
    assert server.upload("ana", RIGHT, password=new).status_code == 401


@pytest.mark.parametrize("kind", ["moodle", "canvas"])
def test_the_roster_is_pulled_whole_and_shown_before_it_applies(course, server, platform, kind):
    platform.kind = kind
    platform.enrol("u-ta", role="TeachingAssistant")
    for number in range(120):
        platform.enrol(f"u{number}", f"s{number}")
    join(server, platform)
    prof, _ = launch(platform, "u-prof")
    pages = iter([None, None, 500])
    platform.mishap = lambda path: next(pages) if path == "/members" else None
    assert "answered 500" in said(server.job(prof, "/staff/platform", do="pull"))
    platform.mishap = lambda path: None
    platform.scopes.remove(MEMBERS)
    assert "does not allow this tool" in said(server.job(prof, "/staff/platform", do="pull"))
    platform.scopes.add(MEMBERS)
    preview = said(server.job(prof, "/staff/platform", do="pull"))
    assert "120 added" in preview and "Not on the platform: bia" in preview
    assert course.read("roster.csv") == ROSTER
    pull(server, prof)
    assert len(course.rows("roster.csv")) == 122
    pull(server, prof, choice="on")
    assert course.rows("roster.csv").keys() == {"ana", *(f"s{number}" for number in range(120))}
    assert course.rows("roster.csv")["ana"]["section"] == "A"


def test_a_registration_address_serves_once(course, server, platform):
    platform.kind = "canvas"
    prof = server.start().instructor()
    address = (
        prof.get(f"{server.url}/staff/platform").text.split('id="registration">')[1].split("<")[0]
    )
    asked = []
    platform.mishap = asked.append
    query = {
        "openid_configuration": f"{platform.url}/configuration",
        "registration_token": "for-one-tool",
    }
    assert requests.get(f"{server.url}/lti/register?key=made-up", query).status_code == 403
    assert not asked
    assert [requests.get(address, query).status_code for _ in range(2)] == [200, 403]
    assert f"keys_url: {platform.url}/keys" in course.read("config.yaml")
    assert "prof" in course.grader("log").stdout
