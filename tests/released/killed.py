"""`killed.zip`: a format 1 data folder whose server was killed in mid-hand. See `freeze.py`."""

import json
import zipfile
from pathlib import Path

ARCHIVE = Path(__file__).with_name("killed.zip")

with zipfile.ZipFile(ARCHIVE) as _archive:
    KNOWN = json.loads(_archive.read("known.json"))

# By title, the most recently used first.
CODES = {title: KNOWN[title][0]["class"]["code"] for title in ("figgie", "book", "floor", "check", "poll")}


def thaw(folder):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
    return folder / "data"
