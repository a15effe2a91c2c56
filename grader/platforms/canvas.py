"""Canvas: `<name>[_LATE]_<user id>_<attachment id>_main.py`, or `[LATE_]anon_<code>_...`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import tzinfo

from grader.model.attempts import Submitter
from grader.model.program_files import UUID
from grader.model.raw import Node, RawSubmission

ENTRY = re.compile(
    r"(?:(?P<late_too>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]+)"
    r"|(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<user>\d+))"
    r"_(?:(?P<attachment>\d{1,18})_(?P<file>.+)|(?P<page>(?:text|link)\.html))",
    re.DOTALL,
)
RENAMED = re.compile(rf"-(?:{UUID}|\d+)(?=\.\w+$)")


def take(entries: dict[str, Node], zone: tzinfo) -> list[RawSubmission]:
    users = defaultdict(list)
    for match in filter(None, map(ENTRY.fullmatch, entries)):
        if entries[match[0]].kind != "folder":
            users[match["user"] or match["anonymous"]].append(match)
    submissions = []
    for user, matches in users.items():
        files = {
            match["file"] or match["page"]: match for match in sorted(matches, key=_attachment)
        }
        # Else this is no user's id, but something like a year in several students' file names.
        if len({match["name"] for match in matches}) == 1 and len(files) == len(matches):
            contents = {file: entries.pop(match[0]) for file, match in files.items()}
            latest = max(matches, key=_attachment)
            name, late = latest["name"] or "", bool(latest["late"] or latest["late_too"])
            sender = Submitter(f"{name}_{user}" if name else user, "canvas", name, user)
            submissions.append(
                RawSubmission(sender, contents, None, late, _attachment(latest) or None)
            )
    return submissions


def names_before_renaming(names: Collection[str]) -> dict[str, str]:
    """Canvas renames a file that is sent again, so `helper-2.py` may be imported as `helper`.

    Gives each such file's earlier name, where no other file has a claim to it.
    """
    earlier = {name: RENAMED.sub("", name) for name in names}
    claims = Counter(earlier.values())
    return {name: one for name, one in earlier.items() if one != name and claims[one] == 1}


def _attachment(match: re.Match[str]) -> int:
    return int(match["attachment"] or 0)
