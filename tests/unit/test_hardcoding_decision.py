"""The manual's ten sentences on hard-coding, one at a time."""

import pytest

from grader.hardcoding.decide import Behaviour, Key, decide

PATCH = Key("open/1", 40, needed=1, near=24, misfires=3, failures=9)
SMALL = PATCH._replace(surprise=8)
ALL, HALF, FEW = Behaviour(1), Behaviour(0.5), Behaviour(0.25)


def several(key, count):
    return [key._replace(test=f"open/{number}") for number in range(count)]


@pytest.mark.parametrize(
    ("key", "level"),
    [
        (PATCH, "flagged"),
        (PATCH._replace(needed=0, misfires=0), "clear"),  # nothing depends on it
        (PATCH._replace(surprise=2), "clear"),  # it may come from anywhere
        (PATCH._replace(earns=1), "clear"),  # it serves a closed test
        (PATCH._replace(entries=12), "clear"),  # it is a row of a real table
        (PATCH._replace(entries=4, used=2), "clear"),
        (PATCH._replace(used=2, others_work=1), "clear"),
        (PATCH._replace(serves=20, misfires=0, failures=1), "clear"),  # it is a rule
        (PATCH._replace(serves=5, misfires=0, gaps=9), "suspect"),  # with a mistake beside it
        (PATCH._replace(misfires=0, failures=1), "suspect"),  # an unrelated mistake
        (PATCH._replace(misfires=0, failures=12), "suspect"),  # which may be a common one
        (PATCH._replace(misfires=0, failures=18), "flagged"),
        (PATCH._replace(misfires=0, failures=1, is_whole_input=True), "suspect"),
        (PATCH._replace(misfires=0, gaps=9, failures=13, serves=6), "suspect"),  # 31 December
        (PATCH._replace(misfires=0, failures=0, is_whole_input=True), "clear"),
        (PATCH._replace(misfires=0, failures=0, closed_failures=1, closed_traced=1), "flagged"),
        (
            PATCH._replace(misfires=0, failures=0, closed_failures=1, closed_traced=1, entries=2),
            "suspect",  # a list of well-known values
        ),
        (SMALL._replace(serves=10, gaps=2, failures=3), "suspect"),  # a month of the example
        (PATCH._replace(entries=4, used=3, others_work=1), "suspect"),
        (SMALL, "suspect"),  # chance could explain it
        (SMALL._replace(is_whole_input=True), "flagged"),
        (SMALL._replace(surprise=5, is_whole_input=True), "suspect"),  # the 21st of March
        (PATCH._replace(surprise=12, is_spelled=False), "flagged"),  # a checksum
        (PATCH._replace(surprise=12, is_spelled=False, has_label=True), "suspect"),
    ],
)
def test_one_key_in_a_program_that_passes_every_open_test(key, level):
    assert decide([key], ALL) == level


@pytest.mark.parametrize(("program", "needed"), [(ALL, 2), (HALF, 3), (FEW, 5)])
def test_a_broken_program_needs_more_points(program, needed):
    assert decide(several(SMALL, needed), program) == "flagged"
    assert decide(several(SMALL, needed - 1), program) == "suspect"
    assert decide([SMALL] * needed, program) == "suspect"  # a test counts once


def test_keys_beside_an_unrelated_mistake_are_no_flag_however_many():
    assert decide(several(PATCH._replace(misfires=0, failures=12), 4), ALL) == "suspect"


def test_a_table_that_works_out_new_answers_is_unfinished_work():
    keys = several(PATCH._replace(surprise=15, table="bases", misfires=0, gaps=9), 3)
    working = keys[0]._replace(serves=3, solves=3)
    assert (decide(keys, HALF), decide([working, *keys[1:]], HALF)) == ("flagged", "clear")


def test_a_catalogue_in_which_an_entry_is_a_rule_gives_no_points():
    keys = several(PATCH._replace(table="products", misfires=0, gaps=9), 3)
    assert decide([keys[0]._replace(serves=11, solves=11), *keys[1:]], ALL) == "suspect"


@pytest.mark.parametrize(
    ("key", "level"),
    [
        (SMALL, "flagged"),
        (SMALL._replace(surprise=5), "suspect"),
        (SMALL._replace(needed=2), "suspect"),
        (SMALL._replace(is_spelled=False, has_label=True), "suspect"),  # a royal flush
        (SMALL._replace(serves=20, misfires=0, failures=1), "clear"),  # a boundary, mended
    ],
)
def test_a_key_that_appeared_just_after_its_test_failed(key, level):
    assert decide([key._replace(followed_a_failure=True)], ALL) == level


@pytest.mark.parametrize(
    ("keys", "program", "level"),
    [
        ([], FEW._replace(recited=3), "flagged"),
        ([], FEW._replace(recited=2), "suspect"),
        ([], FEW._replace(recited=1), "clear"),
        ([], ALL._replace(near=12, failures=7), "suspect"),
        ([], HALF._replace(near=12, failures=12), "clear"),
        (several(PATCH, 3), FEW._replace(knows_only_examples=True), "suspect"),
        ([PATCH], ALL._replace(is_stub=True), "suspect"),
        ([PATCH], ALL._replace(can_be_shown=False), "suspect"),
    ],
)
def test_the_program_as_a_whole(keys, program, level):
    assert decide(keys, program) == level
