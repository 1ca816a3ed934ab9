"""A class on a public address, behind nginx as the manual sets it up."""

import os
import re
import socket
import subprocess
from contextlib import ExitStack, suppress

import pytest
import requests
from playwright.sync_api import expect

from scripts.doc_tables import DOCS
from tests.browser.hall import confirm, open_tab, press
from tests.browser.test_figgie_class import cards, expect_news, scan
from tests.programs import program
from tests.server import Server
from tests.waiting import until

SELF_SIGNED = {"ignore_https_errors": True}
FRAME = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    access_log access.log;
    include pit.conf;
}
"""


def free_ports(count):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in listeners]
    for each in listeners:
        each.close()
    return ports


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


def start_nginx(folder, port, pit_port):
    """Only the ports and the certificate's folder differ from what the manual prints."""
    page = (DOCS / "hosting/server.md").read_text(encoding="utf-8")
    (config,) = re.findall("```nginx\n(.*?)```", page, re.DOTALL)
    for printed, here in (
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8740", f"127.0.0.1:{pit_port}"),
        ("/etc/letsencrypt/live/pit.example.edu", str(folder)),
    ):
        assert printed in config
        config = config.replace(printed, here)
    assert config.count("listen") == 1
    (folder / "pit.conf").write_text(config)
    (folder / "nginx.conf").write_text(FRAME + "user root root;" * (os.geteuid() == 0))
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pit.test"
    subprocess.run(
        f"{certify} -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem".split(),
        cwd=folder,
        check=True,
    )
    with (folder / "nginx.log").open("w") as log:
        return subprocess.Popen(
            [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], stderr=log
        )


@pytest.fixture
def server(tmp_path):
    port, pit_port = free_ports(2)
    running = Server(tmp_path, "--public-url", f"https://pit.test:{port}")
    running.port = pit_port
    with ExitStack() as ending:
        nginx = ending.enter_context(start_nginx(tmp_path, port, pit_port))
        ending.callback(nginx.terminate)
        ending.callback(running.start().stop)
        until(lambda: nginx.poll() is not None or listens(port))
        assert nginx.poll() is None, (tmp_path / "nginx.log").read_text()
        yield running


def test_a_class_is_played_over_https_and_other_browsers_are_signed_out(hall, tmp_path):
    console, left_behind = hall.console(**SELF_SIGNED), hall.console(**SELF_SIGNED)
    link = scan(hall.projector(**SELF_SIGNED))
    assert link == hall.server.join_url
    assert link.startswith("https://pit.test:")
    phone = hall.student(url=link, **SELF_SIGNED)
    expect(console.get_by_text("Phones can reach Pit")).to_be_visible()
    for page in (console, phone):
        assert [(each["secure"], each["httpOnly"]) for each in page.context.cookies()] == [(True, True)]
    assert not phone.evaluate(
        "performance.getEntries().some(each => each.name.includes('transport=polling'))"
    )

    press(console, "Deal")
    cards(phone)
    phone.keyboard.type("bs60\n")
    expect_news(phone, re.compile("You (bid|bought)"))
    confirm(console, "Ring the bell")
    expect(phone.locator(".profit")).to_be_visible()

    unused = hall.server.new_link()
    open_tab(console, "Settings")
    with console.expect_navigation():
        confirm(console, "Sign out other browsers", "Sign them out")
    expect(left_behind.get_by_text("You are signed out")).to_be_visible()
    expect(console.get_by_role("region", name="Now")).to_be_visible()

    def status(url):
        direct = url.replace("pit.test", "127.0.0.1")
        return requests.get(direct, verify=tmp_path / "fullchain.pem", timeout=30).status_code

    # Every visitor comes from this computer now, which must earn them nothing.
    assert status(f"{hall.server.url}/console") == status(unused) == 403
    hall.close()
    hall.server.stop()
    assert status(unused) == 502
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert not any(secret in logs for secret in ("sign-in", hall.server.code, "Traceback"))
