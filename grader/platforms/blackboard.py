"""Blackboard: `<assignment>_<user>_attempt_<time>_<file>`, with a receipt per attempt."""

import re
from collections import defaultdict
from datetime import UTC, datetime, tzinfo
from itertools import takewhile

from grader.files import decode
from grader.model.attempts import Submitter
from grader.model.errors import UsageError
from grader.model.raw import Node, RawSubmission

# The word before the time is "attempt" in the course's language.
ENTRY = re.compile(r"(.+?_.+?)_[^_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)", re.DOTALL)
RECEIPT = re.compile(r"\w+\s?[:\uff1a]\s*(.*?) *\(([^()\n]+)\)")  # Name: Full Name (user)


def take(entries: dict[str, Node], zone: tzinfo) -> list[RawSubmission]:
    sent: dict[tuple[str, str], dict[str, Node]] = defaultdict(dict)
    people = {}
    for match in filter(None, map(ENTRY.fullmatch, list(entries))):
        head, stamp, file = match.groups()
        node, contents = entries.pop(match[0]), sent[head, stamp]
        if file:
            contents[file] = node
        elif node.size < 1 << 20:
            receipt = RECEIPT.match(decode(node.read())[0])
            if receipt and head.endswith(f"_{receipt[2]}"):
                people[head] = receipt[1], receipt[2]
    # Both the assignment's title and a user's name may hold underscores.
    columns = zip(*(head.split("_")[:-1] for head, _ in sent), strict=False)
    title = "_".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    submissions = []
    for (head, stamp), contents in sorted(sent.items(), key=lambda item: item[0]):
        name, user = people.get(head, ("", head.removeprefix(f"{title}_")))
        try:
            time = datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S").replace(tzinfo=zone)
        except ValueError:
            raise UsageError(f"{head}: {stamp} is not a time.") from None
        sender = Submitter(user, "blackboard", name, login=user)
        submissions.append(RawSubmission(sender, contents, time.astimezone(UTC)))
    return submissions
