"""Gradescope: `submission_<id>/` folders, described by submission_metadata.yml."""

import re
from datetime import UTC, datetime, tzinfo

import yaml

from grader.model.attempts import Submitter
from grader.model.errors import UsageError
from grader.model.raw import Node, RawSubmission

METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 256 << 20


def take(entries: dict[str, Node], zone: tzinfo) -> list[RawSubmission]:
    if METADATA not in entries:
        return []
    node = entries.pop(METADATA)
    if node.size > MAX_METADATA_BYTES:
        raise UsageError(f"{METADATA} is over the limit of {MAX_METADATA_BYTES >> 20} MB.")
    submissions = []
    try:
        # The base loader leaves every scalar as text, so that an id keeps its leading zero.
        metadata = yaml.load(node.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for folder, details in metadata.items():
            contents = entries.pop(folder, Node("folder")).entries()
            time = _time(details.get(":created_at"), zone)
            # A student may make an earlier upload the active one.
            others = (_time(one.get(":created_at"), zone) for one in details.get(":history") or ())
            newer = tuple(one for one in others if one and time and one > time)
            for person in details[":submitters"]:
                name, sid, email = (person.get(key, "") for key in (":name", ":sid", ":email"))
                key = sid or email or f"{name}_{folder}"
                sender = Submitter(key, "gradescope", name, login=sid, email=email)
                submissions.append(RawSubmission(sender, contents, time, passed_over=newer))
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise UsageError(f"{METADATA} is not as Gradescope writes it ({error}).") from error
    return submissions


def _time(text: str | None, zone: tzinfo) -> datetime | None:
    if not text:
        return None
    time = datetime.fromisoformat(re.sub(r" +(?=[-+Z])", "", text.replace("UTC", "Z")))
    return time.replace(tzinfo=time.tzinfo or zone).astimezone(UTC)
