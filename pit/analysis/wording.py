"""Numbers as the debrief writes them, and claims no stronger than their estimates."""

from collections.abc import Callable, Sequence
from math import isclose

from pit.analysis.estimates import LEVEL, Estimate
from pit.classroom.events import PROGRAM

Unit = Callable[[float], str]

NOTHING = "–"


def number(value: float, places: int) -> str:
    return f"{value:z,.{places}f}".replace("-", "−")


def amount(value: float) -> str:
    return number(value, 1 if abs(value) < 100 else 0)


def fraction(value: float) -> str:
    return number(value, 2)


def percent(share: float) -> str:
    return f"{number(100 * share, 0)}%"


def money(dollars: float) -> str:
    """Dollars, with cents only where they matter: `$1.20`, `$38`, `−$5.00`."""
    size = round(abs(dollars), 2)
    return f"{'−' if dollars < 0 and size else ''}${number(size, 2 if 0 < size < 10 else 0)}"


def money_beside(gap: Estimate | None) -> Unit:
    """The unit for two amounts that differ by `gap`. Rounded to dollars, they could belie a small one."""
    return (lambda dollars: f"${number(dollars, 2)}") if gap and abs(gap.value) < 3 else money


def gain(dollars: float) -> str:
    return f"{'+' if round(dollars, 2) > 0 else ''}{money(dollars)}"


def points(gap: float) -> str:
    """The gap between two shares, in percentage points."""
    return signed(percent)(gap).removesuffix("%")


def signed(unit: Unit) -> Unit:
    """The same unit for a difference, which shows its plus unless it rounds to nothing."""
    return lambda value: f"{'+' if value > 0 and unit(value) != unit(0) else ''}{unit(value)}"


def clock(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def count(how_many: int, noun: str) -> str:
    return f"{how_many:,} {noun}{'' if how_many == 1 else 's'}"


def spelt(how_many: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[how_many] if how_many < len(words) else f"{how_many:,}"


def in_a_row(items: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def who(name: str, bot: str | None) -> str:
    return f"{name} ({PROGRAM if bot == PROGRAM else 'bot'})" if bot else name


def span(estimate: Estimate | None, unit: Unit) -> str:
    return " to ".join(map(unit, estimate.interval)) if estimate and estimate.interval else NOTHING


def certainty(estimate: Estimate, unit: Unit) -> str:
    if not estimate.interval:
        return f"too few {'deals' if estimate.deals < estimate.hands else 'hands'} for an interval"
    if isclose(*estimate.interval, abs_tol=1e-9):
        return "the same in every hand"
    low, high = map(unit, estimate.interval)
    return f"{percent(LEVEL)} interval {'rounds' if low == high else low} to {high}"


def sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def claim(seen: str, estimate: Estimate, chance: float = 0) -> str:
    """A title that says what was `seen`, hedged unless the estimate's interval leaves out `chance`."""
    if not estimate.interval:
        return f"{sentence(seen)}, but it is too early to be sure"
    if estimate.differs_from(chance) or estimate.interval == (chance, chance):
        return sentence(seen)
    return f"{sentence(seen)}, which could be chance"
