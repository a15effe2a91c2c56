"""The university's sign-in, as Entra ID, Keycloak and Shibboleth answer."""

import time
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from courses import RIGHT
from provider import CLIENT, SECRET, provider
from serving import said


def test_the_universitys_provider_signs_in_by_verified_email(course, server, monkeypatch):
    ana = {"email": "ANA@example.edu", "email_verified": True}
    people = {
        "right": ana,
        "unverified": ana | {"email_verified": False},
        "stranger": ana | {"email": "eva@example.edu"},
        "replayed": ana | {"nonce": "an old one"},
        "for another course": ana | {"aud": "another"},
    }
    monkeypatch.setenv("GRADER_OIDC_SECRET", SECRET)
    with provider(people) as issuer:
        course.configure("", f"oidc: {{issuer: '{issuer}', client_id: {CLIENT}}}")
        server.start()

        def come_as(who):
            session = requests.Session()
            return session, session.post(session.get(f"{server.url}/oidc").url, {"who": who})

        assert [come_as(who)[1].status_code for who in people] == [200, 403, 403, 401, 401]
        session, home = come_as("right")
        assert requests.get(home.history[0].headers["Location"]).status_code == 401
        server.post(session, "/password", new="a long phrase", again="a long phrase")
        assert server.upload("ana", RIGHT, password="a long phrase").status_code == 201


ANA = "ana@example.edu"
# By person: the claims, and whom they sign in as without the two settings and with them.
PEOPLE = {
    "entra": ({"email": ANA, "xms_edov": True}, "ana", "ana"),
    "entra guest": ({"email": "bia@other.example", "xms_edov": False}, None, None),
    "keycloak": ({"email": ANA, "email_verified": False}, None, "ana"),
    "only asked": ({"email": ANA, "userinfo": {"email_verified": True}}, "ana", "ana"),
    "all asked": ({"userinfo": {"email": ANA, "email_verified": True}}, "ana", "ana"),
    "shibboleth": ({"userinfo": {"uid": ["ana@example.edu"]}}, None, "ana"),
    "by id": ({"uid": "bia"}, None, "bia"),
    "id elsewhere": ({"uid": "bia@other.example"}, None, None),
    "id of staff": ({"uid": "prof"}, None, None),
    "an alias": ({"uid": "jsilva"}, None, None),
    "staff by id": ({"uid": "p123"}, None, "prof, instructor"),
    "two people": ({"uid": "bia", "email": ANA, "email_verified": True}, "ana", None),
    "look alike": ({"email": "bia@example.edu.other.example"}, None, None),
    "another verified": (
        {
            "email": "eva@x.example",
            "email_verified": True,
            "userinfo": {"email": "bia@other.example"},
        },
        None,
        None,
    ),
    "another person": (
        {"userinfo": {"sub": "x", "email": ANA, "email_verified": True}},
        None,
        None,
    ),
}


@pytest.mark.parametrize("is_set", [False, True])
def test_an_address_counts_once_the_provider_or_the_instructor_vouches(
    course, server, monkeypatch, is_set
):
    monkeypatch.setenv("GRADER_OIDC_SECRET", SECRET)
    course.write("roster.csv", f"id,email,aliases\nana,{ANA},jsilva\nbia,bia@other.example\n")
    with provider({who: claims for who, (claims, *_) in PEOPLE.items()}) as issuer:
        more = ", trusted_domains: Example.edu, id_claim: uid, id_domain: example.edu" * is_set
        course.configure("", f"oidc: {{issuer: '{issuer}', client_id: {CLIENT}{more}}}")
        prof = server.start().instructor()
        server.accounts("--staff", "prof", "--email", "p123")
        for who, (_, *names) in PEOPLE.items():
            session = requests.Session()
            page = session.post(session.get(f"{server.url}/oidc").url, {"who": who})
            wanted = names[is_set]
            assert (
                (page.ok and f"{wanted} Sign out" in said(page))
                if wanted
                else page.status_code == 403
            ), who
        assert "does not say that it has verified bia@other.example" in said(
            prof.get(f"{server.url}/staff/people")
        )


def test_after_a_sign_out_the_provider_must_ask_even_if_the_browser_was_closed(
    course, server, monkeypatch
):
    monkeypatch.setenv("GRADER_OIDC_SECRET", SECRET)
    with provider({"ana": {"email": ANA, "email_verified": True}}) as issuer:
        course.configure("", f"oidc: {{issuer: '{issuer}', client_id: {CLIENT}}}")
        server.start()
        session, prompts = requests.Session(), []
        for signs_out in (True, False, False):
            address = session.get(f"{server.url}/oidc").url
            prompts.append(parse_qs(urlsplit(address).query).get("prompt"))
            assert session.post(address, {"who": "ana"}).ok
            if signs_out:
                server.post(session, "/sign-out")
            session.cookies.clear_session_cookies()
        assert prompts == [None, ["login"], None]
        (kept,) = session.cookies
        assert kept.expires > time.time() + 180 * 24 * 3600
