"""What `grader check` found, in words."""

import shlex
from collections.abc import Sequence

from grader.authoring.mutants import Mutant
from grader.commands.check import Findings
from grader.judge.excerpt import excerpt, text_lines, visible
from grader.model.runs import Test


def check_report(findings: Findings) -> list[str]:
    lines = [f"{findings.assignment}: {'not sound' if findings.faults else 'sound'}"]
    lines += [f"  {visible(line)}" for fault in findings.faults for line in fault.split("\n")]
    if not findings.faults and findings.mutants:
        lines.append("  The reference passes, repeats itself and is well inside its limits.")
    lines += [f"  {visible(remark)}" for remark in findings.remarks]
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
            *_changed([one.mutant for one in gaps]),
        ]
    if others:
        lines += [
            "",
            f"Possibly equivalent: none of {findings.searched} inputs exposes these."
            if findings.searched
            else "These pass every test. No other input could be made to try them on.",
            *_changed([one.mutant for one in others]),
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
        where = f"lines {places}" if "," in places else f"line {places}"
        lines += ["", f"Proposed test {number}, for the gaps on {where}:", *_shown(test)]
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
    if findings.faulty:
        lines += ["", "Proposed faulty programs, for students' own tests to catch:"]
        lines += _changed(findings.faulty)
    return lines


def _changed(mutants: Sequence[Mutant]) -> list[str]:
    return [
        visible(line)
        for mutant in mutants
        for line in (
            f"  {mutant.file}, line {mutant.line} ({mutant.kind})",
            f"    - {mutant.before}",
            f"    + {mutant.after}",
        )
    ]


def _shown(test: Test) -> list[str]:
    arguments = [visible(f"arguments: {shlex.join(test.case.args)}")] if test.case.args else []
    calls = excerpt(text_lines(test.source), "en", whole=True) if test.source else []
    return (
        arguments
        + calls
        + (excerpt(text_lines(test.case.stdin), "en", whole=True) if test.case.stdin else [])
    )
