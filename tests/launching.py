"""A server that is joined to the strict platform, and launches that need no browser."""

import html
import json
import re
from urllib.parse import parse_qsl, urlsplit

import requests


def join(server, platform, settings="", course="", **changes):
    server.course.configure(settings, f"{course}\nlti: {json.dumps(platform.settings(**changes))}")
    server.start()
    platform.tool = server.url


def begin(platform, user, column=1):
    """Log in. Return the browser, the claims that the platform would sign, and the state."""
    session = requests.Session()
    fields = platform.login_fields(user, column)
    answer = session.post(f"{platform.tool}/lti/login", fields, allow_redirects=False)
    asked = dict(parse_qsl(urlsplit(answer.headers["Location"]).query))
    return session, platform.claims(*platform.authorise(asked)), asked["state"]


def finish(platform, session, token, state):
    return session.post(f"{platform.tool}/lti/launch", {"id_token": token, "state": state})


def launch(platform, user, column=1):
    """Return the browser, and the page on which it lands."""
    session, claims, state = begin(platform, user, column)
    return session, finish(platform, session, platform.signed(claims), state)


def fields_of(page, name):
    """Return the values of the page's inputs that have this name."""
    return list(map(html.unescape, re.findall(rf'name="{name}" value="(.*?)"', page.text)))


def pull(server, session, **choice):
    """Return the page of the preview, and that of the outcome."""
    preview = server.job(session, "/staff/platform", do="pull")
    return preview, server.job(session, urlsplit(preview.url).path, **choice)
