"""The room's own predictions, drawn on the charts that test them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pit.analysis.charts import Bar, Bars, Chart, Plot, Point, Series, panel_of
from pit.analysis.wording import percent
from pit.debrief.slides import Slide
from pit.debrief.topics.liquidity import VOLUME

LABEL = "You predicted"


def with_predictions(slides: Sequence[Slide], shares: Mapping[str, float]) -> list[Slide]:
    """`shares` goes by what a poll `predicts`. They are added late, so that a poll makes no cache stale."""
    return [replace(each, chart=_marked(each, each.chart, shares)) if each.chart else each for each in slides]


def _marked(slide: Slide, chart: Chart, shares: Mapping[str, float]) -> Chart:
    match slide.game, slide.topic, chart:
        case "figgie", "discovery", Plot() if "hit_rate" in shares and chart.y.unit == "share":
            return _with_line(chart, [Point(ms, shares["hit_rate"]) for ms in chart.x.reach])
        case "cardsum", "pooling", Plot() if "cards_in_price" in shares:
            ends = (point.x for point in chart.series[0].points)
            return _with_line(chart, [Point(x, x * shares["cards_in_price"]) for x in ends])
        case _, "experiment", Bars() if "volume_change" in shares:
            return _with_bar(chart, shares["volume_change"])
    return chart


def _with_line(chart: Plot, points: Sequence[Point]) -> Plot:
    return replace(chart, series=[*chart.series, Series("guide", "room", points, LABEL)])


def _with_bar(chart: Bars, change: float) -> Bars:
    panels = list(chart.panels)
    for place, panel in enumerate(panels):
        if panel.title == VOLUME.label:
            gap = panel.bars[0].value * change
            text = f"{'+' if change > 0 else ''}{percent(change)}"
            panels[place] = panel_of(panel.title, [*panel.bars, Bar(LABEL, text, gap, tone="room")])
    return replace(chart, panels=panels)
