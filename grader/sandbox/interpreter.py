"""Find the interpreter that the `python:` setting names."""

import shutil
import subprocess
import sys
from functools import cache

from grader.model.errors import UsageError

ASK = "import sys; print(sys.executable if sys.version_info >= (3, 8) else '')"


@cache
def find_python(setting: str | None) -> str:
    if setting is None:
        return sys.executable
    command = shutil.which(f"python{setting}" if setting[:1].isdigit() else setting)
    if command:
        # The command may be a shim, which would not work in a clean environment.
        done = subprocess.run([command, "-c", ASK], capture_output=True, text=True, timeout=60)
        if not done.returncode and done.stdout.strip():
            return done.stdout.strip()
    raise UsageError(
        f"config.yaml: python: {setting} is not a working Python 3.8 or later on this machine. "
        "Give a command or a path, or remove the setting."
    )
