"""A Figgie trade as a question for the room: would you have made it?"""

from pit.analysis.figgie.hand import SUIT_CHARACTERS, FiggieHand, FiggieTrade
from pit.analysis.figgie.worth import Position
from pit.analysis.findings import Call, Holding
from pit.analysis.hands import Fill
from pit.analysis.wording import in_a_row, money, number, percent
from pit.core.money import CENTS
from pit.games.figgie.cards import SAME_COLOUR, SUITS, Cards

# An answer should need thought, which a card at a tenth of its worth or ten times it does not.
ENOUGH_EDGE = 8


def interest(hand: FiggieHand, fill: Fill[FiggieTrade]) -> float | None:
    """Most for a dear card, late enough for the table to have shown something. An insider's is no puzzle."""
    if fill.seat == hand.insider:
        return None
    return (
        min(abs(fill.edge), ENOUGH_EDGE) + min(fill.trade.price, fill.worth) / 2 + min(fill.trade.number, 6)
    )


def call(hand: FiggieHand, fill: Fill[FiggieTrade]) -> Call:
    trade, position = fill.trade, Position(hand)
    for earlier in hand.trades[: trade.number - 1]:
        position.tally.trade(earlier.buyer, earlier.seller, earlier.suit)
    held = [position.held(seat) for seat in range(len(hand.seats))]
    facts = _facts(hand, fill, position)
    position.tally.trade(trade.buyer, trade.seller, trade.suit)
    card, move = trade.goods(), "buy" if fill.sign > 0 else "sell"
    quote = f"offers {card} at {trade.price}" if fill.sign > 0 else f"bids {trade.price} for {card}"
    worth, advice = f"${number(fill.worth, 0)}", move if fill.edge > 0 else "pass"
    others = [seat for seat in range(len(held)) if seat != fill.seat]
    return Call(
        ask=f"Someone {quote}. Do you {move}?",
        choices=[move.title(), "Pass"],
        own=[Holding("You hold now", _faces(held[fill.seat]))],
        facts=facts,
        verdict=f"On the cards that you could see, it was worth about {worth} to you: {advice}",
        answer=advice.title(),
        reasons=_reasons(hand, fill, position.goal_chances(fill.seat)[trade.suit]),
        outcome=_outcome(hand, fill),
        face_up=[
            Holding("You", _faces(held[fill.seat])),
            *(
                Holding(
                    ("The seller" if fill.sign > 0 else "The buyer") if seat == trade.maker else "Another",
                    _faces(held[seat]),
                )
                for seat in sorted(others, key=lambda seat: seat != trade.maker)
            ),
        ],
        ending=[
            f"The deck had **{max(hand.deck.values())} {SUIT_CHARACTERS[SAME_COLOUR[hand.goal]]}**, "
            f"so the goal was **{SUIT_CHARACTERS[hand.goal]}**.",
            f"Whoever had this choice **{'bought' if fill.sign > 0 else 'sold'}**.",
        ],
    )


def _faces(cards: Cards) -> list[str]:
    return [SUIT_CHARACTERS[suit] for suit in SUITS for _ in range(cards[suit])]


def _counted(cards: Cards) -> str:
    in_order = sorted((suit for suit in SUITS if cards[suit]), key=lambda suit: -cards[suit])
    return in_a_row([f"**{cards[suit]} {SUIT_CHARACTERS[suit]}**" for suit in in_order])


def _facts(hand: FiggieHand, fill: Fill[FiggieTrade], position: Position) -> list[str]:
    rules, facts = hand.rules, [f"You were dealt {_counted(hand.seats[fill.seat].dealt)}."]
    others = [each for seat, each in enumerate(position.tally.minimums) if seat != fill.seat]
    proved = {suit: sum(each[suit] for each in others) for suit in SUITS}
    if rules.open_hands:
        facts.append(f"Every hand is face up, so you know that the goal is **{SUIT_CHARACTERS[hand.goal]}**.")
    elif any(proved.values()) and not rules.anonymous:
        facts.append(f"The others' sales show that they were dealt at least {_counted(proved)}.")
    last = {each.suit: each.price for each in hand.trades[: fill.trade.number - 1]}
    prices = [f"{SUIT_CHARACTERS[suit]} **${last[suit]}**" for suit in SUITS if suit in last]
    facts.append(f"Last prices: {', '.join(prices)}." if prices else "Nothing has traded yet.")
    pays = (
        f"Each goal card pays **${rules.card_value}**, and holding the most wins **{_bonus(hand)}**."
        if rules.majority_bonus
        else f"The goal cards share **${rules.pot}**."
    )
    return [*facts, f"The goal shares its colour with the deck's most common suit. {pays}"]


def _bonus(hand: FiggieHand) -> str:
    """The goal is never the longest suit."""
    sizes = sorted(hand.rules.suit_sizes)[:-1]
    least = hand.rules.pot - hand.rules.card_value * max(sizes)
    return f"${least}{' or more' if len(set(sizes)) > 1 and hand.rules.card_value else ''}"


def _reasons(hand: FiggieHand, fill: Fill[FiggieTrade], chance: float) -> list[str]:
    rules, suit = hand.rules, SUIT_CHARACTERS[fill.trade.suit]
    partner = SUIT_CHARACTERS[SAME_COLOUR[fill.trade.suit]]
    reasons = [
        f"{suit} is the goal if {partner} is the most common suit. "
        f"From the cards that you knew of, the chance of that was **{percent(chance)}**."
    ]
    # In whole dollars that add up to the verdict's.
    plain = round(chance * rules.card_value)
    if not rules.majority_bonus:
        reasons.append(f"That chance of a share of ${rules.pot} is worth **${number(fill.worth, 0)}**.")
    elif (bonus := round(fill.worth) - plain) > 0:
        change = "One more raises" if fill.sign > 0 else "Keeping it raises"
        reasons += [
            f"That chance of being paid ${rules.card_value} is worth **${plain}**.",
            f"{change} your chance of holding the most, which wins {_bonus(hand)}. That is worth "
            f"**${bonus}** more.",
        ]
    else:
        reasons += [
            f"That chance of being paid ${rules.card_value} is worth **${number(fill.worth, 0)}**.",
            "This card hardly changes your chance of holding the most, so the bonus adds nothing.",
        ]
    if rules.fee_cents:
        reasons.append(f"A trade also costs a fee of {money(rules.fee_cents / CENTS)}.")
    return reasons


def _outcome(hand: FiggieHand, fill: Fill[FiggieTrade]) -> str:
    suit = fill.trade.suit.capitalize()
    if fill.trade.suit != hand.goal:
        return f"{suit} were not the goal, so the card was worth nothing"
    return f"{suit} were the goal, and that card was worth ${number(fill.outcome, 0)} to you"
