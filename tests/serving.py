"""A real `grader serve` on loopback, for tests."""

import csv
import html
import re
import threading

import requests
from courses import wait_for

ROSTER = (
    "id,name,section,email\nana,Ana Amostra,A,ana@example.edu\nbia,Bia Teste,B,bia@example.edu\n"
)
LIFETIME = 300


class Server:
    def __init__(self, course):
        self.course, self.passwords, self.process, self.port = course, {}, None, 0

    def accounts(self, *arguments):
        rows = csv.DictReader(self.course.grader("accounts", *arguments).stdout.splitlines())
        self.passwords |= {row["id"]: row["password"] for row in rows}

    def start(self, *arguments, with_students=True, **options):
        if with_students and not (self.course.root / "roster.csv").exists():
            self.course.write("roster.csv", ROSTER)
        if with_students and not self.passwords:
            self.accounts()
        with open(self.course.root / "server.log", "a") as log:
            flags = ("--port", self.port, "--sandbox", "native", "-j", 1, *arguments)
            self.process = self.course.start("serve", *flags, **{"stderr": log, **options})
        self._end = threading.Timer(LIFETIME, self.process.kill)
        self._end.daemon = True
        self._end.start()
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, self.course.read("server.log")
        self.url, self.port = found[0], int(found[1])
        return self

    def stop(self, *, kill=False):
        if self.process:
            self._end.cancel()
            (self.process.kill if kill else self.process.terminate)()
            self.process.communicate(timeout=30)
            self.process = None
            assert "Traceback" not in self.course.read("server.log")

    def api(self, method, student, assignment="sum", password=None, query="", **options):
        auth = student, password or self.passwords[student]
        url = f"{self.url}/api/assignments/{assignment}/attempts{query}"
        return requests.request(method, url, auth=auth, timeout=60, **options)

    def upload(self, student, source, name="main.py", **options):
        return self.api("POST", student, files=[("file", (name, source))], **options)

    def results(self, student, assignment="sum"):
        def done():
            attempts = self.api("GET", student, assignment).json()["attempts"]
            return all(one["status"] != "queued" for one in attempts) and attempts

        return wait_for(done)

    def session(self, name):
        session = requests.Session()
        answer = self.post(session, "/sign-in", id=name, password=self.passwords[name])
        assert answer.history, answer.text
        return session

    def post(self, session, path, files=None, **fields):
        token = re.search('"csrf_token" value="(.*?)"', session.get(f"{self.url}/sign-in").text)[1]
        return session.post(self.url + path, {"csrf_token": token, **fields}, files=files)

    def job(self, session, path, files=None, **fields):
        """Send a form that starts a job. Return its page once it has ended."""
        started = self.post(session, path, files, **fields)
        assert "/staff/jobs/" in started.url and started.ok, started.text

        def ended():
            page = session.get(started.url)
            return 'id="outcome"' in page.text and page

        return wait_for(ended)

    def instructor(self):
        self.accounts("--staff", "prof")
        return self.session("prof")


def said(page):
    """Return the page's words."""
    return " ".join(html.unescape(re.sub("<.*?>", " ", page.text)).split())
