"""A real `pit serve` behind a stand-in for cloudflared, and behind a real `ssh -R` to an sshd on loopback."""

import getpass
import os
import shlex
import socket
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
import requests
from click.testing import CliRunner

from pit.cli import main
from tests.clients import PATIENCE_SECONDS, Client, Clients
from tests.programs import program
from tests.server import Server
from tests.tunnel.stand_ins import (
    StandIn,
    is_running,
    token_with,
    trusted_certificate,
)
from tests.waiting import until


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    return StandIn(tmp_path, monkeypatch)


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:

        def start(*options):
            server = Server(tmp_path, *options).start()
            stack.callback(server.stop)
            stack.callback((clients := Clients(server)).close)
            return server, clients

        yield start
    assert "Traceback" not in (tmp_path / "server.log").read_text()


def public_address(server):
    """From the next line that it prints."""
    line = ThreadPoolExecutor(1).submit(server.process.stdout.readline).result(PATIENCE_SECONDS)
    label, url = line.split()
    assert (label, url[-11:]) == ("Public:", f"/join/{server.code}")
    return url[:-11]


def get(url, **headers):
    return requests.get(url, headers=headers, allow_redirects=False, timeout=PATIENCE_SECONDS)


def phone_at(url, server):
    return Client(url, {"role": "phone", "code": server.code, "token": uuid.uuid4().hex})


def tunnel_of(console):
    return console.views["console"]["network"]["tunnel"]


def guesses_are_limited(url):
    """Whether a guesser is held up although each guess claims to come from somewhere else."""
    guesses = (get(f"{url}/join/A{each}", **{"X-Forwarded-For": f"192.0.2.{each}"}) for each in range(200))
    return any(answer.status_code == 429 for answer in guesses)


def opens_a_socket(url, origin):
    return get(f"{url}/socket.io/?EIO=4&transport=polling", Origin=origin).ok


@pytest.mark.parametrize("engine", ["eventlet", "gevent"])
def test_visitors_get_the_origin_cookies_and_limits_of_the_way_they_came(
    serve, stand_in, tmp_path, monkeypatch, engine
):
    if secure := sys.platform == "linux":
        stand_in.set(certificate=trusted_certificate(tmp_path, monkeypatch))
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", os.environ["SSL_CERT_FILE"])
    server, clients = serve("--tunnel", "--server", engine)
    (local,), public = clients.students(1), public_address(server)
    assert server.console_link.startswith(server.url)
    assert public.startswith("https://" if secure else "http://")

    for url, other in ((public, server.url), (server.url, public)):
        page = get(
            f"{url}/join/{server.code}", **{"X-Stand-In-Visitor": "198.51.100.1"} if url == public else {}
        )
        assert ("Secure" in page.headers["Set-Cookie"]) == url.startswith("https")
        assert f"connect-src 'self' {url.replace('http', 'ws')};" in page.headers["Content-Security-Policy"]
        assert (opens_a_socket(url, url), opens_a_socket(url, other)) == (True, False)
    assert get(f"{public}/console").status_code == 403

    assert guesses_are_limited(public)
    assert get(f"{public}/join/{server.code}", **{"X-Stand-In-Visitor": "198.51.100.2"}).ok
    assert get(f"{server.url}/join/A1").status_code == 404
    local.do("ready")

    server.stop()
    assert not stand_in.running


def test_nothing_starts_until_asked_and_the_choice_is_remembered_until_it_is_turned_off(serve, stand_in):
    stand_in.set(status=502)
    server, clients = serve()
    console = clients.console()
    assert (tunnel_of(console)["state"], stand_in.runs) == ("off", [])
    console.do("start_tunnel")
    console.do("remember_tunnel", at_start=True)
    until(lambda: len(stand_in.noted("refusal")) > 1)
    assert clients.console().views["join"]["url"] == server.join_url

    stand_in.set(status=None)
    first = public_address(server)
    console.wait(lambda: console.views["join"]["url"] == f"{first}/join/{server.code}")
    assert not console.views["console"]["network"]["reached"]
    (phone := phone_at(first, server)).do("join")
    console.do("start_tunnel")
    console.wait(
        lambda: console.views["console"]["network"]["reached"] and tunnel_of(console)["connections"] == 1
    )
    assert len(stand_in.runs) == 1

    server.kill()
    until(lambda: not stand_in.running)
    server.start()
    second, console = public_address(server), clients.console()
    console.wait(lambda: console.views["join"]["to_scan_again"] == 1)
    (again := phone_at(second, server)).do("rejoin", code=phone.views["me"]["rejoin_code"])
    assert again.views["me"]["name"] == phone.views["me"]["name"]
    console.wait(lambda: console.views["join"]["to_scan_again"] == 0)

    console.do("stop_tunnel")
    console.wait(lambda: console.views["join"]["url"] == server.join_url)
    until(lambda: not stand_in.running)
    server.stop()
    server.start()
    assert (tunnel_of(clients.console())["state"], len(stand_in.runs)) == ("off", 2)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test add an authority.")
def test_a_token_is_pasted_once_and_is_in_no_view_log_or_database(serve, stand_in, tmp_path, monkeypatch):
    stand_in.set(secret="s3", certificate=trusted_certificate(tmp_path, monkeypatch))
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", os.environ["SSL_CERT_FILE"])
    server, clients = serve()
    console, token = clients.console(), token_with("s3")
    stand_in.set(service=tunnel_of(console)["own_url"])
    assert console.ask("start_tunnel", token=token[:-9])["code"] == "bad_token"
    console.do("start_tunnel", token=f"cloudflared service install {token}")

    # It comes in by Pit's usual port, and is still told from this computer's own visitors.
    public = public_address(server)
    assert guesses_are_limited(public)
    assert (
        "Secure" in get(f"{public}/join/{server.code}", **{"X-Stand-In-Visitor": "::2"}).headers["Set-Cookie"]
    )
    console.wait(lambda: tunnel_of(console)["state"] == "up")
    assert token[:20] not in str([console.views, console.answers, server.log.read_text()])
    (kept,) = (
        each for each in server.data.rglob("*") if each.is_file() and token[:20].encode() in each.read_bytes()
    )
    assert kept.stat().st_mode & 0o777 == 0o600

    console.do("stop_tunnel", forget_token=True)
    console.wait(lambda: tunnel_of(console)["kind"] == "quick")
    assert not kept.exists()


@pytest.fixture
def sshd(tmp_path):
    """The words of an ssh command that signs in to an sshd of this test's own."""
    if os.name == "nt":
        pytest.skip("Windows cannot hand sshd a socket as its input.")
    for key in ("host", "user"):
        subprocess.run(
            [program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True
        )
    options = {
        "AuthorizedKeysFile": tmp_path / "user.pub",
        "StrictModes": "no",
        "PasswordAuthentication": "no",
    }
    command = [
        program("sshd"),
        "-i",
        "-f",
        os.devnull,
        "-h",
        tmp_path / "host",
        *(f"-o{k}={v}" for k, v in options.items()),
    ]
    if os.geteuid() == 0:
        # Debian's sshd wants the one, and conda-forge's the other.
        for folder in ("/run/sshd", "/var/empty"):
            Path(folder).mkdir(exist_ok=True)

    def accept():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as connection:
                    sessions.append(subprocess.Popen(command, stdin=connection, stdout=connection))

    sessions = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        trust = ["-oStrictHostKeyChecking=no", f"-oUserKnownHostsFile={os.devnull}", "-oBatchMode=yes"]
        place = ["-p", str(listener.getsockname()[1]), f"{getpass.getuser()}@127.0.0.1"]
        yield [program("ssh"), "-F", os.devnull, "-i", str(tmp_path / "user"), *trust, *place]
        listener.shutdown(socket.SHUT_RDWR)
    for session in sessions:
        session.kill()
        session.wait()


def test_a_class_plays_through_ssh_which_is_restarted_and_dies_with_pit(sshd, serve):
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        public = f"http://127.0.0.1:{reserved.getsockname()[1]}"
    forward = f"-R{public.removeprefix('http://')}:127.0.0.1:{{port}}"
    server, clients = serve(
        "--tunnel-command", shlex.join([*sshd[:-1], forward, sshd[-1], f"echo {public}; cat"])
    )

    def ssh():
        children = psutil.Process(server.process.pid).children(recursive=True)
        return next(each for each in children if each.name() == "ssh")

    assert public_address(server) == public
    # It only carries bytes, so a visitor can write any header, and none is believed.
    assert guesses_are_limited(public)
    until(lambda: get(f"{public}/join/{server.code}").ok)
    console, phone = clients.console(), phone_at(public, server)
    phone.do("join")
    console.do("deal")
    phone.wait(lambda: phone.views["class"]["phase"] == "playing" and phone.seat)
    phone.do("bid", suit="clubs", price=30)

    (first := ssh()).kill()
    phone.wait(lambda: phone.cut)
    console.wait(lambda: tunnel_of(console)["state"] == "down")
    console.wait(lambda: tunnel_of(console)["state"] == "up")
    (back := Client(public, phone.auth)).close()
    assert back.views["me"]["name"] == phone.views["me"]["name"]
    assert clients.console().views["join"]["to_scan_again"] == 0

    second = ssh()
    assert second != first
    server.kill()
    until(lambda: not is_running(second.pid))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--tunnel-command", "no-such-program {port}"], "no program called 'no-such-program'"),
        (["--tunnel-command", "ssh 'half"], "No closing quotation"),
        (["--tunnel-command", " "], "it is empty"),
        (["--tunnel", "--public-url", "https://pit.example.edu"], "Leave out --public-url"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_starts(tmp_path, options, words):
    result = CliRunner().invoke(
        main, ["serve", "--host", "127.0.0.1", "--data", str(tmp_path / "data"), *options]
    )
    assert (result.exit_code, words in result.output) == (2, True)
    assert not (tmp_path / "data").exists()


def test_only_the_command_line_sets_the_command_and_no_shell_reads_it(serve, stand_in, monkeypatch):
    monkeypatch.setenv("PIT_TUNNEL_COMMAND", StandIn.plain_command)
    server, clients = serve()
    assert tunnel_of(clients.console())["kind"] == "quick"
    server.stop()
    server, _ = serve("--tunnel-command", f"{StandIn.plain_command} '$HOME; *' {{other}}")
    public_address(server)
    (run,) = stand_in.runs
    assert run["arguments"][2:] == ["$HOME; *", "{other}"]
