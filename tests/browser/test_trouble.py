"""What the screens say when the network changes, a bot breaks or the server is full."""

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, press
from tests.browser.test_figgie_class import scan
from tests.faults.changes import address_from_a_file, broken_bots, six_sockets
from tests.server import Server


@pytest.fixture
def server(tmp_path, monkeypatch):
    (tmp_path / "address").write_text("192.0.2.7")
    monkeypatch.setenv("ADDRESS_FILE", str(tmp_path / "address"))
    running = Server(tmp_path, changes=[address_from_a_file, broken_bots, six_sockets]).start()
    yield running
    running.stop()


def test_the_screens_follow_a_new_address_a_broken_bot_and_a_full_server(hall, clients, tmp_path):
    server, console = hall.server, hall.console()
    expect(console.get_by_text("192.0.2.7")).to_be_visible()
    (tmp_path / "address").write_text("198.51.100.4")
    expect(console.get_by_text("198.51.100.4")).to_be_visible()
    assert scan(console) == f"http://198.51.100.4:{server.port}/join/{server.code}"

    *_, last = clients.students(5)
    late = hall.open(f"{server.url}/join/{server.code}", PHONE)
    expect(late.get_by_text("Pit has no room for another device")).to_be_visible()
    expect(console.get_by_text("Pit has turned a device away")).to_be_visible()
    last.close()
    press(late, "Join")
    expect(late.get_by_role("button", name="Rules and menu")).to_be_visible()

    clients.console().do("add_bots", count=3)
    press(console, "Deal")
    expect(console.get_by_text("A fault in Pit stopped table").first).to_be_visible()
    assert_accessible(console)
    assert "ZeroDivisionError" in server.log.read_text()
