"""The longest content that Pit accepts, with every length taken from the code that limits it."""

import json
from itertools import cycle, islice

from pit.classroom.lessons.plan import KINDS, Plan, Step
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules

PROSE = "Whether the market maker should widen her quotes when the customers know more than she does "
WIDEST = "W"
ADDRESS = "https://telecommunications-responsibilities-characteristics-recommendations.trycloudflare.com"


def filled(filler, length, number=""):
    """`number` tells apart texts that must differ."""
    return (str(number) + "".join(islice(cycle(filler), length)))[: length - 1] + "W"


def longest_text(reader, filler):
    """As many paragraphs as there may be lines."""
    return "\n\n".join([filled(filler, (reader.longest + 2) // reader.most_lines - 2)] * reader.most_lines)


def longest_choices(filler):
    reader = Step.reader("choices")
    return [filled(filler, reader.each.longest, each) for each in range(reader.most)]


def longest_plan(filler, rules, split):
    """A plan's file with a step of each kind, in the order of `KINDS`."""
    lines = [f"title = {json.dumps(filled(filler, Plan.reader('title').longest))}"]
    for kind, described in KINDS.items():
        keys = described.keys
        step = {"kind": kind, "minutes": 1, "title": filled(filler, Step.reader("title").longest)}
        step["notes"] = filled(filler, 300)
        if "text" in keys:
            step["text"] = longest_text(described.text, filler)
        if "choices" in keys:
            step["choices"] = longest_choices(filler)
            step["answer"] = step["choices"][0]
        for key, given in (("rules", rules), ("split", split)):
            if key in keys:
                options = {"name": given["name"], **given["rules"]}
                step |= {f"{key}.{option}": value for option, value in options.items()}
        lines += ["[[steps]]", *(f"{key} = {json.dumps(value)}" for key, value in step.items())]
    return "\n".join(lines)


def at_their_limits(model, *names):
    fields = model.model_fields
    return {name: next(each.le for each in fields[name].metadata if hasattr(each, "le")) for name in names}


# At the highest fee or pot, nobody would trade.
_EVERY_GAME = {"hints": True, "open_hands": True, "fee_cents": 25}
FIGGIE = {
    "game": "figgie",
    **_EVERY_GAME,
    **at_their_limits(FiggieRules, "trading_seconds", "max_price"),
    "pot": 1000,
    "suit_sizes": [13, 10, 9, 8],
    "clear_after_trade": "suit",
    "cash_limit": True,
    "insider": "colour",
    "matched_deals": True,
    "belief_checks": 2,
}
CARD_SUM = {
    "game": "cardsum",
    **_EVERY_GAME,
    **at_their_limits(CardSumRules, "hand_seconds", "centre_cards", "spread", "cards_each", "max_lots"),
    "cards": list(range(900, 1000)),
    "table_size": 8,
    "private_hands": 3,
    "informed_percent": 75,
    "position_limit": 10_000,
    "spread_rule": "at_most",
    "belief_checks": 2,
}
ONE_PIT = {**CARD_SUM, "market": "book", "table_size": "class", "spread": 2, "spread_rule": "exact"}
# The other half of a split room, with as many lines of its own as it can have.
OTHER_FIGGIE = {
    **FIGGIE,
    "majority_bonus": False,
    "clear_after_trade": "filled",
    "max_price": 998,
    "insider": "goal",
    "fee_cents": 10,
    "belief_checks": 3,
}
OTHER_CARD_SUM = {
    **CARD_SUM,
    "cards_each": 9,
    "spread": 999,
    "max_lots": 99,
    "fee_cents": 10,
    "hints": False,
}
FIVE_OPTIONS = {"game": "figgie", **_EVERY_GAME, "cash_limit": True, "belief_checks": 2}
# What each is called, its rules, the other half's, and the class of its market on a page.
HANDS = (
    ("Figgie", FIGGIE, OTHER_FIGGIE, ".figgie"),
    ("card sum", CARD_SUM, OTHER_CARD_SUM, ".cardsum"),
    ("one pit", ONE_PIT, None, ".cardsum"),
)
