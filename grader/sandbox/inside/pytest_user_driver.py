"""Hold a program that imports pytest itself, which would take most of its time limit."""

import pytest  # noqa: F401

from grader.sandbox.inside.program_driver import run  # noqa: F401
