"""Random terms, played through the real commands and the server, against a model of the rules.

For a long run: GRADER_TERMS=50 GRADER_STEPS=100 GRADER_FIRST_SEED=1000 pytest tests/terms
"""

import os
from random import Random

import pytest
from courses import Course
from driver import Term
from sample_term import random_settings
from stories import Stories

TERMS = int(os.environ.get("GRADER_TERMS", 1))
STEPS = int(os.environ.get("GRADER_STEPS", 60))
FIRST_SEED = int(os.environ.get("GRADER_FIRST_SEED", 1))


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + TERMS))
def test_every_grade_follows_the_rules(tmp_path, seed):
    random = Random(seed)
    term = Term(Course.at(tmp_path), random_settings(random), random)
    try:
        term.begin()
        Stories(term).tell(STEPS)
    finally:
        # pytest shows this only if the term fails.
        print(f"Seed {seed}: {term.model.settings.config()}")
        for number, played in enumerate(term.played, 1):
            print(f"{number:3}. {played}")
        term.server.stop()
