"""Grades and times in writing."""

import re
from datetime import datetime, tzinfo

from grader.scoring.grades import rounded


def figure(grade: float | None, language: str = "en") -> str:
    text = "" if grade is None else f"{rounded(grade):.2f}"
    return text.replace(".", ",") if language == "pt-BR" else text


def short(number: float, language: str = "en") -> str:
    """Leave out the zeros after the point."""
    return re.sub(r"[.,]?0*$", "", figure(number, language))


def moment(time: datetime | None, zone: tzinfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%d %H:%M}" if time else "time unknown"
