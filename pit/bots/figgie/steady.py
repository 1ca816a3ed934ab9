"""The Figgie bot that fills seats."""

from pit.bots.figgie.reader import Reader
from pit.bots.figgie.style import Stance, Style
from pit.bots.figgie.trader import Ramp


class Steady(Reader):
    """Reads the table as `Reader` does, but quotes near its limits, so that it neither gives nor takes much.

    Its style was tuned against rules of thumb such as those in `tests/bots/figgie_rules.py`.
    """

    attention = Ramp(0.35, 1.0)
    quote_chance = 0.6
    recount_ms = 30_000
    style = Style(
        buying=Stance(race=Ramp(0.7, 0.4), share=0.3, margin=Ramp(0.38, -0.1), flat=Ramp(0.24, -0.14)),
        selling=Stance(race=Ramp(1.4, 0.75), share=0.55, margin=Ramp(0.43, -0.35), flat=Ramp(-0.15, -0.15)),
    )
