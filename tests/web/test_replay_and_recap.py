"""The replay's and the recap's routes, with the real child process and cache behind them."""

import gzip
import json
import multiprocessing
import time

import pytest

from pit.jobs import analysis, replays
from pit.replay import summary
from pit.store import Store
from pit.store.sign_ins import key_of
from pit.web.app import create_app
from pit.web.context import PLAYER_COOKIE
from tests.debrief.classes import analyse_class
from tests.jobs.inline import Inline, settle

TOKENS = [f"the-token-of-student-{n}" for n in range(4)]
PATIENCE_SECONDS = 60


@pytest.fixture
def app(rig):
    made = create_app(rig.manager)
    yield made
    made.extensions["pit"].jobs.close()


@pytest.fixture
def phones(rig):
    """They have finished one hand, with one trade in it."""
    joined = [rig.phone(key_of(token)) for token in TOKENS]
    for phone in joined:
        phone.do("join")
    rig.deal()
    joined[1].do("offer", suit=joined[1].seat["may_sell"][0], price=9)
    joined[0].do("buy", quote=joined[1].seat["own_quotes"][0])
    rig.console.do("bell")
    return joined


def browser_of(app, token=None):
    browser = app.test_client()
    if token:
        browser.set_cookie(PLAYER_COOKIE, token)
    return browser


def when_ready(browser, address, **options):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while (response := browser.get(address, **options)).status_code == 202 and time.monotonic() < give_up:
        time.sleep(0.02)
    return response


def test_a_seats_story_comes_from_the_job_that_summed_up_the_replay(rig, app, phones, monkeypatch):
    monkeypatch.setattr(summary, "MOST_ACTIONS", 2)
    monkeypatch.setattr(rig.manager.jobs.replays, "_lane", lane := Inline())
    browser, address = browser_of(app), f"/replay/{rig.room.code}/film.json"
    replay = when_ready(browser, address).json
    assert (replay["summed_actions"], "stories" in replay) == (5, False)
    buyer = replay["facts"]["trades"][0]["buyer"]
    (bought,) = browser.get(f"{address}?hand=1&table=1&story={buyer}").json
    assert (bought["number"], bought["price"], lane.jobs) == (1, 9, 1)
    assert browser.get(f"{address}?hand=1&table=1&story=4").status_code == 404


def test_a_replay_is_made_elsewhere_kept_and_made_again_after_a_rename_or_a_crash(rig, app, phones):
    browser, address = browser_of(app), f"/replay/{rig.room.code}/film.json?hand=1&table=1"
    others = set(multiprocessing.active_children())
    assert browser.get(address).status_code == 202
    replay = when_ready(browser, address).json
    assert [trade["price"] for trade in replay["facts"]["trades"]] == [9]
    assert (
        json.loads(gzip.decompress(browser.get(address, headers={"Accept-Encoding": "gzip"}).data)) == replay
    )

    missing = when_ready(browser, f"/replay/{rig.room.code}/film.json?hand=2")
    assert (missing.status_code, missing.json) == (404, {"message": "Hand 2 has not been played to its end."})

    (child,) = set(multiprocessing.active_children()) - others
    child.kill()
    child.join()
    rig.console.do("rename", student=rig.id_of(phones[0]), name="Zoë {1}")
    # The request that finds the child dead may fail, but the next one may not.
    when_ready(browser, address)
    assert "Zoë {1}" in [player["name"] for player in when_ready(browser, address).json["players"]]


def test_a_full_queue_turns_away_all_but_the_instructor(rig, app, phones, monkeypatch):
    monkeypatch.setattr(replays, "MOST_WAITING", 0)
    others, jobs = set(multiprocessing.active_children()), app.extensions["pit"].jobs.replays
    assert jobs.get(rig.room, 1, 1) is None
    assert set(multiprocessing.active_children()) == others
    jobs.get(rig.room, 1, 1, urgent=True)
    assert when_ready(browser_of(app), f"/replay/{rig.room.code}/film.json?hand=1&table=1").json["hand"] == 1


@pytest.mark.parametrize("query", ["hand=one", "table=-1", f"hand={'9' * 5000}"], ids=lambda query: query[:9])
def test_a_bad_replay_address_says_what_is_wrong(rig, app, query):
    response = browser_of(app).get(f"/replay/{rig.room.code}/film.json?{query}")
    assert response.status_code == 404
    assert f"The {query.split('=')[0]} in this address should be a number" in response.json["message"]


def test_a_replay_needs_the_class_code(rig, app):
    browser = browser_of(app)
    assert browser.get(f"/replay/{rig.room.code.lower()}").status_code == 200
    assert browser.get("/replay/WRONG").status_code == 404
    assert browser.get("/replay/WRONG/film.json").status_code == 404


def test_each_student_gets_their_own_analysis_once_it_is_ready(rig, app, phones):
    address = f"/recap/{rig.room.code}"
    waiting = browser_of(app, TOKENS[0]).get(f"{address}/1")
    assert (waiting.status_code, waiting.json) == (202, {"retry_ms": 600})
    analyse_class(rig.folder, rig.room.code)

    for token, phone in zip(TOKENS, phones, strict=True):
        (told,) = browser_of(app, token).get(f"{address}/1").json["hands"]
        profit_cents = phone.views["me"]["bank_cents"] - 35_000
        assert told["seat"] == phone.seat["seat"]
        assert sum(part["cents"] for part in told["parts"]) == profit_cents
        assert browser_of(app, token).get(address).json["profit_cents"] == profit_cents

    rig.deal()
    assert browser_of(app, TOKENS[0]).get(f"{address}/2").status_code == 404
    assert browser_of(app, TOKENS[0]).get("/recap/OTHER").status_code == 403
    for stranger in (None, "the-token-of-somebody-else"):
        assert browser_of(app, stranger).get(address).status_code == 403


def test_a_recap_lasts_as_long_as_its_class_is_stored_and_a_hall_loads_it_once(rig, app, phones, monkeypatch):
    code, banks = rig.room.code, [phone.views["me"]["bank_cents"] for phone in phones]
    analyse_class(rig.folder, rig.room.code)
    phones[1].do("leave")
    rig.console.do("remove", student=rig.id_of(phones[2]), ban=True)
    rig.console.do("new_class")
    assert rig.connect("phone", key=key_of(TOKENS[0]), code=code).views == {"class": {"phase": "closed"}}

    def summaries():
        return [browser_of(app, token).get(f"/recap/{code}/summary").json for token in (*TOKENS, None)]

    starts, read = [], Store.off_tables_after
    monkeypatch.setattr(Store, "off_tables_after", lambda *given: starts.append(given[-1]) or read(*given))
    found = summaries()
    assert [each["status"] for each in found] == ["in", "left", "banned", "in", "new"]
    assert [each.get("bank_cents") for each in found] == [*banks, None]
    assert not found[0]["ended"]
    for token, bank in zip(TOKENS, banks, strict=True):
        assert browser_of(app, token).get(f"/recap/{code}").json["profit_cents"] == bank - 35_000
    assert browser_of(app).get(f"/recap/{code}").status_code == 403
    assert rig.room.code not in json.dumps(found)
    assert starts.count(0) == 1

    rig.console.do("open_class", code=code)
    rig.console.do("end_class")
    rig.console.do("new_class")
    assert summaries()[0]["ended"]
    rig.console.do("delete_class", code=code)
    assert summaries() == [{"status": "deleted"}] * 5
    assert browser_of(app, TOKENS[0]).get(f"/recap/{code}").status_code == 403


def test_a_phone_is_not_left_waiting_for_an_analysis_that_failed(rig, app, phones, monkeypatch):
    monkeypatch.setattr(app.extensions["pit"].jobs.debriefs, "_lane", Inline())
    monkeypatch.setattr(analysis, "catch_up", lambda *_: 1 / 0)
    app.extensions["pit"].jobs.debriefs.request(rig.room.code)
    settle(app.extensions["pit"].jobs.debriefs)
    response = browser_of(app, TOKENS[0]).get(f"/recap/{rig.room.code}/1")
    assert response.status_code == 500
    assert "Your bank is not affected" in response.json["message"]
