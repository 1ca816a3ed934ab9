"""Whole classes played at random, through the writer and the database."""

import shutil
from collections import Counter
from random import Random

import pytest

from pit.classroom import views
from pit.core.money import STARTING_BANK_CENTS
from pit.games.figgie import FIGGIE
from pit.games.figgie.events import CardsDealt, DeckChosen
from pit.games.registry import GAMES
from tests.games.random_play import random_command, random_rules
from tests.live.rig import Rig
from tests.settled import settled_in

INSTRUCTOR_MOVES = ["deal"] * 6 + ["resume"] * 6 + ["pause", "bell", "void", "add_time", "reshuffle"]


def act_at_random(rig, phones, rng):
    roll, place = rng.random(), rng.randrange(len(phones))
    phone = phones[place]
    if roll < 0.08:
        rig.console.ask(rng.choice(INSTRUCTOR_MOVES))
    elif roll < 0.1:
        rig.console.ask("choose_rules", rules=random_rules(rng.choice(list(GAMES)), rng).stored())
    elif roll < 0.12:
        phone.drop()
        rig.wait(rng.choice([100, 3000]))
        phones[place] = rig.phone(phone.connection.key)
    elif roll < 0.14:
        phone.ask(rng.choice(["leave", "join", "join", "ready"]))
    elif roll < 0.3:
        rig.wait(rng.randrange(3000))
    elif phone.views["me"].get("seat") and phone.views["table"]["state"] == "playing":
        command = random_command(phone.views["table"]["game"], phone.market, phone.seat, rng)
        phone.ask(**command.model_dump())


def everything_seen(room):
    own = [views.own_view(room, key) for key in sorted(room.credentials.students)]
    return views.class_view(room), views.people_view(room), views.all_tables_view(room), own


@pytest.mark.parametrize("seed", range(6))
def test_the_log_rebuilds_the_class_and_screens_keep_up(rig, seed):
    rng, phones = Random(seed), rig.students(4 + seed)
    for step in range(600):
        act_at_random(rig, phones, rng)
        if step % 60 == 0:
            rig.wait()
            assert everything_seen(rig.store.load(rig.room.code)) == everything_seen(rig.room)
            assert rig.console.views["floor"] == views.all_tables_view(rig.room)
            assert all(each.views["me"] == views.own_view(rig.room, each.connection.key) for each in phones)

    earned = Counter()
    for settled in settled_in(rig.store, rig.room):
        for player, profit in zip(
            settled.table.players, settled.table.engine.settlement.profits_cents, strict=True
        ):
            earned[player.student] += profit
    assert rig.manager.default.views.save_error is None
    assert not any(table.stopped for table in rig.room.hand.tables.values())
    assert all(
        each.bank_cents == STARTING_BANK_CENTS + earned[each.id] for each in rig.room.students.values()
    )


def cards(spades, clubs, hearts, diamonds):
    return {"spades": spades, "clubs": clubs, "hearts": hearts, "diamonds": diamonds}


def messages_before_the_bell(folder, monkeypatch, goal, hands):
    """What seat 0, a watcher, the projector and the console hear, when the others hold `hands`."""
    hands = [cards(3, 2, 3, 2), *hands]

    def stacked(state, rng):
        for event in FIGGIE.deal(state, rng):
            if isinstance(event, DeckChosen):
                yield DeckChosen({suit: sum(hand[suit] for hand in hands) for suit in hands[0]}, goal)
            else:
                yield (
                    CardsDealt(event.seat, hands[event.seat], 5000)
                    if isinstance(event, CardsDealt)
                    else event
                )

    monkeypatch.setitem(GAMES, "figgie", type(FIGGIE)(**{**vars(FIGGIE), "deal": stacked}))
    rig = Rig(folder)
    projector, (viewer, *others) = rig.projector(), rig.students(4)
    rig.deal()
    (watcher,) = rig.students(1)
    for price, other in enumerate(others, start=5):
        # Refused for want of the card in one deal, and for its price in the other.
        assert not other.ask(
            "offer", suit="diamonds", price=100 * bool(other.seat["cards"]["diamonds"]) or 9
        )["ok"]
        other.do("offer", suit="clubs", price=price)
        viewer.do("buy", quote=other.seat["own_quotes"][-1])
        other.do("bid", suit="hearts", price=price)
        rig.wait(1000)
    heard = [list(each.heard) for each in (viewer, watcher, projector, rig.console)], list(others[0].heard)
    rig.store.close()
    shutil.rmtree(folder)
    return heard


def test_nobodys_messages_depend_on_cards_hidden_from_them(tmp_path, monkeypatch):
    one = [cards(5, 3, 2, 0), cards(2, 3, 2, 3), cards(2, 2, 1, 5)]
    other = [cards(1, 2, 3, 4), cards(2, 4, 4, 0), cards(2, 2, 2, 4)]
    outsiders, holder = messages_before_the_bell(tmp_path / "data", monkeypatch, "clubs", one)
    outsiders_again, holder_again = messages_before_the_bell(
        tmp_path / "data", monkeypatch, "diamonds", other
    )
    assert outsiders == outsiders_again
    assert holder != holder_again
