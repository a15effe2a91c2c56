"""Canvas: `<name>[_LATE]_<user id>_<attachment id>_main.py`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import tzinfo

from grader.model.attempts import Submitter
from grader.model.raw import Node, RawSubmission

ENTRY = re.compile(r"(.+?)(_LATE|_late)?_(\d+)_(?:(\d{1,18})_(.+)|(text|link)\.html)", re.DOTALL)


def take(entries: dict[str, Node], zone: tzinfo) -> list[RawSubmission]:
    users = defaultdict(list)
    for match in filter(None, map(ENTRY.fullmatch, entries)):
        if entries[match[0]].kind != "folder":
            users[match[3]].append(match)
    submissions = []
    for user, matches in users.items():
        if len({match[1] for match in matches}) > 1:
            continue  # not a user's id, but something like a year in several students' file names
        contents = {}
        for match in sorted(matches, key=_attachment):
            name = match[5] or f"{match[6]}.html"
            contents[name] = entries.pop(match[0])
        latest = max(matches, key=_attachment)
        sender = Submitter(f"{latest[1]}_{user}", "canvas", latest[1], user)
        submissions.append(
            RawSubmission(sender, contents, None, bool(latest[2]), _attachment(latest) or None)
        )
    return submissions


def names_before_renaming(names: Collection[str]) -> dict[str, str]:
    """Canvas renames a file that is sent again, so `helper-2.py` may be imported as `helper`.

    Gives each such file's earlier name, where no other file has a claim to it.
    """
    earlier = {name: without_number(name) for name in names}
    claims = Counter(earlier.values())
    return {name: one for name, one in earlier.items() if one != name and claims[one] == 1}


def without_number(name: str) -> str:
    return re.sub(r"-\d+(?=\.\w+$)", "", name)


def _attachment(match: re.Match[str]) -> int:
    return int(match[4] or 0)
