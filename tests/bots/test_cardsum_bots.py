from random import Random
from statistics import fmean

import pytest

from pit.bots.bot import sight_of
from pit.bots.cardsum import LEVELS, Counter, Noise, Reader
from pit.games.cardsum import Cancel, CardSumRules, Place, Quote
from pit.games.cardsum.odds import sum_odds
from pit.games.table import Table
from tests.bots.matches import play_among_vandals, play_hands, profits

REQUEST, BOOK = CardSumRules(), CardSumRules(market="book", round_seconds=40)
PIT = CardSumRules(market="book", table_size="class", private_hands=4, round_seconds=30)


def value_to(bot, table, ms, seat=2):
    return bot.opinion(sight_of(table, seat, ms)).value


def dealt(rules):
    table = Table.deal(rules, 3, Random(1))
    table.advance(0)
    return table


@pytest.mark.parametrize("level", LEVELS)
def test_every_command_is_legal_under_any_rules_and_after_a_restart(level):
    sent = {each.type for seed in range(150) for each in play_among_vandals("cardsum", LEVELS[level], seed)}
    assert sent >= {"quote", "buy", "sell", "pass", "ask", "done", "back", "place", "buy_at", "sell_at"}


def test_a_counter_quotes_around_the_value_of_its_cards():
    table = dealt(REQUEST)
    fair = sum_odds(REQUEST.deck(3), tuple(table.seat_view(0)["cards"])).mean
    middles = [Counter(Random(seed)).act(sight_of(table, 0, 0)).bid + 1 for seed in range(200)]
    assert len(set(middles)) > 1
    assert fmean(middles) == pytest.approx(fair, abs=0.2)


@pytest.mark.parametrize(("bid", "way"), [(33, 1), (25, -1)])
def test_a_reader_follows_a_market_and_a_counter_does_not(bid, way):
    table = dealt(REQUEST)
    before = value_to(Counter(Random(0)), table, 0)
    table.play(0, Quote(bid=bid, ask=bid + 2), 1000)
    assert value_to(Counter(Random(0)), table, 1000) == before
    assert way * (value_to(Reader(Random(0)), table, 1000) - before) > 1.5


def test_a_reader_heeds_an_order_that_stood_and_not_one_that_was_snatched_back():
    stood, snatched = dealt(BOOK), dealt(BOOK)
    untold = value_to(Reader(Random(0)), stood, 0)
    for table in (stood, snatched):
        table.play(0, Place(round=1, side="bid", price=33), 0)
    snatched.play(0, Cancel(quote=1), 500)
    assert value_to(Reader(Random(0)), stood, 10_000) > untold + 1
    assert value_to(Reader(Random(0)), snatched, 10_000) == untold


@pytest.mark.parametrize("rules", [REQUEST, BOOK], ids=["request", "book"])
@pytest.mark.parametrize(("better", "worse"), [(Counter, Noise), (Reader, Counter)])
def test_each_level_beats_the_one_below(rules, better, worse):
    assert fmean(profits(play_hands(rules, [better, worse, worse], 80, seed=1), better)) > 5


def test_a_table_of_readers_finds_the_sum_and_makes_no_bubble():
    rules, market_errors, public_errors = CardSumRules(table_size=8), [], []
    for record in play_hands(rules, [Reader] * 8, 12, seed=1):
        last = fmean(quote["bid"] + 1 for quote in record["quotes"] if quote["round"] == rules.rounds)
        market_errors.append(abs(last - record["value"]))
        public_errors.append(abs(sum_odds(rules.deck(8), tuple(record["centre"])).mean - record["value"]))
    assert fmean(market_errors) < fmean(public_errors) / 2


@pytest.mark.parametrize("seats", [3, 5])
def test_bots_never_run_out_a_clock(seats):
    lineup = [Reader, Counter, Noise, Counter, Reader][:seats]
    for record in play_hands(REQUEST, lineup, 10, seed=1):
        assert not any(quote["automatic"] for quote in record["quotes"])
        assert not any(each["late"] for each in record["passes"])
        assert record["length_ms"] < REQUEST.usual_seconds(seats) * 1000


@pytest.mark.parametrize("seats", [30, 300])
def test_a_pit_trades_in_every_round_without_a_flood_of_orders(seats):
    (record,) = play_hands(PIT, [Reader, Counter, Noise] * (seats // 3), 1, seed=1)
    assert {trade["round"] for trade in record["trades"]} == {1, 2, 3, 4}
    assert len(record["quotes"]) / PIT.longest_seconds < 20
