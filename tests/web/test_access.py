"""Who may see and do what, and what a guesser can learn."""

import base64
import hashlib
import re

import pytest

from pit.classroom.joining import Join
from pit.live.dispatcher import CONSOLE_COMMANDS
from pit.store import StoreError
from pit.web.app import create_app
from pit.web.context import INSTRUCTOR_COOKIE, PLAYER_COOKIE

# A route that is not listed here has to refuse everyone but the instructor.
PUBLIC = {
    "/",
    "/healthz",
    "/static/<path:name>",
    "/sign-in/<token>",
    "/join/<code>",
    "/join/<code>/qr.svg",
    "/projector/<code>",
    "/pictures/<name>",
    "/debrief/<code>",
    "/debrief/<code>/status",
    "/debrief/<code>/slides.json",
    "/replay/<code>",
    "/replay/<code>/film.json",
    "/offline-worker.js",
    "/tunnel-proof/<challenge>",
    "/course/<code>",
    "/course/<code>/results.json",
    "/course/<code>/season",
    "/course/<code>/season.json",
    "/recap/<code>",
    "/recap/<code>/summary",
    "/recap/<code>/<int:hand>",
}
HALL, ELSEWHERE = "198.51.100.1", "203.0.113.9"
PUBLIC_URL = "https://pit.example.edu"


@pytest.fixture
def app(rig):
    return create_app(rig.manager)


def visitor(app, address="127.0.0.1"):
    """The test client calls the app directly, so the address is only a label."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = address
    return client


def new_link(rig):
    return f"/sign-in/{rig.store.sign_ins.new_link(rig.clock.epoch())}"


def signed_in(app, rig, address="127.0.0.1"):
    client = visitor(app, address)
    assert client.get(new_link(rig)).status_code == 302
    return client


def path_of(rule, code):
    values = {"code": code, "format_name": "json"}
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda found: values.get(found[1], "1"), rule)


def guess(client, times, route="/join/<code>", **options):
    return [client.get(path_of(route, f"A{each}"), **options).status_code for each in range(times)]


def test_every_route_is_listed_as_public_or_needs_the_sign_in(app, rig):
    student, revoked, holder_of_a_link = visitor(app), signed_in(app, rig), visitor(app)
    rig.store.sign_ins.revoke_all()
    student.get(f"/join/{rig.room.code}")
    student.set_cookie(INSTRUCTOR_COOKIE, student.get_cookie(PLAYER_COOKIE).value)
    holder_of_a_link.set_cookie(INSTRUCTOR_COOKIE, new_link(rig).rpartition("/")[2])
    rules = list(app.url_map.iter_rules())
    private = [rule for rule in rules if rule.rule not in PUBLIC]

    assert {rule.rule for rule in rules} > PUBLIC
    changing = [rule for rule in rules if rule.rule in PUBLIC and rule.methods - {"GET", "HEAD", "OPTIONS"}]
    assert [rule.endpoint for rule in changing] == ["course.use_private_code"]
    for rule in private:
        for method in rule.methods:
            for client in (visitor(app), student, revoked, holder_of_a_link):
                answer = client.open(path_of(rule.rule, rig.room.code), method=method)
                assert answer.status_code == 403, (method, rule)
                assert method == "HEAD" or "for the instructor" in answer.text


def test_every_change_by_http_is_refused_from_another_origin(app, rig):
    client = signed_in(app, rig)
    posts = [rule.rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    assert posts
    for route in posts:
        for origin in ("http://localhost:9999", "null", PUBLIC_URL):
            assert client.post(route, headers={"Origin": origin}).status_code == 403
        assert client.post(route, headers={"Origin": "http://localhost"}).status_code != 403


def test_every_instructor_command_needs_the_sign_in(rig):
    (student,), stranger, projector = rig.students(1), rig.phone(), rig.projector()
    for name, command in CONSOLE_COMMANDS.by_type.items():
        assert projector.refusal(name) == "signed_out"
        rig.wait()
        # A table's host has a `close_table` of their own, which names no table.
        for phone in (student, stranger) if name != "close_table" else ():
            assert phone.ask(name)["message"].startswith("A command needs a type, one of: join"), command
    assert student.refusal("close_table", table=1) == "malformed"


def test_no_student_can_act_as_another(rig):
    victim, rival, *_ = rig.students(4)
    rig.deal()
    victim.do("bid", id="mine", suit="clubs", price=5)
    (quote,) = victim.seat["own_quotes"]
    for claim in ({"seat": 0}, {"student": rig.id_of(victim)}, {"key": victim.connection.key}):
        assert rival.refusal("cancel", quote=quote, **claim) == "malformed"
    assert not rival.ask("cancel", id="mine", quote=quote)["ok"]
    rig.wait()

    assert victim.market["suits"]["clubs"]["bid"]["id"] == quote
    heard = "".join(rival.heard + rig.console.heard)
    assert victim.connection.key not in heard
    assert victim.views["me"]["rejoin_code"] not in heard


def test_the_link_for_a_phone_is_at_the_phones_address_and_works_once_and_briefly(app, rig):
    here, phone, second, slow = signed_in(app, rig), visitor(app), visitor(app), visitor(app)
    used, left = (here.post("/console/phone-link").json["url"] for _ in range(2))
    assert used.startswith(f"{rig.manager.network.phone_url}/sign-in/")
    assert not used.startswith(rig.manager.network.instructor_url)
    assert [each.get(used).status_code for each in (phone, second)] == [302, 403]
    rig.wait(121_000)
    assert slow.get(left).status_code == 403


def test_signing_the_others_out_keeps_this_browser_alone(app, rig):
    here, there, copied, unused = signed_in(app, rig), signed_in(app, rig), visitor(app), new_link(rig)
    copied.set_cookie(INSTRUCTOR_COOKIE, here.get_cookie(INSTRUCTOR_COOKIE).value)
    assert here.post("/console/sign-out-others").status_code == 303
    assert [each.get("/console").status_code for each in (here, there, copied)] == [200, 403, 403]
    assert there.get(unused).status_code == 403


@pytest.mark.parametrize(
    ("headers", "socket", "secure"),
    [
        ({"Host": "pit.example.edu"}, "wss://pit.example.edu", True),
        ({"Host": "127.0.0.1:8740", "X-Forwarded-For": HALL}, "wss://pit.example.edu", True),
        ({"Host": "192.0.2.7:8740"}, "ws://192.0.2.7:8740", False),
    ],
)
def test_cookies_and_the_policy_follow_the_address_that_the_browser_has(app, rig, headers, socket, secure):
    rig.manager.network.public_url = PUBLIC_URL
    for path in (f"/join/{rig.room.code}", new_link(rig)):
        answer = visitor(app).get(path, headers=headers)
        flags = set(answer.headers["Set-Cookie"].split("; "))
        assert flags >= {"HttpOnly", "SameSite=Lax"}
        assert ("Secure" in flags) == secure
        assert f"connect-src 'self' {socket};" in answer.headers["Content-Security-Policy"]


def test_the_policy_allows_the_one_inline_script_and_nothing_from_the_request(app):
    answer = visitor(app).get("/", headers={"Host": "x; script-src *"})
    (script,) = re.findall("<script>(.*?)</script>", answer.text, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    assert (
        f"script-src 'self' 'sha256-{digest}'; connect-src 'self';"
        in answer.headers["Content-Security-Policy"]
    )


@pytest.mark.parametrize(("fault", "status"), [(StoreError("The disk is full."), 503), (KeyError(), 500)])
def test_a_failed_sign_in_keeps_its_link_good_and_out_of_the_log(
    app, rig, monkeypatch, caplog, fault, status
):
    def fail(now, access):
        raise fault

    link = new_link(rig)
    with monkeypatch.context() as patch:
        patch.setattr(rig.store.sign_ins, "new_browser", fail)
        assert visitor(app).get(link).status_code == status
    assert caplog.text
    assert link.rpartition("/")[2] not in caplog.text
    assert visitor(app).get(link).status_code == 302


@pytest.mark.parametrize("route", sorted(route for route in PUBLIC if "<code>" in route))
def test_no_page_tells_a_guesser_whether_a_code_is_right(app, rig, route):
    guesser = visitor(app, ELSEWHERE)
    assert [status == 429 for status in guess(guesser, 61, route)] == [False] * 60 + [True]
    right, wrong = (guesser.get(path_of(route, code)) for code in (rig.room.code, "A"))
    assert (right.status_code, right.text) == (wrong.status_code, wrong.text)
    assert "Too many wrong class codes" in right.text
    rig.clock.run(1000)
    assert guesser.get(f"/join/{rig.room.code}").status_code == 200


def test_a_page_that_asks_late_still_gets_the_qr_code_of_a_class_put_away(app, rig):
    rig.students(1)
    path = f"/join/{rig.room.code}/qr.svg"
    drawn = visitor(app).get(path).text
    rig.console.do("new_class")
    assert visitor(app).get(path).text == drawn
    assert visitor(app).get("/join/A/qr.svg").status_code == 404


@pytest.mark.parametrize("first_in", ["a student", "the instructor"])
def test_a_guesser_does_not_shut_out_the_hall_that_shares_its_address(app, rig, first_in):
    rig.students(1)
    earlier = rig.room.code
    rig.console.do("new_class")
    join = f"/join/{rig.room.code}"
    if first_in == "a student":
        visitor(app, HALL).get(join)
    assert guess(visitor(app, HALL), 70)[-1] == 429
    if first_in == "the instructor":
        signed_in(app, rig, HALL).get(f"{join}/qr.svg")

    assert {visitor(app, HALL).get(join).status_code for _ in range(70)} == {200}
    assert visitor(app, HALL).get(f"/replay/{earlier}").status_code == 429
    assert visitor(app, ELSEWHERE).get(f"/replay/{earlier}").status_code == 200


@pytest.mark.parametrize(
    ("public_url", "peer", "forwarded"),
    [
        (None, "127.0.0.1", "192.0.2.{}"),
        (PUBLIC_URL, ELSEWHERE, "192.0.2.{}"),
        (PUBLIC_URL, "127.0.0.1", f"192.0.2.{{}}, {ELSEWHERE}"),
        (PUBLIC_URL, "127.0.0.1", "2001:db8::{}"),
    ],
)
def test_a_guesser_cannot_pass_for_many(app, rig, public_url, peer, forwarded):
    rig.manager.network.public_url = public_url
    for number in range(61):
        (status,) = guess(visitor(app, peer), 1, headers={"X-Forwarded-For": forwarded.format(number)})
    assert status == 429
    assert visitor(app).get(f"/join/{rig.room.code}", headers={"X-Forwarded-For": HALL}).status_code == 200


def test_wrong_links_are_limited_and_a_right_one_still_works(app, rig):
    guesser = visitor(app, HALL)
    assert [guesser.get(f"/sign-in/{each}").status_code for each in range(21)] == [403] * 20 + [429]
    assert signed_in(app, rig, HALL).get("/console").status_code == 200


def test_new_tokens_buy_no_more_guesses_at_rejoin_codes_and_the_hall_carries_on(rig):
    def phone(address=HALL):
        return rig.connect("phone", key=f"key-{next(rig.ids)}", code=rig.room.code, address=address)

    near, far = rig.students(2)
    for guesser in (phone() for _ in range(60)):
        assert {guesser.refusal("rejoin", code="WRONG") for _ in range(5)} == {"wrong_code"}

    assert phone().refusal("rejoin", code=near.views["me"]["rejoin_code"]) == "too_many_guesses"
    phone().do("join")
    phone().do("rejoin", code=rig.console.do("issue_code", student=rig.id_of(near))["one_time_code"])
    phone(ELSEWHERE).do("rejoin", code=far.views["me"]["rejoin_code"])


def test_a_class_takes_two_thousand_students_and_then_only_its_own_back(rig):
    (first,) = rig.students(1)
    first.do("leave")
    for number in range(1999):
        rig.room.log_events(Join().decide(rig.room, f"crowd-{number}", rig.rng))
    assert rig.phone().ask("join")["message"] == "This class is full: Pit takes 2,000 students."
    first.do("join")


def test_a_stranger_writes_nothing_to_the_disk(rig):
    rig.console.do("configure", locked=True)
    strangers = [rig.phone(), rig.connect("phone", key="lost", code="OTHER"), rig.projector()]
    written = rig.store._db.conn.total_changes
    for stranger in strangers:
        for command in ("join", "ready", "nonsense"):
            stranger.refusal(command)
        stranger.refusal("rejoin", code="WRONG")
    assert rig.store._db.conn.total_changes == written


@pytest.mark.parametrize("name", ["a" * 5000 + ".js", "%00.js", "..%2fpyproject.toml", "common"])
def test_a_strange_file_name_is_not_found(app, name):
    assert visitor(app).get(f"/static/{name}").status_code == 404


def test_an_address_may_end_with_a_slash(app, rig):
    assert visitor(app).get(f"/join/{rig.room.code}/").status_code == 200
    assert visitor(app).get("/console/").status_code == 403
    assert signed_in(app, rig).get("/console/").status_code == 200
