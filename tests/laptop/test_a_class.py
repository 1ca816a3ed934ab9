"""A class from start to finish with no browser, so that it runs on any system, and under Wine."""

from contextlib import closing

import psutil
import pytest
import requests

from tests.clients import PATIENCE_SECONDS, Clients
from tests.server import Server
from tests.waiting import until


def play_a_hand(console, seller, buyer):
    """Two phones join, and make one trade."""
    for phone in (seller, buyer):
        phone.do("join")
    console.do("configure", bot_pace="slow")
    console.do("deal")
    for phone in (seller, buyer):
        phone.wait(lambda phone=phone: phone.seat and phone.views["class"]["phase"] == "playing")

    def trade():
        """A bot may get there first, and any trade clears the quotes."""
        seller.ask("offer", suit=seller.seat["may_sell"][0], price=60)
        return any(buyer.ask("buy", quote=quote)["ok"] for quote in seller.seat["own_quotes"])

    until(trade)
    console.do("bell")
    buyer.wait(lambda: buyer.views["me"]["rank"])


@pytest.mark.parametrize("engine", ["eventlet", "gevent"])
def test_a_class_is_played_debriefed_and_exported_and_a_kill_leaves_no_process(tmp_path, request, engine):
    folder = tmp_path / "Łucja's class"
    folder.mkdir()
    server = Server(folder, "--server", engine, fresh=True).start()
    request.addfinalizer(server.kill)
    with closing(Clients(server)) as clients:
        play_a_hand(clients.console(), seller := clients.phone(), clients.phone(transports=["polling"]))
        name = seller.views["me"]["name"]

        def get(path):
            return requests.get(
                server.url + path, headers={"Cookie": clients.cookie()}, timeout=4 * PATIENCE_SECONDS
            )

        def export(format_name):
            return get(f"/console/classes/{server.code}/export.{format_name}")

        (hand,) = export("json").json()["hands"]
        assert 60 in [trade["price"] for trade in hand["trades"]]
        assert export("xlsx").content.startswith(b"PK")
        assert name in export("html").text
        until(lambda: get(f"/debrief/{server.code}/status").json()["edition"])
        # Not the standings, which are left out on the rare deal where the two come out level.
        slides = get(f"/debrief/{server.code}/slides.json").json()["slides"]
        assert "liquidity" in [each["topic"] for each in slides]
        until(lambda: get(f"/replay/{server.code}/film.json").status_code == 200)

    children = psutil.Process(server.process.pid).children(recursive=True)
    assert len(children) >= 2
    server.kill()
    until(lambda: not any(is_alive(each) for each in children))
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
