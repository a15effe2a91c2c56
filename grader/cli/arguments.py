"""The command line. argparse, because --help must not wait for a heavier library to load."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError

from grader import __version__
from grader.course.numbers import parse_decimal
from grader.model.errors import UsageError

RECORDING = ("run", "submit", "review", "adjust", "mark", "team", "undo")
# The module of this package that has each command's function, unless that is `commands`.
MODULES = dict.fromkeys(("review", "adjust", "mark", "team", "undo", "log"), "deciding")
MODULES |= dict.fromkeys(("serve", "accounts", "backup", "restore"), "serving")


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="grader",
        description="Grade a class's programs against a reference solution.",
        epilog="Exit status: 0 done, 1 could not finish or a check fell short, 2 bad usage.",
    )
    top.add_argument("--version", action="version", version=f"grader {__version__}")
    top.add_argument("--config", metavar="FILE", help="default: config.yaml, here or above")
    top.set_defaults(assignment=None, scheduler=None, integrity=True, cache=True, dry_run=False)
    top.set_defaults(jobs=None, sandbox="auto", by="")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(
        name: str, job: str, *, assignment: bool = True, runs: bool = True
    ) -> ArgumentParser:
        subparser = commands.add_parser(name, help=job, description=job, allow_abbrev=False)
        subparser.set_defaults(module=MODULES.get(name, "commands"))
        subparser.add_argument(
            "--config", metavar="FILE", default=SUPPRESS, help="the course's config"
        )
        if assignment:
            subparser.add_argument("-a", "--assignment", metavar="ID")
        if name in RECORDING:
            subparser.add_argument(
                "--by", metavar="NAME", default="", help="default: your login name"
            )
        if runs:
            subparser.add_argument(
                "-j", "--jobs", type=_count, metavar="N", help="default: all cores"
            )
            subparser.add_argument(
                "--sandbox", choices=("auto", "native", "docker", "none"), default="auto"
            )
        return subparser

    run = command("run", "record, grade, look for hard-coding, and write reports/")
    run.add_argument("path", nargs="?", help="a folder or a zip; leave out to regrade the ledger")
    run.add_argument("--json", action="store_true", help="print results.json's form, not a table")
    run.add_argument(
        "--no-integrity", dest="integrity", action="store_false", help="skip the hard-coding check"
    )
    run.add_argument(
        "--no-cache", dest="cache", action="store_false", help="regrade: run every test again"
    )
    run.add_argument(
        "--take",
        metavar="STUDENT",
        action="append",
        default=[],
        help="count this student's program as a new attempt, though it was sent before",
    )
    run.add_argument("--sheet", metavar="FILE", help="the platform's, for times, drafts and groups")
    run.add_argument("--keep-higher", action="store_true", help="let the regrade lower nobody")
    run.add_argument(
        "--table", action="store_true", help="print every row, however large the class"
    )
    run.add_argument("--dry-run", action="store_true", help="record nothing and write nothing")
    run.add_argument("--scheduler", metavar="ADDRESS", help="run tests on a dask cluster")

    command("generate", "write the expected outputs from the reference")

    check = command("check", "is the assignment sound, and what would its tests miss?")
    check.add_argument("--add", action="store_true", help="add the tests that it proposes")
    check.add_argument("--yes", action="store_true", help="with --add, do not ask first")

    init = command("init", "start a course, or add an assignment to one")
    init.add_argument("folder", metavar="DIR")
    init.add_argument(
        "--template", metavar="ID", help="blank, or an assignment that ships with grader"
    )
    init.add_argument(
        "--from",
        dest="source",
        metavar="SOURCE",
        help="an assignment for Kattis, VPL, Gradescope, nbgrader, Otter, ok or TMC",
    )
    init.add_argument("--reference", metavar="FILE", help="your solution")
    init.add_argument(
        "--inputs",
        metavar="FILE",
        nargs="+",
        default=[],
        help="its open tests: inputs, .args, .calls or pytest files; default: its doctests",
    )
    init.add_argument(
        "--main",
        metavar="NAME",
        help="the file that students hand in; default: main.py, main.c, main.cpp or Main.java",
    )

    command("kit", "write the students' zip of open tests")

    submit = command("submit", "record and grade one attempt")
    submit.add_argument("student")
    submit.add_argument("file", help="a program, a folder or an archive")
    submit.add_argument("--at", metavar="TIME", help="when it was handed in; default: now")

    show = command("show", "one student's attempts, differences and evidence", runs=False)
    show.add_argument("student")
    show.add_argument("--as-student", action="store_true", help="only what the student may see")

    copies = command("copies", "find copying between students", runs=False)
    copies.add_argument(
        "--against",
        metavar="DIR",
        action="append",
        default=[],
        help="also compare with an earlier term, or with solutions from the web",
    )
    copies.add_argument("--json", action="store_true", help="print the pairs as JSON")

    review = command("review", "record your decision on hard-coding or copying")
    review.add_argument("student")
    review.add_argument("--copying", action="store_true", help="decide on that, not on hard-coding")
    review.add_argument("--with", dest="other", default="", metavar="OTHER", help="in the pair")
    decision = review.add_mutually_exclusive_group(required=True)
    decision.add_argument("--fraud", action="store_true")
    decision.add_argument("--clear", action="store_true")
    review.add_argument("--reason", required=True)

    adjust = command("adjust", "give more time or attempts, change a grade, or excuse work")
    adjust.add_argument("student", nargs="*")
    adjust.add_argument("--section", help="everyone in it")
    adjust.add_argument("--deadline", metavar="TIME")
    adjust.add_argument("--extra-submissions", type=_count, metavar="N")
    adjust.add_argument("--grade", type=_grade, help="in place of the earned one; `none` lifts it")
    adjust.add_argument("--add", type=_decimal, metavar="N", help="more points, or fewer")
    adjust.add_argument("--excuse", action="store_true", help="leave it out of the average")
    adjust._negative_number_matcher = re.compile(r"-[\d.,]+$")  # so that -1,5 is no flag
    adjust.add_argument("--reason", required=True)

    mark = command("mark", "give points for an item of the rubric, or a comment")
    how = mark.add_mutually_exclusive_group(required=True)
    how.add_argument("student", nargs="?")
    how.add_argument("--blank", metavar="FILE", help="write a sheet to fill in: .xlsx or .csv")
    how.add_argument("--sheet", metavar="FILE", help="read a filled one")
    mark.add_argument("--section", help="with --blank or --sheet, only its students")
    mark.add_argument("--item", default="")
    mark.add_argument("--points", type=_decimal, metavar="N")
    mark.add_argument("--comment", default="", metavar="TEXT", help="the student reads it")
    mark.add_argument(
        "--line",
        default="",
        metavar="[FILE:]N",
        help="that the comment is about; CELL:N in a notebook",
    )
    mark.add_argument("--attempt", type=_count, metavar="N", help="default: the one that counts")
    mark.add_argument("--replace", action="store_true", help="even points that another person gave")
    mark.add_argument(
        "--withdraw", type=int, metavar="N", help="a comment, by its number in `show`"
    )

    team = command("team", "make these students one team, whatever has been recorded")
    team.add_argument("student", nargs="*")
    team.add_argument("--follow-roster", action="store_true", help="make every team as it has them")
    team.add_argument("--reason", required=True)

    log = command("log", "list imports, submits, marks and decisions", assignment=False, runs=False)
    log.add_argument("student", nargs="?")

    undo = command("undo", "void any event of the log", assignment=False)
    undo.add_argument("number", nargs="?", type=int, help="from `grader log`; default: your latest")
    undo.add_argument("--reason", default="")

    command(
        "publish", "write reports/public/ and each student's feedback", assignment=False, runs=False
    )

    export = command("export", "fill in a Moodle or Canvas grade sheet", runs=False)
    export.add_argument(
        "--zero-missing",
        action="store_true",
        help="also where the sheet does not show who submitted",
    )
    export.add_argument("sheet")
    export.add_argument("-o", "--output", metavar="FILE", help="default: in reports/")
    export.add_argument("--column", metavar="TITLE", help="Canvas's name for the assignment")

    serve = command("serve", "let students hand in on a web page", assignment=False)
    serve.add_argument("--host", default="127.0.0.1")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--scheduler", metavar="ADDRESS", help="run tests on a dask cluster")

    accounts = command(
        "accounts", "print a password for each who has none", assignment=False, runs=False
    )
    which = accounts.add_mutually_exclusive_group()
    which.add_argument("--reset", metavar="ID", help="make a new one")
    which.add_argument("--staff", metavar="NAME", help="make or change an account for staff")
    which.add_argument("--remove", metavar="ID")
    sections = accounts.add_mutually_exclusive_group()
    sections.add_argument("--section", action="append", help="all that --staff may see")
    sections.add_argument(
        "--all-sections", dest="section", action="store_const", const=[], help="lift that limit"
    )
    accounts.add_argument(
        "--role",
        type=str.lower,
        choices=("marker", "assistant", "instructor"),
        help="what --staff may do; default: assistant with --section, else instructor",
    )
    accounts.add_argument("--email", default="", help="with --staff, for OpenID Connect")

    backup = command("backup", "copy the ledger and the accounts", assignment=False, runs=False)
    backup.add_argument("folder", metavar="DIR")

    restore = command(
        "restore", "put a backup in place, and keep what it replaces", assignment=False, runs=False
    )
    restore.add_argument(
        "folder", metavar="DIR", help="a backup, or the folder of them for the latest"
    )

    command("doctor", "which sandboxes work here, and what each enforces", assignment=False)
    return top


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 10_000):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to 10000")
    return int(text)


def _grade(text: str) -> float | str:
    if text.strip().startswith(("+", "-")):
        raise ArgumentTypeError(f"it sets the whole grade. For a difference, use --add {text}")
    return "none" if text.strip().lower() == "none" else _decimal(text)


def _decimal(text: str) -> float:
    try:
        return parse_decimal(text)
    except UsageError as error:
        raise ArgumentTypeError(str(error)) from None
