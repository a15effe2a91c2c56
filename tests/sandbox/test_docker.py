"""What is particular to the Docker back end. Its promises are in test_confinement.py."""

import asyncio
import gzip
import hashlib
import io
import json
import os
import re
import select
import signal
import socket
import ssl
import subprocess
import sys
import tarfile
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import trustme
from courses import IMAGE, RIGHT, slow, wait_for

from grader.model.errors import SandboxError
from grader.sandbox.container import open_docker
from grader.sandbox.contract import SandboxConfig

DOCKER = ("submissions", "--sandbox", "docker", "--no-integrity")


@pytest.fixture
def image(engine, course, request):
    """An image of this test's own, by which its containers are told from other tests'."""
    stem = engine.api.create_container(IMAGE, ["python3"], labels={"for": request.node.name})
    own = engine.api.commit(stem["Id"])["Id"]
    engine.api.remove_container(stem["Id"])
    course.configure(course=f"image: '{own}'")
    return own


def containers(engine, image):
    return engine.api.containers(all=True, filters={"ancestor": image})


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGKILL])
def test_no_container_outlives_the_command(engine, image, course, ending):
    course.hand_in(ana=slow(0, 1 if ending else 0.2))
    process = course.start("run", *DOCKER, "-j", 2)  # both start before any test runs
    wait_for(lambda: (course.root / "suites/sum/open/arq1.res").exists())
    assert containers(engine, image)
    if ending:
        process.send_signal(ending)
    process.communicate()
    if ending == signal.SIGKILL:
        wait_for(lambda: not containers(engine, image))
    assert not containers(engine, image)


@pytest.fixture
def through_relay(engine, tmp_path_factory):
    """An environment whose engine answers for as long as `lives` says so of each request."""
    path = str(tmp_path_factory.mktemp("e") / "s")
    server, dead = socket.create_server(path, family=socket.AF_UNIX), threading.Event()

    def relay(near, lives):
        with near, socket.socket(socket.AF_UNIX) as far, suppress(OSError):
            far.connect(os.environ["GRADER_TEST_DOCKER"].removeprefix("unix://"))
            while not dead.is_set():
                for source in select.select([near, far], [], [], 0.05)[0]:
                    data = source.recv(1 << 16)
                    if source is near and not lives(data):
                        die()
                    if not data or dead.is_set():
                        return
                    (far if source is near else near).sendall(data)

    def accept(lives):
        with suppress(OSError):
            while True:
                near, _ = server.accept()
                threading.Thread(target=relay, args=(near, lives), daemon=True).start()

    def die():
        dead.set()
        server.shutdown(socket.SHUT_RDWR)

    def start(lives):
        threading.Thread(target=accept, args=(lives,), daemon=True).start()
        return {**os.environ, "DOCKER_HOST": f"unix://{path}"}

    with server:
        yield start
        die()


def test_an_engine_that_dies_midway_costs_no_point(engine, image, course, through_relay):
    course.hand_in(ana=slow(0))
    env = through_relay(lambda request: b"time.sleep(0.05)" not in request)
    result = course.results(*DOCKER, status=1, env=env)["ana"]
    assert (result["status"], result["grade"]) == ("grader-error", None)
    assert "Docker engine" in result["cause"]
    assert course.grades(*DOCKER) == {"ana": 10}
    wait_for(lambda: not containers(engine, image))


def test_a_container_that_never_started_is_removed_by_the_next_command(
    engine, image, course, through_relay
):
    foreign = engine.api.create_container(IMAGE, ["python3"])["Id"]
    course.hand_in(ana=RIGHT)
    env = through_relay(lambda request: b"/start " not in request)
    assert "Docker engine" in course.grader("run", *DOCKER, status=1, env=env).stderr
    assert course.grades(*DOCKER) == {"ana": 10}
    wait_for(lambda: not containers(engine, image))
    assert engine.containers.get(foreign).status == "created"


def test_a_container_that_is_removed_before_it_starts_is_replaced(
    engine, image, course, through_relay
):
    removed = []

    def remove_the_first(request):
        if not removed and (found := re.search(rb"/(\w+)/start ", request)):
            removed.append(found[1].decode())
            with suppress(OSError):  # another test's command may be first
                engine.api.remove_container(removed[0])
        return True

    course.hand_in(ana=RIGHT)
    assert course.results(*DOCKER, env=through_relay(remove_the_first))["ana"]["grade"] == 10
    assert removed


def test_an_engine_behind_tls_sends_large_outputs_whole(image, course, tmp_path):
    authority = trustme.CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    client = authority.issue_cert("client")
    files = {
        "ca": authority.cert_pem,
        "cert": client.cert_chain_pems[0],
        "key": client.private_key_pem,
    }
    for name, pem in files.items():
        pem.write_to_path(tmp_path / f"{name}.pem")

    async def pipe(reader, writer):
        with closing(writer), suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
                await writer.drain()

    async def relay(reader, writer):
        far = await asyncio.open_unix_connection(
            os.environ["GRADER_TEST_DOCKER"].removeprefix("unix://")
        )
        await asyncio.gather(pipe(reader, far[1]), pipe(far[0], writer))

    async def grade():
        server = await asyncio.start_server(relay, "127.0.0.1", 0, ssl=context)
        env = {name: value for name, value in os.environ.items() if "CA_BUNDLE" not in name}
        env |= {
            "DOCKER_HOST": f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}",
            "no_proxy": "*",
        }
        env |= {"DOCKER_TLS_VERIFY": "1", "DOCKER_CERT_PATH": str(tmp_path)}
        with closing(server):
            return await asyncio.to_thread(course.results, *DOCKER, env=env)

    course.write("reference/sum/main.py", "print(input() * 20_000)")
    course.hand_in(ana="print(20_000 * input())")
    assert asyncio.run(grade())["ana"]["grade"] == 10


def test_an_engine_over_ssh_names_the_extra_that_it_needs(monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", "ssh://127.0.0.1:1")
    monkeypatch.setitem(sys.modules, "paramiko", None)
    with pytest.raises(SandboxError, match="ssh extra"):
        open_docker(SandboxConfig(), 1)


def test_a_windows_pipe_that_breaks_is_a_failure_of_the_engine(tmp_path):
    script = """import sys, types, docker
class error(Exception): pass
sys.modules["pywintypes"] = types.SimpleNamespace(error=error)
def from_env(**_): raise error(231, "CreateFile", "All pipe instances are busy.")
docker.from_env = from_env
from grader.cli import main
main(["doctor", "--sandbox", "docker"])"""
    assert b"does not answer" in subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path
    )


def test_a_missing_image_is_pulled_with_progress(engine, course):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        tar.addfile(tarfile.TarInfo(os.urandom(4).hex()))
    blobs = {}

    def blob(data, kind):
        name = "sha256:" + hashlib.sha256(data).hexdigest()
        blobs[name] = data
        return {"mediaType": f"application/vnd.docker.{kind}", "size": len(data), "digest": name}

    layers = {"type": "layers", "diff_ids": [blob(packed.getvalue(), "")["digest"]]}
    config = {"architecture": engine.version()["Arch"], "os": "linux", "rootfs": layers}
    kind = "application/vnd.docker.distribution.manifest.v2+json"
    manifest = {
        "schemaVersion": 2,
        "mediaType": kind,
        "config": blob(json.dumps(config).encode(), "container.image.v1+json"),
        "layers": [blob(gzip.compress(packed.getvalue()), "image.rootfs.diff.tar.gzip")],
    }

    class Registry(BaseHTTPRequestHandler):
        def do_GET(self):
            body = blobs.get(self.path.rpartition("/")[2], json.dumps(manifest).encode())
            self.send_response(404 if "absent" in self.path else 200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    course.hand_in(ana=RIGHT)
    with ThreadingHTTPServer(("127.0.0.1", 0), Registry) as registry:
        threading.Thread(target=registry.serve_forever, daemon=True).start()
        errors = {}
        for name in ("absent", "empty"):  # the latter arrives, but has no Python in it
            course.configure(course=f"image: 127.0.0.1:{registry.server_port}/{name}:1")
            errors[name] = course.grader("run", *DOCKER, status=1).stderr
        registry.shutdown()
    assert "could not be pulled" in errors["absent"]
    assert "Pull complete" in errors["empty"]
    assert "python3" in errors["empty"]
