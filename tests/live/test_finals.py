"""A final, the calls of those who watch it, the standings' moves and the honours."""

import json

import pytest

from pit.classroom.events import COUNTDOWN_MS
from pit.files.lessons.file import read_plan_file
from pit.files.reading.text import FileError
from pit.games.figgie import SUITS
from tests.live.lessons import press, start

FINAL_STEP = """
title = "A final"
[[steps]]
kind = "final"
title = "The final"
minutes = 5
"""


def trade(seller, buyer, price):
    """At the seller's price."""
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=price)
    buyer.do("buy", quote=buyer.market["suits"][suit]["offer"]["id"])


def play_a_hand(rig):
    rig.deal()
    rig.console.do("bell")
    rig.wait()


def by_rank(phones):
    return sorted(phones, key=lambda phone: phone.views["me"]["rank"])


@pytest.fixture
def phones(rig):
    """Fifteen students, best first, after one hand."""
    students = rig.students(15)
    play_a_hand(rig)
    return by_rank(students)


def test_the_leaders_play_while_the_rest_watch_and_then_the_old_tables_come_back(rig, phones):
    tables = rig.console.views["people"]["next_tables"]
    phones[1].do("sit_out")
    rig.wait()
    leaders = [phones[0], *phones[2:6]]
    assert rig.console.views["people"]["finalists"] == list(map(rig.id_of, leaders))
    banks = {phone: phone.views["me"]["bank_cents"] for phone in phones if phone not in leaders}

    rig.deal(final="leaders")
    assert [phone for phone in phones if phone.seat] == leaders
    trade(*leaders[:2], 9)
    rig.wait()
    assert all(len(phone.market["trades"]) == 1 for phone in phones)
    rig.console.do("bell")
    assert all(phone.market["result"] for phone in phones)
    rig.wait()
    assert {phone: phone.views["me"]["bank_cents"] for phone in banks} == banks
    assert rig.console.views["people"]["next_tables"] == tables


def test_an_audience_does_not_hold_up_the_finalists(rig, phones):
    audience = rig.students(60)
    rig.deal(final="leaders")
    for price in (1, 2, 3):
        phones[0].do("bid", suit="clubs", price=price)
        assert phones[1].market["suits"]["clubs"]["bid"]["price"] == price
    rig.wait()
    assert audience[0].market == phones[1].market


def test_everyone_can_be_seated_by_rank_and_a_split_waits(rig, phones):
    rig.console.do(
        "choose_rules", rules={"game": "figgie"}, split={"rules": {"game": "figgie", "hints": True}}
    )
    rig.deal(final="rank")
    assert [phone.views["table"]["number"] for phone in phones] == [1] * 5 + [2] * 5 + [3] * 5
    assert {phone.views["table"]["side"] for phone in phones} == {None}
    assert rig.students(1)[0].refusal("call", call="clubs") == "no_final"


def test_a_final_needs_standings_and_tables(rig):
    rig.students(4)
    assert rig.console.refusal("deal", final="leaders") == "no_standings"
    play_a_hand(rig)
    rules = {"game": "cardsum", "market": "book", "table_size": "class", "private_hands": 4}
    rig.console.do("choose_rules", rules=rules)
    assert rig.console.refusal("deal", final="rank") == "one_pit"
    with pytest.raises(FileError, match="A final needs tables"):
        read_plan_file(f'{FINAL_STEP}rules = "one-pit"'.encode(), "plan.toml")


def test_calls_stay_secret_until_the_bell_and_the_first_to_stay_right_is_best(rig, phones):
    projector, (wavering, steady, late, wrong) = rig.projector(), phones[5:9]
    rig.console.do("deal", final="leaders")
    assert steady.refusal("call", call="clubs") == "no_final"
    rig.wait(COUNTDOWN_MS)
    goal = rig.room.hand.tables[1].engine.state.secret.goal
    other = next(suit for suit in SUITS if suit != goal)
    assert phones[0].refusal("call", call=goal) == "in_the_final"
    assert steady.refusal("call", call="cups") == steady.refusal("call", call=3) == "bad_call"

    heard = {screen: len(screen.heard) for screen in (projector, rig.console, phones[0], phones[9])}
    calls = (
        (wavering, goal),
        (steady, goal),
        (wavering, other),
        (late, goal),
        (wavering, goal),
        (wrong, other),
    )
    for phone, suit in (*calls, (steady, goal)):
        phone.do("call", call=suit)
        rig.wait(1000)
    assert (projector.views["people"]["callers"], wrong.views["me"]["call"]) == (4, other)
    assert not any(suit in text for screen, n in heard.items() for text in screen.heard[n:] for suit in SUITS)

    name = steady.views["me"]["name"]
    rig.restart()
    rig.console.do("bell")
    assert rig.console.views["class"]["hand"]["calls"] == {
        "tallies": [{"call": goal, "count": 3}, {"call": other, "count": 1}],
        "best": {"student": rig.id_of(steady), "name": name, "ms": 1000},
    }
    (honour,) = rig.console.views["class"]["honours"]
    assert (honour["title"], honour["winners"][0]["name"]) == ("Best call", name)
    rig.console.do("strike_hand", number=2)
    rig.console.do("end_class")
    assert rig.console.views["class"]["honours"] == []


@pytest.mark.parametrize("seating", ["leaders", "rank"])
def test_a_final_is_won_by_whoever_makes_most_at_the_top_table(rig, phones, seating):
    assert rig.console.views["class"]["hand"]["won"] is None
    rig.deal(final=seating)
    seller, *others = (each for each in phones if each.seat and each.views["table"]["number"] == 1)
    # More than any cards can pay.
    for buyer in others:
        trade(seller, buyer, 95)
    before = seller.views["me"]["bank_cents"]
    rig.console.do("bell")
    me = seller.views["me"]
    rig.restart()
    rig.console.do("end_class")
    assert rig.console.views["class"]["hand"]["won"] == {
        "profit_cents": me["bank_cents"] - before,
        "winners": [{"name": me["name"], "bot": None}],
    }


def test_the_countdown_to_a_final_says_who_will_play_it(rig, phones):
    rig.console.do("deal", final="leaders")
    rig.wait(1000)
    leaders = list(rig.room.ranks)[:5]
    assert sorted(phones[-1].views["class"]["hand"]["finalists"]) == sorted(leaders)
    (table,) = rig.console.views["people"]["next_tables"]
    assert sorted(table["students"]) == sorted(leaders)


def test_the_nearest_call_of_a_sum_is_best(rig, phones):
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    rig.deal(final="leaders")
    guesses = dict(zip(phones[5:], (20, 30, 41), strict=False))
    for phone, guess in guesses.items():
        phone.do("call", call=guess)
        rig.wait()
    assert phones[5].refusal("call", call=500) == phones[5].refusal("call", call="9") == "sum_out_of_range"
    rig.console.do("bell")
    nearest = min(guesses, key=lambda phone: abs(guesses[phone] - phone.market["result"]["value"]))
    assert nearest.views["class"]["hand"]["calls"]["best"]["student"] == rig.id_of(nearest)


@pytest.mark.parametrize(("line", "tables"), [("", 1), ('seating = "rank"', 3)])
def test_a_lesson_deals_its_final(rig, phones, line, tables):
    start(rig, f'{FINAL_STEP}rules = "figgie"\n{line}')
    press(rig)
    rig.wait(COUNTDOWN_MS)
    assert len(rig.room.hand.tables) == tables
    rig.console.do("bell")
    assert rig.console.views["lesson"]["moves"]["next"] == {"type": "end_lesson"}


def test_moves_are_since_the_last_hand_for_money(rig, phones):
    def ranks(which):
        return [each[which] for each in rig.console.views["people"]["students"].values()]

    first = ranks("rank")
    assert set(ranks("previous_rank")) == {None}
    play_a_hand(rig)
    rig.deal(practice=True)
    rig.console.do("bell")
    assert sorted(phone.views["me"]["previous_rank"] for phone in phones) == sorted(first)
    rig.restart()
    assert ranks("previous_rank") == first
    for number in (3, 2):
        rig.console.do("strike_hand", number=number)
    assert (ranks("rank"), set(ranks("previous_rank"))) == (first, {None})


def test_honours_count_trades_for_money_and_wait_for_the_end(rig):
    ann, ben, cat, dan = rig.students(4)
    rig.console.do("choose_rules", rules={"game": "figgie", "anonymous": True})
    rig.deal(practice=True)
    for _ in range(4):
        trade(dan, cat, 5)
    rig.console.do("bell")
    rig.deal()
    for seller, buyer in ((ann, cat), (ann, ben), (dan, ben)):
        rig.wait(1500)
        trade(seller, buyer, 5)
    rig.console.do("bell")
    rig.deal()
    rig.wait(2000)
    trade(dan, ann, 5)
    rig.console.do("bell")
    assert ann.views["class"]["honours"] == []

    ids = {phone: rig.id_of(phone) for phone in (ann, ben, cat, dan)}
    rig.restart()
    rig.console.do("end_class")
    honours = rig.console.views["class"]["honours"]
    assert [(each["reason"], {one["student"] for one in each["winners"]}) for each in honours] == [
        ("Made the price in 2 trades", {ids[ann], ids[dan]}),
        ("Took the price in 2 trades", {ids[ben]}),
        ("Traded 1.5 s after a deal", {ids[cat]}),
    ]
    rig.console.do("remove", student=ids[ben])
    assert f'"student": {ids[ben]},' not in json.dumps(rig.console.views["class"]["honours"])
