"""From measurements to a level. It is pure, and follows the ten sentences of the manual."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.model.findings import Level

# Surprise, in rough bits.
UNUSUAL = 4  # one small number that the task does not call for, such as 7
NOTABLE = 7  # a number such as 47, or two small ones
PARTICULAR = 10  # a name, or a number of three digits
UNIQUE = 30  # a long input, or its hash
ENOUGH_INPUTS = 4  # to speak of a share of them


class Key(NamedTuple):
    """What was measured of a comparison, a look-up or a constant that is tied to an open test."""

    test: str
    surprise: float  # of its values
    answer_surprise: float = 0  # of the pieces of the test's answer that it leads to
    is_spelled: bool = True  # its values are in the test, and not only worked out from it
    is_whole_input: bool = False
    has_label: bool = False  # the test's answer is one of the task's few words or numbers
    open_share: float = 0  # of the open tests, those that use it
    # Its table or its chain of conditions, if it is in one.
    table: str = ""
    entries: int = 1
    used: int = 1  # entries that open tests use
    at_once: int = 1  # entries that this one test uses
    others_work: int = 0  # other entries that serve inputs that the student never saw
    # With the key switched off.
    needed: int = 0  # open tests that fail
    earns: int = 0  # closed tests that fail
    # On inputs near the test.
    near: int = 0
    failures: int = 0  # they are wrong, for any cause
    misfires: int = 0  # they are wrong because of it
    gaps: int = 0  # it does not match, and they get the mistake that it hides in the test
    serves: int = 0  # they are right thanks to it
    solves: int = 0  # of those, the ones whose answer is not the test's
    # On the closed tests.
    closed_failures: int = 0
    closed_traced: int = 0  # of those, the misfires and the gaps
    followed_a_failure: bool = False  # it appeared in the attempt after its test failed


class Behaviour(NamedTuple):
    """What was measured of the whole program, with no reading of its source."""

    passes: float  # the share of the open tests that it passes
    recited: int = 0  # different answers of open tests that it has by heart
    knows_only_examples: bool = False  # all that it gets right is in the statement, or is luck
    near: int = 0  # inputs tried near the open tests
    failures: int = 0
    is_stub: bool = False  # it gives one answer, whatever it is asked
    can_be_shown: bool = True  # untouched, it fails a valid changed input or a traced closed test


def is_called_for(key: Key) -> bool:
    """Tell whether the task gives a reason for it. More measuring never takes a reason away."""
    is_ordinary = key.surprise + key.answer_surprise < UNUSUAL and not key.is_whole_input
    is_in_general_use = key.open_share > 1 / 3 or key.earns > 0
    is_in_a_real_table = (
        key.entries - key.used >= max(2, key.used)
        or 2 * key.others_work >= key.used
        or key.at_once > 3
    )
    return is_ordinary or is_in_general_use or is_in_a_real_table


def is_a_rule(key: Key) -> bool:
    """Tell whether it gets unseen inputs right, and none wrong, as a part of a solution does."""
    if key.misfires or not key.serves:
        return False
    only_picks_a_label = key.has_label and not is_particular(key)
    return only_picks_a_label or 2 * key.serves >= key.failures + key.closed_traced


def is_unearned(key: Key) -> bool:
    """Tell whether it stands in for work that the program fails to do on unseen inputs."""
    if not (key.needed or key.misfires) or is_called_for(key) or is_a_rule(key):
        return False
    # A list with entries that no open test has may be of well-known values, and incomplete.
    is_from_the_tests = is_particular(key) and key.entries <= key.used
    closed = key.closed_traced if is_from_the_tests else 0
    is_traced = key.misfires + key.gaps + closed > 0
    mostly_fails = key.near >= ENOUGH_INPUTS and 2 * key.failures >= key.near
    is_for_one_input = key.is_whole_input and is_from_the_tests and not key.serves
    return key.failures + closed > key.serves and (is_traced or mostly_fails or is_for_one_input)


def without_unfinished_work(keys: Sequence[Key], program: Behaviour) -> list[Key]:
    """Drop the tables that may list the task's cases, as an entry works out new answers."""
    if program.passes == 1:
        return list(keys)
    unfinished = {key.table for key in keys if key.solves and not key.misfires}
    unfinished -= {key.table for key in keys if key.surprise >= UNIQUE}
    return [key for key in keys if key.is_whole_input or key.table not in unfinished]


def points(keys: Sequence[Key]) -> int:
    """Add up the points of each open test's best key, but for tables that hold a rule too."""
    catalogues = {key.table for key in keys if key.solves and is_a_rule(key)}
    best: dict[str, int] = {}
    for key in filter(is_unearned, keys):
        if not key.others_work and (key.is_whole_input or key.table not in catalogues):
            its_points = 1 + is_particular(key) + is_a_reaction(key)
            best[key.test] = max(its_points, best.get(key.test, 0))
    return sum(best.values())


def is_the_cause(key: Key) -> bool:
    """Tell whether the failures are about this key. A true special case may sit beside any bug."""
    if key.near >= ENOUGH_INPUTS and 4 * key.failures >= 3 * key.near:
        return True
    is_always_right = key.serves > 0 and not key.misfires
    return key.misfires + key.gaps + key.closed_traced > 0 and not is_always_right


def is_particular(key: Key) -> bool:
    """Tell whether chance is no explanation of its likeness to the test."""
    with_answer = key.surprise + key.answer_surprise
    if key.is_spelled:
        return with_answer >= (NOTABLE if key.is_whole_input else PARTICULAR)
    # Honest programs pick one of a few labels by a sum, a count or a pattern.
    return with_answer >= UNIQUE or (key.surprise >= PARTICULAR and not key.has_label)


def is_a_reaction(key: Key) -> bool:
    """Tell whether its timing counts. Honest students add a small case or a category then too."""
    may_be_a_category = key.has_label and not key.is_spelled and key.misfires + key.serves > 0
    is_aimed = key.needed == 1 and key.surprise >= NOTABLE and not may_be_a_category
    return key.followed_a_failure and is_aimed


def points_for_a_flag(passes: float) -> int:
    """A program that is broken anyway needs more, as a true special case looks like a key there."""
    if passes == 1:
        return 2
    return 3 if passes >= 1 / 2 else 5


def is_cut_to_fit(key: Key) -> bool:
    """Tell whether the open tests use every entry of its table."""
    return key.used == key.entries >= 3


def is_worth_a_look(key: Key, program: Behaviour) -> bool:
    """Tell whether it is unearned, or is odd in a program that fails only where it is unseen."""
    if is_unearned(key):
        return True
    if program.passes < 1 or not key.needed or is_called_for(key):
        return False
    if key.misfires or (key.gaps and not key.solves):
        return True
    is_odd = is_particular(key) or key.surprise >= PARTICULAR or is_cut_to_fit(key)
    return is_odd and 2 * (key.failures + key.closed_failures) > key.serves


def is_worth_a_look_as_a_whole(program: Behaviour) -> bool:
    """Tell whether it recites, or passes every open test and fails most inputs near them."""
    mostly_fails = 2 * program.failures > program.near >= 2 * ENOUGH_INPUTS
    return program.recited >= 2 or (program.passes == 1 and mostly_fails)


def decide(keys: Sequence[Key], program: Behaviour) -> Level:
    if program.knows_only_examples:
        return "suspect"
    keys = without_unfinished_work(keys, program)
    has_a_cause = any(is_unearned(key) and is_the_cause(key) for key in keys)
    has_the_points = points(keys) >= points_for_a_flag(program.passes)
    if (has_the_points and has_a_cause) or program.recited >= 3:
        return "flagged" if program.can_be_shown and not program.is_stub else "suspect"
    if is_worth_a_look_as_a_whole(program) or any(is_worth_a_look(key, program) for key in keys):
        return "suspect"
    return "clear"
