"""A program's token, kept so that a bot that is mended and run again has its name and its bank."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

TOKEN_BYTES = 24


@contextmanager
def kept_token(code: str, name: str) -> Iterator[str]:
    """The token that this name last had in this class. Copies that run at once each get their own.

    If nothing can be written, it lasts for this run only.
    """
    token = secrets.token_hex(TOKEN_BYTES)
    with ExitStack() as locks:
        with suppress(OSError):
            file = _lock_a_file(hashlib.sha256(ascii((code, name)).encode()).hexdigest()[:32], locks)
            if file.exists() and len(kept := file.read_text("ascii", "ignore")) == len(token):
                token = kept
            else:
                file.write_text(token, "ascii")
        yield token


def _lock_a_file(stem: str, locks: ExitStack) -> Path:
    folder, copies = platformdirs.user_cache_path("pit", appauthor=False) / "programs", count(1)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    while True:
        file = folder / f"{stem}-{next(copies)}"
        with suppress(Timeout):
            locks.enter_context(FileLock(file.with_suffix(".lock"), timeout=0))
            return file
