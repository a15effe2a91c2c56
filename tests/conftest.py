import compileall
import os
import shutil
import signal
import sys

import pytest
from browsing import Browsers
from courses import IMAGE, ROOT, Course
from pythons import NAMED
from serving import Server

from grader.model.errors import SandboxError
from grader.sandbox.choose import open_backend
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.local import Local
from grader.sandbox.sources import launcher

compileall.compile_dir(ROOT / "grader", quiet=1)  # or each command that a test starts may do it
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on SIG_IGN
# No test may reach the machine's own engine, even through `auto`.
os.environ["DOCKER_HOST"] = os.environ.get("GRADER_TEST_DOCKER", "unix:///nonexistent/docker.sock")
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]


@pytest.fixture(scope="session")
def engine():
    if "GRADER_TEST_DOCKER" not in os.environ:
        absent = "there is no private Docker engine: run the tests under .ci/with-docker"
        pytest.skip(os.environ.get("GRADER_TEST_DOCKER_FAILED", absent))
    import docker

    return docker.from_env()


@pytest.fixture(scope="module", params=["native", "docker", *NAMED])
def sandbox(request):
    if request.param == "docker":
        request.getfixturevalue("engine")
    backend, python = ("native", request.param) if request.param in NAMED else (request.param, None)
    try:
        opened = open_backend(backend, SandboxConfig(python, image=IMAGE), 1)
    except SandboxError as error:
        pytest.fail(f"the {request.param} sandbox does not work here: {error}")
    with opened:
        yield opened


@pytest.fixture(scope="module", params=["native", "docker"])
def compiling_sandbox(request):
    if request.param == "docker":
        request.getfixturevalue("engine")
    with open_backend(request.param, SandboxConfig(image="grader-test-compilers"), 1) as opened:
        yield opened


@pytest.fixture
def kit():
    """It runs programs as a student's own computer does."""
    here = Local(sys.executable, launcher(), packages=False, refuse=True)
    yield here.run
    here.close()


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "course")


@pytest.fixture
def page():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("there is no chromium on PATH or in $CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@pytest.fixture
def server(course):
    """Not started yet, so that a test can set the course up first."""
    server = Server(course)
    yield server
    server.stop()


@pytest.fixture
def browsers(page, server):
    browsers = Browsers(page.context.browser, server)
    yield browsers
    assert not browsers.faults
