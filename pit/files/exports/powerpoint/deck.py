"""The debrief's slides in a PowerPoint file: each question, then its answer, with the method in the notes."""

import io
import re
from collections.abc import Sequence
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.util import Inches, Pt

from pit.analysis.charts import Plot
from pit.analysis.findings import Call, Holding
from pit.debrief.slides import Slide
from pit.files.exports.powerpoint.charts import Box, add_panel, add_plot, caption_of

INK, MUTED, FELT, RED, WHITE = "16181D", "5B606B", "0F4D3A", "C2182B", "FFFFFF"
# In inches.
WIDTH, HEIGHT, MARGIN, SIDE = 13.333, 7.5, 0.5, 3.2
FULL = WIDTH - 2 * MARGIN
TITLE_ONLY = 5
HOLDINGS_A_ROW = 2
_BOLD_OR_RED = re.compile(r"(\*\*|[♥♦])")


def write(title: str, about: str, slides: Sequence[Slide]) -> bytes:
    deck, file = Deck(), io.BytesIO()
    deck.opening(title, about if slides else f"{about}. No hand has been played for money yet")
    for in_story in (True, False):
        chosen = [each for each in slides if each.in_story == in_story]
        if chosen and not in_story:
            deck.opening("More findings", "For whatever the room asks about")
        for slide in chosen:
            deck.add(slide)
    properties = deck.presentation.core_properties
    properties.title = title
    properties.author = "Pit"
    properties.last_modified_by = "Pit"
    properties.comments = ""
    deck.presentation.save(file)
    return file.getvalue()


class Deck:
    def __init__(self) -> None:
        self.presentation: Any = Presentation()
        self.presentation.slide_width, self.presentation.slide_height = Inches(WIDTH), Inches(HEIGHT)

    def opening(self, title: str, caption: str, notes: str = "") -> None:
        shapes = self._slide(title, caption, notes, middle=True)
        shapes.title.text_frame.paragraphs[0].runs[0].font.size = Pt(44)

    def add(self, slide: Slide) -> None:
        notes = "\n".join(
            [
                f"Ask first: {slide.ask}",
                f"Then discuss: {slide.question}",
                f"Method: {slide.method}",
                *map(str, (*slide.stats, *slide.figures)),
                slide.basis,
            ]
        )
        if slide.call:
            self._add_call(slide, slide.call, notes)
            return
        self.opening(slide.ask, slide.heading, notes)
        shapes = self._slide(slide.title, slide.heading, notes)
        width = FULL - (SIDE + 0.2) * bool(slide.stats)
        if chart := slide.chart:
            _text(shapes, [caption_of(chart)], (MARGIN, 1.65, FULL, 0.4), 15, MUTED)
            if isinstance(chart, Plot):
                add_plot(shapes, chart, _box(MARGIN, 2.1, width, 4.1))
            else:
                for place, panel in enumerate(chart.panels):
                    left = MARGIN + place * width / len(chart.panels)
                    add_panel(shapes, panel, _box(left, 2.1, width / len(chart.panels), 4.1))
        for place, stat in enumerate(slide.stats):
            left, top = WIDTH - MARGIN - SIDE, 2.1 + 2.0 * place
            _text(shapes, [f"**{stat.value}**"], (left, top, SIDE, 0.8), 44)
            _text(shapes, [stat.label], (left, top + 0.8, SIDE, 1.1), 18)
        _close(shapes, slide.question, slide.basis)

    def _add_call(self, slide: Slide, call: Call, notes: str) -> None:
        for title, lines, last in (
            (call.ask, call.facts, f"Vote: {' · '.join(call.choices)}"),
            (call.verdict, call.reasons, "Next: every hand, face up"),
        ):
            shapes = self._slide(title, slide.heading, notes)
            _cards(shapes, call.own, 1.65, height=1.05)
            _text(shapes, lines, (MARGIN, 3.35, FULL, 2.8), 22)
            _close(shapes, last, slide.basis)
        shapes = self._slide(call.outcome, slide.heading, notes)
        _cards(shapes, call.face_up, 1.55, height=0.75)
        _text(shapes, call.ending, (MARGIN, 5.3, FULL, 0.9), 20)
        _close(shapes, slide.question, slide.basis)

    def _slide(self, title: str, caption: str, notes: str, *, middle: bool = False) -> Any:
        slide = self.presentation.slides.add_slide(self.presentation.slide_layouts[TITLE_ONLY])
        shapes, top = slide.shapes, 2.2 if middle else 0.25
        heading = shapes.title
        heading.left, heading.top, heading.width, heading.height = _box(
            MARGIN, top + 0.35, FULL, 2.6 if middle else 1.05
        )
        heading.text_frame.vertical_anchor = MSO_ANCHOR.TOP
        _fill_frame(heading.text_frame, [title], 28, INK, marked=False)
        heading.text_frame.paragraphs[0].runs[0].font.bold = True
        _fill_frame(
            shapes.add_textbox(*_box(MARGIN, top, FULL, 0.4)).text_frame, [caption], 16, MUTED, marked=False
        )
        if notes:
            slide.notes_slide.notes_text_frame.text = notes
        return shapes


def _close(shapes: Any, question: str, basis: str) -> None:
    strip = _shape(shapes, (MARGIN, 6.3, FULL, 0.7), FELT)
    _fill_frame(strip.text_frame, [question], 19, WHITE, marked=False)
    _text(shapes, [basis], (MARGIN, 7.02, FULL, 0.35), 13, MUTED)


def _cards(shapes: Any, holdings: Sequence[Holding], top: float, *, height: float) -> None:
    room = FULL / min(HOLDINGS_A_ROW, len(holdings) or 1)
    for place, holding in enumerate(holdings):
        row, column = divmod(place, HOLDINGS_A_ROW)
        left, line = MARGIN + room * column, top + (height + 0.5) * row
        _text(shapes, [holding.label], (left, line, room, 0.4), 16, MUTED)
        step = min(height * 0.85, (room - 0.4) / max(1, len(holding.cards)))
        for at, face in enumerate(holding.cards):
            card = _shape(
                shapes, (left + 0.1 + step * at, line + 0.4, step * 0.9, height), WHITE if face else FELT
            )
            card.text_frame.margin_left = card.text_frame.margin_right = 0
            _fill_frame(card.text_frame, [f"**{face}**"], round(step * 68 / max(2, len(face) + 0.5)), INK)
            card.text_frame.paragraphs[0].alignment = PP_ALIGN.CENTER


def _shape(shapes: Any, place: tuple[float, float, float, float], colour: str) -> Any:
    shape = shapes.add_shape(MSO_SHAPE.ROUNDED_RECTANGLE, *_box(*place))
    shape.fill.solid()
    shape.fill.fore_color.rgb, shape.line.color.rgb = map(RGBColor.from_string, (colour, MUTED))
    shape.shadow.inherit = False
    return shape


def _text(
    shapes: Any, lines: Sequence[str], place: tuple[float, float, float, float], size: int, colour: str = INK
) -> None:
    _fill_frame(shapes.add_textbox(*_box(*place)).text_frame, lines, size, colour, marked=colour == INK)


def _fill_frame(frame: Any, lines: Sequence[str], size: int, colour: str, *, marked: bool = True) -> None:
    """Only Pit's own lines are `marked` with `**bold**`. The others may hold somebody's name."""
    frame.word_wrap = True
    for place, line in enumerate(lines):
        paragraph, bold = frame.add_paragraph() if place else frame.paragraphs[0], False
        paragraph.alignment, paragraph.space_before = PP_ALIGN.LEFT, Pt(size / 3 * bool(place))
        for piece in filter(None, _BOLD_OR_RED.split(line) if marked else [line]):
            if marked and piece == "**":
                bold = not bold
                continue
            run = paragraph.add_run()
            run.text, run.font.size, run.font.bold = piece, Pt(size), bold
            run.font.color.rgb = RGBColor.from_string(RED if piece in "♥♦" else colour)


def _box(left: float, top: float, width: float, height: float) -> Box:
    return Inches(left), Inches(top), Inches(width), Inches(height)
