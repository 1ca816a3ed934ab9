"""A finished hand that is struck leaves nothing behind: everything reads as it did before its deal."""

import io
import zipfile

import pytest

from pit.files.exports.formats import FORMATS
from pit.files.exports.gradebook import GRADEBOOKS
from pit.store.sign_ins import key_of
from pit.web.app import create_app
from tests.classroom.test_grades import ADA, export, use_roster
from tests.debrief.classes import analyse_class
from tests.live import lessons
from tests.web.test_replay_and_recap import browser_of, when_ready

TOKENS = [f"the-token-of-student-{n}" for n in range(8)]


@pytest.fixture
def app(rig):
    made = create_app(rig.manager)
    yield made
    made.extensions["pit"].jobs.close()


@pytest.fixture
def phones(rig):
    rig.console.do("configure", ask_identity=True)
    use_roster(rig)
    joined = [rig.phone(key_of(token)) for token in TOKENS]
    for place, phone in enumerate(joined):
        phone.do("join", identity=f"s{place}" if place else ADA)
    return joined


def play(rig, phones, price):
    """A hand in which the first student buys three cards from a neighbour."""
    rig.deal()
    buyer, *others = phones
    seller = next(each for each in others if each.views["table"]["number"] == buyer.views["table"]["number"])
    for _ in range(3):
        seller.do("offer", suit=seller.seat["may_sell"][0], price=price)
        buyer.do("buy", quote=seller.seat["own_quotes"][-1])
    rig.console.do("bell")


def sheets_of(document):
    """A workbook's sheets or a presentation's slides, without the time at which it was written."""
    with zipfile.ZipFile(io.BytesIO(document)) as parts:
        names = (name for name in parts.namelist() if name.startswith(("xl/", "ppt/slides/")))
        return {name: parts.read(name) for name in names}


def everything(rig, app):
    analyse_class(rig.folder, rig.room.code)
    rig.wait(1000)
    code, views, student = rig.room.code, rig.console.views, browser_of(app, TOKENS[0])
    files = {name: export(rig, name).stdout_bytes for name in FORMATS}
    return {
        **{name: sheets_of(data) if data.startswith(b"PK") else data for name, data in files.items()},
        **{part: student.get(f"/recap/{code}{part}").json for part in ("", "/summary")},
        "replay": when_ready(student, f"/replay/{code}/film.json").json,
        "slides": app.extensions["pit"].jobs.debriefs.slides(code),
        "banks": [(each["bank_cents"], each["rank"]) for each in views["people"]["students"].values()],
        "sides": dict(views["people"]["next_sides"]),
        "flagged": list(views["console"]["flagged_pairs"]),
        "listed": [each["hands"] for each in views["console"]["classes"]],
        "planned": views["lesson"]["hands_played"],
    }


def test_every_result_is_as_it_was_before_the_hand(rig, app, phones):
    lessons.start(rig)
    rig.console.do("go_to_step", step=lessons.HANDS)
    taxed = {"name": "Taxed", "rules": {"game": "figgie", "fee_cents": 100}}
    rig.console.do("choose_rules", rules={"game": "figgie"}, split=taxed)
    play(rig, phones, price=5)
    before = everything(rig, app)
    play(rig, phones, price=80)
    paid = everything(rig, app)
    assert {key for key in before if paid[key] == before[key]} <= set(GRADEBOOKS)

    rig.console.do("strike_hand", number=2)
    assert everything(rig, app) == before
    assert (phones[0].views["class"]["phase"], phones[0].views["class"]["hand"]["struck"]) == ("lobby", True)
    for address in (f"/recap/{rig.room.code}/2", f"/replay/{rig.room.code}/film.json?hand=2"):
        assert when_ready(browser_of(app, TOKENS[0]), address).status_code == 404

    play(rig, phones, price=6)
    assert [each["hand"] for each in everything(rig, app)[""]["hands"]] == [1, 3]


def test_only_the_latest_is_struck_and_only_between_hands(rig, phones):
    console = rig.console
    assert console.refusal("strike_hand", number=0) == "not_the_latest"
    for _ in range(2):
        play(rig, phones, price=5)
    assert console.refusal("void") == "no_hand"
    assert console.refusal("strike_hand", number=1) == "not_the_latest"
    rig.deal()
    assert console.refusal("strike_hand", number=2) == "hand_in_play"
    console.do("void")
    console.do("end_class")
    console.do("strike_hand", number=2)
    assert console.refusal("strike_hand", number=2) == "not_the_latest"
    assert rig.store.load(rig.room.code).finished_hands == [1]
