"""A search of a data folder's bytes."""

import json
import subprocess
import sys

SEARCH = """
import json, pathlib, sys
everything = b"".join(path.read_bytes() for path in pathlib.Path(sys.argv[1]).iterdir() if path.is_file())
print(json.dumps([text for text in json.load(sys.stdin) if text.encode() in everything]))
"""


def on_disk(folder, texts):
    """The texts that some file holds. Closing a file here would drop this process's locks on the database."""
    command = [sys.executable, "-S", "-c", SEARCH, folder]
    return json.loads(subprocess.check_output(command, input=json.dumps(list(texts)), text=True, timeout=60))
