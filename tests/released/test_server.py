"""The released routes, connections, views and instructor's commands, on a new data folder."""

import io
import zipfile

import pytest

from tests.released.program import Pit, Refused, assert_holds, printed
from tests.released.program import pit as run

LONG_HANDS = {"game": "figgie", "trading_seconds": 3600}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    pit = Pit(tmp_path_factory.mktemp("data"), "--demo", "5")
    try:
        pit.cookie = sign_in(pit, pit.links["Console"])
        pit.at_the_start = pit.console().views
        pit.hang_up()
        yield pit
    finally:
        pit.kill()


@pytest.fixture
def pit(running):
    yield running
    running.hang_up()


def sign_in(pit, link):
    return pit.get(link.removeprefix(pit.url)).headers.get("Set-Cookie", "").split(";")[0]


def new_class(pit, **fields):
    console = pit.console()
    console.do("new_class", **fields)
    return console, console.resync()["class"]["code"]


def joined(pit, code, name):
    phone = pit.phone(code)
    phone.do("join", name=name)
    return phone


def people(console, count):
    """The students by name, once the view lists that many."""
    console.wait(lambda: len(console.views["people"]["students"]) == count)
    return {each["name"]: each for each in console.views["people"]["students"].values()}


def test_serve_prints_three_links_and_opens_a_rehearsal(pit):
    assert list(pit.links) == ["Console", "Projector", "Join"]
    assert pit.links["Console"].startswith(f"{pit.url}/sign-in/")
    assert pit.links["Join"] == f"{pit.url}/join/{pit.code}"
    assert pit.at_the_start["class"]["code"] == pit.code
    assert len(pit.at_the_start["people"]["students"]) == 5


def test_a_second_server_on_the_folder_is_refused(pit):
    done = run("serve", "--host", "127.0.0.1", "--port", 0, "--data", pit.data, "--no-browser")
    assert done.returncode != 0
    assert done.stderr


def test_a_link_signs_one_browser_in(pit):
    assert not sign_in(pit, pit.links["Console"])
    link = printed("link", "--data", pit.data).strip()
    assert pit.connect({"role": "console"}, {"Cookie": sign_in(pit, link)}).views["class"]["code"]
    assert not sign_in(pit, link)


def test_the_routes(pit):
    _, code = new_class(pit)
    assert pit.get("/healthz").status_code == 200
    assert "<form" in pit.get("/").text
    for page in ("join", "projector"):
        assert pit.get(f"/{page}/{code}").status_code == 200
    assert pit.get(f"/join/{code}/qr.svg").headers["Content-Type"].startswith("image/svg+xml")
    for page in (f"/debrief/{code}", f"/replay/{code}", "/console"):
        assert pit.get(page, signed_in=True).status_code == 200
    for page in ("/console", f"/console/classes/{code}/export.json"):
        assert pit.get(page).status_code in (401, 403)


@pytest.mark.parametrize("auth", [{"role": "console"}, {"role": "phone", "token": "short"}])
def test_a_refused_connection_says_why(pit, auth):
    _, code = new_class(pit)
    with pytest.raises(Refused) as refusal:
        pit.connect(auth if auth["role"] == "console" else {**auth, "code": code})
    [error] = refusal.value.args
    assert error["message"]
    assert error["data"]["code"]
    assert error["data"]["retry"] is False


def test_each_role_starts_with_its_views_whole_and_class_last(pit):
    console, code = new_class(pit)
    console.do("configure", seating="chosen")
    joined(pit, code, "Ada").sees("me", status="in")
    phone = pit.phone(code, "a-token-of-16-ch")
    phone.do("join", name="Bo")
    assert "tables" in phone.resync()["open_tables"]
    assert phone.views["table"] == {}
    assert_holds(phone.views["me"], {"rank": None, "question": None, "seat": None, "owes_belief": False})
    for socket, names, hidden in [
        (pit.phone(code, "a-token-of-16-ch"), {"me", "table"}, {"floor", "people"}),
        (pit.connect({"role": "projector", "code": code}), {"floor", "people"}, {"me"}),
        (pit.console(), {"floor", "people"}, {"me"}),
    ]:
        first = socket.heard[: [view["name"] for view in socket.heard].index("class") + 1]
        assert names <= {view["name"] for view in first}
        assert not hidden & set(socket.views)
        assert all({"name", "n", "ms", "whole"} <= set(view) for view in first)
        assert_holds(socket.views["class"], {"code": code, "phase": "lobby", "hand": None})


def test_a_repeat_gets_the_first_answer_on_any_connection(pit):
    console, _ = new_class(pit)
    message = {"id": "two-bots", "type": "add_bots", "count": 2, "level": "noise"}
    assert console.send(message) == pit.console().send(message) == {"id": "two-bots", "ok": True}
    console.do("add_bots")
    assert len(people(console, 3)) == 3


def test_a_refusal_has_a_code_and_a_message(pit):
    console, code = new_class(pit)
    console.do("configure", names="typed")
    phone = pit.phone(code)
    for fields, expected in [({"name": "x" * 25}, "name_too_long"), ({"name": "x" * 20_000}, "too_large")]:
        answer = phone.ask("join", **fields)
        assert_holds(answer, {"ok": False, "code": expected})
        assert answer["message"]
    phone.do("join", name="Ada")
    assert phone.ask("end_class")["ok"] is False
    assert console.resync()["class"]["phase"] == "lobby"


def test_the_commands_about_students(pit):
    console, code = new_class(pit)
    settings = {"title": "Econ", "names": "typed", "seating": "chosen", "locked": False, "speed": 1}
    console.do(
        "configure", bot_level="reader", bot_pace="fast", solo_practice=True, ask_identity=True, **settings
    )
    ada, bo = pit.phone(code), pit.phone(code)
    ada.do("join", name="Ada", identity="ada@example.edu")
    bo.do("join", name="Bo", identity="1001")
    bo.do("identify", identity="1002")
    ada.do("ready", ready=True)
    ada.do("choose_table", table=None)
    bo.wait(lambda: [table["free"] for table in bo.views["open_tables"]["tables"]] == [4])
    bo.do("choose_table", table=bo.views["open_tables"]["tables"][0]["number"])
    ids = {name: each["id"] for name, each in people(console, 2).items()}
    assert_holds(people(console, 2)["Ada"], {"status": "in", "bank_cents": 35000, "rank": None})
    console.do("move", student=ids["Bo"], table=None)
    bo.wait(lambda: len(bo.views["open_tables"]["tables"]) == 2)
    console.do("move", student=ids["Bo"], swap_with=ids["Ada"])
    console.do("reshuffle")

    console.do("rename", student=ids["Ada"], name="Ada L")
    ada.sees("me", name="Ada L")
    spare = pit.phone(code)
    spare.do("rejoin", code=console.do("issue_code", student=ids["Ada"])["one_time_code"])
    spare.sees("me", name="Ada L")

    bo.do("leave")
    assert bo.resync()["me"]["status"] != "in"
    bo.do("join", name="Bo", identity="1002")
    console.do("remove", student=ids["Bo"], ban=True)
    assert bo.ask("join", name="Bo", identity="1002")["ok"] is False
    console.do("remove", student=ids["Bo"])
    bo.do("join", name="Bo", identity="1002")
    console.do("configure", locked=True)
    assert pit.phone(code).ask("join", name="Cy", identity="1003")["ok"] is False


def test_a_hand_from_the_deal_to_the_exports(pit):
    console, code = new_class(pit)
    console.do("configure", names="typed")
    console.do(
        "choose_rules",
        rules=LONG_HANDS,
        name="Long",
        split={"rules": {**LONG_HANDS, "fee_cents": 5}},
    )
    console.do("choose_rules", rules=LONG_HANDS, name="Long")
    phones = [joined(pit, code, name) for name in ("Ada", "Bo", "Cy", "Zebedee")]
    ada, projector = phones[0], pit.connect({"role": "projector", "code": code})
    console.do("deal", hand=0, practice=True)
    ada.sees("class", phase="countdown")
    assert ada.heard[-1]["ms"] < 0
    console.do("void", hand=1)
    assert console.ask("deal", hand=0)["ok"] is False

    console.do("deal", hand=1)
    ada.sees("class", phase="playing")
    hand = ada.views["class"]["hand"]["number"]
    assert_holds(ada.resync()["table"], {"hand": hand, "number": 1, "game": "figgie", "hold": None})
    ada.do("bid", hand=hand, ms=3_000_000, suit="clubs", price=7)
    projector.wait(lambda: "1" in projector.views["floor"])
    projector.wait(lambda: projector.views["floor"]["1"]["market"]["suits"]["clubs"]["bid"])
    assert ada.resync()["table"]["market"] == projector.views["floor"]["1"]["market"]
    assert ada.ask("bid", hand=hand, ms=-6_000, suit="clubs", price=8)["ok"] is False
    assert ada.ask("bid", hand=hand - 1, suit="clubs", price=8)["ok"] is False

    console.do("pause", hand=hand)
    assert ada.resync()["class"]["hand"]["paused"]
    assert ada.ask("bid", hand=hand, suit="clubs", price=8)["code"] == "paused"
    console.do("resume")
    assert ada.resync()["class"]["hand"]["paused"] is None
    console.do("add_time", seconds=30)
    ada.sees("table", bell_ms=3_630_000)
    phones[1].do("leave")
    console.do("hand_to_bot", student=people(console, 4)["Bo"]["id"])
    console.do("bell")
    ada.sees("class", phase="results")
    console.do("end_class")
    ada.sees("class", phase="ended")

    def export(ending):
        response = pit.get(f"/console/classes/{code}/export.{ending}", signed_in=True)
        assert response.status_code == 200
        return response

    assert_holds(export("json").json()["hands"], [{"hand": hand, "rules_name": "Long", "practice": False}])
    assert "Zebedee" in export("html").text
    assert "Zebedee" not in export("json?anonymous").text
    assert "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(export("xlsx").content)).namelist()


def test_a_new_class_puts_the_open_one_away(pit):
    console, first = new_class(pit)
    phone = joined(pit, first, "Ada")
    console.do("new_class", bots=4)
    second = console.resync()["class"]["code"]
    assert second != first
    assert len(people(console, 4)) == 4
    phone.sees("class", phase="closed")
    assert pit.phone(first).views == {"class": {"phase": "closed"}}

    console.do("open_class", code=first)
    assert console.resync()["class"]["code"] == pit.console().views["class"]["code"] == first
    phone.sees("class", phase="lobby")
    assert phone.views["me"]["status"] == "in"
    assert pit.connect({"role": "projector", "code": second}).views == {"class": {"phase": "closed"}}
    console.do("delete_class", code=second)
    assert console.ask("open_class", code=second)["ok"] is False
