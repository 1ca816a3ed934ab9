"""`pit bot`, over real sockets."""

import os
import signal
import socket
import sys
from random import Random

import pytest

from pit.cli.bot import _Bots
from pit.program.player import CannotPlay
from pit.program.tokens import kept_token
from tests.cli.running import complaint
from tests.program.running import pit_bot

BOTS = """
from pit.bots import Bot
from pit.games.figgie import Bid

class Climber(Bot):
    def act(self, sight):
        best = sight.market["suits"]["clubs"]["bid"]
        return Bid(suit="clubs", price=best["price"] + 1 if best else 1)

class Broken(Bot):
    def act(self, sight):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def in_this_process(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("truststore.inject_into_ssl", lambda: None)


def row_of(console, name):
    return next((each for each in console.views["people"]["students"].values() if each["name"] == name), {})


def best_bid(console):
    market = console.views["floor"].get("1", {}).get("market")
    return (market and market["suits"]["clubs"]["bid"]) or {}


@pytest.mark.parametrize(
    ("imports", "game", "advice"),
    [
        ("from pit.games.figgie import Bid", "figgie", "It seems to be written for Figgie"),
        ("from pit.games import figgie", "figgie", "It seems to be written for Figgie"),
        ("from pit.games import cardsum, figgie", None, "with --table"),
        ("", None, "with --table"),
    ],
)
def test_a_bots_game_is_read_from_its_imports(tmp_path, imports, game, advice):
    file = tmp_path / "bots.py"
    file.write_text(BOTS.replace("from pit.games.figgie import Bid", imports))
    bots = _Bots(f"{file}:Broken")
    assert bots.own_game == game
    with pytest.raises(CannotPlay, match=advice):
        bots.make("cardsum", Random(1)).act(None)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
def test_programs_play_fail_outlive_a_kill_and_leave(server, clients, tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(BOTS)
    join = ("--join", f"{server.url}/join/{server.code}")
    assert "does not take programs" in complaint("bot", "counter", *join)
    assert "No class with that code" in complaint("bot", "counter", "--join", f"{server.url}/join/AAAAA")
    console = clients.console()
    console.do("configure", programs=True, names="typed", bot_pace="fast")
    for number in range(2):
        clients.phone().do("join", name=f"Person {number}")

    with (
        pit_bot(server, f"{file}:Climber", "--name", "Climber") as climber,
        pit_bot(server, f"{file}:Broken", "--name", "Broken") as broken,
    ):
        console.wait(
            lambda: row_of(console, "Climber").get("ready") and row_of(console, "Broken").get("ready")
        )
        console.do("deal")
        console.wait(lambda: best_bid(console))
        seat = best_bid(console)["seat"]

        status, _, told = broken.ending()
        assert status == 1
        assert "Broken failed while playing Figgie" in told
        assert "return 1 / 0" in told
        console.wait(lambda: row_of(console, "Broken")["status"] == "left")

        server.kill()
        server.start()
        console = clients.console()
        console.wait(lambda: not row_of(console, "Climber")["away"])
        before = best_bid(console).get("id", 0)
        console.do("resume")
        console.wait(lambda: best_bid(console).get("id", 0) > before)
        assert best_bid(console)["seat"] == seat

        os.kill(climber.process.pid, signal.SIGINT)
        status, said, told = climber.ending()
        assert status == 0
        assert "Connected again." in said
        assert "Traceback" not in told
        console.wait(lambda: row_of(console, "Climber")["status"] == "left")
    assert len(console.views["people"]["students"]) == 4


def test_a_wrong_link_or_bot_is_explained():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        link = f"{origin}/join/KMXR4"
        assert f"Pit does not answer at {origin}." in complaint("bot", "counter", "--join", link)
        assert "is not a join link" in complaint("bot", "counter", "--join", origin)
        assert "LEVEL|FILE.py:CLASS: There is no bot 'countr'" in complaint("bot", "countr", "--join", link)


def test_a_token_is_kept_between_runs_but_not_shared_by_two_at_once():
    with kept_token("KMXR4", "Robo") as first, kept_token("KMXR4", "Robo") as second:
        assert first != second
    with kept_token("KMXR4", "Robo") as again, kept_token("TWXY3", "Robo") as elsewhere:
        assert again == first != elsewhere
