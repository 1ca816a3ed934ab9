"""The supervisor in this process, with short periods, and a real HTTP server behind the stand-in."""

import json
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pit.tunnel.cloudflared import Cloudflared, token_in
from pit.tunnel.proof import Prover
from pit.tunnel.supervisor import QUICK_TUNNEL_CROWD, Timings, Tunnel
from tests.tunnel.stand_ins import StandIn, token_with, trusted_certificate
from tests.waiting import until

QUICKLY = Timings(
    tick=0.01,
    settle=0.02,
    slow_reply=60,
    probe_when_up=0.05,
    probe_when_down=0.02,
    report_after=60,
    restart_after=60,
    restart_delays=[0.01],
)
over_https = pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test add an authority.")


@contextmanager
def site(answer):
    """An HTTP server that answers with `answer(path, headers)`, and lists the `paths` asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            status, headers, body = answer(self.path, self.headers)
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def pit_with(prover):
    def answer(path, headers):
        forwarded = ",".join(headers.get_all("X-Forwarded-For", []))
        return 200, {}, prover().answer(path.rpartition("/")[2], forwarded)

    return site(answer)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    return StandIn(tmp_path, monkeypatch)


@pytest.fixture
def tunnel(tmp_path, stand_in):
    (tmp_path / "data").mkdir()
    with pit_with(lambda: made.prover) as pit:
        made = Tunnel(Cloudflared(tmp_path / "data"), pit.server_port, own_url=pit.url, timings=QUICKLY)
        yield made
        made.close()
    until(lambda: not stand_in.running)


def use_command(tunnel):
    tunnel.command = [*StandIn.words, "plain", "{port}"]


def when_up(tunnel, *, but=None):
    return until(lambda: (now := tunnel.status).state == "up" and now.url != but and now)


def when_problem(tunnel, code):
    return until(lambda: (now := tunnel.status).problem and now.problem.code == code and now)


def test_a_quick_tunnel_is_tried_only_once_it_has_connected_and_its_banner_never(tunnel, stand_in):
    with site(lambda *_: (200, {}, {})) as terms:
        stand_in.set(connects_after=0.3, banner_link=terms.url)
        tunnel.start()
        assert tunnel.status.url is None
        status = when_up(tunnel)
    assert (status.problem, status.names_visitors) == (None, True)
    assert not tunnel.is_own_address(status.url)
    assert terms.paths == stand_in.noted("early visit") == []


def test_the_first_printed_address_that_leads_to_this_very_pit_is_taken(tunnel, stand_in):
    another = Prover()
    with (
        pit_with(lambda: another) as other_pit,
        site(lambda path, _: (200, {}, {"signature": path.rpartition("/")[2]})) as echo,
        site(lambda path, _: (302, {"Location": tunnel.own_url + path}, {})) as redirect,
        site(lambda *_: (429, {}, {})) as busy,
        site(lambda *_: (200, {}, [])) as manual,
    ):
        decoys = [other_pit, echo, redirect, busy]
        stand_in.set(decoys=[*(each.url for each in decoys), f"{manual.url}/docs", "http://[", "http://a:b"])
        use_command(tunnel)
        tunnel.start()
        url = when_up(tunnel).url
    assert url not in [tunnel.own_url, f"http://localhost:{tunnel.port}", *(each.url for each in decoys)]
    assert all(each.paths for each in decoys)
    assert manual.paths == []


def test_visitors_addresses_are_not_believed_of_a_tunnel_that_only_carries_bytes(tunnel, stand_in):
    stand_in.set(bytes_only=True)
    use_command(tunnel)
    tunnel.start()
    assert not when_up(tunnel).names_visitors


def test_a_tunnel_that_dies_is_restarted_each_time(tunnel, stand_in):
    tunnel.start()
    url = when_up(tunnel).url
    for _ in range(2):
        stand_in.set(blocked=True)
        stand_in.kill()
        assert when_problem(tunnel, "blocked").url == url
        stand_in.set(blocked=False)
        url = when_up(tunnel, but=url).url
    assert (len(stand_in.runs), len(stand_in.running)) == (3, 1)


def test_an_address_that_its_provider_replaces_is_followed_without_a_restart(tunnel, stand_in):
    use_command(tunnel)
    tunnel.start()
    first = when_up(tunnel).url
    stand_in.set(moves=True, dead=[first])
    assert when_up(tunnel, but=first).url
    assert len(stand_in.runs) == 1


def test_an_address_that_stops_working_is_replaced_unless_phones_still_come_by_it(tunnel, stand_in):
    tunnel.start()
    url = when_up(tunnel).url
    tunnel.connections, tunnel.timings = 3, replace(QUICKLY, restart_after=0.1)
    stand_in.set(dead=[url])
    until(lambda: len(stand_in.noted("refusal")) > 10)
    assert (tunnel.status.state, len(stand_in.runs)) == ("up", 1)

    def with_time_to_start(new_provider=tunnel.new_provider):
        tunnel.timings = QUICKLY
        return new_provider()

    tunnel.new_provider, tunnel.connections = with_time_to_start, 0
    assert when_up(tunnel, but=url).url


def test_a_withdrawn_quick_tunnel_is_replaced_at_once(tunnel, stand_in):
    tunnel.start()
    url = when_up(tunnel).url
    stand_in.set(says='Register tunnel error from server side error="Unauthorized: Tunnel not found"')
    until(lambda: len(stand_in.runs) > 1)
    stand_in.set(says=None)
    assert when_up(tunnel, but=url).url


@pytest.mark.parametrize(
    ("settings", "code", "next_step"),
    [
        ({"blocked": True}, "blocked", "hotspot"),
        ({"failure": 'failed to request quick Tunnel: Post "...": no such host'}, "offline", "online"),
        ({"failure": 'error code: 1015 status_code="429 Too Many Requests"'}, "rationed", "in a minute"),
        ({"failure": "Out of cheese"}, "stopped", "“Out of cheese”"),
        ({"connects_after": 60}, "no_address", "hotspot"),
        ({"status": 502}, "unproved", "does not lead to this Pit"),
    ],
)
def test_each_way_of_getting_no_address_has_its_message(tunnel, stand_in, settings, code, next_step):
    tunnel.timings = replace(QUICKLY, report_after=0.1)
    stand_in.set(**settings)
    tunnel.start()
    status = when_problem(tunnel, code)
    assert (status.state, status.url) == ("starting", None)
    assert next_step in status.problem.message
    if code == "rationed":
        assert len(stand_in.runs) == 1


def test_a_blocked_cloudflared_is_left_to_retry_by_itself(tunnel, stand_in):
    stand_in.set(blocked=True)
    tunnel.start()
    when_problem(tunnel, "blocked")
    tunnel.timings, dials = replace(QUICKLY, restart_after=0.1), len(stand_in.noted("dial"))
    until(lambda: len(stand_in.noted("dial")) > dials + 8)
    tunnel.timings = QUICKLY
    stand_in.set(blocked=False)
    assert when_up(tunnel).problem is None
    assert len(stand_in.runs) == 1


def test_a_slow_crowded_or_overfull_tunnel_is_reported_and_kept(tunnel, stand_in):
    tunnel.start()
    url = when_up(tunnel).url
    tunnel.timings = replace(QUICKLY, slow_reply=0.2)
    for settings, code in (({"delay": 0.25}, "slow"), ({"delay": 0, "status": 429}, "over_limit")):
        stand_in.set(**settings)
        assert when_problem(tunnel, code).url == url
    stand_in.set(status=None)
    until(lambda: not tunnel.status.problem)
    tunnel.connections = QUICK_TUNNEL_CROWD
    assert when_problem(tunnel, "crowded").state == "up"
    assert len(stand_in.runs) == 1


def test_a_program_that_cannot_start_is_not_tried_for_ever(tunnel, monkeypatch):
    monkeypatch.setenv("PIT_CLOUDFLARED", "no-such-program")
    tunnel.start()
    assert when_problem(tunnel, "cannot_start").state == "failed"


def test_turning_it_off_or_on_again_ends_the_program(tunnel, stand_in):
    tunnel.start()
    url = when_up(tunnel).url
    tunnel.start()
    when_up(tunnel, but=url)
    until(lambda: len(stand_in.running) == 1)
    tunnel.stop()
    assert (tunnel.status.state, tunnel.status.url) == ("off", None)
    until(lambda: not stand_in.running)
    assert len(stand_in.runs) == 2


@over_https
def test_a_named_tunnel_waits_for_its_host_name_and_keeps_it(tunnel, stand_in, tmp_path, monkeypatch):
    stand_in.set(secret="s3", certificate=trusted_certificate(tmp_path, monkeypatch))
    tunnel.cloudflared.keep_token(token := token_with("s3"))
    tunnel.start()
    when_problem(tunnel, "no_route")
    stand_in.set(service=tunnel.own_url)
    url = when_up(tunnel).url
    tunnel.connections = 1000
    assert url.startswith("https://127.0.0.1:")
    assert (tunnel.kind, tunnel.status.problem) == ("named", None)
    assert token not in str(stand_in.runs)

    stand_in.set(port=int(url.rpartition(":")[2]), service=None)
    stand_in.kill()
    when_problem(tunnel, "no_route")
    stand_in.set(service=tunnel.own_url)
    assert when_up(tunnel).url == url


@over_https
def test_an_address_with_a_certificate_that_phones_would_refuse_is_not_taken(
    tunnel, stand_in, tmp_path, monkeypatch
):
    stand_in.set(certificate=trusted_certificate(tmp_path, monkeypatch))
    monkeypatch.delenv("SSL_CERT_FILE")
    tunnel.timings = replace(QUICKLY, report_after=0.5)
    tunnel.start()
    assert when_problem(tunnel, "unproved").url is None


def test_a_wrong_token_is_final_and_no_token_is_ever_quoted(tunnel, stand_in, caplog):
    stand_in.set(secret="right", blurts=True)
    tunnel.cloudflared.keep_token(token := token_with("right"))
    tunnel.start()
    assert "Something is wrong with …" in when_problem(tunnel, "stopped").problem.message
    stand_in.set(secret="changed")
    assert when_problem(tunnel, "bad_token").state == "failed"
    assert "Something is wrong" in caplog.text
    assert token[:20] not in caplog.text


@pytest.mark.parametrize(
    "pasted",
    ["{}", "  {}\n", "cloudflared.exe service install {}", 'sudo cloudflared tunnel run --token "{}"'],
)
def test_a_token_is_found_in_whatever_was_copied_with_it(pasted):
    token = token_with("secret?")
    assert token_in(pasted.format(token)) == token
    assert token_in(pasted.format(token[:-9])) is None
