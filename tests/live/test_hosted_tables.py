"""Open tables, which students host."""

import json
import shutil
from collections import Counter
from random import Random
from statistics import pstdev

import pytest

from pit.classroom import views
from pit.classroom.events import COUNTDOWN_MS
from pit.classroom.hosted import upkeep
from pit.classroom.ranking import average_cents
from pit.classroom.small_class import hosted_class_of
from pit.core.money import STARTING_BANK_CENTS
from pit.games.figgie import FIGGIE
from pit.games.registry import GAMES
from pit.jobs.debriefs import Debriefs
from pit.jobs.replays import Replays
from tests.cli.running import printed
from tests.games.random_play import random_command, random_rules
from tests.jobs.inline import Inline, settle
from tests.live.rig import Rig
from tests.settled import settled_in

HAND_MS = 20_000
FIGGIE_RULES = {"game": "figgie", "trading_seconds": HAND_MS // 1000}


@pytest.fixture(autouse=True)
def open_tables(rig):
    open_in(rig)


def open_in(rig):
    rig.console.do("choose_rules", rules=FIGGIE_RULES)
    rig.console.do("configure", dealing="tables")


def table_of(rig, size):
    """Its host comes first, and the others are ready."""
    host, *guests = phones = rig.students(size)
    host.do("choose_table", table=None)
    for guest in guests:
        guest.do("choose_table", table=hosted(host)["number"])
        guest.do("ready")
    return phones


def hosted(phone):
    return phone.views["class"]["hosted"]


def phase(phone):
    return phone.views["class"]["phase"]


def deal(rig, host):
    host.do("start_hand")
    rig.wait(COUNTDOWN_MS)


def trade(seller, buyer, price=30):
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=price)
    buyer.do("buy", quote=seller.seat["own_quotes"][-1])


def exported(rig):
    return json.loads(printed("export", rig.room.code, "--data", rig.folder, "--format", "json", "-o", "-"))


def test_the_host_starts_once_all_are_ready_and_bots_fill_the_table(rig):
    host, guest = table_of(rig, 2)
    guest.do("ready", ready=False)
    assert (guest.refusal("start_hand"), host.refusal("start_hand")) == ("not_the_host", "not_ready")
    guest.do("ready")
    deal(rig, host)
    assert sorted(player["bot"] for player in guest.views["table"]["players"]) == [False, False, True, True]
    assert guest.refusal("leave_table") == host.refusal("close_table") == "hand_in_play"


def test_each_table_has_its_own_clock_and_views(rig):
    (early, rival), (late,), (waiting,) = table_of(rig, 2), table_of(rig, 1), rig.students(1)
    deal(rig, early)
    trade(early, rival)
    deal(rig, late)
    assert [each["ms"] for each in rig.console.views["floor"].values()] == [
        pytest.approx(COUNTDOWN_MS, abs=500),
        pytest.approx(0, abs=500),
    ]
    assert late.market["trades"] == []
    assert late.refusal("bid", hand=1, suit="clubs", price=5) == "stale_hand"
    rig.wait(HAND_MS - COUNTDOWN_MS)
    assert [phase(each) for each in (early, late, waiting)] == ["results", "playing", "lobby"]
    assert [(row["name"], row["profit_cents"]) for row in hosted(rival)["ranking"]] == [
        (me["name"], me["bank_cents"] - STARTING_BANK_CENTS)
        for me in sorted((early.views["me"], rival.views["me"]), key=lambda me: me["rank"])
    ]


def test_a_host_picks_only_what_the_instructor_allows(rig):
    host, guest = table_of(rig, 2)
    assert host.refusal("pick_rules", name="Cards") == "not_allowed"
    rig.console.do("allow_rules", name="Cards", rules={"game": "cardsum"})
    assert guest.refusal("pick_rules", name="Cards") == "not_the_host"
    host.do("pick_rules", name="Cards")
    assert (guest.views["class"]["rules"]["game"], guest.views["me"]["ready"]) == ("cardsum", False)
    rig.console.do("allow_rules", name="Cards", rules={"game": "cardsum"}, allowed=False)
    assert guest.views["class"]["rules"]["game"] == "figgie"


def test_nobody_sits_at_two_tables_or_in_a_full_one(rig):
    (first, mover), (second, *_) = table_of(rig, 2), table_of(rig, 4)
    mover.do("choose_table", table=2)
    assert [len(hosted(each)["players"]) for each in (first, second)] == [1, 5]
    assert first.refusal("choose_table", table=2) == "table_full"
    mover.do("ready")
    deal(rig, second)
    for type, table in [("choose_table", 1), ("choose_table", None), ("watch_table", 1)]:
        assert mover.refusal(type, table=table) == "hand_in_play"


def test_a_removed_player_cannot_come_back_to_that_table(rig):
    host, guest = table_of(rig, 2)
    host.do("remove_player", student=rig.id_of(guest))
    assert (hosted(guest), guest.views["me"]["barred_from"]) == (None, [1])
    assert {guest.refusal(each, table=1) for each in ("choose_table", "watch_table")} == {"removed_by_host"}
    guest.do("choose_table", table=None)


def test_a_host_who_has_gone_hands_over_and_an_empty_table_closes(rig):
    host, guest, last = table_of(rig, 3)
    host.drop()
    rig.wait(upkeep.HOST_AWAY_MS + 5000)
    assert hosted(last)["host"] == rig.id_of(guest)
    guest.do("leave_table")
    assert hosted(last)["host"] == rig.id_of(last)
    last.drop()
    rig.wait(upkeep.SEAT_KEPT_MS + 5000)
    assert guest.views["open_tables"]["tables"] == []


def test_the_host_steps_through_the_replay_for_everyone_until_the_next_deal(rig):
    host, guest = table_of(rig, 2)
    assert host.refusal("show_replay", step=0) == "no_hand"
    deal(rig, host)
    rig.wait(HAND_MS)
    assert guest.refusal("show_replay", step=3) == "not_the_host"
    host.do("show_replay", step=3)
    assert hosted(guest)["replay_step"] == 3
    guest.do("ready")
    host.do("start_hand")
    assert hosted(guest)["replay_step"] is None


def test_a_watcher_and_the_front_of_the_room_hear_the_same_whatever_is_dealt(tmp_path, monkeypatch):
    def heard(seed):
        stacked = {**vars(FIGGIE), "deal": lambda state, _: FIGGIE.deal(state, Random(seed))}
        monkeypatch.setitem(GAMES, "figgie", type(FIGGIE)(**stacked))
        rig = Rig(tmp_path / "watched")
        open_in(rig)
        projector, players, (watcher, outside) = rig.projector(), table_of(rig, 4), rig.students(2)
        watcher.do("watch_table", table=1)
        deal(rig, players[0])
        players[1].do("bid", suit="hearts", price=4)
        assert watcher.refusal("bid", suit="hearts", price=5) == "not_seated"
        rig.wait(3000)
        assert watcher.market["suits"]["hearts"]["bid"]["price"] == 4
        rig.store.close()
        shutil.rmtree(rig.folder)
        return [each.heard for each in (watcher, outside, projector, rig.console)], players[0].heard

    (outsiders, player), (outsiders_again, player_again) = heard(1), heard(2)
    assert outsiders == outsiders_again
    assert player != player_again


def test_the_instructor_pauses_everything_closes_a_table_and_goes_back_to_dealing(rig):
    (one,), (two,), (three,) = (table_of(rig, 1) for _ in range(3))
    for host in (one, two):
        deal(rig, host)
    rig.console.do("pause")
    rig.wait(2 * HAND_MS)
    assert one.refusal("start_hand") == "hand_in_play"
    assert one.refusal("bid", suit="clubs", price=9) == three.refusal("start_hand") == "paused"
    rig.console.do("resume")
    rig.console.do("close_table", table=2)
    assert (hosted(two), two.views["me"]["bank_cents"]) == (None, STARTING_BANK_CENTS)

    rig.console.do("configure", dealing="instructor")
    assert (hosted(three), rig.console.refusal("deal")) == (None, "hand_in_play")
    rig.wait(HAND_MS)
    assert (phase(one), one.refusal("start_hand")) == ("results", "instructor_deals")
    rig.deal()
    assert {each.views["table"]["hand"] for each in (one, two, three)} == {3}
    assert rig.room.finished_hands == [1]


def test_after_a_kill_each_table_is_back_and_paused_at_its_own_time(rig):
    (early, rival), (late,) = table_of(rig, 2), table_of(rig, 1)
    deal(rig, early)
    deal(rig, late)
    trade(early, rival)
    rig.wait(2000)
    before = views.all_tables_view(rig.room)
    rig.restart()
    rig.wait(3000)
    assert rig.console.views["floor"].keys() == before.keys()
    for number, table in rig.console.views["floor"].items():
        assert (table["ms"], table["market"]["trades"]) == (
            before[number]["ms"],
            before[number]["market"]["trades"],
        )

    early, late = (rig.phone(each.connection.key) for each in (early, late))
    assert early.views["class"]["hand"]["paused"]["reason"] == "restart"
    early.do("start_hand")
    rig.wait(HAND_MS)
    assert (phase(early), phase(late)) == ("results", "playing")
    rig.console.do("resume")
    rig.wait(HAND_MS)
    assert phase(late) == "results"


def test_hands_that_finish_out_of_order_give_phones_and_files_the_same_figures(rig):
    rig.console.do("allow_rules", name="Long", rules=FIGGIE_RULES | {"trading_seconds": 60})
    (slow,), (quick,) = table_of(rig, 1), table_of(rig, 1)
    debriefs, told = Debriefs(rig.store, Inline()), {}
    slow.do("pick_rules", name="Long")
    slow.do("start_hand")
    deal(rig, quick)
    for phone, ms in [(quick, HAND_MS), (slow, 60_000)]:
        rig.wait(ms)
        student = rig.id_of(phone)
        assert debriefs.recap(rig.room, student) is None
        settle(debriefs)
        told[student] = debriefs.recap(rig.room, student)["without_luck_cents"]

    document = exported(rig)
    assert [(hand["hand"], hand["dealing"]) for hand in document["hands"]] == [(2, "tables"), (1, "tables")]
    assert {row["student"]: row["without_luck_cents"] for row in document["standings"]} == told


def test_a_recap_and_a_replay_do_not_wait_for_other_tables_bells(rig):
    (first,), (second,) = table_of(rig, 1), table_of(rig, 1)
    debriefs, replays = Debriefs(rig.store, Inline()), Replays(rig.store, Inline())
    deal(rig, first)
    deal(rig, second)
    rig.wait(HAND_MS - COUNTDOWN_MS)
    assert debriefs.recap(rig.room, 1) is replays.get(rig.room, 1, 1) is None
    settle(debriefs)
    rig.wait(COUNTDOWN_MS)
    assert rig.room.finished_hands == [1, 2]
    assert debriefs.recap(rig.room, 1)
    assert replays.get(rig.room, 1, 1)


def test_the_standings_favour_nobody_for_the_number_of_hands_that_they_played():
    """Among players of equal skill, chance should put few hands and many at the top about equally often."""
    rng, counts = Random(1), (1, 2, 4, 8, 12)

    def spreads(figure):
        return [
            pstdev(figure(sum(rng.gauss(0, 5000) for _ in range(hands)), hands) for _ in range(1000))
            for hands in counts
        ]

    fair, totals, plain = (
        spreads(each) for each in (average_cents, lambda cents, _: cents, lambda c, n: c / n)
    )
    assert max(fair) / min(fair) < 1.35
    assert min(max(each) / min(each) for each in (totals, plain)) > 3


def test_a_rehearsals_bots_host_their_own_tables(rig):
    rig.console.do("new_class", bots=8)
    open_in(rig)
    rig.wait(COUNTDOWN_MS + HAND_MS + 2000)
    assert len(rig.room.finished_hands) == 2
    assert rig.console.views["people"]["ranked_by"] == "average"


def test_bots_deal_nothing_in_a_class_that_is_real_unwatched_or_put_away(rig):
    rig.console.do("add_bots", count=4)
    rig.wait(2000)
    assert not rig.room.hosted.tables
    code = rig.console.do("new_class", bots=4, alongside=True)["code"]
    console = rig.console_of(code)
    console.do("configure", dealing="tables")
    rig.wait(2000)
    console.drop()
    rig.wait(3 * (COUNTDOWN_MS + HAND_MS))
    rig.console.do("put_away", code=code)
    looking = rig.console_of(code)
    rig.wait(2 * upkeep.TO_READ_A_RESULT_MS)
    assert looking.views["class"]["finished_hands"] == [1]
    assert code not in rig.console.views["console"]["open_classes"]


def test_those_who_came_and_went_are_not_dealt_in_when_the_instructor_deals_again(rig):
    here, gone = rig.students(2)
    gone.drop()
    rig.wait(10_000)
    rig.console.do("configure", dealing="instructor")
    rig.deal()
    assert list(rig.room.hand.places) == [rig.id_of(here)]


def test_ending_the_class_calls_off_the_hands_in_play(rig):
    (host,) = table_of(rig, 1)
    deal(rig, host)
    rig.console.do("pause")
    rig.console.do("end_class")
    assert (phase(host), host.views["me"]["bank_cents"]) == ("ended", STARTING_BANK_CENTS)


def test_seats_rotate_at_a_table_whatever_the_others_do(rig):
    tables, seats = [table_of(rig, 2) for _ in range(2)], []
    for _ in range(2):
        for host, guest in tables:
            guest.do("ready")
            deal(rig, host)
        seats.append(host.seat["seat"])
        rig.wait(HAND_MS)
    assert seats == [0, 1]


STUDENT_MOVES = ["start_hand"] * 6 + ["ready"] * 6 + ["leave_table", "close_table", "leave", "join", "join"]


def act_at_random(rig, phones, rng):
    roll, place = rng.random(), rng.randrange(len(phones))
    phone, table = phones[place], rng.choice([None, 1, 1, 2, 2, 3])
    if roll < 0.02:
        rig.console.ask(rng.choice(["pause", "resume", "resume", "resume", "deal", "bell"]))
    elif roll < 0.03:
        rig.console.ask("configure", dealing=rng.choice(["tables"] * 4 + ["alone", "instructor"]))
    elif roll < 0.04:
        rules = random_rules(rng.choice(list(GAMES)), rng).stored()
        rig.console.ask("allow_rules", name="Other", rules=rules)
        rig.console.ask("close_table", table=table or 1)
        rig.console.ask("strike_hand", number=rng.randint(1, 1 + rig.room.hands_announced))
    elif roll < 0.06:
        phone.drop()
        rig.wait(rng.choice([100, 25_000]))
        phones[place] = rig.phone(phone.connection.key)
    elif roll < 0.14:
        phone.ask(rng.choice(["choose_table"] * 3 + ["watch_table"]), table=table)
    elif roll < 0.17:
        type, fields = rng.choice([("pick_rules", {"name": "Other"}), ("remove_player", {"student": place})])
        phone.ask(type, **fields)
    elif roll < 0.4:
        phone.ask(rng.choice(STUDENT_MOVES))
    elif roll < 0.55:
        rig.wait(rng.randrange(5000))
    elif phone.views["me"].get("seat") and phone.views["table"]["state"] == "playing":
        phone.ask(**random_command(phone.views["table"]["game"], phone.market, phone.seat, rng).model_dump())


def seen_by(room, key):
    own = hosted_class_of(room, room.credentials.students[key]) or room
    return comparable(views.class_view(own), views.own_view(own, key))


def comparable(room, me):
    """A phone is not told of its rank in mid-hand."""
    return room, me | ({"rank": None, "ranked": 0} if room["phase"] in ("countdown", "playing") else {})


@pytest.mark.parametrize("seed", range(1, 6))
def test_under_random_use_the_log_rebuilds_every_table_and_screens_keep_up(rig, seed):
    rng, phones = Random(seed), rig.students(7)
    for step in range(900):
        act_at_random(rig, phones, rng)
        at_tables = [each for table in rig.room.hosted.tables.values() for each in table.members]
        assert len(at_tables) == len(set(at_tables))
        if step % 45 == 0:
            rig.wait(1500)
            stored = rig.store.load(rig.room.code)
            assert views.hosted_tables_view(stored) == rig.console.views["hosted_tables"]
            for phone in phones:
                key = phone.connection.key
                assert seen_by(stored, key) == comparable(phone.views["class"], phone.views["me"])

    earned = Counter()
    for settled in settled_in(rig.store, rig.room):
        for player, profit in zip(
            settled.table.players, settled.table.engine.settlement.profits_cents, strict=True
        ):
            earned[player.student] += profit
    assert rig.room.hosted.by_hand
    assert rig.manager.default.views.save_error is None
    assert all(
        each.bank_cents == STARTING_BANK_CENTS + earned[each.id] for each in rig.room.students.values()
    )
