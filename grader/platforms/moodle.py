"""Moodle: `Full Name_<N>_assignsubmission_file/main.py`, or the same made flat."""

import re
from collections import defaultdict
from datetime import tzinfo

from grader.model.attempts import Submitter
from grader.model.raw import Node, RawSubmission

# A group's entry has the group's name and number. The default group's has no number.
ENTRY = re.compile(r"(.+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?", re.DOTALL)


def take(entries: dict[str, Node], zone: tzinfo) -> list[RawSubmission]:
    sent: dict[Submitter, dict[str, Node]] = defaultdict(dict)
    for match in filter(None, map(ENTRY.fullmatch, list(entries))):
        name, number, plugin, file = match.groups()
        node = entries.pop(match[0])
        contents = node.entries() if node.kind == "folder" else {file or plugin: node}
        sender = Submitter(f"{name}_{number}" if number else name, "moodle", name, number or "")
        # Online text is named only when it is all there is, so that editing it spends nothing.
        if plugin == "file":
            sent[sender].pop("online text", None)
            sent[sender].update(contents)
        elif not sent[sender]:
            sent[sender]["online text"] = Node("file")
    return [RawSubmission(sender, contents) for sender, contents in sent.items()]
