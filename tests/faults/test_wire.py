"""Clients that send too much or read too little, on both web servers."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
import requests
import websocket
from socketio.exceptions import BadNamespaceError

from pit.web.transport.connection_guard import MAX_MESSAGE_BYTES, MOST_UNSENT
from pit.web.transport.socketio_server import MAX_READ_BYTES
from tests.cli.running import printed
from tests.clients import PATIENCE_SECONDS, Clients
from tests.faults.changes import DESCRIPTORS, few_descriptors
from tests.faults.lines import Line, PollingLine, event, items_in, phone_auth
from tests.server import Server
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The descriptor limit is set with setrlimit.")


@pytest.fixture(scope="module", params=["eventlet", "gevent"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    running = Server(folder, "--server", request.param, changes=[few_descriptors]).start()
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text()
    assert running.process.returncode == 0


@pytest.fixture
def line(server):
    with closing(Line(server, phone_auth(server))) as opened:
        assert opened.ask(type="join")["ok"]
        yield opened


def refusal(server, auth, **options):
    with closing(Line(server, auth, **options)) as opened:
        return opened.refusal


def test_a_hand_is_played_over_both_transports_and_exported(server, clients):
    console = clients.console()
    # The other tests of this server have left students in its class.
    console.do("new_class")
    server.code = console.views["class"]["code"]
    (seller, *_), buyer = clients.students(3), clients.phone(transports=["polling"])
    buyer.do("join")
    console.do("deal")
    for phone in (seller, buyer):
        phone.wait(lambda phone=phone: phone.seat and phone.views["class"]["phase"] == "playing")
    seller.do("offer", suit=seller.seat["may_sell"][0], price=9)
    buyer.do("buy", quote=seller.seat["own_quotes"][0])
    console.do("bell")

    export = f"{server.url}/console/classes/{server.code}/export.json"
    (hand,) = requests.get(export, headers={"Cookie": clients.cookie()}, timeout=120).json()["hands"]
    assert [trade["price"] for trade in hand["trades"]] == [9]


def test_a_message_is_refused_from_the_first_byte_over_the_limit(line):
    room = MAX_MESSAGE_BYTES - len(event("command", {"id": "x" * 32, "type": "join", "name": ""})[1:])
    assert line.ask(type="join", name="a" * room)["ok"]
    for name in ("a" * (room + 1), "é" * room):
        answer = line.ask(type="join", name=name)
        assert (answer["code"], answer["message"]) == ("too_large", "A message can have 16 kB at most.")
        assert answer["id"]
    assert line.ask(type="ready")["ok"]
    with pytest.raises((AssertionError, OSError, websocket.WebSocketConnectionClosedException)):
        line.ask(type="join", name="a" * MAX_READ_BYTES)


def test_a_long_poll_far_over_the_limit_is_turned_down_at_once(server):
    polling = PollingLine(server, phone_auth(server))
    with suppress(requests.ConnectionError):
        assert not polling.send("4" * (MAX_READ_BYTES + 1))
    assert not polling.send("3")


def test_a_closed_websocket_frees_its_connection_and_no_http_follows(line):
    line.socket.send_close()
    assert b"HTTP" not in b"".join(iter(lambda: line.socket.sock.recv(65_536), b""))
    with pytest.raises(OSError, match=r"Broken pipe|reset"):
        until(lambda: line.socket.sock.sendall(b"GET /healthz HTTP/1.1\r\nHost: pit\r\n\r\n"))


def test_what_is_not_an_event_is_refused_and_the_line_stays_open(line):
    nested = "[" * 7000 + "]" * 7000
    for packet in (
        "4",
        "42",
        "42{",
        "42[]",
        "42{}",
        "42[[]]",
        "49",
        '451-["command"]',
        f'42["command",{nested}]',
    ):
        line.socket.send(packet)
        assert line.read("answer")["code"] == "malformed", packet[:20]
    line.socket.send_binary(b"\x00")
    assert line.read("answer")["code"] == "malformed"
    assert line.ask(type="ready")["ok"]


def test_a_command_is_answered_in_one_message_with_the_views_that_it_changed(line):
    line.socket.send(event("command", {"id": "r", "type": "ready"}))
    while not (items := items_in(line.socket.recv())):
        pass
    assert [(kind, item.get("patch")) for kind, item in items] == [
        ("view", [{"op": "replace", "path": "/ready", "value": True}]),
        ("answer", None),
    ]


def test_a_flood_does_not_hold_up_a_command_sent_after_it(server, clients):
    flooder, other = Line(server, phone_auth(server)), clients.phone()
    packets = [event("nonsense")] * 400 + [event("command", {"id": "last", "type": "join"})]
    flooder.socket.sock.sendall(b"".join(websocket.ABNF.create_frame(each, 1).format() for each in packets))
    other.do("join")
    assert flooder.read("answer")["ok"]
    *_, next_to_last, _ = clients.console().views["people"]["students"].values()
    assert next_to_last["name"] == other.views["me"]["name"]
    flooder.close()


def test_a_long_poll_may_carry_many_commands(server):
    polling, answers = PollingLine(server, phone_auth(server)), []
    polling.send(*(event("command", {"id": str(number), "type": "ready"}) for number in range(30)))
    while len(answers) < 30:
        answers += [
            each["id"] for packet in polling.read() for kind, each in items_in(packet) if kind == "answer"
        ]
    assert answers == [str(number) for number in range(30)]


def test_a_phone_that_stops_reading_is_dropped_and_keeps_its_place(server, line):
    auth = phone_auth(server)
    deaf = PollingLine(server, auth)
    deaf.send(event("command", {"id": "in", "type": "join"}))
    for _ in range(MOST_UNSENT):
        deaf.send("42")
    until(lambda: not deaf.send("42"))

    assert line.ask(type="ready")["ok"]
    with closing(Line(server, auth)) as back:
        assert back.read("view")["whole"]["status"] == "in"


def test_a_burst_of_resyncs_is_answered_a_few_times(line):
    for _ in range(15):
        line.socket.send(event("resync"))
        line.socket.send(event("command", None))
    wholes, answers = 0, 0
    while answers < 15:
        kind, item = line.next_item()
        wholes, answers = wholes + (item.get("name") == "class"), answers + (kind == "answer")
    assert wholes < 10
    assert "whole" in line.read("view")


def test_a_phone_that_connects_over_and_over_is_asked_to_wait_alone(server):
    auth = phone_auth(server)
    assert until(lambda: refusal(server, auth))["data"] == {"code": "too_fast", "retry": True}
    assert refusal(server, phone_auth(server)) is None


def test_guesses_by_socket_are_limited_and_the_open_class_still_lets_phones_in(server):
    wrong = until(lambda: refusal(server, {**phone_auth(server), "code": "WRONG"}))
    assert wrong["data"] == {"code": "too_many_guesses", "retry": True}
    assert refusal(server, phone_auth(server)) is None


def test_revoking_cuts_the_instructors_open_sockets(server, clients, line):
    cookie = {"Cookie": clients.cookie()}
    console, idle = clients.console(), clients.connect({"role": "projector"}, headers=cookie)
    link = printed("link", "--revoke", "--data", server.data).strip()
    with suppress(BadNamespaceError):
        console.post("configure", title="Too late")
    for each in (console, idle):
        each.wait(lambda each=each: each.cut)

    again = refusal(server, {"role": "console"}, cookie=clients.cookie())
    assert again["data"] == {"code": "signed_out", "retry": False}
    assert clients.phone().views["class"]["settings"]["title"] == ""
    assert requests.get(link, allow_redirects=False, timeout=PATIENCE_SECONDS).status_code == 302
    assert line.ask(type="ready")["ok"]


def test_near_the_descriptor_limit_newcomers_are_told_and_the_class_goes_on(server, line):
    def page(_):
        with requests.Session() as browser:
            return browser.get(f"{server.url}/join/{server.code}", timeout=PATIENCE_SECONDS).status_code

    lines = [Line(server, phone_auth(server))]
    while not lines[-1].refusal:
        lines.append(Line(server, phone_auth(server)))
    assert lines[-1].refusal["data"] == {"code": "server_full", "retry": True}
    with ThreadPoolExecutor(DESCRIPTORS) as hall:
        assert set(hall.map(page, range(2 * DESCRIPTORS))) == {200}
    with closing(Clients(server)) as clients:
        assert "turned a device away" in clients.console().views["console"]["problem"]
    assert line.ask(type="ready")["ok"]

    for each in lines:
        each.close()
    until(lambda: not refusal(server, phone_auth(server)))
