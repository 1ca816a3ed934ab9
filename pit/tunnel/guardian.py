"""A script that runs a command, and ends it with all its children once standard input closes.

Pit holds the other end of that pipe, so the command ends with Pit even if Pit is killed. It imports
nothing of Pit's, to start quickly.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

CANNOT_START = 127
GRACE_SECONDS = 1

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    def _adopt_descendants() -> None:
        """Join a job that Windows ends, whole, when this process does."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION is 144 bytes, and has its flags at byte 16.
        limits = (ctypes.c_uint32 * 36)(0, 0, 0, 0, _KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))

    def _end_everything(child: "subprocess.Popen[bytes]") -> None:
        os._exit(0)

else:

    def _adopt_descendants() -> None:
        """Lead a process group, and outlast the signal that asks it to end."""
        os.setsid()
        signal.signal(signal.SIGTERM, lambda *_: None)

    def _end_everything(child: "subprocess.Popen[bytes]") -> None:
        os.killpg(0, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE_SECONDS)
        os.killpg(0, signal.SIGKILL)


def main(command: list[str]) -> None:
    _adopt_descendants()
    try:
        # Its input stays open, since ssh hangs up when that ends.
        child = subprocess.Popen(command, stdin=subprocess.PIPE)
    except OSError as error:
        print(error.strerror, flush=True)
        sys.exit(CANNOT_START)

    def end_after_pit() -> None:
        os.read(0, 1)
        _end_everything(child)

    threading.Thread(target=end_after_pit, daemon=True).start()
    child.wait()
    _end_everything(child)


if __name__ == "__main__":
    main(sys.argv[1:])
