"""Getting cloudflared, from a stand-in on loopback that answers as GitHub's API for releases does."""

import hashlib
import io
import json
import os
import platform
import ssl
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pit.tunnel import cloudflared
from pit.tunnel.cloudflared import Cloudflared
from pit.tunnel.problems import TunnelError
from pit.tunnel.supervisor import Tunnel
from tests.tunnel.stand_ins import trusted_certificate
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test add an authority.")


def program_for(name):
    return f"#!/bin/sh\necho This is {name}\n".encode()


def archive_of(program):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as files:
        (member := tarfile.TarInfo("cloudflared")).size = len(program)
        files.addfile(member, io.BytesIO(program))
    return packed.getvalue()


class Releases(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        folder, _, name = self.path[1:].partition("/")
        self.send_response(302 if folder == "download" else site.status)
        self.send_header("Location", f"{site.storage}/stored/{name}")
        self.end_headers()
        self.wfile.write(site.files[name] if name else json.dumps({"assets": site.assets}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    names = ["darwin-amd64.tgz", "darwin-arm64.tgz", "linux-amd64", "linux-amd64.deb", "windows-amd64.exe"]
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(trusted_certificate(tmp_path, monkeypatch))
    with ThreadingHTTPServer(("127.0.0.1", 0), Releases) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.storage = url = f"https://127.0.0.1:{server.server_port}"
        server.status, server.asked = 200, []
        server.files = {name: (archive_of if "tgz" in name else bytes)(program_for(name)) for name in names}
        server.assets = [
            {
                "name": f"cloudflared-{name}",
                "size": len(data),
                "digest": f"sha256:{hashlib.sha256(data).hexdigest()}",
                "browser_download_url": f"{url}/download/{name}",
            }
            for name, data in server.files.items()
        ]
        monkeypatch.setattr(cloudflared, "LATEST_RELEASE", f"{url}/latest")
        monkeypatch.delenv("PIT_CLOUDFLARED")
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        pretend(monkeypatch, "Linux", "x86_64")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def pretend(monkeypatch, system, machine):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)


@pytest.mark.parametrize(
    ("system", "machine", "name"),
    [
        ("Linux", "x86_64", "linux-amd64"),
        ("Darwin", "arm64", "darwin-arm64.tgz"),
        ("Darwin", "x86_64", "darwin-amd64.tgz"),
        ("Windows", "AMD64", "windows-amd64.exe"),
        ("Windows", "ARM64", "windows-amd64.exe"),
    ],
)
def test_each_kind_of_computer_gets_its_own_program(site, tmp_path, monkeypatch, system, machine, name):
    pretend(monkeypatch, system, machine)
    installation, progress = Cloudflared(tmp_path), []
    assert installation.find() is None
    installation.download(progress.append)
    assert installation.find().read_bytes() == program_for(name)
    assert progress[-1] == 1


FAULTS = {
    "altered": (lambda site, _: site.files.update({"linux-amd64": b"altered"}), "threw it away"),
    "no digest": (lambda site, _: [each.pop("digest") for each in site.assets], "no checked download"),
    "odd computer": (lambda _, patch: pretend(patch, "Linux", "mips"), "no checked download"),
    "rate limit": (lambda site, _: setattr(site, "status", 403), "Forbidden"),
    "nonsense": (lambda site, _: setattr(site, "assets", 7), "could not be read"),
    "impostor": (lambda _, patch: patch.delenv("SSL_CERT_FILE"), "certificate"),
    "plain link": (
        lambda site, _: site.assets[2].update(browser_download_url="http://127.0.0.1:9/"),
        "not HTTPS",
    ),
    "plain redirect": (lambda site, _: setattr(site, "storage", "http://127.0.0.1:9"), "Found"),
    "too large": (lambda _, patch: patch.setattr(cloudflared, "MOST_BYTES", 10), "too large"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_download_that_cannot_be_trusted_leaves_nothing_and_says_why(site, tmp_path, monkeypatch, fault):
    cause, words = FAULTS[fault]
    cause(site, monkeypatch)
    with pytest.raises(TunnelError, match=words):
        Cloudflared(tmp_path).download(lambda _: None)
    assert not (tmp_path / "cloudflared").exists()


def test_it_downloads_only_if_allowed_and_needed(site, tmp_path):
    tunnel = Tunnel(Cloudflared(tmp_path), 9, own_url="http://127.0.0.1:9")

    def outcome(**permission):
        tunnel.start(**permission)
        problem = until(lambda: tunnel.status.problem)
        tunnel.close()
        return problem.message

    assert "needs Cloudflare's program" in outcome()
    assert site.asked == []
    for _ in range(2):
        assert "This is linux-amd64" in outcome(may_download=True)
    assert len(site.asked) == 3

    os.utime(tunnel.cloudflared.program, (0, 0))
    assert "needs Cloudflare's program" in outcome()

    (tmp_path / "bin").mkdir()
    (own := tmp_path / "bin/cloudflared").write_bytes(program_for("on the path"))
    own.chmod(0o700)
    assert "This is on the path" in outcome(may_download=True)
    assert len(site.asked) == 3
