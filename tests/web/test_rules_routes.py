"""The server's side of the rules editor: its routes, and the commands that save and delete."""

from contextlib import closing
from itertools import count
from random import Random

import pytest
from werkzeug.http import parse_options_header

from pit.files.reading.toml import MAX_BYTES
from pit.files.rules.file import read_rules_file
from pit.files.rules.presets import presets
from pit.games.registry import GAMES
from pit.library.rules import SavedRules
from pit.live.clock import SystemClock
from pit.live.connections import Connection
from pit.live.dispatcher import CommandDispatcher
from pit.live.manager import ClassManager
from pit.live.session import QueuedCommand
from pit.network.addresses import Network
from pit.store import Store
from pit.web.app import create_app

FIGGIE = {"game": "figgie"}
BYTES = "application/octet-stream"


@pytest.fixture
def manager(tmp_path):
    with closing(Store(tmp_path)) as store:
        manager = ClassManager(store, Network("127.0.0.1", 8740, None), SystemClock(), Random(1))
        with store.transaction():
            manager.start()
        yield manager


@pytest.fixture
def client(manager):
    client = create_app(manager).test_client()
    client.get(f"/sign-in/{manager.store.sign_ins.new_link(manager.clock.epoch())}")
    return client


@pytest.fixture
def send(manager):
    dispatcher, ids = CommandDispatcher(manager), count()

    def send(command, **fields):
        with manager.store.transaction():
            message = {"id": str(next(ids)), "type": command, **fields}
            return dispatcher.answer(
                manager.default, QueuedCommand(Connection("c", "console", instructor=True), message)
            )

    return send


def previewed(client, values, students=""):
    return client.post("/console/rules/preview", json={"values": values, "students": students}).json


def saved(client):
    return {each["name"]: each for each in client.get("/console/rules").json["saved"]}


def test_the_form_has_every_option_with_the_common_ones_first(client):
    catalogue = client.get("/console/rules").json
    assert [each["name"] for each in catalogue["presets"]] == [each.name for each in presets().values()]
    for game in catalogue["games"]:
        assert {field["key"] for field in game["fields"]} == set(GAMES[game["game"]].rules.model_fields)
        common = [field["common"] for field in game["fields"]]
        assert common == sorted(common, reverse=True)
    controls = {field["key"]: (field["control"], field["words"]) for field in catalogue["games"][1]["fields"]}
    assert [controls[key] for key in ("hints", "market", "spread", "position_limit", "cards")] == [
        ("switch", []),
        ("menu", ["request", "book"]),
        ("number", []),
        ("text", ["none"]),
        ("text", []),
    ]


@pytest.mark.parametrize(
    ("preset", "students", "plan", "bots"),
    [
        (
            "cardsum",
            "31",
            "31 students: 9 tables of 3, 1 of 4; about 6 minutes a hand, 8 minutes at the longest",
            "No",
        ),
        ("figgie", "", "30 students: 6 tables of 5; 4 minutes a hand", "No bots"),
        ("two-minute", "7", "7 students: 2 tables of 4; 2 minutes a hand", "1 bot "),
        ("figgie", "1", "1 student: 1 table of 4; 4 minutes a hand", "3 bots"),
        ("one-pit", "1,200", "1,200 students: 1 table of 1,200; 4 minutes a hand", "No bots"),
    ],
)
def test_the_preview_gives_tables_time_and_bots(client, preset, students, plan, bots):
    shown = previewed(client, presets()[preset].rules.stored(), students)["preview"]
    assert shown["plan"] == plan
    assert shown["bots"].startswith(bots)
    assert shown["rules"]["name"] == presets()[preset].name


def test_the_preview_counts_whoever_is_here(client, send):
    send("add_bots", count=9)
    assert previewed(client, FIGGIE)["preview"]["plan"].startswith("9 students: 1 table of 5, 1 of 4;")
    assert previewed(client, {"game": "cardsum"})["preview"]["plan"].startswith("9 students: 3 tables of 3;")


def test_changed_rules_do_not_pass_for_a_preset(client):
    assert (
        previewed(client, {**FIGGIE, "pot": "400", "name": ""})["preview"]["rules"]["name"] == "Custom Figgie"
    )


def test_problems_name_their_fields(client):
    answer = previewed(client, {**FIGGIE, "pot": "lots"}, students="2001")
    assert answer["preview"] is None
    assert [problem["option"] for problem in answer["problems"]] == ["students", "pot"]


def test_a_download_uploads_as_the_same_rules_and_changes_nothing(client, manager):
    typed = {"game": "cardsum", "name": 'Zoë\'s "deck"\r\n2', "cards": "1 to 9, −4", "position_limit": "none"}
    download = client.get("/console/rules/download", query_string=typed)
    saved_as = parse_options_header(download.headers["Content-Disposition"])
    assert saved_as == ("attachment", {"filename": "zoë-s-deck-2.toml"})
    uploaded = client.post("/console/rules/upload", data=download.data, content_type=BYTES).json
    assert uploaded == read_rules_file(download.data, "").flat()
    assert (uploaded["name"], uploaded["cards"]) == ('Zoë\'s "deck" 2', [*range(1, 10), -4])
    assert manager.default.room.rules.game == "figgie"


@pytest.mark.parametrize(
    ("data", "message"),
    [(b'game = "figgie"\npot = ', "a.toml, line 2: "), (b"#" * (MAX_BYTES * 2), "a.toml: It is larger than")],
    ids=["broken", "too large"],
)
def test_a_bad_upload_says_why(client, data, message):
    response = client.post("/console/rules/upload?file=a.toml", data=data, content_type=BYTES)
    assert response.status_code == 422
    assert response.json["message"].startswith(message)


def test_malformed_requests_are_refused(client):
    assert client.get("/console/rules/download?game=figgie&pot=1").status_code == 422
    for body in ("[]", "{", '{"values": ' + "[" * 5000):
        assert (
            client.post("/console/rules/preview", data=body, content_type="application/json").status_code
            == 400
        )


@pytest.mark.parametrize("route", ["preview", "upload"])
@pytest.mark.parametrize(
    "media_type", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_what_a_form_on_another_site_could_send_is_refused(client, route, media_type):
    assert client.post(f"/console/rules/{route}", data="{}", content_type=media_type).status_code == 415


@pytest.mark.parametrize(
    ("method", "route"), [("GET", ""), ("GET", "/download"), ("POST", "/preview"), ("POST", "/upload")]
)
def test_every_route_needs_the_sign_in(manager, method, route):
    assert create_app(manager).test_client().open(f"/console/rules{route}", method=method).status_code == 403


def test_saved_rules_outlive_the_class_and_are_replaced_only_on_request(client, send):
    assert send("save_rules", rules={**FIGGIE, "pot": "400"}, name=" Week  3", description="Big.")["ok"]
    send("new_class")
    assert send("save_rules", rules=FIGGIE, name="WEEK 3")["code"] == "name_taken"
    assert [(name, each["pot"], each["description"]) for name, each in saved(client).items()] == [
        ("Week 3", 400, "Big.")
    ]
    assert send("save_rules", rules=FIGGIE, name="WEEK 3", replace=True)["ok"]
    assert [(name, each["pot"]) for name, each in saved(client).items()] == [("WEEK 3", 200)]
    assert send("delete_rules", name="week 3")["ok"]
    assert saved(client) == {}
    assert send("delete_rules", name="week 3")["code"] == "no_such_rules"


def test_names_that_differ_in_a_dash_or_a_space_are_other_rules(client, send, manager):
    pots = {"Week 1-2": 200, "Week 12": 400, "Week 1 2": 600}
    for name, pot in pots.items():
        assert send("save_rules", rules={**FIGGIE, "pot": pot}, name=name)["ok"]
    assert {name: SavedRules(manager.store).find(name).rules.pot for name in pots} == pots
    assert send("delete_rules", name="Week 12")["ok"]
    assert set(saved(client)) == {"Week 1-2", "Week 1 2"}


@pytest.mark.parametrize(
    ("rules", "name", "code"),
    [
        (FIGGIE, " \u200b", "name_missing"),
        (FIGGIE, "one pit", "name_of_a_preset"),
        (FIGGIE, "x" * 61, "bad_rules"),
        ({**FIGGIE, "pot": 1}, "Mine", "bad_rules"),
    ],
)
def test_a_refused_save_stores_nothing(client, send, rules, name, code):
    assert send("save_rules", rules=rules, name=name)["code"] == code
    assert saved(client) == {}


def test_one_unreadable_saved_set_does_not_hide_the_others(client, send, manager, caplog):
    send("save_rules", rules=FIGGIE, name="Good")
    manager.store.documents("rules").put("old", 'game = "figgie"\npot = 1')
    assert list(saved(client)) == ["Good"]
    assert "The saved rules old, line 2: pot" in caplog.text
