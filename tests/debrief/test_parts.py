from random import Random
from types import SimpleNamespace

import pytest

from pit.analysis.analyst import whole_cents
from pit.analysis.hands import Period
from pit.debrief.recaps import hand_recaps, recap
from pit.files.exports.tables import TRADES
from pit.games import cardsum, figgie
from pit.games.figgie.cards import SUITS
from pit.games.figgie.odds import odds_for
from pit.games.registry import GAMES
from tests.debrief.classes import analysed, figgie_trade
from tests.games.random_play import random_hand
from tests.games.stacked import FIGGIE_HANDS, cardsum_table, figgie_table


def parts(hand, key):
    return [seat.parts_cents[key] for seat in hand.seats]


def two_figgie_trades(**options):
    table = figgie_table(**options)
    figgie_trade(table, buyer=0, seller=1, suit="clubs", price=8)
    table.wait(5)
    figgie_trade(table, buyer=2, seller=0, suit="spades", price=5)
    return table


def sale_at_33(**options):
    """With a 3 turned up, the holder of the 7 sells to the holder of the 12."""
    table = cardsum_table(market="book", **options)
    table.wait(60)
    table.do(0, cardsum.Place(round=2, side="ask", price=33))
    table.do(1, cardsum.BuyAt(round=2, price=33))
    return table


def test_figgie_worked_example():
    hand = analysed(two_figgie_trades())
    assert parts(hand, "prices") == [1517, -613, 574, 0]
    assert hand.seats[0].parts_cents == {"deal": -3000, "prices": 1517, "rest": 11183, "fees": 0}


def test_card_sum_worked_example():
    seat = analysed(sale_at_33()).seats[0]
    assert seat.profit_cents == 700
    assert seat.parts_cents == {"prices": 260, "counterparty": -460, "others": 250, "luck": 650, "fees": 0}


def test_fees_are_a_part_of_their_own():
    hand = analysed(two_figgie_trades(fee_cents=25))
    assert parts(hand, "fees") == [-50, -25, -25, 0]
    assert parts(hand, "prices") == [1517, -613, 574, 0]
    assert [part["key"] for part in hand_recaps(hand)[1]["parts"]] == ["deal", "prices", "rest", "fees"]


def test_open_hands_leave_nothing_for_a_figgie_trader_to_guess():
    # The third club takes the $120 bonus from seat 1, and a spade is worth nothing.
    assert parts(analysed(two_figgie_trades(open_hands=True)), "prices") == [12700, -12200, -500, 0]


def test_open_hands_leave_nothing_for_the_other_side_to_know():
    seat = analysed(sale_at_33(open_hands=True)).seats[0]
    assert seat.parts_cents == {"prices": 50, "counterparty": 0, "others": 0, "luck": 650, "fees": 0}


def test_an_insider_values_cards_with_the_tip_and_nobody_else_does():
    table = figgie_table(insider="goal")
    insider = next(holding.seat for holding in table.state.seats if holding.tip)
    figgie_trade(table, buyer=insider, seller=(insider + 1) % 4, suit="spades", price=5)
    (trade,) = analysed(table).trades
    assert trade.buyer_worth == 0
    assert trade.seller_worth > 1


@pytest.mark.parametrize("anonymous", [False, True])
def test_other_seats_sales_inform_a_seat_unless_trading_is_anonymous(anonymous):
    def worth_after(spades_sold):
        table = figgie_table(anonymous=anonymous)
        for _ in range(spades_sold):
            figgie_trade(table, buyer=2, seller=1, suit="spades", price=5)
        figgie_trade(table, buyer=0, seller=3, suit="clubs", price=8)
        return analysed(table).trades[-1].buyer_worth

    assert worth_after(3) == worth_after(0) if anonymous else worth_after(3) > worth_after(0)


def test_an_anonymous_card_with_no_bonus_is_worth_what_one_hand_implies():
    table = figgie_table(anonymous=True, majority_bonus=False)
    figgie_trade(table, buyer=0, seller=1, suit="clubs", price=8)
    odds = odds_for(table.rules.suit_sizes, dict(zip(SUITS, FIGGIE_HANDS[0], strict=True)))
    expected = sum(each.chances.sum() * 200 / each.deck[1] for each in odds.decks if each.goal == "clubs")
    assert analysed(table).trades[0].buyer_worth == pytest.approx(expected)


def test_a_hand_that_both_sides_share_counts_once():
    rng = Random(3)
    hands = [analysed(random_hand("cardsum", rng, private_hands=1, informed_percent=100)) for _ in range(4)]
    assert any(hand.trades for hand in hands)
    assert {cents for hand in hands for key in ("counterparty", "others") for cents in parts(hand, key)} == {
        0
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(25))
def test_parts_add_up_to_the_cent_under_any_rules(game, seed):
    hand = analysed(random_hand(game, Random(seed)))
    for seat, own in zip(hand.seats, hand_recaps(hand).values(), strict=True):
        assert all(type(cents) is int for cents in seat.parts_cents.values())
        assert sum(seat.parts_cents.values()) == seat.profit_cents
        for split in ("parts", "luck_and_play"):
            assert sum(part["cents"] for part in own[split]) == seat.profit_cents
    assert sum(each.cents for each in hand.luck) == 0
    for period in hand.periods:
        assert 0 <= period.two_sided_ms <= min(period.ms, period.spread_ms)


def test_the_largest_remainders_round_up():
    assert whole_cents({"a": 0.5, "b": 0.7, "c": -2.2, "d": 3}, 2) == {"a": 0, "b": 1, "c": -2, "d": 3}
    with pytest.raises(ValueError, match="do not add up"):
        whole_cents({"a": 0.5, "b": 0.5}, 7)


def test_spread_and_two_sided_time_follow_the_best_quotes():
    table = figgie_table()
    table.do(0, figgie.Bid(suit="clubs", price=4))
    table.wait(10)
    table.do(1, figgie.Offer(suit="clubs", price=10))
    table.wait(20)
    table.do(2, figgie.Bid(suit="clubs", price=7))
    table.wait(40)
    figgie_trade(table, buyer=0, seller=3, suit="hearts", price=5)
    first, second, *rest = analysed(table).periods
    assert first == Period(ms=60_000, two_sided_ms=50_000 / 4, spread_ms=(6 * 20_000 + 3 * 30_000) / 4)
    assert second.two_sided_ms == 10_000 / 4
    assert [period.two_sided_ms for period in rest] == [0, 0]


def test_a_recap_tells_the_best_trade_and_calls_none_a_mistake():
    told = hand_recaps(analysed(two_figgie_trades()))
    assert (
        told[1]["best_trade"]["text"] == "You bought ♣ at 8. The cards you could see made it worth about 22."
    )
    assert told[1]["best_trade"]["trade"] == 1
    assert told[2]["best_trade"]["text"].endswith("about 14, though the market may have told you more.")
    assert told[4]["best_trade"] is None


def test_the_second_fill_of_one_order_is_linked_as_itself():
    table = cardsum_table(market="book", max_lots=2)
    for seller in (0, 2):
        table.do(seller, cardsum.Place(round=1, side="ask", price=33))
    table.do(1, cardsum.BuyAt(round=1, price=33, lots=2))
    told = hand_recaps(analysed(table))
    assert [(told[each]["best_trade"]["ms"], told[each]["best_trade"]["trade"]) for each in (1, 3)] == [
        (0, 1),
        (0, 2),
    ]


def test_a_trade_is_its_students_own_until_a_bot_takes_the_seat():
    hand = analysed(two_figgie_trades(), handed_over_ms={0: 1000})
    first, second = TRADES.rows(SimpleNamespace(hands=[hand]))
    assert (first["buyer_student"], first["buyer_bot"]) == (1, None)
    assert (second["seller_student"], second["seller_bot"]) == (None, "counter")


def test_a_recap_totals_only_the_hands_that_counted():
    hands = [
        analysed(two_figgie_trades(), hand=1, practice=True),
        analysed(two_figgie_trades(), hand=2),
        analysed(two_figgie_trades(), hand=3, handed_over_ms={0: 1000}),
        analysed(sale_at_33(), hand=4),
        analysed(sale_at_33(), hand=5),
    ]
    whole = recap([hand_recaps(hand)[1] for hand in hands])
    assert [own["trades"] for own in whole["hands"]] == [2, 2, 1, 1, 1]
    luck = sum(hands[place].luck[0].cents for place in (1, 3, 4))
    assert (whole["profit_cents"], whole["without_luck_cents"]) == (9700 + 1400, 9700 + 1400 - luck)
    assert [sum(line["cents"] for line in lines) for lines in whole["luck_and_play"].values()] == [9700, 1400]
    assert [part["cents"] for part in whole["parts"]["cardsum"]] == [520, -920, 500, 1300]
    assert whole["best_trade"]["hand"] == 2
