"""Run the command line in a fork of a process that has imported it, which saves most of its time."""

import multiprocessing
import os
import signal
import sys
import tempfile
from pathlib import Path

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "grader.api",
        "grader.cli.console",
        "grader.report.terminal",
        "jinja2",
        "xlsxwriter",
        "charset_normalizer.api",
    ]
)


def run_forked(arguments, folder):
    """Return the exit status, and what was printed on stdout and on stderr."""
    with tempfile.TemporaryDirectory() as temporary:
        out, err = Path(temporary, "out"), Path(temporary, "err")
        process = FORKS.Process(target=_main, args=(arguments, folder, dict(os.environ), out, err))
        process.start()
        process.join(600)
        process.kill()
        return process.exitcode, out.read_text("utf-8"), err.read_text("utf-8")


def _main(arguments, folder, environment, out, err):
    from grader.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    tempfile.tempdir = None
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for descriptor, path in ((1, out), (2, err)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.exit(main(arguments))
