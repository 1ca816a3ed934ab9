from pit.games.figgie import FIGGIE
from pit.live.connections import GRACE_MS, TURN_GRACE_MS
from pit.live.session import TICK_MS
from tests.settled import settled_in


def banks(phones):
    return [phone.views["me"]["bank_cents"] for phone in phones]


def stored_hands(rig):
    return [(each.hand, each.practice) for each in settled_in(rig.store, rig.room)]


def sell_a_card(seller, buyer, price):
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=price)
    buyer.do("buy", quote=buyer.market["suits"][suit]["offer"]["id"])


def test_the_bell_rings_on_time_and_moves_banks_by_the_profits(rig):
    phones = rig.students(4)
    rig.deal()
    sell_a_card(phones[0], phones[1], 7)
    rig.wait(240_000 - TICK_MS)
    assert phones[0].views["class"]["phase"] == "playing"
    rig.wait(TICK_MS)

    assert phones[0].views["class"]["phase"] == "results"
    profits = [phone.market["result"]["seats"][phone.seat["seat"]]["profit_cents"] for phone in phones]
    assert banks(phones) == [35_000 + profit for profit in profits]
    assert sum(profits) == 0


def test_a_due_bell_rings_before_a_command_is_judged(rig):
    phone, *_ = rig.students(4)
    rig.deal()
    rig.wait(239_900)
    rig.clock.run(100)
    assert phone.refusal("bid", suit="clubs", price=5) == "hand_over"


def test_equal_banks_share_a_rank(rig):
    phones = rig.students(40)
    rig.deal()
    rig.console.do("bell")
    assert len(set(banks(phones))) < len(phones)
    for phone, bank in zip(phones, banks(phones), strict=True):
        assert phone.views["me"]["rank"] == 1 + sum(other > bank for other in banks(phones))


def test_a_pause_stops_the_clock_and_trading(rig):
    phone, *_ = rig.students(4)
    rig.deal()
    rig.wait(1000)
    rig.console.do("pause")
    rig.wait(600_000)
    assert phone.refusal("bid", suit="clubs", price=5) == "paused"
    rig.console.do("resume")
    assert rig.room.hand.ms == 1000
    phone.do("bid", suit="clubs", price=5)


def test_added_time_moves_the_bell(rig):
    phone, *_ = rig.students(4)
    rig.deal()
    rig.console.do("add_time", seconds=30)
    rig.wait(269_000)
    assert (phone.views["table"]["bell_ms"], phone.views["table"]["state"]) == (270_000, "playing")


def test_the_bell_can_be_rung_during_a_pause(rig):
    phone, *_ = rig.students(4)
    rig.deal()
    rig.console.do("pause")
    rig.console.do("bell")
    assert (phone.views["class"]["phase"], phone.views["class"]["hand"]["paused"]) == ("results", None)


def test_void_and_practice_hands_move_no_bank_and_only_practice_is_kept(rig):
    phones = rig.students(4)
    for ending, practice in (("void", False), ("bell", True)):
        rig.deal(practice=practice)
        sell_a_card(phones[0], phones[1], 30)
        rig.console.do(ending)
    assert banks(phones) == [35_000] * 4
    assert stored_hands(rig) == [(2, True)]


def test_what_cannot_be_done_now_is_refused(rig):
    console = rig.console
    assert console.refusal("deal") == "nobody_here"
    assert console.refusal("pause") == "no_hand"
    (phone,) = rig.students(1)
    console.do("deal")
    assert console.refusal("bell") == "not_dealt"
    assert console.refusal("deal") == console.refusal("end_class") == "hand_in_play"
    assert console.refusal("choose_rules", rules={"game": "figgie"}) == "hand_in_play"
    assert console.refusal("void", hand=0) == "stale_hand"
    console.do("void")
    console.do("end_class")
    assert console.refusal("deal") == phone.refusal("ready") == rig.phone().refusal("join") == "class_ended"


def test_a_drop_pulls_quotes_but_a_reload_does_not(rig):
    phone, other, *_ = rig.students(4)
    rig.deal()
    phone.do("bid", suit="clubs", price=5)
    phone.drop()
    rig.wait(GRACE_MS - 500)
    reloaded = rig.phone(phone.connection.key)
    rig.wait(GRACE_MS)
    assert other.market["suits"]["clubs"]["bid"]["price"] == 5

    reloaded.drop()
    rig.wait(GRACE_MS)
    assert other.market["suits"]["clubs"]["bid"] is None
    assert rig.phone(phone.connection.key).seat["cards"] == phone.seat["cards"]


def test_a_slow_reload_costs_no_turn(rig):
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    phones = rig.students(3)
    rig.deal()
    maker = next(phone for phone in phones if phone.seat["floor"]["quote"])
    other = next(phone for phone in phones if phone is not maker)
    maker.drop()
    rig.wait(6000)
    reloaded = rig.phone(maker.connection.key)
    assert reloaded.seat["floor"]["quote"]
    assert reloaded.seat["buy"]["why_not"] is None

    reloaded.drop()
    rig.wait(TURN_GRACE_MS)
    assert other.market["floor"]["away"] == [maker.seat["seat"]]


def test_the_class_pauses_when_most_phones_drop_at_once(rig):
    phones = rig.students(9)
    rig.deal()
    for phone in phones[:4]:
        phone.drop()
    rig.wait(3000)
    assert rig.room.hand.paused is None
    phones[4].drop()
    rig.wait(3000)
    assert "Wi-Fi" in rig.console.views["class"]["hand"]["paused"]["message"]


def test_phones_that_drift_away_one_by_one_pause_nothing(rig):
    phones = rig.students(5)
    rig.deal()
    for phone in phones:
        phone.drop()
        rig.wait(30_000)
    assert rig.room.hand.paused is None


def test_the_console_flags_a_pair_who_keep_trading_at_absurd_prices(rig):
    giver, taker, *_ = rig.students(4)
    rig.deal()
    for _ in range(2):
        sell_a_card(taker, giver, 90)
    rig.console.do("bell")
    rig.deal()
    assert rig.console.views["console"]["flagged_pairs"] == []
    sell_a_card(taker, giver, 90)
    rig.wait()
    assert rig.console.views["console"]["flagged_pairs"] == [{"students": [1, 2], "trades": 3}]


def test_the_console_shows_who_is_idle(rig):
    busy, *_ = rig.students(4)
    rig.deal()
    rig.wait(95_000)
    busy.do("bid", suit="clubs", price=5)
    rig.wait()
    assert [row["idle"] for row in rig.console.views["people"]["students"].values()] == [
        False,
        True,
        True,
        True,
    ]


def test_an_anonymous_hand_hides_who_is_away(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "anonymous": True})
    gone, other, *_ = rig.students(4)
    rig.deal()
    gone.do("bid", suit="clubs", price=5)
    gone.drop()
    rig.wait(3000)
    assert other.market["suits"]["clubs"]["bid"] is None
    assert not any(player["away"] for player in other.views["table"]["players"])
    assert not any(row["away"] for row in rig.console.views["people"]["students"].values())


def test_a_fault_in_a_game_stops_its_table_alone(rig):
    phones = rig.students(8)
    rig.deal()
    broken = rig.room.hand.tables[1].engine
    broken.game = type(FIGGIE)(**{**vars(FIGGIE), "decide": lambda *_: 1 / 0})

    assert phones[0].refusal("bid", suit="clubs", price=5) == "table_stopped"
    sell_a_card(phones[4], phones[5], 9)
    rig.console.do("bell")
    rig.wait()
    assert [table["state"] for table in rig.console.views["floor"].values()] == ["stopped", "settled"]
    assert banks(phones[:4]) == [35_000] * 4
    assert stored_hands(rig) == [(1, False)]


def test_a_countdown_that_ends_with_nobody_left_is_no_hand(rig):
    (phone,) = rig.students(1)
    rig.console.do("deal")
    phone.do("leave")
    rig.wait(6000)
    room = rig.console.views["class"]
    assert (room["phase"], room["hand"]["void"], room["finished_hands"]) == ("lobby", True, [])

    phone.do("join")
    rig.deal()
    assert phone.seat
