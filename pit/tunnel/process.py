"""A tunnel's program while it runs."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from pit.tunnel import guardian

LONGEST_LINE = 65_536


class Process:
    """A command under the `guardian`. Each line that it prints goes to `on_line`, on a thread of its own."""

    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], on_line: Callable[[str], None]
    ) -> None:
        self._guardian = subprocess.Popen(
            [sys.executable, "-I", "-S", guardian.__file__, *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, args=[on_line], daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._guardian.poll() is None

    @property
    def never_started(self) -> bool:
        return self._guardian.returncode == guardian.CANNOT_START

    def ask_to_end(self) -> None:
        """Tell the guardian to end it. Any thread may call this, and it does not wait."""
        assert self._guardian.stdin
        self._guardian.stdin.close()

    def end(self) -> None:
        """End it, and wait for the last of its output."""
        self.ask_to_end()
        self._guardian.wait()
        self._reader.join(guardian.GRACE_SECONDS)
        if self._reader.is_alive() and sys.platform != "win32":
            # Somebody has killed the guardian alone.
            with suppress(OSError):
                os.killpg(self._guardian.pid, signal.SIGKILL)

    def _read(self, on_line: Callable[[str], None]) -> None:
        assert self._guardian.stdout
        with self._guardian.stdout as output:
            while line := output.readline(LONGEST_LINE):
                on_line(line)
