"""Each finding is given a market whose answer is known."""

import re
from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

import pytest

from pit.analysis.findings import Moment
from pit.analysis.hands import SeatLuck
from pit.analysis.wording import money
from pit.catalog import analyst_of
from pit.classroom import events
from pit.classroom.room import Classroom
from pit.debrief.recaps import hand_recaps
from pit.debrief.slides import TOPICS, class_slides, slides_json, slides_of
from pit.debrief.standings import standings_of
from pit.debrief.topics.experiment import experiment
from pit.debrief.topics.liquidity import SPREAD
from pit.debrief.topics.variants import variants
from pit.games import cardsum, figgie
from pit.games.cardsum.odds import sum_odds
from pit.games.figgie.cards import SUITS
from pit.games.registry import GAMES
from tests.debrief.classes import analysed, dealt_as, figgie_trade, slide, slides
from tests.games.random_play import random_hand
from tests.games.stacked import cardsum_table, figgie_table

GOAL = "clubs"


def figgie_market(*minutes, who=None, **options):
    """In each minute, seat 0 takes the given prices by suit from the seats that hold most."""
    table = figgie_table(**options)
    for prices in minutes:
        table.wait(30)
        for suit, price in prices.items():
            seller = max((1, 2, 3), key=lambda seat: table.state.seats[seat].cards[suit])
            figgie_trade(table, 0, seller, suit, price)
        table.wait(30)
    return analysed(table, **who or {})


def dearest(suit, price=20):
    return {each: price if each == suit else 3 for each in SUITS}


@cache
def figgie_favouring(suit):
    return figgie_market(dearest(suit))


def card_sum_market(rng, price_of, **options):
    """In each round seat 0 offers at `price_of(public value, pooled value)`, and seat 1 buys."""
    dealt = rng.sample(cardsum.CardSumRules().deck(3).cards, 6)
    table = cardsum_table(dealt[:3], tuple(dealt[3:]), market="book", **options)
    deck = table.state.public.deck
    for number in range(1, 5):
        turned = tuple(dealt[3 : number + 2])
        price = round(price_of(sum_odds(deck, turned).mean, sum_odds(deck, (*turned, *dealt[:3])).mean))
        table.do(0, cardsum.Place(round=number, side="ask", price=price))
        table.do(1, cardsum.BuyAt(round=number, price=price))
        table.wait(60)
    return analysed(table)


def card_sum_class(price_of, hands=30):
    rng = Random(1)
    return [card_sum_market(rng, price_of) for _ in range(hands)]


def class_after(hand, *other_tables):
    profits = {seat.student: seat.profit_cents for each in (hand, *other_tables) for seat in each.seats}
    room = Classroom()
    room.log_events(events.Joined(n + 1, f"Player {n}", f"Typed {n}", None) for n in range(len(profits)))
    room.log_events([events.HandAnnounced(1, False, "Standard", hand.rules.stored(), 0)])
    room.log_events([events.HandFinished(profits, ())])
    return room, hand


def test_figgie_prices_that_are_right_find_the_goal():
    found = slide([figgie_favouring(GOAL)] * 14 + [figgie_favouring("hearts")] * 4, "discovery")
    assert found.title == "Nobody knew the goal suit, yet prices found it at 14 of 18 tables"
    assert (found.stats[0].value, found.stats[0].note) == ("78%", "95% interval 55% to 91%")
    assert found.basis == "18 tables · 72 trades"


@pytest.mark.parametrize(
    ("right", "wrong", "title"),
    [
        (4, 12, "Prices did not find the goal suit today: they picked it at 4 of 16 tables"),
        (6, 10, "Prices picked the goal suit at 6 of 16 tables, which could be chance"),
        (3, 0, "Prices picked the goal suit at 3 of 3 tables, but it is too early to be sure"),
        (0, 1, "The highest-priced suit at the bell was not the goal"),
    ],
)
def test_figgie_prices_that_may_be_noise_are_given_no_credit(right, wrong, title):
    hands = [figgie_favouring(GOAL)] * right + [figgie_favouring("spades")] * wrong
    assert slide(hands, "discovery").title == title


@pytest.mark.parametrize("options", [{"insider": "goal"}, {"open_hands": True}])
def test_it_is_not_said_that_nobody_knew_when_somebody_did(options):
    title = slide([figgie_market(dearest(GOAL), **options)] * 8, "discovery").title
    assert "8 of 8" in title
    assert "Nobody" not in title


def test_open_hands_do_not_flatter_hidden_ones():
    hands = [figgie_market(dearest(GOAL), open_hands=True)] * 20 + [figgie_favouring("spades")] * 6
    found = slide(hands, "discovery")
    assert "0 of 6" in found.title
    assert "20 left out: open hands" in found.basis


def test_figgie_pooling_says_when_prices_overtook_one_hand():
    late = figgie_market(dearest("spades"), {}, dearest(GOAL))
    found = slide([late] * 10, "discovery")
    assert found.question.startswith("From 3:00 on, prices knew more than one player.")
    assert [row[1] for row in found.chart.table.rows] == ["0%", "0%", "100%", "100%"]
    assert "What kept" in slide([figgie_favouring("spades")] * 10, "discovery").question
    assert "perhaps by chance" in slide([late] * 4 + [figgie_favouring("spades")] * 6, "discovery").question


def test_the_pooling_lines_are_named_where_they_are_apart_whichever_way_the_cards_fell():
    for hand in card_sum_class(lambda public, pooled: pooled, hands=6):
        lines = {each.name: each.points[-1] for each in slide([hand], "pooling").chart.series}
        assert lines["If all showed"].y > lines["If none showed"].y


def test_a_slope_of_next_to_nothing_is_not_called_a_move_against_the_cards():
    found = slide(card_sum_class(lambda public, pooled: public - (pooled - public) / 20, hands=4), "pooling")
    assert found.figures[0].value.startswith("−0.0")
    assert found.title == "Prices barely moved with the players' cards, but it is too early to be sure"


def test_a_gap_of_cents_in_a_title_is_the_gap_between_the_figures_beside_it():
    hands = card_sum_class(lambda public, pooled: public + 1)
    found = slide([max(hands, key=lambda hand: hand.value)], "discovery")
    texts = found.title, *(each.value for each in found.stats)
    gap, price, public = (float(re.search(r"\$([\d.]+)", text)[1]) for text in texts)
    assert public > 10
    assert gap == pytest.approx(public - price, abs=0.011)


def test_figgie_makers_who_sell_worthless_cards_come_out_ahead():
    hands = [figgie_market({"hearts": price}) for price in (4, 5, 6, 5, 4, 6)]
    found = slide(hands, "makers")
    assert found.title == "Posting a price earned $10 a trade more than taking one"
    assert [bar.text for bar in found.chart.panels[0].bars] == ["+$5.00", "−$5.00"]


def test_an_insider_who_sells_worthless_cards_gains_what_the_others_lose():
    def hand(price):
        table = figgie_table(insider="goal")
        insider = next(holding.seat for holding in table.state.seats if holding.tip)
        figgie_trade(table, (insider + 1) % 4, insider, "spades", price)
        return analysed(table)

    hands = [hand(price) for price in (27, 30, 33, 30, 30)] + [figgie_favouring(GOAL)]
    lead = re.fullmatch(
        r"The insider made \$(\d+) a hand more than the others", slide(hands, "insiders").title
    )
    assert int(lead[1]) == pytest.approx(40, abs=4)
    assert not slides(hands[-1:], "insiders")


def test_card_sum_prices_that_know_every_hand_are_found_out():
    hands = card_sum_class(lambda public, pooled: pooled)
    assert "nearer to the sum than a guess from the face-up cards" in (
        title := slide(hands, "discovery").title
    )
    assert "chance" not in title
    assert float(slide(hands, "pooling").figures[0].value) == pytest.approx(1, abs=0.02)


def test_card_sum_prices_that_know_half_say_half():
    found = slide(card_sum_class(lambda public, pooled: (public + pooled) / 2), "pooling")
    assert found.title.startswith("Prices showed")
    assert float(found.figures[0].value) == pytest.approx(0.5, abs=0.02)


def test_card_sum_prices_that_are_noise_are_given_no_credit():
    noise = Random(2)
    hands = card_sum_class(lambda public, pooled: public + noise.uniform(-9, 9), hands=60)
    assert "further from the sum" in slide(hands, "discovery").title
    assert slide(hands, "pooling").title == "Prices show no clear sign of the players' hidden cards"


def sold_to_the_king(**options):
    table = cardsum_table(market="book", **options)
    table.wait(60)
    table.do(0, cardsum.Place(round=2, side="ask", price=33))
    table.do(1, cardsum.BuyAt(round=2, price=33))
    return analysed(table)


def test_a_maker_who_sells_to_the_king_is_picked_off():
    found = slide([sold_to_the_king()] * 5, "makers")
    assert found.title == "The other side's hidden cards cost whoever quoted $4.60 per lot"
    assert [row[1] for row in found.chart.table.rows] == ["+$2.60", "−$4.60", "+$9.00", "+$7.00"]
    assert not slides([sold_to_the_king(open_hands=True)], "pooling")


def test_an_automatic_market_says_nothing_about_prices():
    table = cardsum_table()
    table.wait(20)
    table.do(1, cardsum.Buy(quote=1))
    topics = {each.topic for each in slides_of([analysed(table)], [])}
    assert "liquidity" in topics
    assert not topics & {"discovery", "pooling", "makers"}


@pytest.mark.parametrize(
    ("step", "title"),
    [
        (2, "Players quoted $2.00 lower for each lot they held"),
        (0, "What players held did not move their quotes"),
    ],
)
def test_quotes_that_lean_against_a_position_are_measured(step, title):
    table = cardsum_table(market="book")
    for held in range(4):
        table.do(0, cardsum.Place(round=1, side="bid", price=30 - step * held))
        table.do(1, cardsum.SellAt(round=1, price=20))
    assert slide([analysed(table)] * 5, "inventory").title == title


def test_liquidity_counts_volume_spread_and_time():
    table = figgie_table()
    figgie_trade(table, 0, 1, "hearts", 5)
    for suit in ("spades", "clubs"):
        table.do(0, figgie.Bid(suit=suit, price=4))
        table.do(1, figgie.Offer(suit=suit, price=7))
    found = slide([analysed(table)] * 5, "liquidity")
    assert found.title == "The table traded 1.0 cards a hand, fewer at the end than at the start"
    assert [stat.value for stat in found.stats] == ["$3.00", "50%"]


def test_a_class_with_no_trades_is_told_so():
    assert [each.title for each in slides_of([figgie_market()], [])] == [
        "Nobody quoted or traded",
        "With no trades, the deal decided everything",
    ]


def test_the_luck_slide_gives_the_average_size_of_the_two_lines_on_the_phones():
    hand = sold_to_the_king(fee_cents=30)
    lines = zip(*(own["luck_and_play"] for own in hand_recaps(hand).values()), strict=True)
    luck, play = (money(fmean(abs(line["cents"]) for line in each) / 100) for each in lines)
    found = slide([hand], "luck")
    assert (
        found.title
        == f"In a typical hand, luck of the cards won or lost you {luck}, and everything else {play}"
    )
    assert [row[1] for row in found.chart.table.rows] == [luck, play, "$0.20"]


def played(name, trades, **options):
    return [
        figgie_market(*[{"spades": 5, "hearts": 5}] * count, who={"name": name}, **options)
        for count in trades
    ]


BUSY, QUIET = (3, 3, 2, 3, 3), (1, 1, 0, 1, 1)


def test_rules_are_compared_only_as_far_as_the_hands_allow():
    busy, taxed = played("Free", BUSY), played("Tax", QUIET, fee_cents=100)
    title = "Volume per table was 1.6 under “Tax”, against 5.6 under “Free”"
    assert slide(busy + taxed, "rules").title == title
    assert slide(busy + taxed[:2], "rules").title.startswith("Too few hands")
    after_a_warm_up = slide(played("Warm-up", BUSY[:4], hints=True) + busy + taxed, "rules")
    assert after_a_warm_up.title == title
    assert "1 set too little played to judge" in after_a_warm_up.basis
    alike = slide(busy + played("Free", (3, 2, 2, 3, 3), hints=True), "rules")
    assert alike.title == "No difference between the rules stands out from chance"
    assert alike.details.columns[1:] == ["Free (1)", "Free (2)"]
    assert not slides(busy, "rules")


@pytest.mark.parametrize(("sets", "on_each"), [(6, [6]), (13, [5, 5, 3])])
def test_every_set_of_rules_is_shown_and_weighed_in_the_title(sets, on_each):
    busy, hands = played("Busy", BUSY) * 2, []
    for number in range(1, sets):
        rules = busy[0].rules.model_copy(update={"max_price": 50 + number})
        hands += [dealt_as(hand, number, rules=rules, rules_name=f"Set {number:02}") for hand in busy]
    found = slides(hands + played("Last", QUIET) * 2, "rules")
    assert {each.title for each in found} == {
        "Volume per table was 1.6 under “Last”, against 5.6 under “Set 01”"
    }
    assert [len(each.chart.table.rows) for each in found] == on_each
    assert found[-1].chart.panels[0].bars[-1].label == "Last"


@pytest.mark.parametrize("game", GAMES)
def test_the_experiment_and_the_rule_changes_give_the_same_tables_the_same_figures(game):
    rng, hands = Random(4), []
    while len(hands) < 8:
        hand = analysed(random_hand(game, rng))
        if all(measure.of([hand]) for measure in (SPREAD, analyst_of(game).price_error)):
            side = "AB"[len(hands) % 2]
            rules = (hands[0] if hands else hand).rules.model_copy(update={"fee_cents": int(side == "B")})
            hands.append(dealt_as(hand, 1, side=side, rules=rules, rules_name=side))
    by_rules = {row[0]: row[1:] for row in next(variants(hands)).details.rows}
    shared = [row for row in next(experiment(hands)).chart.table.rows if row[0] in by_rules]
    assert len(shared) >= 2
    for figure, *sides in shared:
        assert sides[:2] == by_rules[figure]


def test_your_call_prefers_a_student_and_points_into_the_replay():
    by_a_bot = figgie_market({GOAL: 1}, who={"bots": [0], "hand": 1})
    by_a_student = figgie_market({}, {GOAL: 8}, who={"hand": 2, "number": 3})
    first, *_ = slides([by_a_bot, by_a_student], "moments")
    assert (first.ask, first.call.answer) == ("Someone offers a club at 8. Do you buy?", "Buy")
    assert first.title == "On the cards that you could see, it was worth about $22 to you: buy"
    assert first.moment == Moment(hand=2, table=3, ms=90_000, trade=1)
    assert slides([by_a_bot], "moments")[0].basis.endswith("a bot made this call")


def test_trades_by_bots_are_marked_from_the_moment_that_one_takes_a_seat():
    found = slide([figgie_market(*[dearest(GOAL)] * 2, who={"handed_over_ms": {0: 60_000}})], "prices")
    dots = [dot for series in found.chart.series if series.shape == "dots" for dot in series.points]
    assert {(dot.x, dot.bot) for dot in dots} == {(30_000, False), (90_000, True)}
    assert "bots were in 50% of them" in found.basis


def test_tables_that_shared_a_deal_count_as_one():
    def found(deals):
        hands = [dealt_as(figgie_favouring(GOAL), number, 1) for number in range(deals) for _ in range(6)]
        return {each.topic: each for each in slides_of(hands, [])}

    few = found(3)
    assert "95% interval" not in str(few)
    assert few["discovery"].title.endswith(
        "18 of 18 tables in all, over three hands, but it is too early to be sure"
    )
    assert "3 different deals" in few["discovery"].basis
    assert few["makers"].title.endswith("too early to be sure")
    assert few["makers"].figures[0].note == "too few deals for an interval"
    # Wilson's for 5 of 5, where 30 of 30 would start at 89%.
    assert found(5)["discovery"].stats[0].note == "95% interval 57% to 100%"


def test_the_standings_name_the_leader_with_and_without_luck():
    room, hand = class_after(figgie_market({"spades": 5}))

    def found(*without_luck_cents):
        pairs = zip(hand.seats, without_luck_cents, strict=True)
        hands = [replace(hand, luck=tuple(SeatLuck(s.profit_cents - own, 0, False) for s, own in pairs))]
        return slide(hands, "standings", standings_of(room, hands))

    # Seat 1 was dealt the most goal cards.
    assert found(-500, 500, 0, 0).title == "Typed 1 leads, with or without the luck of the cards"
    overtaken = found(-500, 0, 0, 500)
    assert overtaken.title == "Typed 1 leads; without luck, Typed 3 would"
    assert [bar.text for bar in overtaken.chart.panels[1].bars] == ["+$5", "$0", "$0", "−$5"]


def test_the_name_of_a_student_who_was_removed_leaves_the_slides():
    room, hand = class_after(figgie_market({GOAL: 8}))
    assert "Typed 0" in str(class_slides(room, [hand]))
    room.log_events([events.StatusChanged(1, "banned")])
    assert "Typed 0" not in str(class_slides(room, [hand]))


def test_practice_is_in_no_finding():
    assert not list(slides_of([figgie_market(dearest(GOAL), who={"practice": True})], []))


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_rules_gives_whole_slides(seed):
    rng = Random(seed)
    hands = [analysed(random_hand(game, rng), hand=n) for game in GAMES for n in range(rng.choice([1, 2, 6]))]
    found = list(slides_of(hands, []))
    assert 0 < sum(each.in_story for each in found) <= 6
    assert not re.search("NaN|Infinity|mistake", slides_json(found))
    for each in found:
        assert each.topic in TOPICS
        assert each.title[0].isupper()
        assert each.question.endswith("?")
        assert each.ask.endswith("?")
        assert len(each.stats) <= 2
        assert each.method
        caption = each.chart.caption if each.chart else ""
        shown = [each.ask, each.title, each.question, each.basis, caption, *(one.label for one in each.stats)]
        assert not re.search(r"(?i)interval|brier|slope|table-hand|bonferroni|regress|\d points", str(shown))
        if table := each.chart and each.chart.table:
            assert {len(row) for row in table.rows} == {len(table.columns)}
