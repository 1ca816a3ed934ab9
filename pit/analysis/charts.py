"""Charts as data. Slides and the report draw them with the same template and script."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, TypeVar

from pit.analysis.estimates import Estimate
from pit.analysis.wording import NOTHING, Unit, span

T = TypeVar("T")

Tone = Literal["main", "other", "plain", "room"]
"""`room` is for what the class predicted."""

THIN_LINES, SHADING, HOLLOW = "Thin lines", "Shading", ". Hollow ones had a bot"
MOST_DOTS = 500
CLOCK_STEPS_SECONDS = (5, 10, 15, 30, 60, 120, 300, 600, 900)


@dataclass(frozen=True)
class DataTable:
    """The figures behind a chart, as text. The first cell of a row names it."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Axis:
    """An axis that includes the values in `reach`. With `names`, its values are places in that list."""

    unit: Literal["dollars", "share", "clock", "number"]
    label: str = ""
    names: Sequence[str] = ()
    reach: Sequence[float] = ()


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    interval: tuple[float, float] | None = None
    bot: bool = False


@dataclass(frozen=True)
class Series:
    """Points drawn in one way. A band and whiskers are lines with intervals, and a guide is dashed."""

    shape: Literal["dots", "line", "band", "whiskers", "guide", "columns"]
    tone: Tone
    points: Sequence[Point]
    name: str = ""


@dataclass(frozen=True)
class Plot:
    caption: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    table: DataTable
    kind: Literal["plot"] = "plot"


@dataclass(frozen=True)
class Bar:
    label: str
    text: str
    value: float = 0
    interval: tuple[float, float] | None = None
    tone: Tone = "main"


@dataclass(frozen=True)
class Panel:
    """Bars on one scale, which runs from `low` to `high`."""

    title: str
    bars: Sequence[Bar]
    low: float
    high: float


@dataclass(frozen=True)
class Bars:
    caption: str
    panels: Sequence[Panel]
    table: DataTable
    kind: Literal["bars"] = "bars"


Chart = Plot | Bars


def bar(label: str, estimate: Estimate | None, unit: Unit, tone: Tone = "main") -> Bar:
    if not estimate:
        return Bar(label, NOTHING)
    return Bar(label, unit(estimate.value), estimate.value, estimate.interval, tone)


def panel_of(title: str, bars: Sequence[Bar]) -> Panel:
    reach = [0, *(end for each in bars for end in (each.value, *(each.interval or ())))]
    return Panel(title, bars, min(reach), max(reach) if any(reach) else 1)


def bars_of(caption: str, rows: Mapping[str, tuple[Estimate | None, Tone]], unit: Unit) -> Bars:
    """One panel, with a bar for each estimate."""
    bars = [bar(label, estimate, unit, tone) for label, (estimate, tone) in rows.items()]
    table = estimates_table(
        "Figure", list(rows), {"Value": [estimate for estimate, _ in rows.values()]}, unit
    )
    return Bars(caption + whiskers(bars), [panel_of("", bars)], table)


def whiskers(marks: Iterable[Bar | Point], drawn_as: str = THIN_LINES) -> str:
    """What to add to a caption if any of the marks has an interval."""
    return f". {drawn_as}: how far off it could be, by chance" if any(mark.interval for mark in marks) else ""


def hollow(dots: Iterable[Point]) -> str:
    return HOLLOW if any(dot.bot for dot in dots) else ""


def points_of(places: Iterable[float], estimates: Iterable[Estimate | None]) -> list[Point]:
    return [Point(x, each.value, each.interval) for x, each in zip(places, estimates, strict=True) if each]


def estimates_table(
    heading: str, labels: Sequence[str], columns: Mapping[str, Sequence[Estimate | None]], unit: Unit
) -> DataTable:
    """A table with a row for each label. Estimates come with their intervals and numbers of hands."""

    found: list[tuple[str, Sequence[str]]] = [(heading, labels)]
    for name, estimates in columns.items():
        found.append((name, [unit(each.value) if each else NOTHING for each in estimates]))
        if any(each and each.interval for each in estimates):
            found.append(("95% interval", [span(each, unit) for each in estimates]))
        found.append(("Hands", [f"{each.hands if each else 0:,}" for each in estimates]))
    return DataTable([title for title, _ in found], list(zip(*(cells for _, cells in found), strict=True)))


def thinned(items: Sequence[T]) -> Sequence[T]:
    """An even sample, since thousands of dots show no more than hundreds."""
    return items[:: ceil(len(items) / MOST_DOTS) or 1]


def clock_steps(length_ms: int, most: int) -> list[int]:
    """The ends of at most `most` round stretches of a hand, the last of which is the bell."""
    steps_ms = [seconds * 1000 for seconds in CLOCK_STEPS_SECONDS]
    step = next((each for each in steps_ms if length_ms <= each * most), ceil(length_ms / most))
    # A last stretch of a few seconds is joined to the one before.
    return [*range(step, length_ms - step // 2 + 1, step), length_ms]
