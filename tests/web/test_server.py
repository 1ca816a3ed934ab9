"""The real server, over real sockets."""

import re
import socket

import pytest
import requests
import socketio

from pit.store.sign_ins import new_token
from pit.web.context import PLAYER_COOKIE
from tests.server import pit


def get(url, **options):
    return requests.get(url, timeout=30, allow_redirects=False, **options)


def dealt(clients, students):
    console, phones = clients.console(), clients.students(students)
    console.do("deal")
    for phone in phones:
        phone.wait(lambda phone=phone: phone.seat and phone.views["class"]["phase"] == "playing")
    return console, phones


def test_the_printed_link_signs_in_once_and_leaves_a_clean_address(server):
    assert get(f"{server.url}/console").status_code == 403
    assert requests.head(server.console_link, timeout=30).status_code == 403
    first = get(server.console_link)

    assert first.headers["Location"] == "/console"
    assert re.search("Max-Age=31536000; HttpOnly; Path=/; SameSite=Lax", first.headers["Set-Cookie"])
    assert get(f"{server.url}/console", cookies=first.cookies).status_code == 200
    assert get(server.console_link).status_code == 403
    assert get(pit("link", "--data", server.data).stdout.strip()).status_code == 302
    assert server.console_link.rpartition("/")[2] not in server.log.read_text()


def test_the_public_pages(server, clients):
    assert get(f"{server.url}/healthz").status_code == get(server.projector_url).status_code == 200
    # A wrong code is sent on too, or guesses could be tried here without limit.
    for code in (server.code, "AAAAA"):
        typed = get(f"{server.url}/", params={"code": f" {code.lower()} "})
        assert typed.headers["Location"] == f"/join/{code}"
    wrong = get(f"{server.url}/join/AAAAA")
    assert (wrong.status_code, "No class has that code" in wrong.text) == (404, True)
    joined = new_token()
    clients.phone(joined).do("join")
    for token in (joined, new_token()):
        mistyped = get(wrong.url, cookies={PLAYER_COOKIE: token}, headers={"Referer": f"{server.url}/"})
        assert ("deleted" in mistyped.text, "deleted" in wrong.text) == (False, True)
        assert (f"/join/{server.code}" in mistyped.text) == (token == joined)
    assert get(f"{server.url}/static/%2e%2e/pyproject.toml").status_code == 404


@pytest.mark.parametrize(
    ("auth", "headers"),
    [
        ({"role": "console"}, {}),
        ({"role": "phone"}, {}),
        (None, {}),
        ({"role": "projector"}, {"Origin": "http://other.example"}),
    ],
)
def test_a_socket_without_the_right_to_connect_is_refused(clients, auth, headers):
    with pytest.raises(socketio.exceptions.ConnectionError):
        clients.connect(auth, headers=headers, transports=["polling"])


def test_a_second_socket_has_the_seat_while_the_first_still_looks_alive(clients):
    _, (old, *_) = dealt(clients, 4)
    new = clients.phone(old.auth["token"], transports=["polling"])
    assert new.views["me"] == old.views["me"]
    new.do("bid", suit="clubs", price=5)
    old.wait(lambda: old.seat["own_quotes"])


def test_a_race_for_one_quote_and_a_repeat_make_one_trade(clients):
    _, (seller, *buyers) = dealt(clients, 4)
    seller.do("offer", suit=seller.seat["may_sell"][0], price=9)
    (quote,) = seller.seat["own_quotes"]
    answers = [wait() for wait in [buyer.post("buy", id="take", quote=quote) for buyer in buyers]]

    assert sorted(answer["ok"] for answer in answers) == [False, False, True]
    assert [buyer.ask("buy", id="take", quote=quote) for buyer in buyers] == answers
    assert [len(buyer.market["trades"]) for buyer in buyers] == [1, 1, 1]


def test_a_second_server_on_the_same_folder_is_refused(server):
    second = pit("--host", "127.0.0.1", "--port", 0, "--no-browser", "--data", server.data, check=False)
    assert (second.returncode, second.stdout) == (1, "")
    assert "already running" in second.stderr


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = pit("--host", "127.0.0.1", "--port", port, "--no-browser", "--data", tmp_path, check=False)
    assert refused.returncode == 1
    assert f"Port {port} is taken" in refused.stderr
