"""A strict LTI platform on loopback, which keeps Moodle's or Canvas's rules."""

import html
import logging
import secrets
import threading
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from urllib.parse import urlencode

import requests
from flask import Flask, abort, redirect, request
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey
from werkzeug.serving import make_server

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DL = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
CANVAS = "https://canvas.instructure.com/lti/"
CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
SCORE, COLUMNS = f"{AGS}scope/score", f"{AGS}scope/lineitem.readonly"
MEMBERS = f"{NRPS}scope/contextmembership.readonly"
CLIENT, DEPLOYMENT, CONTEXT = "tool-7", "3", "42"
PAGE = 50


@cache
def key_named(kid):
    return RSAKey.generate_key(2048, {"kid": kid})


def posting(address, fields):
    """Return a page that sends this form by itself."""
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{html.escape(value)}">'
        for name, value in fields.items()
    )
    form = f'<form method="post" action="{html.escape(address)}">{inputs}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


class Platform:
    """It is at `localhost`, which to a browser is another site than the tool's 127.0.0.1."""

    def __init__(self, kind="moodle"):
        self.kind, self.key, self.tool = kind, key_named("first"), ""
        self.people = {}  # by the platform's id
        self.columns = {}  # by number, with each one's assignment
        self.grades = {}  # by column and user
        self.scopes = {SCORE, COLUMNS, MEMBERS}
        self.mishap = lambda path: None  # It may name one for each request to a service.
        self.faults, self.scores_heard = [], 0
        self._tokens, self._assertions, self._hints = {}, set(), {}
        self._sending = threading.Lock()
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        self._server = make_server("127.0.0.1", 0, self._app(), threaded=True)
        self.url = f"http://localhost:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert not self.faults

    def settings(self, **changes):
        own = {"issuer": self.url, "client_id": CLIENT}
        own |= {"deployment_id": DEPLOYMENT, "context_id": CONTEXT}
        own |= {f"{name}_url": f"{self.url}/{name}" for name in ("login", "token", "keys")}
        return {name: value for name, value in (own | changes).items() if value}

    def enrol(self, user, identifier="", role="Learner", **more):
        roles = [f"{ROLE}#{role}"]
        if role == "TeachingAssistant":
            roles = [f"{ROLE}#Instructor", f"{ROLE}/Instructor#TeachingAssistant"]
        name = f"Sample {role} {user}"
        self.people[user] = {"id": identifier, "roles": roles, "name": name, **more}

    def link(self, assignment, most=100, tag=True):
        number = max(self.columns, default=0) + 1
        self.columns[number] = {"assignment": assignment, "most": most}
        self.columns[number]["tag"] = f"grader:{assignment}" * tag
        return number

    def gradebook(self, column=1):
        return {user: x["grade"] for (at, user), x in list(self.grades.items()) if at == column}

    def forget_tokens(self):
        self._tokens.clear()

    def login_fields(self, user, column=None):
        """With no column, it is a request to pick links."""
        self._hints[hint := secrets.token_hex(8)] = column
        target = f"{self.tool}/lti/launch" + ("" if column else "?pick=1")
        fields = {"iss": self.url, "client_id": CLIENT, "lti_deployment_id": DEPLOYMENT}
        return fields | {"login_hint": user, "lti_message_hint": hint, "target_link_uri": target}

    def claims(self, user, column, nonce):
        person, now = self.people[user], int(time.time())
        claims = {"iss": self.url, "aud": CLIENT, "sub": user, "nonce": nonce}
        claims |= {"iat": now, "exp": now + 60, f"{LTI}version": "1.3.0"}
        claims |= {name: person[name] for name in ("name", "email") if name in person}
        claims |= {
            f"{LTI}deployment_id": DEPLOYMENT,
            f"{LTI}context": {"id": CONTEXT, "title": "Sample course"},
            f"{LTI}roles": person["roles"],
            f"{LTI}lis": {"person_sourcedid": person["id"]},
            f"{AGS}claim/endpoint": {"lineitems": f"{self.url}/columns?type_id=3"},
            f"{NRPS}claim/namesroleservice": {"context_memberships_url": f"{self.url}/members"},
        }
        if not column:
            settings = {"deep_link_return_url": f"{self.url}/picked", "data": "opaque"}
            settings |= {"accept_types": ["ltiResourceLink"], "accept_multiple": True}
            claims[f"{DL}deep_linking_settings"] = settings
            return claims | {f"{LTI}message_type": "LtiDeepLinkingRequest"}
        claims[f"{AGS}claim/endpoint"]["lineitem"] = self.column_url(column)
        return claims | {
            f"{LTI}message_type": "LtiResourceLinkRequest",
            f"{LTI}resource_link": {"id": str(column)},
            f"{LTI}custom": {"assignment": self.columns[column]["assignment"]},
        }

    def signed(self, claims, key=None):
        key = key or self.key
        return jwt.encode({"alg": "RS256", "kid": key.kid}, claims, key)

    def authorise(self, asked):
        """Return the user, the column and the nonce. Each hint serves once."""
        assert (asked["scope"], asked["response_type"]) == ("openid", "id_token")
        assert (asked["response_mode"], asked["prompt"]) == ("form_post", "none")
        assert (asked["client_id"], asked["redirect_uri"]) == (CLIENT, f"{self.tool}/lti/launch")
        return asked["login_hint"], self._hints.pop(asked["lti_message_hint"]), asked["nonce"]

    def column_url(self, number):
        return f"{self.url}/columns/{number}" + "?type_id=3" * (self.kind == "moodle")

    def _from_the_tool(self, token):
        keys = KeySet.import_key_set(requests.get(f"{self.tool}/lti/keys", timeout=30).json())
        decoded = jwt.decode(token, keys, ["RS256"])
        assert decoded.header["kid"] and decoded.claims["iss"] == CLIENT
        assert decoded.claims["iat"] <= time.time() < decoded.claims["exp"]
        return decoded.claims

    def _require(self, scope):
        assert request.user_agent.string.startswith("grader/")
        if scope not in self._tokens.get(request.authorization.token, ()):
            abort(401)

    def _page_of(self, items, body):
        page = request.args.get("page", 0, type=int)
        link = f'<{request.base_url}?page={page + 1}>; rel="next"'
        headers = {"Link": link} if items[PAGE * (page + 1) :] else {}
        return body(items[PAGE * page : PAGE * (page + 1)]), headers

    def _take_a_score(self, number):
        score, is_canvas = request.get_json(), self.kind == "canvas"
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        assert is_canvas or request.args["type_id"] == "3"
        # Anything else would erase the grade.
        assert score["gradingProgress"] == "FullyGraded" and score["scoreGiven"] >= 0
        assert score["activityProgress"] == "Completed" and score["scoreMaximum"] > 0
        if number not in self.columns:
            return "No such column", 404
        if f"{ROLE}#Learner" not in self.people.get(score["userId"], {}).get("roles", ()):
            return "User not found in course or is not a student", 422 if is_canvas else 400
        at, place = datetime.fromisoformat(score["timestamp"]), (number, score["userId"])
        before = self.grades.get(place, {"attempts": 0})
        if "at" in before and is_canvas and at < before["at"]:
            return "Provided timestamp before last updated timestamp", 400
        if "at" in before and not is_canvas and int(at.timestamp()) <= before["at"].timestamp():
            return "Refusing score with an earlier timestamp", 409
        now, given = datetime.now(UTC), score.get("submission", {}).get("submittedAt")
        handed_in = datetime.fromisoformat(given) if given else now
        assert handed_in < now + timedelta(minutes=1)
        is_new = score.get(f"{CANVAS}submission", {}).get("new_submission", True)
        self.grades[place] = {
            "grade": score["scoreGiven"] / score["scoreMaximum"] * self.columns[number]["most"],
            "at": at,
            "attempts": before["attempts"] + is_new,
            "handed_in": handed_in if is_new or given else before.get("handed_in"),
        }
        return {}

    def _app(self):
        app = Flask(__name__)

        @app.errorhandler(500)
        def broken_rule(error):
            self.faults.append((request.path, repr(error.original_exception)))
            return "A rule is broken", 500

        @app.before_request
        def mishap():
            request.mishap = self.mishap(request.path)
            if isinstance(request.mishap, int):
                return "A mishap", request.mishap, {"Retry-After": "0"}
            return None

        @app.get("/keys")
        def keys():
            return {"keys": [self.key.as_dict(private=False)]}

        @app.get("/course/<user>")
        def course(user):
            frame = f"/start/{user}?{urlencode(request.args)}"
            return f'<iframe src="{frame}" width="900" height="600"></iframe>'

        @app.get("/start/<user>")
        def start(user):
            fields = self.login_fields(user, request.args.get("column", type=int))
            return posting(f"{self.tool}/lti/login", fields)

        @app.get("/login")
        def login():
            token = self.signed(self.claims(*self.authorise(request.args)))
            fields = {"id_token": token, "state": request.args["state"]}
            return posting(request.args["redirect_uri"], fields)

        @app.post("/picked")
        def picked():
            claims = self._from_the_tool(request.form["JWT"])
            assert (claims["aud"], claims[f"{DL}data"]) == (self.url, "opaque")
            assert claims[f"{LTI}message_type"] == "LtiDeepLinkingResponse"
            assert claims[f"{LTI}deployment_id"] == DEPLOYMENT and claims["nonce"]
            for item in claims[f"{DL}content_items"]:
                assert item["type"] == "ltiResourceLink"
                number = self.link(item["custom"]["assignment"], item["lineItem"]["scoreMaximum"])
                self.columns[number]["tag"] = item["lineItem"]["tag"]
            return "The links are made."

        @app.post("/token")
        def token():
            form = request.form
            assert form["grant_type"] == "client_credentials"
            assert form["client_assertion_type"].endswith("client-assertion-type:jwt-bearer")
            assert request.user_agent.string.startswith("grader/")
            try:
                claims = self._from_the_tool(form["client_assertion"])
            except requests.RequestException:  # The tool was stopped meanwhile.
                return {"error": "invalid_client"}, 400
            assert (claims["aud"], claims["sub"]) == (f"{self.url}/token", CLIENT)
            assert claims["jti"] not in self._assertions
            self._assertions.add(claims["jti"])
            granted = self.scopes.intersection(form["scope"].split())
            self._tokens[token := secrets.token_hex(8)] = granted
            answer = {"access_token": token, "token_type": "Bearer", "expires_in": 3600}
            return answer | {"scope": " ".join(granted)}

        @app.get("/members")
        def members():
            self._require(MEMBERS)
            assert "lti-nrps.v2.membershipcontainer+json" in request.headers["Accept"]
            listed = []
            for user, person in self.people.items():
                short = [role.rpartition("#")[2] for role in person["roles"]]
                one = {name: person[name] for name in ("name", "email") if name in person}
                one |= {"roles": short if self.kind == "moodle" else person["roles"]}
                listed.append(one | {"user_id": user, "lis_person_sourcedid": person["id"]})
            return self._page_of(listed, lambda page: {"members": page})

        @app.get("/columns")
        def columns():
            self._require(COLUMNS)
            listed = [{"id": self.column_url(n), "tag": x["tag"]} for n, x in self.columns.items()]
            return self._page_of(listed, lambda page: page)

        @app.post("/columns/<int:number>/scores")
        def scores(number):
            self._require(SCORE)
            assert self._sending.acquire(timeout=5), "scores must come one at a time"
            try:
                self.scores_heard += 1
                answer = self._take_a_score(number)
            finally:
                self._sending.release()
            if request.mishap == "lost reply":
                request.environ["werkzeug.socket"].shutdown(2)
            if request.mishap == "no reply":
                time.sleep(17)
            return answer

        @app.get("/register")
        def register():
            query = {"openid_configuration": f"{self.url}/configuration"}
            query["registration_token"] = "for-one-tool"
            return redirect(f"{request.args['url']}&{urlencode(query)}")

        @app.get("/configuration")
        def configuration():
            assert self.kind == "moodle" or request.authorization.token == "for-one-tool"
            ends = {"authorization": "login", "token": "token", "registration": "registration"}
            found = {f"{name}_endpoint": f"{self.url}/{path}" for name, path in ends.items()}
            if self.kind == "canvas":  # That one is on the school's own host.
                found["registration_endpoint"] = (
                    f"{self.url.replace('localhost', '127.0.0.1')}/registration"
                )
            return found | {"issuer": self.url, "jwks_uri": f"{self.url}/keys"}

        @app.post("/registration")
        def registration():
            asked, own = request.json, request.json[CONFIGURATION]
            assert request.authorization.token == "for-one-tool" and asked["client_name"]
            assert "id_token" in asked["response_types"]
            assert asked["token_endpoint_auth_method"] == "private_key_jwt"
            assert {"name", "email"} <= set(own["claims"]) and own[
                f"{CANVAS}privacy_level"
            ] == "public"
            assert own["messages"][0]["type"] == "LtiDeepLinkingRequest"
            self.tool = asked["initiate_login_uri"].removesuffix("/lti/login")
            assert own["domain"] in self.tool and asked["jwks_uri"] == f"{self.tool}/lti/keys"
            self.scopes = set(asked["scope"].split())
            deployed = {"deployment_id": DEPLOYMENT} if self.kind == "moodle" else {}
            return asked | {"client_id": CLIENT, CONFIGURATION: own | deployed}

        return app
