"""Numbers as people type them."""

import re

from grader.model.errors import UsageError


def parse_decimal(text: str) -> float:
    """Take a point or a comma before the decimals."""
    if not re.fullmatch(r"[-+]?([0-9]{1,9}[.,]?[0-9]*|[.,][0-9]+)", text.strip()):
        raise UsageError(f"{text!r} is not a number.")
    return float(text.replace(",", "."))
