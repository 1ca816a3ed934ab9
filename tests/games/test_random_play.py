"""What holds under any valid rules and any play."""

import json
import pickle
from collections import Counter
from contextlib import suppress
from functools import cache
from importlib import import_module
from random import Random

import pytest

from pit.core.commands import Refusal
from pit.core.events import Settlement, decode, encode
from pit.games import cardsum
from pit.games.registry import GAMES, restore_rules
from pit.games.table import Table
from tests.games.random_play import (
    CHOICES,
    COMMON_CHOICES,
    random_hand,
    random_moves,
    random_rules,
    random_table,
)

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def hands(game):
    return [random_hand(game, Random(seed)) for seed in range(100)]


def moments(game, count, **fixed):
    """Yield a table after each move of `count` random hands, unless a belief check has stopped it."""
    for seed in range(count):
        rng = Random(seed)
        table = random_table(game, rng, **fixed)
        for move in random_moves(table, rng):
            with suppress(Refusal):
                table.play(*move)
            table.advance(move[-1])
            if not table.holds.asking:
                yield table


def accepts(table, seat, command):
    try:
        table.decide(seat, command, table.ms)
    except Refusal:
        return False
    return True


@each_game
def test_random_play_varies_every_option_and_meets_every_event(game):
    assert set(COMMON_CHOICES | CHOICES[game]) == set(GAMES[game].rules.model_fields)
    module = vars(import_module(f"pit.games.{game}.events"))
    kinds = {each.kind for each in module.values() if isinstance(each, type) and hasattr(each, "kind")}
    assert kinds <= {event.kind for table in hands(game) for _, event in table.log}


@each_game
def test_every_hand_settles_once_and_by_the_bell(game):
    for table in hands(game):
        assert [event for _, event in table.log if isinstance(event, Settlement)] == [table.log[-1][1]]
        times = [ms for ms, _ in table.log]
        assert times == sorted(times)
        assert times[-1] - table.holds.asked_ms <= table.rules.longest_seconds * 1000


@each_game
def test_money_is_conserved(game):
    for table in hands(game):
        record = table.record()
        traded = sum(trade.get("lots", 1) for trade in record["trades"])
        assert sum(seat["profit_cents"] for seat in record["seats"]) == -2 * traded * table.rules.fee_cents
        assert all(trade["buyer"] != trade["seller"] for trade in record["trades"])


@each_game
def test_stored_events_rebuild_the_same_hand(game):
    for table in hands(game):
        again = Table(restore_rules(json.loads(json.dumps(table.rules.stored()))), table.banks_cents)
        for ms, event in table.log:
            again.apply(decode(event.kind, event.version, encode(event)), ms)
        assert again.state == table.state
        assert again.record() == table.record()


@each_game
def test_a_record_is_plain_json_with_flat_rows(game):
    for table in hands(game):
        record = table.record()
        assert json.loads(json.dumps(record)) == record
        for rows in (record["quotes"], record["trades"]):
            assert len({tuple(row) for row in rows}) <= 1
            assert not any(isinstance(cell, list | dict) for row in rows for cell in row.values())


@each_game
def test_deciding_changes_nothing_whether_it_accepts_or_refuses(game):
    outcomes = Counter()
    for seed in range(15):
        rng = Random(seed)
        table = random_table(game, rng)
        for seat, command, ms in random_moves(table, rng):
            before, events = pickle.dumps(table.state), []
            with suppress(Refusal):
                events = table.decide(seat, command, ms)
            assert pickle.dumps(table.state) == before
            outcomes[bool(events)] += 1
            table.apply_all(events, ms)
    assert min(outcomes[True], outcomes[False]) > 200


@each_game
def test_views_are_plain_json_that_later_play_leaves_alone(game):
    views = ([table.public_view(), table.seat_view(0)] for table in moments(game, 15))
    for view, text in [(view, json.dumps(view)) for view in views]:
        assert view == json.loads(text)


@each_game
def test_rules_can_always_be_put_into_words(game):
    standard, rng = GAMES[game].rules(), Random(0)
    assert list(standard.twists()) == []
    assert all(field.title and field.description for field in type(standard).model_fields.values())
    for rules in (random_rules(game, rng) for _ in range(100)):
        assert len(rules.summary()) == 3
        assert all(line.count("**") % 2 == 0 for line in [*rules.how_to_play(), *rules.twists()])
        assert 0 < rules.usual_seconds(rules.table_sizes.smallest) <= rules.longest_seconds


def test_figgie_conserves_cards_and_pays_out_the_pot():
    for table in hands("figgie"):
        record = table.record()
        for key in ("dealt", "held"):
            assert sum((Counter(seat[key]) for seat in record["seats"]), Counter()) == record["deck"]
        assert sum(seat["payout_cents"] for seat in record["seats"]) == table.rules.pot * 100


def test_every_standing_figgie_quote_can_be_honoured():
    for table in moments("figgie", 60):
        rules, seats = table.rules, table.state.seats
        assert all(min(holding.cards.values()) >= 0 for holding in seats)
        for (suit, side), quote in table.state.public.best.items():
            [owner] = [holding for holding in seats if quote.id in holding.quote_ids]
            assert 1 <= quote.price <= rules.max_price
            assert table.present[owner.seat]
            if side == "offer":
                assert owner.cards[suit] > 0
                assert quote.price > getattr(table.state.public.best.get((suit, "bid")), "price", 0)
            elif rules.cash_limit:
                assert quote.price * 100 + rules.fee_cents <= owner.bank_cents


def test_card_sum_deals_from_its_deck_and_pays_each_lot_the_sum_less_its_price():
    for table in hands("cardsum"):
        record, profits = table.record(), Counter()
        cards = record["centre"] + [card for hand in record["private_hands"] for card in hand]
        assert Counter(cards) < Counter(record["deck"])
        for trade in record["trades"]:
            gain, fee = (sum(cards) - trade["price"]) * 100, table.rules.fee_cents
            profits[trade["buyer"]] += trade["lots"] * (gain - fee)
            profits[trade["seller"]] += trade["lots"] * (-gain - fee)
        assert [seat["profit_cents"] for seat in record["seats"]] == [
            profits[seat] for seat in range(len(record["seats"]))
        ]


def test_card_sum_trades_keep_to_their_quotes_and_limits():
    for table in hands("cardsum"):
        record, rules, prices = table.record(), table.rules, table.public_view()["prices"]
        quotes, positions = {quote["id"]: quote for quote in record["quotes"]}, Counter()
        for trade in record["trades"]:
            quote, maker = quotes[trade["quote"]], trade["maker"]
            assert (quote["maker"], quote["round"]) == (maker, trade["round"])
            assert quote["ms"] <= trade["ms"] <= quote["ended_ms"]
            assert trade["price"] == quote["bid" if maker == trade["buyer"] else "ask"]
            assert prices["low"] <= trade["price"] <= prices["high"]
            assert 1 <= trade["lots"] <= rules.max_lots
            for seat, sign in ((trade["buyer"], 1), (trade["seller"], -1)):
                positions[seat] += sign * trade["lots"]
                if rules.position_limit and (rules.market == "book" or seat != maker):
                    assert sign * positions[seat] <= rules.position_limit


def test_a_table_taking_turns_never_stalls_while_someone_is_there():
    for table in moments("cardsum", 40, market="request"):
        view = table.public_view()
        if view["step"] == "deserted":
            assert len(view["floor"]["away"]) == view["seats"]
        elif view["step"] != "settled":
            assert view["deadline_ms"] > table.ms


def test_a_seat_taking_turns_may_do_exactly_what_its_view_says():
    rng = Random(0)
    for table in moments("cardsum", 25, market="request"):
        market = table.public_view()
        seat, prices, latest = (
            rng.randrange(market["seats"]),
            market["prices"],
            len(market["floor"]["markets"]),
        )
        view = table.seat_view(seat)
        assert view["floor"] == {
            "quote": accepts(table, seat, cardsum.Quote(bid=prices["bid"], ask=prices["ask"])),
            "answer": latest if accepts(table, seat, cardsum.Pass(quote=latest)) else None,
            "ask": [other for other in range(9) if accepts(table, seat, cardsum.Ask(seat=other))],
            "offer": accepts(table, seat, cardsum.Offer()),
            "done": accepts(table, seat, cardsum.Done()),
            "back": accepts(table, seat, cardsum.Back()),
        }
        if view["floor"]["answer"]:
            for way, take in (("buy", cardsum.Buy), ("sell", cardsum.Sell)):
                allowed = sum(accepts(table, seat, take(quote=latest, lots=lots)) for lots in range(5))
                assert allowed == view[way]["lots"]


def test_a_book_never_crosses_and_a_seat_can_take_the_level_that_its_view_names():
    rng = Random(0)
    for table in moments("cardsum", 25, market="book"):
        market = table.public_view()
        seat, book = rng.randrange(market["seats"]), market["book"]
        view = table.seat_view(seat)
        if book["bids"] and book["asks"]:
            assert book["bids"][0]["price"] < book["asks"][0]["price"]
        for way, take, levels in (
            ("buy", cardsum.BuyAt, book["asks"]),
            ("sell", cardsum.SellAt, book["bids"]),
        ):
            for place, level in enumerate(levels):
                expected = view[way]["lots"] > 0 and place >= view["book"][f"{way}_level"]
                assert accepts(table, seat, take(round=market["round"], price=level["price"])) == expected


def test_every_order_in_a_book_can_be_filled_within_the_position_limit():
    for table in moments("cardsum", 20, market="book", table_size=3, position_limit=1):
        for view in map(table.seat_view, range(len(table.present))):
            for side, sign in (("bid", 1), ("ask", -1)):
                if order := view["book"][side]:
                    assert sign * view["position"] + order["lots"] <= 1


@pytest.mark.parametrize(
    ("game", "count", "fixed"), [("figgie", 30, {}), ("cardsum", 20, {}), ("cardsum", 10, {"market": "book"})]
)
def test_a_table_names_every_seat_whose_view_has_changed(game, count, fixed):
    last = None
    for table in moments(game, count, **fixed):
        views, named = (
            [table.seat_view(seat) for seat in range(len(table.present))],
            table.take_changed_seats(),
        )
        if last and last[0] is table:
            assert {seat for seat, view in enumerate(views) if view != last[1][seat]} <= set(named)
        last = table, views
