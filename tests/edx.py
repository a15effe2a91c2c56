"""Open edX's own code for LTI 1.3, as a platform on loopback. It runs in a process of its own.

Usage: python edx.py TOOL_URL. It prints its address, and ends when its stdin does.
"""

import json
import logging
import sys
import threading
from importlib.util import find_spec, module_from_spec

import django
from django.conf import settings
from flask import Flask, redirect, request
from platforms import key_named, posting
from werkzeug.serving import make_server

CLIENT, DEPLOYMENT, CONTEXT = "edx-tool", "1", "course-v1:Sample+1+2027"
PEOPLE = {"u-prof": ("staff", "prof@example.edu"), "u-ana": ("student", "ana@example.edu")}


def main(tool):
    settings.configure(
        PLATFORM_NAME="Sample",
        USE_TZ=True,
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"],
    )
    django.setup()
    # The package's own __init__ loads the XBlock, which needs the rest of Open edX.
    sys.modules["lti_consumer"] = module_from_spec(find_spec("lti_consumer"))
    from lti_consumer.data import Lti1p3LaunchData
    from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer

    app, links, scores = Flask(__name__), [], []
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    url = f"http://localhost:{server.server_port}"
    launch = f"{tool}/lti/launch"

    def consumer():
        pem = key_named("edx").as_pem(private=True).decode()
        one = LtiAdvantageConsumer(
            *(url, f"{tool}/lti/login", launch, CLIENT, DEPLOYMENT, pem, "edx", [launch]),
            tool_keyset_url=f"{tool}/lti/keys",
        )
        one.enable_deep_linking(f"{launch}?pick=1", f"{url}/picked")
        one.enable_ags(f"{url}/columns", f"{url}/columns/1")
        return one

    @app.get("/course/<user>")
    def course(user):
        return f'<iframe src="/start/{user}" width="900" height="600"></iframe>'

    @app.get("/start/<user>")
    def start(user):
        kind = "LtiResourceLinkRequest" if links else "LtiDeepLinkingRequest"
        data = Lti1p3LaunchData(user, PEOPLE[user][0], "config", "link", message_type=kind)
        return redirect(consumer().prepare_preflight_url(data))

    @app.get("/login")
    def login():
        one, user = consumer(), request.args["login_hint"]
        one.set_user_data(user, PEOPLE[user][0], email_address=PEOPLE[user][1])
        one.set_context_claim(CONTEXT)
        one.set_resource_link_claim("link")
        if links:
            one.set_dl_content_launch_parameters(links[0]["url"], links[0]["custom"])
        return posting(launch, one.generate_launch_request(request.args))

    @app.get("/keys")
    def keys():
        return consumer().get_public_keyset()

    @app.post("/picked")
    def picked():
        links.extend(consumer().check_and_decode_deep_linking_token(request.form["JWT"]))
        return "The links are made."

    @app.post("/token")
    def token():
        return consumer().access_token(request.form)

    @app.post("/columns/1/scores")
    def score():
        scope = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
        assert consumer().check_token(request.authorization.token, [scope])
        scores.append(request.get_json())
        return {}, 201

    @app.get("/scores")
    def scores_so_far():
        return scores

    threading.Thread(target=server.serve_forever, daemon=True).start()
    own = {"issuer": url, "client_id": CLIENT, "deployment_id": DEPLOYMENT, "context_id": CONTEXT}
    own |= {f"{name}_url": f"{url}/{name}" for name in ("login", "token", "keys")}
    print(json.dumps(own), flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main(sys.argv[1])
