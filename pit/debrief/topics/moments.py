"""“Your call”: real trades for the room to vote on. Nobody is named, and no trader is simply wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pit.analysis.findings import Finding, Hands, moment_of, with_secrets
from pit.analysis.hands import AnalysedHand, Fill, Trade, one_side
from pit.analysis.wording import clock
from pit.catalog import analyst_of

SMALLEST_GAIN = 1
METHOD = (
    "A trade's worth is the change in its taker's expected payout, given only the cards that they could see. "
    "It ignores what bids give away. This one was picked for discussion, and is not typical."
)


def moments(played: Hands) -> Iterator[Finding]:
    hands = with_secrets([hand for hand in played if hand.trades])
    if sound := _best(hands, lambda fill: fill.edge):
        yield _finding(
            *sound, "The other side agreed to this price too. What might they have been looking at?"
        )
    if reading := _best(hands, lambda fill: min(-fill.edge, fill.result)):
        yield _finding(*reading, "Was that reading the market, or luck? How could you tell the two apart?")


def _best(hands: Hands, gain: Callable[[Fill[Trade]], float]) -> tuple[AnalysedHand, Fill[Trade]] | None:
    """The most interesting take that gained. A student's comes before any bot's."""
    scored = [
        ((not hand.seats[fill.seat].bot_at(fill.trade.ms), interest), hand, fill)
        for hand in hands
        for fill in one_side(hand.trades, makers=False)
        if gain(fill) >= SMALLEST_GAIN * fill.trade.lots + hand.rules.fee_cents / 100
        and (interest := analyst_of(hand.game).interest(hand, fill)) is not None
    ]
    return max(scored, key=lambda each: each[0])[1:] if scored else None


def _finding(hand: AnalysedHand, fill: Fill[Trade], question: str) -> Finding:
    call, trade = analyst_of(hand.game).call(hand, fill), fill.trade
    if fill.edge > 0 > fill.result:
        call = replace(call, ending=[*call.ending, "A good call can still lose."])
    by_a_bot = " · a bot made this call" if hand.seats[fill.seat].bot_at(trade.ms) else ""
    return Finding(
        ask=call.ask,
        title=call.verdict,
        chart=None,
        question=question,
        basis=f"Hand {hand.number}, table {hand.table}, at {clock(trade.ms)}{by_a_bot}",
        method=METHOD,
        moment=moment_of(hand, trade),
        call=call,
    )
