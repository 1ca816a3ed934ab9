"""deploy/, as far as it runs with no Docker engine: Compose's reading of it, the image's steps, and Caddy."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from types import SimpleNamespace

import pytest
import requests

from tests.clients import PATIENCE_SECONDS, Clients
from tests.deploy.image import Image, stages
from tests.laptop.test_a_class import play_a_hand
from tests.programs import program
from tests.test_installing import ROOT
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The images are Linux's.")

# Loopback alone, and a certificate that Caddy signs itself and installs nowhere.
ON_THIS_COMPUTER = (
    "admin off\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\nauto_https disable_redirects"
)


def compose_config(domain):
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    environment = os.environ | {"PIT_DOMAIN": domain}
    return subprocess.run(command, cwd=ROOT / "deploy", env=environment, capture_output=True, text=True)


def test_compose_needs_only_a_host_name_and_lets_only_caddy_reach_pit():
    refused = compose_config("")
    assert (refused.returncode, "Write PIT_DOMAIN=" in refused.stderr) == (1, True)
    accepted = compose_config("pit.example.edu")
    assert (accepted.returncode, accepted.stderr) == (0, "")
    config = json.loads(accepted.stdout)
    pit, caddy = config["services"]["pit"], config["services"]["caddy"]
    assert "ports" not in pit
    assert all(config["networks"][each]["internal"] and each in caddy["networks"] for each in pit["networks"])
    for service in (pit, caddy):
        assert service["build"]["context"] == str(ROOT)
        steps = dict(stages()[service["build"]["target"]])
        (volume,) = service["volumes"]
        user = steps["USER"].partition(":")[0]
        assert int(user) > 0
        assert re.search(f"{user}.* {volume['target']}$", steps["RUN"]), "The user must own the volume."


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, environment, log, **options):
    """As a container: both streams go to its log, and it must stop cleanly at SIGTERM."""
    with log.open("a") as file:
        process = subprocess.Popen(command, env=environment, stdout=file, stderr=file, **options)
    try:
        yield
    finally:
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0, log.read_text()


def caddy_command(folder, environment, pit_port):
    shipped, caddyfile = (ROOT / "deploy/Caddyfile").read_text(), folder / "Caddyfile"
    caddyfile.write_text(
        shipped.replace("admin off", ON_THIS_COMPUTER).replace("pit:8740", f"127.0.0.1:{pit_port}")
    )
    adapt = [program("caddy"), "adapt", "--config", caddyfile]
    config = json.loads(subprocess.run(adapt, env=environment, capture_output=True, check=True).stdout)
    (server,) = config["apps"]["http"]["servers"].values()
    assert (server["listen"], config["admin"]["disabled"]) == ([environment["PIT_DOMAIN"]], True)
    assert [each["issuers"] for each in config["apps"]["tls"]["automation"]["policies"]] == [
        [{"module": "internal"}]
    ]
    return [program("caddy"), "run", "--config", caddyfile]


def status(url, source="127.0.0.1", **options):
    with requests.Session() as session, suppress(OSError):
        session.get_adapter(url).init_poolmanager(1, 1, source_address=(source, 0))
        return session.get(url, timeout=PATIENCE_SECONDS, **options).status_code


def from_the_manual(image, words):
    """Run the manual's command that holds these words, as Compose would in Pit's container."""
    manual = (ROOT / "docs/hosting/server.md").read_text(encoding="utf-8")
    (command,) = re.findall(rf"^docker compose (?:exec|run --rm -T) pit (.*{words}.*)", manual, re.MULTILINE)
    return image.run(image.local(command), check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="Its visitors need several loopback addresses.")
def test_a_hand_is_played_through_caddy_and_restored_from_a_backup(tmp_path, monkeypatch):
    domain, log = f"127.0.0.1:{free_port()}", tmp_path / "containers.log"
    url, services = f"https://{domain}", json.loads(compose_config(domain).stdout)["services"]
    image = Image("pit", tmp_path, free_port())
    image.environment |= services["pit"]["environment"] | {"PIT_HOST": "127.0.0.1"}
    for_caddy = services["caddy"]["environment"] | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    for trust in ("REQUESTS_CA_BUNDLE", "WEBSOCKET_CLIENT_CA_BUNDLE"):
        monkeypatch.setenv(trust, str(tmp_path / "caddy/pki/authorities/local/root.crt"))

    with running(caddy_command(tmp_path, for_caddy, image.port), for_caddy, log), ExitStack() as pit:
        pit.enter_context(running(image.command, image.environment, log, cwd=tmp_path))
        until(lambda: status(f"{url}/healthz") == 200)
        assert image.run(image.health_check).returncode == 0
        link = from_the_manual(image, "pit link")
        assert link.startswith(f"{url}/sign-in/")
        server = SimpleNamespace(url=url, new_link=lambda: link)
        with closing(Clients(server)) as clients:
            console = clients.console()
            server.code = console.views["join"]["code"]
            assert status(console.views["join"]["url"]) == 200
            play_a_hand(console, clients.phone(), clients.phone(transports=["polling"]))

            # A guesser cannot hide behind a header, and is not mistaken for the next visitor.
            def guess(source, number):
                return status(
                    f"{url}/sign-in/wrong", source, headers={"X-Forwarded-For": f"192.0.2.{number}"}
                )

            assert any(guess("127.0.0.2", number) == 429 for number in range(100))
            assert guess("127.0.0.3", 1) == 403
            pit.close()

        assert image.run(image.health_check, stderr=subprocess.DEVNULL).returncode == 1
        assert status(link, headers={"Referer": f"{url}/join/{server.code}"}) == 502

    logged = log.read_text()
    assert all(each in logged for each in ("Pit has stopped", "502"))
    assert not any(secret in logged for secret in ("sign-in", server.code, "Traceback", "192.0.2."))

    from_the_manual(image, "tar -c")
    shutil.rmtree(image.volume)
    image.volume.mkdir()
    from_the_manual(image, "tar -x")
    (stored,) = json.loads(image.run("pit classes --json", check=True, stdout=subprocess.PIPE).stdout)[
        "classes"
    ]
    assert (stored["code"], stored["hands"]) == (server.code, 1)
