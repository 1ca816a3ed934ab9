"""Matched deals, belief checks and a split room."""

from collections import Counter

import pytest

from pit.classroom.records import hand_record
from pit.games.figgie.cards import SAME_COLOUR, SUITS
from tests.settled import settled_in

QUICK_CARD_SUM = {"game": "cardsum", "floor_seconds": 0, "centre_cards": 1}


def records(rig):
    return [hand_record(rig.room, each) for each in settled_in(rig.store, rig.room)]


def play(rig, hands=1):
    for _ in range(hands):
        rig.deal()
        rig.console.do("bell")


def shape_of(record):
    """A Figgie deal with the suits' names left out, but not which is the goal or shares a colour."""

    def column(suit):
        return tuple(seat["dealt"][suit] for seat in record["seats"])

    goal, longest = record["goal"], SAME_COLOUR[record["goal"]]
    return column(goal), column(longest), tuple(sorted(column(s) for s in SUITS if s not in (goal, longest)))


def play_round(phones):
    """Everyone at a card-sum table quotes in turn and passes, until the round is over."""
    for _ in phones:
        maker = next(phone for phone in phones if phone.ask("quote", bid=20, ask=22)["ok"])
        for phone in phones:
            if phone is not maker:
                phone.do("pass", quote=phone.seat["floor"]["answer"])


def test_matched_figgie_tables_share_a_deal_under_other_suits_and_never_reuse_it(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "matched_deals": True, "insider": "colour"})
    rig.students(44)
    play(rig, hands=2)

    deals = Counter((each["hand"], each["deal"], shape_of(each), each["insider"]) for each in records(rig))
    assert sorted(deals.values()) == [1, 1, 8, 8]
    assert len({shape for _, _, shape, _ in deals}) == 4
    assert len({each["goal"] for each in records(rig) if each["hand"] == 1}) > 2


def test_matched_card_sum_tables_turn_together_and_keep_their_prices_to_themselves(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "matched_deals": True})
    phones, projector = rig.students(6), rig.projector()
    rig.deal()
    quick, slow, (watcher,) = phones[:3], phones[3:], rig.students(1)
    assert [phone.seat["cards"] for phone in quick] == [phone.seat["cards"] for phone in slow]

    for round_ in (1, 2):
        play_round(quick)
        rig.wait()
        table = quick[0].views["table"]
        assert (table["hold"], table["market"]["round"], table["state"]) == (
            {"reason": "waiting"},
            round_,
            "playing",
        )
        assert quick[0].refusal("done") == "held"
        assert [each["market"] for each in projector.views["floor"].values()] == [None, None]
        assert projector.views["floor"]["1"]["round"] == round_
        assert (watcher.views["table"], rig.console.views["floor"]) == ({}, projector.views["floor"])
        play_round(slow)

    rig.wait()
    assert quick[0].market["result"]["value"] == slow[0].market["result"]["value"]
    assert projector.views["floor"]["1"]["market"]["result"] == quick[0].market["result"]


def test_nobody_waits_for_a_deserted_table(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "matched_deals": True})
    phones = rig.students(6)
    for phone in phones[3:]:
        phone.drop()
    rig.deal()
    play_round(phones[:3])
    rig.wait()
    assert phones[0].market["round"] == 2
    play_round(phones[:3])
    rig.wait()
    assert rig.room.hand.phase == "finished"


def test_a_figgie_check_stops_trading_and_gives_the_time_back(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "belief_checks": 2})
    first, *others = rig.students(4)
    rig.deal()
    assert first.refusal("believe", suit="clubs", percent=50) == "not_asked"
    rig.wait(80_000)
    assert first.views["me"]["owes_belief"]
    assert first.refusal("bid", suit="clubs", price=5) == "held"

    heard = len(others[0].heard)
    first.do("believe", suit="clubs", percent=75)
    assert len(others[0].heard) == heard
    assert first.refusal("believe", suit="hearts", percent=75) == "not_asked"
    rig.wait(4000)
    for other in others:
        other.do("no_belief")
    assert (first.views["table"]["hold"], first.views["table"]["bell_ms"]) == (None, 244_000)

    rig.wait(80_000)
    rig.restart()
    rig.console.do("resume")
    back = [rig.phone(phone.connection.key) for phone in (first, *others)]
    rig.wait(200_000)
    (record,) = records(rig)
    assert record["beliefs"] == [
        {"check": 1, "ms": 80_000, "round": 0, "seat": 0, "suit": "clubs", "percent": 75}
    ]
    assert back[0].views["table"]["state"] == "settled"


def test_a_check_that_nobody_answers_lasts_fifteen_seconds(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "belief_checks": 1})
    rig.students(4)
    rig.deal()
    rig.wait(300_000)
    assert records(rig)[0]["length_ms"] == 255_000


def test_a_card_sum_check_comes_before_the_next_card_and_before_the_end(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "belief_checks": 2})
    phones = rig.students(3)
    rig.deal()
    for round_ in (1, 2):
        play_round(phones)
        assert (phones[0].market["round"], phones[0].market["result"]) == (round_, None)
        assert phones[0].refusal("believe", sum=500) == "sum_out_of_range"
        for phone in phones:
            phone.do("believe", sum=20 + round_)
    rig.wait()
    assert [(each["round"], each["sum"]) for each in records(rig)[0]["beliefs"]] == [(1, 21)] * 3 + [
        (2, 22)
    ] * 3


@pytest.mark.parametrize("matched", [False, True])
def test_the_instructors_bell_cuts_a_check_short(rig, matched):
    rig.console.do("choose_rules", rules={"game": "figgie", "belief_checks": 3, "matched_deals": matched})
    rig.students(8)
    rig.deal()
    rig.wait(61_000)
    rig.console.do("bell")
    assert [each["length_ms"] for each in records(rig)] == [61_000, 61_000]


def split(rig, **variant_b):
    other = {"name": "Other", "rules": {"game": "figgie", **variant_b}}
    return rig.console.ask("choose_rules", rules={"game": "figgie"}, name="Standard", split=other)


def test_a_split_room_is_halved_at_random_matched_in_pairs_and_swapped(rig):
    assert split(rig, fee_cents=100)["ok"]
    rig.students(40)
    play(rig)
    rig.deal(practice=True)
    rig.console.do("bell")
    rig.restart()
    for student in rig.room.credentials.students:
        rig.phone(student)
    play(rig, hands=5)

    scored = [each for each in records(rig) if not each["practice"]]
    sides = ["".join(each["side"] for each in scored[start : start + 8]) for start in range(0, 48, 8)]
    assert all(hand.count("A") == 4 for hand in sides)
    assert all(sides[n + 1] == sides[n].translate(str.maketrans("AB", "BA")) for n in (0, 2, 4))
    assert len(set(sides[::2])) > 1
    assert all(each["rules"]["fee_cents"] == (100 if each["side"] == "B" else 0) for each in scored)
    pairs = {}
    for each in scored:
        pairs.setdefault((each["hand"], each["deal"], shape_of(each)), []).append(each["side"])
    assert [sorted(pair) for pair in pairs.values()] == [["A", "B"]] * 24


@pytest.mark.parametrize("how", ["matched", "split"])
@pytest.mark.parametrize("students", [5, 9, 13, 14, 15, 18, 23])
def test_the_tables_said_to_be_matched_before_the_deal_and_during_it_are_those_that_are(rig, how, students):
    if how == "split":
        split(rig, fee_cents=100)
    else:
        rig.console.do("choose_rules", rules={"game": "figgie", "matched_deals": True})
    rig.students(students)
    for _ in range(3):
        rig.wait()
        said = rig.console.views["people"]["matching"]
        play(rig)
        rig.wait()
        tables = [each for each in records(rig) if each["hand"] == rig.room.hand.number]
        shapes = Counter(map(shape_of, tables))
        shared = [shapes[shape_of(each)] > 1 for each in tables]
        assert [each["deal"] is not None for each in tables] == shared
        assert [each["matched"] for each in rig.console.views["floor"].values()] == shared
        some = f"{sum(shared) or 'None'} of the {len(tables)} tables"
        assert said.startswith("Every" if all(shared) else some if len(tables) > 1 else "There is only one")


def test_a_table_with_no_match_shows_its_prices_and_keeps_nobody_waiting(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "matched_deals": True})
    phones = rig.students(10)
    rig.wait()
    assert rig.console.views["people"]["matching"].endswith("Only table 1 has 4 seats.")
    rig.deal()
    for number in (2, 3):
        play_round([phone for phone in phones if phone.views["table"]["number"] == number])
    rig.wait()
    floor = rig.console.views["floor"].values()
    assert [(each["market"] is None, each["round"]) for each in floor] == [(False, 1), (True, 2), (True, 2)]


def test_rules_chosen_during_a_hand_wait_for_its_bell(rig):
    split(rig, fee_cents=100)
    (phone, *_) = rig.students(10)
    later = {"rules": {"game": "cardsum"}, "after_bell": True}
    rig.console.do("deal")
    assert rig.console.refusal("choose_rules", **later) == "not_dealt"
    rig.wait(5000)
    before = dict(phone.views["class"])
    rig.console.do("choose_rules", **later)
    assert phone.views["class"] | {"after_bell": None} == before
    assert phone.views["class"]["after_bell"]["rules"]["game"] == "cardsum"
    phone.do("bid", suit="clubs", price=3)
    rig.console.do("bell")
    assert (phone.views["class"]["rules"]["game"], rig.room.sides_to_swap) == ("cardsum", {})
    play(rig)
    assert {(each["hand"], each["game"]) for each in records(rig)} == {(1, "figgie"), (2, "cardsum")}


def test_variants_that_are_dealt_differently_are_not_matched(rig):
    assert split(rig, suit_sizes=[13, 9, 9, 9])["ok"]
    rig.students(10)
    play(rig)
    assert {(each["side"], each["deal"]) for each in records(rig)} == {("A", None), ("B", None)}


@pytest.mark.parametrize(
    ("variant_b", "cause"),
    [
        ({"game": "cardsum"}, "same game"),
        ({"table_size": 4}, "same table size"),
        ({}, "same rules"),
        ({"suit_sizes": [13, 9, 9, 9], "matched_deals": True}, "dealt differently"),
        ({"pot": 7}, "pot"),
    ],
)
def test_a_split_that_cannot_work_is_refused(rig, variant_b, cause):
    assert cause in split(rig, **variant_b)["message"]
    assert rig.console.views["class"]["split"] is None


def test_open_hands_never_show_the_deal_of_a_table_that_plays_it_closed(rig):
    assert split(rig, open_hands=True)["ok"]
    rig.students(10)
    play(rig)
    assert len({shape_of(each) for each in records(rig)}) == 2
    assert split(rig, open_hands=True, matched_deals=True)["code"] == "bad_split"


def test_added_time_does_not_reopen_a_table_that_waits_for_the_reveal(rig):
    short = {"rules": {**QUICK_CARD_SUM, "centre_cards": 0, "hand_seconds": 10}}
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "centre_cards": 0}, split=short)
    phones = rig.students(6)
    rig.deal()
    rig.wait(10_000)
    rig.console.do("add_time", seconds=60)
    play_round([phone for phone in phones if phone.views["table"]["side"] == "A"])
    rig.wait()
    assert [phone.views["table"]["state"] for phone in phones] == ["settled"] * 6


def test_a_table_whose_phones_lock_while_it_waits_settles_with_the_rest(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "centre_cards": 0, "matched_deals": True})
    phones = rig.students(6)
    rig.deal()
    play_round(phones[:3])
    for phone in phones[:3]:
        phone.drop()
    rig.wait(3000)
    play_round(phones[3:])
    rig.wait()
    assert rig.room.hand.phase == "finished"


def test_a_student_who_returns_to_a_waiting_table_does_not_put_it_out_of_step(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "matched_deals": True})
    phones = rig.students(6)
    phones[2].drop()
    rig.deal()
    play_round(phones[:2])
    phones[2] = rig.phone(phones[2].connection.key)
    rig.wait()
    play_round(phones[3:])
    rig.wait()
    assert [phone.market["round"] for phone in phones] == [2] * 6


def test_phones_that_lock_at_tables_that_have_finished_pause_nothing(rig):
    rig.console.do("choose_rules", rules={**QUICK_CARD_SUM, "centre_cards": 0})
    phones = rig.students(9)
    rig.deal()
    play_round(phones[:3])
    play_round(phones[3:6])
    for phone in phones[:6]:
        phone.drop()
    rig.wait(3000)
    assert rig.room.hand.running
