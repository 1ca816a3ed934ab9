from random import Random
from statistics import fmean

import pytest

from pit.bots.bot import sight_of
from pit.bots.cardsum import LEVELS, Counter, Noise, Reader, Steady
from pit.games.cardsum import BuyAt, Cancel, CardSumRules, Place, Quote
from pit.games.cardsum.odds import sum_odds
from pit.games.table import Table
from tests.bots.duplicate import side_of
from tests.bots.matches import play_among_vandals, play_hands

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
    sent = {each.type for seed in range(60) for each in play_among_vandals("cardsum", LEVELS[level], seed)}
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


@pytest.mark.parametrize("bot", [Steady, Reader])
def test_an_order_that_stood_is_heeded_and_one_that_was_snatched_back_is_not(bot):
    stood, snatched = dealt(BOOK), dealt(BOOK)
    untold = value_to(bot(Random(0)), stood, 0)
    for table in (stood, snatched):
        table.play(0, Place(round=1, side="bid", price=33), 0)
    snatched.play(0, Cancel(quote=1), 500)
    assert value_to(bot(Random(0)), stood, 10_000) > untold + 1
    assert value_to(bot(Random(0)), snatched, 10_000) == untold


def test_one_seats_orders_move_steady_only_so_far():
    table, values = dealt(BOOK), []
    for step, price in enumerate((34, 38, 42, 46)):
        table.play(0, Place(round=1, side="bid", price=price), 5000 * step)
        values.append(value_to(Steady(Random(0)), table, 5000 * step + 4000))
    assert values[0] < values[2] == values[3]


@pytest.mark.parametrize("anonymous", [False, True])
def test_steady_learns_from_anothers_purchase_and_not_from_its_own(anonymous):
    table = dealt(BOOK.model_copy(update={"anonymous": anonymous}))
    buyer, onlooker = (value_to(Steady(Random(0)), table, 0, seat) for seat in (1, 2))
    table.play(0, Place(round=1, side="ask", price=35), 0)
    table.play(1, BuyAt(round=1, price=35), 1000)
    assert value_to(Steady(Random(0)), table, 1000, seat=1) == buyer
    assert value_to(Steady(Random(0)), table, 1000, seat=2) > onlooker + 1


@pytest.mark.parametrize("rules", [REQUEST, BOOK], ids=["request", "book"])
@pytest.mark.parametrize(("better", "worse"), [(Counter, Noise), (Reader, Counter)])
def test_a_level_beats_a_weaker_one(rules, better, worse):
    assert side_of(0, rules, better, [worse] * 2) == "over"


@pytest.mark.parametrize("bot", [Steady, Reader])
def test_a_table_that_reads_prices_finds_the_sum_and_makes_no_bubble(bot):
    rules, market_errors, public_errors = CardSumRules(table_size=8), [], []
    for record in play_hands(rules, [bot] * 8, 4, seed=1):
        last = fmean(quote["bid"] + 1 for quote in record["quotes"] if quote["round"] == rules.rounds)
        market_errors.append(abs(last - record["value"]))
        public_errors.append(abs(sum_odds(rules.deck(8), tuple(record["centre"])).mean - record["value"]))
    assert fmean(market_errors) < fmean(public_errors) / 2


@pytest.mark.parametrize("seats", [3, 5])
def test_bots_never_run_out_a_clock(seats):
    lineup = [Reader, Steady, Noise, Counter, Steady][:seats]
    for record in play_hands(REQUEST, lineup, 5, seed=1):
        assert not any(quote["automatic"] for quote in record["quotes"])
        assert not any(each["late"] for each in record["passes"])
        assert record["length_ms"] < REQUEST.usual_seconds(seats) * 1000


@pytest.mark.parametrize("seats", [32, 300])
def test_a_pit_trades_in_every_round_without_a_flood_of_orders(seats):
    (record,) = play_hands(PIT, [Reader, Steady, Counter, Noise] * (seats // 4), 1, seed=1)
    assert {trade["round"] for trade in record["trades"]} == {1, 2, 3, 4}
    assert len(record["quotes"]) / PIT.longest_seconds < 20
