"""A program sees what a bot in the server would, and nothing more."""

import json
from dataclasses import replace

import pytest

from pit.bots import Bot
from pit.bots.bot import sight_of
from pit.core.events import _TYPES, Public
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.program.player import CannotPlay
from tests.program.rigged import Program, counter, joined, play_hand, run
from tests.settled import settled_in

FIGGIE = {"game": "figgie", "trading_seconds": 25, "table_size": 4}
FLOOR = {"game": "cardsum", "centre_cards": 1, "hand_seconds": 40}
BOOK = {"game": "cardsum", "market": "book", "centre_cards": 1, "round_seconds": 12}


class Comparing(Bot):
    """Plays as `counter`, and compares each sight with the server's own for that seat."""

    def __init__(self, rig, key, inner, sights):
        self.rig, self.key, self.inner, self.sights = rig, key, inner, sights

    def compare(self, sight):
        hand = self.rig.room.hand
        number, seat = hand.places[self.rig.room.student_with(self.key).id]
        assert sight == sight_of(hand.tables[number].engine, seat, sight.ms)
        self.sights.append((replace(sight, history=list(sight.history)), hand.ms))
        return sight

    def act(self, sight):
        return self.inner.act(self.compare(sight))

    def answer_check(self, sight):
        return self.inner.answer_check(self.compare(sight))


def comparing(rig, sights):
    rig.console.do("configure", programs=True)
    program = Program(rig, lambda game, rng: Comparing(rig, program.key, counter(game, rng), sights))
    run(rig, [program], 750)
    return program


@pytest.mark.parametrize(
    "rules",
    [
        {**FIGGIE, "anonymous": True, "matched_deals": True, "insider": "goal", "hints": True},
        {**FLOOR, "matched_deals": True, "turns": False},
        {**BOOK, "anonymous": True, "informed_percent": 60},
    ],
    ids=["figgie", "floor", "book"],
)
def test_its_sight_is_the_servers_and_holds_no_secret(rig, rules):
    sights = []
    rig.console.do("choose_rules", rules={**rules, "belief_checks": 1})
    program = comparing(rig, sights)
    rig.console.do("add_bots", count=rig.room.rules.table_sizes.preferred * 2 - 1, level="noise")

    play_hand(rig, [program])

    assert len(rig.room.hand.tables) == 2
    assert len(sights) > 8
    assert all(sight.ms == server_ms for sight, server_ms in sights)
    assert sights[0][0].market != sights[-1][0].market, "a sight that is kept does not change"
    number, seat = rig.room.hand.places[program.student.id]
    engine = rig.room.hand.tables[number].engine
    assert [each["seat"] for each in engine.record()["beliefs"]].count(seat) == 1
    events = program.screen.views["history"]["events"]
    assert [each["kind"] for each in events] == [fact.kind for _, fact in engine.history]
    heard = "".join(program.screen.heard)
    hidden = [kind for (kind, _), each in _TYPES.items() if not issubclass(each, Public)]
    assert [kind for kind in hidden if json.dumps(kind) in heard] == []
    if rules.get("anonymous"):
        named = ("seat", "buyer", "seller", "by")
        assert {each["fields"].get(key) for each in events for key in named} == {None}


def test_history_does_not_tell_who_dropped_under_anonymous_rules(rig):
    rig.console.do("choose_rules", rules={**FIGGIE, "anonymous": True})
    (program,), (phone,) = joined(rig), rig.students(1)
    rig.deal()
    phone.drop()
    run(rig, [program], 3000)

    assert not all(rig.room.hand.tables[1].engine.present)
    assert "presence" not in "".join(program.screen.heard)


def test_no_history_goes_to_a_person_or_to_a_latecomer_at_sealed_tables(rig):
    rig.console.do("choose_rules", rules={**FLOOR, "matched_deals": True})
    phone, *_ = rig.students(6)
    rig.deal()
    (late,) = joined(rig)

    assert "history" not in phone.views
    assert late.screen.views["history"] == {"events": []}


def test_each_side_of_a_split_room_sees_its_own_rules(rig):
    sights = []
    rig.console.do("choose_rules", rules=FLOOR, split={"rules": {**FLOOR, "spread": 4}})
    programs = [comparing(rig, sights) for _ in range(6)]
    rig.deal()
    run(rig, programs, 250)

    assert {sight.rules.spread for sight, _ in sights} == {2, 4}


def test_it_follows_the_class_from_game_to_game_and_through_a_restart(rig):
    sights = []
    program = comparing(rig, sights)
    rig.console.do("choose_rules", rules={**FLOOR, "hand_seconds": 10})
    play_hand(rig, [program])
    rig.console.do("choose_rules", rules=FIGGIE)
    rig.deal()
    run(rig, [program], 8000)

    rig.restart()
    program.connect()
    seen = len(sights)
    run(rig, [program], 2000)
    assert len(sights) == seen, "it waits while the hand is paused"
    rig.console.do("resume")
    run(rig, [program], 18_000)

    assert len(sights) > seen
    assert {type(sight.rules) for sight, _ in sights} == {CardSumRules, FiggieRules}
    assert len(settled_in(rig.store, rig.room)) == program.student.scored_hands == 2
    assert [line[:6] for line in program.said] == ["Joined", "Hand 1", "Hand 2"]


def test_an_event_from_a_later_release_asks_for_an_update(rig):
    (program,) = joined(rig, make_bot=lambda game, rng: pytest.fail("It has no sight to give a bot."))
    rig.deal()
    program.screen.heard[:] = [each.replace("figgie.anted", "figgie.new") for each in program.screen.heard]

    with pytest.raises(CannotPlay, match="later release"):
        program.step()
