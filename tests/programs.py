"""Other people's programs that tests run Pit with. `.ci/run` installs them."""

import os
import shutil
from pathlib import Path

import pytest

INSTALLED = Path(__file__).resolve().parent.parent / ".uv/tools/bin"


def program(name):
    """Its path. Without it a test is skipped, except in CI."""
    found = shutil.which(name, path=os.pathsep.join([str(INSTALLED), os.environ["PATH"], "/usr/sbin"]))
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
