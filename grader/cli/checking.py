"""What `grader check` prints, and its question before adding tests."""

import shlex
import sys
from argparse import Namespace

from grader.commands import check as workflow
from grader.commands.check import Findings, Survivor
from grader.grading.workspace import Options
from grader.judge.excerpt import excerpt, text_lines, visible
from grader.model.course import Course
from grader.model.runs import Test


def check(course: Course, arguments: Namespace, options: Options) -> int:
    status = 0
    for findings in workflow.check(course, arguments.assignment, options):
        print("\n".join(_report(findings)), end="\n\n")
        added = False
        if findings.proposals and not arguments.add:
            print(f"`grader check -a {findings.assignment} --add` adds these as closed tests.\n")
        elif findings.proposals and (added := arguments.yes or _confirmed()):
            names = workflow.add(course, findings)
            print(f"Added {', '.join(names)} to suites/{findings.assignment}/closed.\n")
        elif findings.proposals:
            print("Nothing was added. In a script, give --yes.\n")
        status |= not (findings.holds or (added and not findings.faults))
    return status


def _confirmed() -> bool:
    print("Does each input above keep to the statement? Add them? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes", "s", "sim")


def _report(findings: Findings) -> list[str]:
    lines = [f"{findings.assignment}: {'not sound' if findings.faults else 'sound'}"]
    lines += [f"  {visible(line)}" for fault in findings.faults for line in fault.split("\n")]
    if not findings.faults:
        lines.append("  The reference passes, repeats itself and is well inside its limits.")
    if total := findings.mutants:
        both, by_open = total - len(findings.survivors), findings.caught_by_open
        lines.append(
            f"  Of {total} mutants, the open suite catches {by_open} ({by_open / total:.0%}), "
            f"and both suites {both} ({both / total:.0%})."
        )
    gaps = [survivor for survivor in findings.survivors if survivor.exposed_by]
    others = [survivor for survivor in findings.survivors if not survivor.exposed_by]
    if gaps:
        lines += [
            "",
            "Gaps: these mistakes pass every test, yet an input exposes them.",
            *_changed(gaps),
        ]
    if others:
        lines += [
            "",
            f"Possibly equivalent: none of {findings.searched} inputs exposes these.",
            *_changed(others),
        ]
    for test in findings.disputed[:3]:
        lines += [
            "",
            "This input exposes one of those, but programs that look right disagree on it.",
        ]
        lines += ["If it keeps to the statement, add it yourself:", *_shown(test)]
    if findings.differing:
        lines += [
            "",
            "Students who pass everything, yet differ from the reference (no grade changes):",
        ]
        lines.append("  " + visible(", ".join(student for student, _ in findings.differing)))
        student, test = findings.differing[0]
        lines += [f"For example, {visible(student)} on:", *_shown(test)]
    for number, (test, mutants, students) in enumerate(findings.proposals, 1):
        places = ", ".join(dict.fromkeys(str(mutant.line) for mutant in mutants))
        lines += ["", f"Proposed test {number}, for the gaps on line(s) {places}:", *_shown(test)]
        lines += ["Expected:", *excerpt(text_lines(test.expected or b""), "en")]
        if students:
            lines.append(
                f"It would fail {len(students)} who now pass: {visible(', '.join(students))}"
            )
    if findings.proposals and not findings.vouched:
        lines += [
            "",
            "These are edits of your inputs. No generate.py or validate.py vouches for them.",
        ]
    return lines


def _changed(survivors: list[Survivor]) -> list[str]:
    return [
        visible(line)
        for mutant, _ in survivors
        for line in (
            f"  {mutant.file}, line {mutant.line} ({mutant.kind})",
            f"    - {mutant.before}",
            f"    + {mutant.after}",
        )
    ]


def _shown(test: Test) -> list[str]:
    arguments = [visible(f"arguments: {shlex.join(test.case.args)}")] if test.case.args else []
    return arguments + (
        excerpt(text_lines(test.case.stdin), "en", whole=True) if test.case.stdin else []
    )
