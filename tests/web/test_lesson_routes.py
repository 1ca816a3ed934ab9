"""What the Lessons tab reads, uploads and prints."""

import pytest
from werkzeug.http import parse_options_header

from pit.files.lessons.file import shipped_plans
from pit.files.reading.toml import MAX_BYTES
from pit.web.app import create_app
from tests.debrief.classes import analyse_class
from tests.live.lessons import EXIT, PLAN, play_out, start

BASE = "/console/lessons"


@pytest.fixture
def client(rig):
    app = create_app(rig.manager)
    client = app.test_client()
    client.get(f"/sign-in/{rig.store.sign_ins.new_link(rig.clock.epoch())}")
    yield client
    app.extensions["pit"].jobs.close()


def upload(client, data, media_type="application/octet-stream"):
    return client.post(f"{BASE}/upload?file=mine.toml", data=data, content_type=media_type)


def own_plans(client):
    return [(plan["title"], plan["level"]) for plan in client.get(BASE).json["plans"] if plan["own"]]


def test_nothing_is_served_without_the_sign_in(rig):
    start(rig)
    stranger = create_app(rig.manager).test_client()
    paths = ("", "/guide", "/handout", "/answers", "/file?plan=first-trades")
    assert {stranger.get(BASE + path).status_code for path in paths} == {403}
    assert upload(stranger, PLAN).status_code == 403


def test_an_upload_replaces_its_namesake_unless_it_is_bad(client):
    first = upload(client, PLAN.encode("utf-16")).json
    assert client.get(f"{BASE}/file", query_string={"plan": first["key"]}).text == PLAN
    assert upload(client, PLAN.replace("Beginners", "Experts")).json == {
        "key": first["key"],
        "replaced": True,
    }
    bad = upload(client, PLAN.replace("hands = 2", "hands = 0"))
    assert (bad.status_code, bad.json["message"][:34]) == (422, "mine.toml, line 24: step 3, hands:")
    assert "256 kB" in upload(client, b"#" * (MAX_BYTES + 9)).json["message"]
    assert upload(client, PLAN, "text/plain").status_code == 415
    assert own_plans(client) == [("A café's market", "Experts")]


def test_titles_that_differ_at_all_are_two_plans_and_a_namesake_can_be_asked_about(rig, client):
    def titled(title):
        return PLAN.replace("A café's market", title)

    # As the first release keyed it.
    rig.store.documents("lesson").put("own:week12:trades", titled("Week 1-2: trades"))
    for title in ("Week 12: trades", "Week 1 2: trades", "Week 1_2: trades"):
        assert upload(client, titled(title)).json["replaced"] is False
    before = own_plans(client)
    assert len(before) == 4

    again = titled("WEEK 1-2: Trades").replace("Beginners", "Experts")
    asked = client.post(
        f"{BASE}/upload?file=mine.toml&ask", data=again, content_type="application/octet-stream"
    )
    assert (asked.json, own_plans(client)) == ({"taken": "Week 1-2: trades"}, before)
    assert upload(client, again).json == {"key": "own:week12:trades", "replaced": True}
    assert set(own_plans(client)) ^ set(before) == {
        ("Week 1-2: trades", "Beginners"),
        ("WEEK 1-2: Trades", "Experts"),
    }


@pytest.mark.parametrize("title", ["Αγορά Μαΐου", "市场", "Café"])
def test_a_plan_in_any_alphabet_is_listed_downloaded_and_deleted(rig, client, title):
    key = upload(client, PLAN.replace("A café's market", title)).json["key"]
    assert own_plans(client) == [(title, "Beginners")]
    disposition = client.get(f"{BASE}/file", query_string={"plan": key}).headers["Content-Disposition"]
    assert parse_options_header(disposition)[1]["filename"] == f"{title.lower().replace(' ', '-')}.toml"
    rig.console.do("delete_plan", plan=key)
    assert own_plans(client) == []


def test_the_guide_has_the_notes_and_a_handout_and_keeps_markup_as_text(rig, client):
    assert client.get(f"{BASE}/guide").status_code == client.get(f"{BASE}/guide?plan=gone").status_code == 404
    start(rig, PLAN.replace("Findings", "<i>Findings</i>").replace("Confidential", "<i>Confidential</i>"))
    guide = client.get(f"{BASE}/guide").text
    for words in (
        "Confidential",
        "Minutes 5–10 · 2 hands of Transaction tax",
        "<strong>prices</strong>",
        "Fee:",
    ):
        assert words in guide
    assert "<i>" not in guide


def test_the_handout_is_of_the_rules_in_force_or_of_each_game_in_a_plan(rig, client):
    rig.console.do("choose_rules", rules={"game": "cardsum", "spread": 7})
    assert "7 apart" in client.get(f"{BASE}/handout").text
    club = client.get(f"{BASE}/handout?plan=club-night").text
    assert (club.count("Student handout · Standard Figgie"), club.count('class="handout')) == (1, 2)


@pytest.mark.parametrize("plan", shipped_plans())
def test_a_running_lessons_handout_is_its_own_at_every_step(rig, client, plan):
    own = client.get(f"{BASE}/handout?plan={plan}").text
    rig.console.do("start_lesson", plan=plan)
    for step in range(len(rig.room.lessons.running.plan.steps)):
        rig.console.do("go_to_step", step=step)
        assert client.get(f"{BASE}/handout").text == own


def test_written_answers_come_on_request_with_no_names(rig, client):
    phones = rig.students(3)
    start(rig)
    rig.console.do("go_to_step", step=EXIT)
    for phone, text in zip(phones, ("Luck", "Skill", "Luck"), strict=True):
        phone.do("answer_question", step=EXIT, text=text)
    assert client.get(f"{BASE}/answers").json == {"step": EXIT, "answers": ["Luck", "Skill"]}


def test_the_slides_carry_what_the_lessons_poll_predicted(rig, client):
    (phone,) = rig.students(1)
    rig.console.do("add_bots", count=9)
    rig.console.do("start_lesson", plan="price-discovery")
    step, poll = next(each for each in enumerate(rig.room.lessons.running.plan.steps) if each[1].predicts)
    rig.console.do("go_to_step", step=step)
    phone.do("answer_question", step=step, text=poll.choices[2])
    rig.console.do("end_lesson")
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 60})
    rig.deal()
    play_out(rig)
    analyse_class(rig.folder, rig.room.code)
    (slide,) = client.get(f"/debrief/{rig.room.code}/slides.json?topics=discovery").json["slides"]
    line = slide["chart"]["series"][-1]
    assert (line["name"], {point["y"] for point in line["points"]}) == ("You predicted", {0.6})
