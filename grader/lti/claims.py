"""The standard's names, and the people that its messages describe."""

import re
from collections.abc import Mapping
from typing import Any

from grader.model.platform import Member

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
TO_SEND_SCORES = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
TO_LIST_COLUMNS = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
TO_LIST_MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
VERSION, LINK, PICKING = "1.3.0", "LtiResourceLinkRequest", "LtiDeepLinkingRequest"
COLUMN_TAG = "grader:"  # and then the assignment

INSTRUCTOR, ASSISTANT, STUDENT, TEST_STUDENT = "instructor", "assistant", "student", "test student"
IN_THE_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"
MAX_TEXT = 255


def role_among(roles: object) -> str:
    """Only a role in this very course counts. A Canvas assistant is an Instructor too."""
    given = [role for role in roles if isinstance(role, str)] if isinstance(roles, list) else []
    own = {role.removeprefix(IN_THE_COURSE).lstrip("#/") for role in given}
    if any(re.match(r"(Instructor#)?TeachingAssistant|Instructor#Grader", role) for role in own):
        return ASSISTANT
    if own & {"Instructor", "Administrator"}:
        return INSTRUCTOR
    if "Learner" in own:
        return TEST_STUDENT if TEST_USER in given else STUDENT
    return ""


def member_from(
    fields: Mapping[str, Any], user: object, identifier: object, roles: object
) -> Member:
    """`fields` holds the name and the e-mail, which launches and rosters call alike."""
    parts = " ".join(text_of(fields.get(part)) for part in ("given_name", "family_name"))
    name = text_of(fields.get("name")) or parts.strip()
    return Member(
        text_of(user), role_among(roles), text_of(identifier), name, text_of(fields.get("email"))
    )


def text_of(value: object) -> str:
    """Return it as one line. A variable that was left unfilled, such as $User.id, is none."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        return ""
    text = " ".join("".join(x if x.isprintable() else " " for x in str(value)).split())
    return "" if re.fullmatch(r"\$\w+(\.\w+)+", text) else text[:MAX_TEXT]


def part(claims: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """Return a claim that holds others, or nothing if it does not."""
    value = claims.get(name)
    return value if isinstance(value, dict) else {}
