"""Finding a Chrome, Chromium or Edge to test with, or getting one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

# The headless shell opens a page in a third of the processor time.
PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
# A browser under test has no business with any other host.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]
# A test's page is gone before V8 has earned back what it spends on optimizing, or on a collector's threads.
SHORT_LIVED = ["--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=16"]
# Unlike localhost, this name gets a page none of the trust that a phone would not give it.
PLAIN_NAME = ["--host-resolver-rules=MAP pit.test 127.0.0.1", "--no-proxy-server"]


def launch(playwright):
    """A browser, or None if none can be had."""
    if browser := _launch_installed(playwright):
        return browser
    with FileLock(Path(tempfile.gettempdir()) / "pit-browser-install.lock"):
        if browser := _launch_installed(playwright):
            return browser
        _install()
    return _launch_installed(playwright)


def _launch_installed(playwright):
    on_path = [{"executable_path": path} for path in map(shutil.which, PROGRAMS) if path]
    for where in (*on_path, {"channel": "chrome"}, {"channel": "msedge"}, {}):
        try:
            return playwright.chromium.launch(args=QUIET + SHORT_LIVED + PLAIN_NAME, **where)
        except Exception:
            continue
    return None


def _install():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        commands = [["apt-get", "update"], ["apt-get", "install", "--yes", "chromium-headless-shell"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    for command in commands:
        subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, timeout=600)
