"""What `grader check` prints, and its question before adding tests."""

import sys
from argparse import Namespace

from grader.commands import check as command
from grader.commands.check_report import check_report
from grader.model.course import Course
from grader.model.options import Options


def check(course: Course, arguments: Namespace, options: Options) -> int:
    status = 0
    for findings in command.check(course, arguments.assignment, options):
        print("\n".join(check_report(findings)), end="\n\n")
        added = False
        proposed, name = findings.proposals or findings.faulty, findings.assignment
        if proposed and not arguments.add:
            print(f"`grader check -a {name} --add` adds what is proposed.\n")
        elif proposed and (added := arguments.yes or _confirmed()):
            names = command.add(course, findings)
            tests, faulty = names[: len(findings.proposals)], names[len(findings.proposals) :]
            for kind, place in ((tests, f"suites/{name}/closed"), (faulty, f"reference/{name}")):
                if kind:
                    print(f"Added {', '.join(kind)} to {place}.\n")
        elif proposed:
            print("Nothing was added. In a script, give --yes.\n")
        status |= not (findings.holds or (added and not findings.faults))
    return status


def _confirmed() -> bool:
    print("Have you checked each against the statement? Add them? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes", "s", "sim")
