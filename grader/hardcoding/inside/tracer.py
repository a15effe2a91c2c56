"""The prelude of a traced run: note each stored key that matches, and make one of them miss.

The launcher defines `report`, and `switch`: sites, a tab, then the key to hide from them.
With no key, the sites are literals to spoil.
"""

from __future__ import annotations

import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from grader.sandbox.inside.reports import Report

MAX_KEYS = 40  # per site; a table that is used more than this is in general use
MAX_LEAVES = 64
MISSING = object()


class Tracer:
    def __init__(self, report: Report, switch: str) -> None:
        sites, _, self.hidden_key = switch.partition("\t")
        self.off = set(map(int, sites.split()))
        self.report = report
        self.last: dict[int, Any] = {}
        self.matched: dict[int, list[Any]] = {}
        self.noted: dict[int, set[str]] = {}

    def see(self, site: int, value: Any) -> Any:
        self.last[site] = value
        return value

    def atom(self, site: int, positive: bool, repeats: int, result: Any) -> Any:
        if (result > 0 if type(result) is int else result) is positive:
            self.matched.setdefault(site, []).extend([self.last.get(site)] * (1 + repeats))
        return result

    def condition(self, site: int, polarity: bool, result: Any) -> Any:
        key = self.matched.pop(site, None)
        if key and bool(result) is polarity and self.is_hidden(site, key, ()):
            return not polarity
        return result

    def case(self, site: int, key: Any) -> bool:
        return not self.is_hidden(site, key, ())

    def key(self, site: int, method: str, key: Any) -> Any:
        table = self.last.get(site)
        if not isinstance(table, (dict, list, tuple, str)):
            return key
        try:
            if (method in ("index", "replace") or isinstance(table, dict)) and key not in table:
                return key
            value = () if method in ("index", "replace") else table[key]
        except (LookupError, TypeError):
            return key
        missing = "\0" if method == "replace" else MISSING
        return missing if self.is_hidden(site, key, value) else key

    def literal(self, site: int, value: Any) -> Any:
        if site not in self.noted:
            self.noted[site] = set()
            self.report("trace", str(site))
        return spoiled(value) if site in self.off else value

    def is_hidden(self, site: int, key: Any, value: Any) -> bool:
        noted = self.noted.setdefault(site, set())
        if len(noted) >= MAX_KEYS and site not in self.off:
            return False
        text = ascii(flat(key, []))
        if text not in noted and len(noted) < MAX_KEYS:
            noted.add(text)
            self.report("trace", f"{site}\t{text}\t{flat(value, [])!a}")
        return site in self.off and text == self.hidden_key


def flat(value: Any, leaves: list[Any]) -> list[Any]:
    if isinstance(value, bytes):
        leaves.append(value[:400].decode("latin-1"))
    elif isinstance(value, str):
        leaves.append(str.__str__(value)[:400])
    elif type(value) in (int, float) and abs(value) < float("inf"):  # infinity is only a sentinel
        leaves.append(value if abs(value) < 1 << 62 else hex(hash(value)))
    elif isinstance(value, (list, tuple, set, frozenset, dict)):
        items = value.items() if isinstance(value, dict) else value
        for item in sorted(items, key=repr) if isinstance(value, (set, frozenset)) else items:
            if len(leaves) >= MAX_LEAVES:
                break
            flat(item, leaves)
    return leaves


def spoiled(value: Any) -> Any:
    if isinstance(value, str):
        return "".join(c if c.isspace() else "7" if c != "7" else "8" for c in value)
    if isinstance(value, dict):
        return {key: spoiled(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return type(value)(map(spoiled, value))
    if isinstance(value, bytes):
        return b"7" * len(value)
    return value + 1 if type(value) in (int, float) else value


if "report" in globals():
    vars(builtins)["__site__"] = Tracer(globals()["report"], globals()["switch"])
