"""A replay tells what happened, and proves to each seat no more than it could see."""

import gzip
import json
import re
from contextlib import closing

import jsonpatch
import pytest

from pit.catalog import narrator_of
from pit.classroom import events
from pit.classroom.records import hand_record
from pit.files.rules.presets import presets
from pit.games import figgie
from pit.games.cardsum import CardSumRules
from pit.jobs.replays import NothingToReplay, stored_replay
from pit.store import Store
from tests.debrief.classes import QUICK_FIGGIE, analysed, stored_class
from tests.games.stacked import cardsum_table, figgie_table
from tests.settled import settled_in

QUICK = {"figgie": {"trading_seconds": 40}, "cardsum": {"round_seconds": 10, "floor_seconds": 5, "spread": 2}}


def replay_in(folder, code, hand=None, table=None):
    """The replay, with each step's whole `frame` put together by a JSON Patch library that is not ours."""
    replay, frame = json.loads(gzip.decompress(stored_replay(folder, code, hand, table).replay)), {}
    for step in replay["steps"]:
        step["frame"] = frame = jsonpatch.apply_patch(frame, step["patch"])
    return replay


def finish(rig):
    rig.console.do("bell")
    return replay_in(rig.folder, rig.room.code)


def seated(rig, count, **rules):
    """Phones in the order of their seats, at one table that has been dealt."""
    rig.console.do("choose_rules", rules=rules)
    phones = rig.students(count)
    rig.deal()
    return sorted(phones, key=lambda phone: phone.seat["seat"])


@pytest.mark.parametrize("preset", presets())
def test_every_preset_replays_to_its_own_settlement(tmp_path, preset):
    rules = presets()[preset].rules
    code = stored_class(tmp_path, rules.model_copy(update=QUICK[rules.game]), lineup=("noise",) * 10)
    with closing(Store(tmp_path)) as store:
        room = store.load(code)
        *_, settled = settled_in(store, room)
    record, replay = hand_record(room, settled), replay_in(tmp_path, code, 1, settled.table.number)

    steps = replay["steps"]
    trades = [step for step in steps if re.search(" (buys|sells) ", step["text"])]
    assert trades
    assert [step["frame"]["trades"] for step in trades] == list(range(1, len(record["trades"]) + 1))
    for step, trade in zip(trades, record["trades"], strict=True):
        maker, taker = trade["maker"], trade["buyer"] + trade["seller"] - trade["maker"]
        assert step["ms"] == trade["ms"]
        assert re.fullmatch(rf"\{{{taker}\}} .+ \{{{maker}\}} at −?{abs(trade['price'])}\.", step["text"])
    assert steps[-1]["ms"] == record["length_ms"]
    for shown, seat in zip(steps[-1]["frame"]["seats"], record["seats"], strict=True):
        if rules.game == "figgie":
            assert (shown["cards"], shown["bank_cents"]) == (seat["held"], 35_000 + seat["profit_cents"])
        else:
            assert shown["cash_cents"] + shown["position"] * record["value"] * 100 == seat["profit_cents"]


def test_figgie_is_told_action_by_action_with_the_names_behind_anonymous_quotes(rig):
    first, second, *_ = seated(rig, 4, game="figgie", anonymous=True)
    suit = second.seat["may_sell"][0]
    first.do("bid", suit=suit, price=4)
    first.do("cancel", quote=first.seat["own_quotes"][0])
    second.do("offer", suit=suit, price=9)
    rig.wait(1000)
    first.do("buy", quote=second.seat["own_quotes"][0])
    steps = finish(rig)["steps"]

    assert [re.sub("[♠♣♥♦]", "S", step["text"]) for step in steps] == [
        "The cards are dealt.",
        "{0} bids 4 for S.",
        "{0}’s S bid of 4 is withdrawn.",
        "{1} offers S at 9.",
        "{0} buys S from {1} at 9.",
        "The hand is ended early.",
        "The bell. S had 12 cards, so the goal was S.",
    ]
    dealt, _, withdrawn, offered, traded, *_ = (step["frame"] for step in steps)
    assert withdrawn == dealt
    assert offered["quotes"][suit] == {"bid": None, "offer": {"price": 9, "seat": 1}}
    assert [seat["bank_cents"] for seat in traded["seats"]] == [29_100, 30_900, 30_000, 30_000]
    assert traded["seats"][0]["cards"][suit] == dealt["seats"][0]["cards"][suit] + 1


def test_a_requested_market_is_told_with_its_answers(rig):
    maker, buyer, passer = seated(rig, 3, game="cardsum", fee_cents=50)
    maker.do("quote", bid=29, ask=31)
    buyer.do("buy", quote=buyer.seat["floor"]["answer"])
    passer.do("pass", quote=passer.seat["floor"]["answer"])
    _, made, bought, passed, *_ = finish(rig)["steps"]

    assert [step["text"] for step in (made, bought, passed)] == [
        "{0} makes a market of 29 – 31.",
        "{1} buys 1 lot from {0} at 31.",
        "{2} passes.",
    ]
    assert bought["frame"]["market"] == {"maker": 0, "bid": 29, "ask": 31, "open": True}
    assert bought["frame"]["seats"][1] == {"position": 1, "cash_cents": -3150}
    assert not passed["frame"]["market"]["open"]


def test_an_anonymous_book_is_told_with_its_owners(rig):
    bidder, seller, _ = seated(rig, 3, game="cardsum", market="book", anonymous=True, max_lots=3)
    bidder.do("place", round=1, side="bid", price=28, lots=3)
    seller.do("sell_at", round=1, price=28)
    bidder.do("cancel", quote=bidder.seat["book"]["bid"]["id"])
    _, *steps, _, _ = finish(rig)["steps"]
    assert [(step["text"], step["frame"]["book"]["bid"]) for step in steps] == [
        ("{0} bids 28 for 3 lots.", [[28, 3]]),
        ("{1} sells 1 lot to {0} at 28.", [[28, 2]]),
        ("{0}’s bid of 28 is withdrawn.", []),
    ]


def test_a_belief_check_is_told_only_once_the_hand_is_over(rig):
    sure, shy, *_ = seated(rig, 4, game="figgie", trading_seconds=60, belief_checks=1)
    rig.wait(30_000)
    sure.do("believe", suit="clubs", percent=70)
    shy.do("no_belief")
    rig.wait(15_000)
    with pytest.raises(NothingToReplay):
        stored_replay(rig.folder, rig.room.code, 1, 1)
    rig.wait(30_000)
    _, *steps, bell = replay_in(rig.folder, rig.room.code)["steps"]
    assert [step["text"] for step in steps] == [
        "Trading stops for a belief check.",
        "{0} is 70% sure that the goal is ♣.",
        "{1} skips the question.",
        "The belief check closes.",
    ]
    assert [step["ms"] for step in (steps[0], steps[-1], bell)] == [30_000, 45_000, 75_000]


def test_a_split_room_on_matched_deals_replays_its_waits_and_guesses(tmp_path):
    rules = CardSumRules(floor_seconds=0, matched_deals=True, belief_checks=2)
    code = stored_class(
        tmp_path, ("A", rules, "B", rules.model_copy(update={"fee_cents": 50})), lineup=("counter",) * 6
    )
    told = [step["text"] for table in (1, 2) for step in replay_in(tmp_path, code, 1, table)["steps"]]
    assert sum("guesses that the sum is" in text for text in told) == 12
    assert "Trading stops until the other tables catch up." in told


def proved_to_seat_0(**options):
    """After the others have sold it 2, 2 and 1 spades."""
    table = figgie_table(((3, 2, 3, 2), (4, 2, 2, 2), (3, 2, 2, 3), (2, 2, 3, 3)), **options)
    for seller in (1, 1, 2, 2, 3):
        table.do(seller, figgie.Offer(suit="spades", price=5))
        table.do(0, figgie.Bid(suit="spades", price=5))
    table.ring_bell()
    return list(narrator_of(analysed(table), table).frame(table)["seats"][0]["proved"].values())


@pytest.mark.parametrize(
    ("options", "chances"),
    [
        ({}, [0.164678, 0.438465, 0.164678, 0.232180]),
        ({"anonymous": True}, [0.210526, 0.289474, 0.210526, 0.289474]),
        ({"open_hands": True}, [0, 1, 0, 0]),
    ],
)
def test_figgie_proves_only_what_the_seat_could_see(options, chances):
    assert proved_to_seat_0(**options) == pytest.approx(chances, abs=1e-6)


def test_the_tip_counts_for_the_insider_alone(rig):
    seated(rig, 4, game="figgie", insider="goal")
    replay = finish(rig)
    goal, insider = replay["facts"]["goal"], replay["facts"]["insider"]
    certain = [seat["proved"][goal] == 1 for seat in replay["steps"][0]["frame"]["seats"]]
    assert certain == [seat == insider for seat in range(4)]


@pytest.mark.parametrize(("open_hands", "means"), [(False, (30.5, 30.4)), (True, (33.7, 32.5))])
def test_card_sum_proves_only_what_the_seat_could_see(open_hands, means):
    """The hands are 7, 12 and 1, and a 3 is turned first."""
    table = cardsum_table(open_hands=open_hands, market="book")
    table.ring_bell()
    facts = narrator_of(analysed(table), table).facts()
    assert (facts["public"][0]["mean"], facts["seats"][0]["proved"][1]["mean"]) == means


@pytest.mark.parametrize("game", ["figgie", "cardsum"])
@pytest.mark.parametrize("practice", [False, True])
def test_a_replay_ends_on_the_banks_that_the_class_has(rig, game, practice):
    rig.console.do("choose_rules", rules={"game": game, "table_size": 4})
    phones = rig.students(4)
    rig.deal(practice=practice)
    phones.sort(key=lambda phone: phone.seat["seat"])
    if game == "cardsum":
        phones[0].do("quote", bid=13, ask=15)
        phones[1].do("buy", quote=phones[1].seat["floor"]["answer"])
    phones[0].drop()
    rig.wait(10_000)
    rig.console.do("hand_to_bot", student=rig.id_of(phones[0]))
    replay = finish(rig)
    if game == "figgie":
        shown = [seat["bank_cents"] for seat in replay["steps"][-1]["frame"]["seats"]]
    else:
        shown = [seat["closing_bank_cents"] for seat in replay["facts"]["seats"]]
    assert shown == [rig.room.students[rig.id_of(phone)].bank_cents for phone in phones]


def test_only_finished_hands_have_replays(rig):
    def refusal(hand=None, table=None):
        with pytest.raises(NothingToReplay) as caught:
            stored_replay(rig.folder, rig.room.code, hand, table)
        return str(caught.value)

    seated(rig, 4, game="figgie")
    assert refusal() == "No hand of this class has finished yet."
    rig.console.do("void")
    rig.deal(practice=True)
    replay = finish(rig)
    assert (replay["hand"], replay["hands"], replay["practice"]) == (2, [2], True)
    rig.deal()
    assert refusal(1) == "Hand 1 has not been played to its end."
    assert refusal(3) == "Hand 3 has not been played to its end."
    assert refusal(2, 2) == "No table 2 finished hand 2."
    assert stored_replay(rig.folder, rig.room.code, 2, 2, or_first=True)


def test_a_student_who_was_removed_goes_by_their_alias(tmp_path):
    code = stored_class(tmp_path, QUICK_FIGGIE, lineup=("noise",) * 4, names=["Rude", "Polite"])
    with closing(Store(tmp_path)) as store, store.transaction():
        room = store.load(code)
        room.log_events([events.StatusChanged(1, "banned")])
        store.save(room, room.take_unsaved(), 0)
    names = {player["name"] for player in replay_in(tmp_path, code)["players"]}
    assert names & {"Rude", "Polite", room.students[1].alias} == {"Polite", room.students[1].alias}
