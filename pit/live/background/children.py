"""How the server's child processes behave."""

import multiprocessing
import os
import signal
import sys
import threading

NICENESS = 5


def give_way() -> None:
    """Leave the processor to the server, and Ctrl-C too, which reaches the whole process group."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)


def start_as_child() -> None:
    """For a child of `multiprocessing`: give way, and end when the server does, however that comes about."""
    give_way()
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
