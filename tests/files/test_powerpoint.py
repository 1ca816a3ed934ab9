"""The debrief as PowerPoint."""

import io

import pytest
from openpyxl import load_workbook

from pit.games.cardsum import CardSumRules
from pit.jobs.exports import export, stored_results
from pit.store import Store
from tests.debrief.classes import QUICK_FIGGIE, stored_class
from tests.files.powerpoint import slides_in

ODD_NAME = "=1+1 <b>&**"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder, taxed = tmp_path_factory.mktemp("deck"), QUICK_FIGGIE.model_copy(update={"fee_cents": 100})
    hands = [("Plain", QUICK_FIGGIE), (ODD_NAME, taxed), CardSumRules(floor_seconds=0)]
    code = stored_class(folder, *hands, lineup=("counter",) * 20, title=ODD_NAME)
    store = Store(folder)
    yield stored_results(store, code, anonymous=False).slides, slides_in(export(folder, code, "pptx"))
    store.close()


def charts_on(page):
    return [shape.chart for shape in page.shapes if shape.has_chart]


def test_each_finding_is_asked_and_then_shown_with_its_question_and_method_in_the_notes(made):
    findings, (cover, *pages) = made
    assert cover.shapes.title.text == ODD_NAME
    for finding in findings:
        own = [
            page for page in pages if f"Method: {finding.method}" in page.notes_slide.notes_text_frame.text
        ]
        titles = [page.shapes.title.text for page in own]
        assert titles[titles.index(finding.ask) + 1 :].count(finding.title) >= 1
        assert any(finding.question in page.notes_slide.notes_text_frame.text for page in own)


def test_every_chart_is_a_real_one_with_the_slides_figures_in_its_sheet(made):
    findings, pages = made
    by_title = {page.shapes.title.text: page for page in pages}
    for finding in (each for each in findings if each.chart):
        charts = charts_on(by_title[finding.title])
        sheets = [
            load_workbook(io.BytesIO(each.part.chart_workbook.xlsx_part.blob)).active for each in charts
        ]
        cells = [cell for sheet in sheets for row in sheet.iter_rows() for cell in row]
        if finding.chart.kind == "plot":
            drawn = [point.y for series in finding.chart.series for point in series.points]
        else:
            drawn = [bar.value for panel in finding.chart.panels for bar in panel.bars if bar.text != "–"]
        in_sheets = [cell.value for cell in cells if isinstance(cell.value, int | float)]
        assert all(min(abs(value - each) for each in in_sheets) < 0.001 for value in drawn)
        assert "f" not in {cell.data_type for cell in cells}
    labels = [str(each) for page in pages for chart in charts_on(page) for each in chart.plots[0].categories]
    assert any(each.endswith(ODD_NAME) for each in labels)
