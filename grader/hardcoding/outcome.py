"""What the experiments showed of a program, and the finding that follows for one student."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from grader.hardcoding.decide import Behaviour, Key, decide
from grader.model.findings import Evidence, Integrity

MAX_SHOWN = 3  # keys that are not enough for a flag
OUR_FAULT = "an experiment could not be run: "  # such an outcome is not kept


class Shown(NamedTuple):
    key: Key
    evidence: Evidence


class Examined(Struct, frozen=True):
    """It depends on the program and the assignment alone, so it is kept for all who send that."""

    keys: tuple[Shown, ...] = ()  # those that are worth a look
    other_keys: tuple[Key, ...] = ()  # which may speak for their tables
    program: Behaviour = Behaviour(0)
    overall: Evidence | None = None  # of the whole program
    reason: str = ""  # why the experiments are not complete

    def finding(self, after_a_failure: Collection[Evidence] = ()) -> Integrity:
        """Decide, given the keys that appeared in the attempt after their test failed."""
        keys = [key._replace(followed_a_failure=x in after_a_failure) for key, x in self.keys]
        level = decide([*keys, *self.other_keys], self.program)
        if level == "clear":
            return Integrity(reason=self.reason) if self.reason else Integrity("clear")
        proofs = [one.evidence for one in self.keys]
        for count in range(1, len(keys) + 1):  # a board is shown no more than the flag takes
            is_enough = decide(keys[:count], Behaviour(self.program.passes)) == level == "flagged"
            shows_an_input = any(one.counterexample for one in proofs[:count])
            if is_enough and (shows_an_input or count == len(keys)):
                return Integrity(level, tuple(proofs[:count]))
        return Integrity(level, (*proofs[:MAX_SHOWN], *([self.overall] if self.overall else [])))
