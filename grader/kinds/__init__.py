"""A file per kind of test, behind `base.Kind`. Part of the kit: Python 3.8, no packages."""
