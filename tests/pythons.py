"""Interpreters to try as the students'."""

import os
import sys

# .ci/run names the oldest and the newest that are supported.
NAMED = list(filter(None, os.environ.get("GRADER_TEST_PYTHONS", "").split(os.pathsep)))


def other_pythons():
    return [sys.executable, *NAMED]
