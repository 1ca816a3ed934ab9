"""How a class treats a tunnel's visitors and its changes of address, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from pit.network.address_change import NOTICE_MS
from pit.network.addresses import Interface
from pit.tunnel.supervisor import Status
from pit.web.app import create_app

TUNNEL_PORT, FIRST, SECOND = 9999, "https://first.example", "https://second.example"


def set_tunnel(rig, state, url=None, **details):
    rig.manager.network.tunnel = SimpleNamespace(
        status=Status(state, url, **details), port=TUNNEL_PORT, kind="quick"
    )


def arrive(rig, **environ):
    network = rig.manager.network
    network.note_visit(network.visitor({"REMOTE_ADDR": "127.0.0.1", **environ}))
    rig.wait()


def to_scan_again(rig):
    rig.wait(2500)
    return rig.projector().views["join"]["to_scan_again"]


@pytest.fixture
def rig(rig):
    """Its console would ask more of the tunnel than a status."""
    rig.console.drop()
    rig.writer.step()
    return rig


@pytest.mark.parametrize(
    ("port", "names_visitors", "headers"),
    [
        (TUNNEL_PORT, False, {}),
        (TUNNEL_PORT, False, {"Host": "127.0.0.1:8740", "X-Forwarded-For": "127.0.0.1"}),
        (TUNNEL_PORT, True, {"X-Forwarded-For": "127.0.0.1"}),
        (8740, True, {"X-Forwarded-For": "198.51.100.1"}),
        (8740, False, {"Host": "first.example"}),
    ],
)
def test_a_guesser_in_the_tunnel_is_not_trusted_as_this_computer_is(rig, port, names_visitors, headers):
    set_tunnel(rig, "up", FIRST, names_visitors=names_visitors)
    client = create_app(rig.manager).test_client()

    def status(code):
        return client.get(
            f"/join/{code}", headers=headers, environ_overrides={"SERVER_PORT": str(port)}
        ).status_code

    assert client.get(f"/join/{rig.room.code}").status_code == 200
    assert [status(f"A{each}") for each in range(61)] == [404] * 60 + [429]
    assert status(rig.room.code) == 429
    assert client.get("/join/A1").status_code == 404


def test_a_phone_on_the_local_network_cannot_pass_for_the_tunnel(rig):
    set_tunnel(rig, "up", FIRST, names_visitors=True)
    claims = {
        "REMOTE_ADDR": "192.0.2.50",
        "HTTP_HOST": "first.example",
        "HTTP_X_FORWARDED_FOR": "198.51.100.1",
    }
    visitor = rig.manager.network.visitor(claims)
    assert (visitor.way, visitor.address) == ("network", "192.0.2.50")


def test_scan_again_waits_for_the_new_address_and_ends_when_all_are_back_or_time_is_up(rig):
    set_tunnel(rig, "up", FIRST)
    phones = rig.students(3)
    arrive(rig, SERVER_PORT=str(TUNNEL_PORT))
    for phone in phones:
        phone.drop()
    set_tunnel(rig, "down", FIRST)
    assert (to_scan_again(rig), rig.projector().views["join"]["interrupted"]) == (0, True)
    set_tunnel(rig, "up", SECOND)
    assert to_scan_again(rig) == 3
    newcomer = rig.phone()
    assert newcomer.views["address"]["has_changed"]
    newcomer.do("rejoin", code=phones[0].views["me"]["rejoin_code"])
    assert to_scan_again(rig) == 2
    rig.wait(NOTICE_MS)
    assert to_scan_again(rig) == 0


def test_local_phones_need_not_scan_again_for_a_tunnel_but_do_for_another_network(rig):
    (phone,) = rig.students(1)
    arrive(rig, REMOTE_ADDR="192.0.2.50")
    phone.drop()
    for state, url in (("up", FIRST), ("up", SECOND), ("off", None)):
        set_tunnel(rig, state, url)
        assert to_scan_again(rig) == 0
    for address, expected in (("127.0.0.1", 0), ("192.0.2.7", 0), ("198.51.100.7", 1)):
        rig.interfaces = [Interface("wlan0", address)]
        rig.manager.network.refresh()
        assert to_scan_again(rig) == expected


def test_last_weeks_address_is_nothing_to_a_new_class(rig):
    set_tunnel(rig, "up", FIRST)
    rig.students(1)
    arrive(rig, SERVER_PORT=str(TUNNEL_PORT))
    with rig.store.transaction():
        rig.manager.new_class(rig.manager.default, None)
    rig.restart()
    rig.wait()
    rig.students(1)[0].drop()
    assert to_scan_again(rig) == 0
