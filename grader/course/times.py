"""Dates and times as instructors type them."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache

WRITTEN = re.compile(
    r"(?P<a>\d{1,4})[-/.](?P<b>\d\d?)[-/.](?P<c>\d{1,4})"
    r"(?:(?:T|,? +(?:às |at )?)(?P<hour>\d\d?)(?::|h)(?P<minute>\d\d)?"
    r"(?::(?P<second>\d\d)(?:\.\d+)?)? *(?P<half>[ap]m)? *(?P<zone>Z|UTC|[-+]\d\d(?::?\d\d)?)?)?",
    re.IGNORECASE,
)
DAY, MONTH = r"\b(?P<day>\d\d?)\W+(?:de )?", r"(?P<month>[^\W\d]+)\W+(?:de )?"
YEAR_AND_CLOCK = r"(?P<year>\d{4})\D+(?P<clock>\d.*)"
IN_WORDS = re.compile(DAY + MONTH + YEAR_AND_CLOCK), re.compile(MONTH + DAY + YEAR_AND_CLOCK)
EXAMPLE = "Write it as 2018-06-24 or 2018-06-24 23:59."


def parse_time(text: str, zone: tzinfo, *, deadline: bool = True) -> datetime:
    """The instant, in UTC. A bare date is the end of that day. Raises ValueError.

    A deadline at minute 59 includes that minute: 23:59 is still on time at 23:59:30.
    """
    match = WRITTEN.fullmatch(text.strip())
    if not match:
        raise ValueError(f"{text!r} is not a date. {EXAMPLE}")
    try:
        day = _day(match["a"], match["b"], match["c"])
        if not match["hour"] or (match["hour"], match["minute"] or "00") == ("24", "00"):
            # Midnight is skipped in some clock changes, and fold=0 then gives the change itself.
            midnight = datetime.combine(day + timedelta(1), time(), zone)
            return midnight.astimezone(UTC) - timedelta(microseconds=1)
        hour = int(match["hour"])
        if match["half"]:
            hour = hour % 12 + 12 * (match["half"].lower() == "pm")
        if match["zone"]:
            offset = match["zone"].upper().replace("UTC", "Z")
            zone = time.fromisoformat(f"00:00{offset}").tzinfo or zone
        clock = time(hour, int(match["minute"] or 0), int(match["second"] or 0))
        local = datetime.combine(day, clock, zone)
        # An hour that the clocks repeat is read in the student's favour.
        readings = [local.replace(fold=fold).astimezone(UTC) for fold in (0, 1)]
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{text!r}: {error}. {EXAMPLE}") from None
    if not deadline:
        return min(readings)
    whole_minute = not match["second"] and match["minute"] == "59"
    return max(readings) + timedelta(seconds=59.999999 if whole_minute else 0)


def parse_start(text: str, zone: tzinfo) -> datetime:
    """A bare date is the start of that day."""
    match = WRITTEN.fullmatch(text.strip())
    return parse_time(
        f"{text} 00:00" if match and not match["hour"] else text, zone, deadline=False
    )


def parse_in_words(text: str, zone: tzinfo, *, deadline: bool = False) -> datetime:
    """Read a platform's `Monday, September 14, 2026, 2:00 AM`, or `14 set. 2026, 21:51`."""
    for pattern in IN_WORDS:
        match = pattern.search(text)
        if match and (month := _months().get(match["month"].casefold())):
            text = f"{match['year']}-{month}-{match['day']} {' '.join(match['clock'].split())}"
            break
    return parse_time(text, zone, deadline=deadline)


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        name.casefold().rstrip("."): number
        for locale in ("en", "pt", "es")
        for names in (
            get_month_names("wide", locale=locale),
            get_month_names("abbreviated", locale=locale),
        )
        for number, name in names.items()
    }


def _day(a: str, b: str, c: str) -> date:
    if len(a) == 4:
        return date(int(a), int(b), int(c))
    if len(c) != 4:
        raise ValueError("the year needs four digits")
    first, second, year = int(a), int(b), int(c)
    if first != second and max(first, second) <= 12:
        both = f"{date(year, second, first)} or {date(year, first, second)}"
        raise ValueError(f"the date is ambiguous, and could be {both}")
    return date(year, second, first) if second <= 12 else date(year, first, second)
