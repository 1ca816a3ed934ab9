"""The debrief's charts as PowerPoint's own, each with its figures in a sheet behind it."""

import re
from collections.abc import Sequence
from math import ceil, floor
from typing import Any

from pptx.chart.data import CategoryChartData, XyChartData
from pptx.dml.color import RGBColor
from pptx.enum.chart import XL_CHART_TYPE, XL_LEGEND_POSITION, XL_MARKER_STYLE, XL_TICK_LABEL_POSITION
from pptx.enum.dml import MSO_LINE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Pt

from pit.analysis.charts import HOLLOW, SHADING, THIN_LINES, Axis, Bar, Chart, Panel, Plot, Point, Series
from pit.analysis.wording import NOTHING

TONES = {"main": "1456C4", "other": "9A5200", "plain": "85837B", "room": "0F4D3A"}
GRID = RGBColor.from_string("D9D5CA")
NUMBER_FORMATS = {"dollars": '"$"0;−"$"0', "share": "0%", "clock": "0.0", "number": "General"}
MS_A_MINUTE = 60_000
# The library would write these into the chart's sheet as a formula or a link.
_ACTIVE = re.compile(r"[={]|\w+:")

Box = tuple[int, int, int, int]
"""Left, top, width and height."""


def caption_of(chart: Chart) -> str:
    """Here every interval is a thin line, and no dot is hollow."""
    return chart.caption.replace(SHADING, THIN_LINES).replace(HOLLOW, "")


def add_plot(shapes: Any, plot: Plot, box: Box) -> None:
    # LibreOffice loses a series that is shorter than one after it.
    series = sorted((each for each in plot.series if each.points), key=lambda each: -len(each.points))
    chart = (_by_category if plot.x.names else _scattered)(shapes, plot, series, box)
    chart.has_title, chart.font.size = False, Pt(16)
    chart.has_legend = any(each.name for each in series)
    if chart.has_legend:
        chart.legend.position, chart.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
        _hide_from_legend(chart, [place for place, each in enumerate(series) if not each.name])
    _style_axis(chart.category_axis, plot.x)
    _style_axis(chart.value_axis, plot.y)
    chart.category_axis.has_major_gridlines = False
    chart.value_axis.major_gridlines.format.line.color.rgb = GRID
    if plot.y.unit == "share":
        chart.value_axis.minimum_scale, chart.value_axis.maximum_scale = 0, 1
    elif ends := [
        end
        for each in series
        if each.shape != "line"
        for point in each.points
        for end in point.interval or ()
    ]:
        # An axis that sets its own scale cuts error bars off.
        chart.value_axis.minimum_scale = floor(min(0, *ends))
        chart.value_axis.maximum_scale = ceil(max(*ends, *(p.y for each in series for p in each.points)))


def add_panel(shapes: Any, panel: Panel, box: Box) -> None:
    data = CategoryChartData(number_format=_format_of(panel.bars))
    data.categories = [_inert(bar.label) for bar in panel.bars]
    data.add_series(
        _inert(panel.title or "Value"), [None if bar.text == NOTHING else bar.value for bar in panel.bars]
    )
    chart = shapes.add_chart(XL_CHART_TYPE.BAR_CLUSTERED, *box, data).chart
    chart.has_legend = False
    chart.has_title = bool(panel.title)
    chart.font.size = Pt(16 if len(panel.bars) < 7 else 13)
    if panel.title:
        chart.chart_title.text_frame.text = panel.title
        chart.chart_title.text_frame.paragraphs[0].runs[0].font.size = Pt(18)
    chart.category_axis.reverse_order = True
    chart.category_axis.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    values, room = chart.value_axis, (panel.high - panel.low) / 3
    values.visible = values.has_major_gridlines = False
    values.minimum_scale, values.maximum_scale = panel.low - room * (panel.low < 0), panel.high + room
    (drawn,) = chart.plots[0].series
    chart.plots[0].gap_width, drawn.invert_if_negative, drawn.data_labels.show_value = 60, False, True
    drawn.data_labels.font.bold = True
    # A white ground keeps a label clear of its error bar.
    ground = f'<c:spPr {nsdecls("c", "a")}><a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill></c:spPr>'
    drawn.data_labels._element.find(qn("c:txPr")).addprevious(parse_xml(ground))
    for place, bar in enumerate(panel.bars):
        _fill(drawn.points[place].format, bar.tone)
        # PowerPoint paints a point below zero white, unless that point too says not to.
        drawn.points[place].format._element.insert(1, _xml('<c:invertIfNegative {} val="0"/>'))
        if bar.tone == "room":
            drawn.points[place].data_label.text_frame.text = bar.text
    _add_intervals(drawn, [(bar.value, bar.interval) for bar in panel.bars], "")


def _by_category(shapes: Any, plot: Plot, series: Sequence[Series], box: Box) -> Any:
    data = CategoryChartData(number_format=NUMBER_FORMATS[plot.y.unit])
    data.categories = plot.x.names
    placed = [
        [next((p for p in each.points if p.x == at), None) for at in range(len(plot.x.names))]
        for each in series
    ]
    for each, points in zip(series, placed, strict=True):
        data.add_series(each.name or plot.table.columns[1], [point and point.y for point in points])
    in_columns = series[0].shape == "columns"
    chart = shapes.add_chart(
        XL_CHART_TYPE.COLUMN_CLUSTERED if in_columns else XL_CHART_TYPE.LINE_MARKERS, *box, data
    ).chart
    for drawn, each, points in zip(chart.plots[0].series, series, placed, strict=True):
        if in_columns:
            drawn.invert_if_negative = False
            _fill(drawn.format, each.tone)
        else:
            _style_line(drawn, each)
        _add_intervals(drawn, [(point.y, point.interval) if point else (0, None) for point in points], "y")
    return chart


def _scattered(shapes: Any, plot: Plot, series: Sequence[Series], box: Box) -> Any:
    data, scale = XyChartData(), MS_A_MINUTE if plot.x.unit == "clock" else 1
    for each in series:
        added = data.add_series(each.name or "Trades")
        for point in each.points:
            added.add_data_point(round(point.x / scale, 3), round(point.y, 4))
    chart = shapes.add_chart(XL_CHART_TYPE.XY_SCATTER_LINES, *box, data).chart
    for drawn, each in zip(chart.plots[0].series, series, strict=True):
        _style_line(drawn, each)
        points: Sequence[Point] = () if each.shape == "line" else each.points
        _add_intervals(drawn, [(point.y, point.interval) for point in points], "y")
    if plot.x.reach:
        chart.category_axis.minimum_scale = min(plot.x.reach) / scale
        chart.category_axis.maximum_scale = max(plot.x.reach) / scale
    return chart


def _style_line(drawn: Any, series: Series) -> None:
    line, marker = drawn.format.line, drawn.marker
    if series.shape == "dots":
        line.fill.background()
    else:
        line.color.rgb = RGBColor.from_string(TONES[series.tone])
        line.width = Pt(2 if series.shape == "guide" else 3.5)
        line.dash_style = MSO_LINE.DASH if series.shape == "guide" else MSO_LINE.SOLID
    if series.shape in ("guide", "line"):
        marker.style = XL_MARKER_STYLE.NONE
    else:
        marker.style = XL_MARKER_STYLE.SQUARE if series.tone == "plain" else XL_MARKER_STYLE.CIRCLE
        marker.size = 5 if series.shape == "dots" else 9
        _fill(marker.format, series.tone)
        marker.format.line.fill.background()
    for smooth in drawn._element.findall(qn("c:smooth")):
        smooth.set("val", "0")


def _style_axis(drawn: Any, axis: Axis) -> None:
    drawn.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    if not axis.names:
        drawn.tick_labels.number_format = NUMBER_FORMATS[axis.unit]
    if label := "Minutes since the deal" if axis.unit == "clock" else axis.label:
        drawn.axis_title.text_frame.text = label
        font = drawn.axis_title.text_frame.paragraphs[0].runs[0].font
        font.size, font.bold = Pt(16), False


def _add_intervals(
    drawn: Any, marks: Sequence[tuple[float, tuple[float, float] | None]], direction: str
) -> None:
    """Error bars, which the library has no call for. They stand just before a series's values."""
    if not any(interval for _, interval in marks):
        return

    def lengths(end: int) -> str:
        each = (abs(interval[end] - value) if interval else 0 for value, interval in marks)
        points = "".join(f'<c:pt idx="{at}"><c:v>{length:.4f}</c:v></c:pt>' for at, length in enumerate(each))
        return f'<c:numLit><c:ptCount val="{len(marks)}"/>{points}</c:numLit>'

    bars = _xml(
        "<c:errBars {}>"
        + f'<c:errDir val="{direction}"/>' * bool(direction)
        + '<c:errBarType val="both"/><c:errValType val="cust"/><c:noEndCap val="1"/>'
        + f"<c:plus>{lengths(1)}</c:plus><c:minus>{lengths(0)}</c:minus></c:errBars>"
    )
    next(each for each in drawn._element if each.tag in (qn("c:cat"), qn("c:xVal"))).addprevious(bars)


def _hide_from_legend(chart: Any, places: Sequence[int]) -> None:
    for place in reversed(places):
        entry = _xml(f'<c:legendEntry {{}}><c:idx val="{place}"/><c:delete val="1"/></c:legendEntry>')
        chart.legend._element.find(qn("c:legendPos")).addnext(entry)


def _format_of(bars: Sequence[Bar]) -> str:
    """As the slide writes them."""
    texts = " ".join(bar.text for bar in bars if bar.tone != "room")
    places = "0" * max(map(len, re.findall(r"(?<=\.)\d+", texts)), default=0)
    digits = "0%" if "%" in texts else f"{'$' * ('$' in texts)}0.{places}".rstrip(".")
    return f"{digits};−{digits}"


def _fill(shape_format: Any, tone: str) -> None:
    shape_format.fill.solid()
    shape_format.fill.fore_color.rgb = RGBColor.from_string(TONES[tone])


def _xml(text: str) -> Any:
    return parse_xml(text.format(nsdecls("c")))


def _inert(label: str) -> str:
    return f"\N{WORD JOINER}{label}" if _ACTIVE.match(label) else label
