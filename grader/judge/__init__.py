"""Facts + expected output give a verdict. Pure, and part of the kit: Python 3.8, no packages."""
