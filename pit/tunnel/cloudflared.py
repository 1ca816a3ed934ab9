"""Cloudflare's tunnel program on this computer: finding it, downloading it, and a named tunnel's token."""

import base64
import hashlib
import io
import json
import os
import platform
import re
import shutil
import tarfile
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from pit.tunnel import problems
from pit.tunnel.https import opener
from pit.tunnel.problems import TunnelError
from pit.tunnel.providers import NamedTunnel, Provider, QuickTunnel

LATEST_RELEASE = "https://api.github.com/repos/cloudflare/cloudflared/releases/latest"
PROGRAM_VARIABLE = "PIT_CLOUDFLARED"
MOST_BYTES = 200_000_000
PATIENCE_SECONDS = 30
# Cloudflare supports a release for a year.
KEEP_SECONDS = 330 * 24 * 3600

_CHUNK_BYTES = 256_000
_PROCESSORS = {"x86_64": "amd64", "amd64": "amd64", "arm64": "arm64", "aarch64": "arm64"}


def asset_name(system: str, machine: str) -> str | None:
    """The release's file for a kind of computer, by the names that `platform` gives."""
    if not (processor := _PROCESSORS.get(machine.lower())):
        return None
    return {
        # Windows on Arm emulates it.
        "Windows": "cloudflared-windows-amd64.exe",
        "Darwin": f"cloudflared-darwin-{processor}.tgz",
        "Linux": f"cloudflared-linux-{processor}",
    }.get(system)


def token_in(pasted: str) -> str | None:
    """The token in a text. Cloudflare's page has no button to copy less than a whole command."""
    for token in re.findall(r"eyJ[\w+/=-]+", pasted, re.ASCII):
        with suppress(ValueError, RecursionError):
            if {"a", "t", "s"} <= json.loads(base64.b64decode(token)).keys():
                return str(token)
    return None


class Cloudflared:
    """Its files are in a folder of their own, so that a backup of the database holds no token."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "cloudflared"
        self._downloaded = self._folder / ("cloudflared.exe" if os.name == "nt" else "cloudflared")
        self._token_file = self._folder / "token"
        self.has_token = self._token_file.exists()
        self.find()

    def find(self) -> Path | None:
        """Look for the program again, and leave the answer in `program`."""
        found = os.environ.get(PROGRAM_VARIABLE) or shutil.which("cloudflared")
        fresh = self._downloaded.exists() and time.time() - self._downloaded.stat().st_mtime < KEEP_SECONDS
        self.program = Path(found) if found else self._downloaded if fresh else None
        return self.program

    def keep_token(self, token: str) -> None:
        self._write(self._token_file, token.encode(), 0o600)
        self.has_token = True

    def forget_token(self) -> None:
        self._token_file.unlink(missing_ok=True)
        self.has_token = False

    def provider(self, quick_target: str, named_target: str) -> Provider:
        """The named tunnel if there is a token, or else a quick one. Raises `TunnelError` or `OSError`."""
        if not (program := self.find()):
            raise TunnelError(problems.NOT_INSTALLED)
        self._write(config := self._folder / "config.yml", b"no-autoupdate: true\n", 0o600)
        if self.has_token:
            return NamedTunnel(program, config, self._token_file.read_text("ascii"), named_target)
        return QuickTunnel(program, config, quick_target)

    def download(self, on_progress: Callable[[float], None]) -> None:
        """Get the latest release, and keep it if it has its published digest. Raises `TunnelError`."""
        name = asset_name(platform.system(), platform.machine())
        try:
            assets = json.loads(_fetch(LATEST_RELEASE, lambda _: None))["assets"]
            asset = next((each for each in assets if each["name"] == name and each.get("digest")), None)
            if not asset:
                raise TunnelError(problems.NO_RELEASE)
            data = _fetch(asset["browser_download_url"], lambda size: on_progress(size / asset["size"]))
            # The release notes' own list is no use: for macOS it sums now the archive, now what is in it.
            if f"sha256:{hashlib.sha256(data).hexdigest()}" != asset["digest"]:
                raise TunnelError(problems.WRONG_DIGEST)
            self._write(self._downloaded, _unpacked(data) if asset["name"].endswith(".tgz") else data, 0o700)
        except (OSError, HTTPException, tarfile.TarError) as error:
            raise TunnelError(problems.download_failed(getattr(error, "reason", error))) from None
        except (ValueError, LookupError, TypeError):
            raise TunnelError(problems.download_failed("the list of releases could not be read")) from None

    def _write(self, path: Path, data: bytes, mode: int) -> None:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(data)
        partial.chmod(mode)
        partial.replace(path)


def _fetch(url: str, on_progress: Callable[[int], None]) -> bytes:
    if not url.startswith("https://"):
        raise OSError("its address is not HTTPS")
    data = bytearray()
    with opener(follow_redirects=True).open(url, timeout=PATIENCE_SECONDS) as response:
        while chunk := response.read(_CHUNK_BYTES):
            data += chunk
            if len(data) > MOST_BYTES:
                raise OSError("the file is far too large")
            on_progress(len(data))
    return bytes(data)


def _unpacked(archive: bytes) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if Path(member.name).name == "cloudflared" and (program := files.extractfile(member)):
                return program.read()
    raise OSError("the archive has no program in it")
