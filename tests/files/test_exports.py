import csv
import io
import json
from collections import Counter

import openpyxl
import pytest
from click.testing import CliRunner

from pit.analysis.figgie import analysis
from pit.cli import main
from pit.files.exports import workbook
from pit.files.exports.formats import FORMATS
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.debrief.classes import QUICK_FIGGIE, idle_bots, stored_class

NAMES = ["=1+1", "</script><b>x", "Zoë Ünal 李", "#N/A", "@SUM(A1)", "-2", "007", 'a,"b"']
TITLE = "<i>Econ</i> & co"
TAXED_PIT = CardSumRules(
    market="book", table_size="class", private_hands=2, round_seconds=15, fee_cents=10, belief_checks=1
)


class Exports:
    def __init__(self, folder, *rules, **options):
        self.folder, self.code = folder, stored_class(folder, *rules, **options)

    def read(self, format_name, *options):
        arguments = ["export", self.code, "--data", self.folder, "--format", format_name, "-o", "-", *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).stdout_bytes

    def json(self, *options):
        return json.loads(self.read("json", *options))

    def csv(self):
        return list(csv.DictReader(io.StringIO(self.read("csv").decode("utf-8-sig"))))

    def book(self, *options):
        return openpyxl.load_workbook(io.BytesIO(self.read("xlsx", *options)))


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    rules = (QUICK_FIGGIE.model_copy(update={"belief_checks": 1}), ("=HYPERLINK(1)<u>", TAXED_PIT))
    return Exports(tmp_path_factory.mktemp("data"), *rules, names=NAMES, title=TITLE)


@pytest.fixture(scope="module")
def book(exports):
    return exports.book()


def rows_of(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_json_has_parts_that_add_up_to_each_profit_and_each_bank(exports):
    document, profits, luck = exports.json(), Counter(), Counter()
    for hand in document["hands"]:
        for seat in hand["seats"]:
            assert sum(seat["parts_cents"].values()) == seat["profit_cents"]
            profits[seat["name"]] += seat["profit_cents"]
            luck[seat["name"]] += seat["luck_cents"]
            assert seat["luck_cents"] + seat["without_luck_cents"] == seat["profit_cents"]
    standings = document["standings"]
    assert {row["name"]: row["bank_cents"] - 35_000 for row in standings} == profits
    assert set(profits) == set(NAMES)
    assert all(row["without_luck_cents"] == profits[row["name"]] - luck[row["name"]] for row in standings)
    best = max(standings, key=lambda row: row["without_luck_cents"])
    assert best["rank_without_luck"] == 1


def test_csv_has_a_row_for_each_trade_and_no_formula(exports):
    rows, hands = exports.csv(), exports.json()["hands"]
    assert [int(row["price"]) for row in rows] == [
        trade["price"] for hand in hands for trade in hand["trades"]
    ]
    assert {row["goal"] for row in rows if row["game"] == "figgie"} == {hand["goal"] for hand in hands[:2]}
    assert {row["value"] for row in rows if row["game"] == "cardsum"} == {str(hands[2]["value"])}
    names = {row[side] for row in rows for side in ("buyer_name", "seller_name")}
    assert names == {f"'{name}" if name[0] in "=@-" else name for name in NAMES}


def test_the_workbook_has_typed_cells_under_frozen_headers(exports, book):
    assert book.sheetnames == [
        "Standings",
        "Findings",
        "Hands",
        "Seats",
        "Trades",
        "Quotes",
        "Beliefs",
        "Rules",
        "Columns",
    ]
    assert {sheet.freeze_panes for sheet in book} == {"A2"}
    hands = exports.json()["hands"]
    for name in ("seats", "trades", "quotes", "beliefs"):
        assert len(rows_of(book[name.title()])) == sum(len(hand[name]) for hand in hands)
    for row in rows_of(book["Seats"]):
        parts = [value or 0 for column, value in row.items() if column.startswith("part_")]
        assert sum(parts) == pytest.approx(row["profit"])
        assert row["practice"] is False
    assert rows_of(book["Standings"])[0]["bank"] == exports.json()["standings"][0]["bank_cents"] / 100
    changed = {(row["option"], row["value"]) for row in rows_of(book["Rules"]) if row["changed"]}
    assert {("fee_cents", 10), ("trading_seconds", 40)} <= changed


def test_the_workbook_explains_every_column_and_leaves_none_empty(book):
    explained = {(row["sheet"], row["column"]) for row in rows_of(book["Columns"]) if row["meaning"]}
    columns = {(sheet.title, top): rest for sheet in book for top, *rest in zip(*sheet.values, strict=True)}
    assert explained == {key for key in columns if key[0] != "Columns"}
    empty = {key for key, cells in columns.items() if cells and all(cell is None for cell in cells)}
    assert {column for _, column in empty} == {"insider", "asker", "side", "deal"}


def test_names_stay_text_in_the_workbook(book):
    assert {row["name"] for row in rows_of(book["Standings"])} == set(NAMES)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "b"}


def test_the_workbook_leaves_out_the_sheets_that_would_be_empty(tmp_path):
    book = Exports(tmp_path, QUICK_FIGGIE, bots=idle_bots).book()
    assert book.sheetnames == ["Standings", "Findings", "Hands", "Seats", "Rules", "Columns"]
    assert {row["sheet"] for row in rows_of(book["Columns"])} == set(book.sheetnames[:-1])


def test_a_name_with_characters_that_xml_forbids_does_not_spoil_the_workbook(tmp_path):
    book = Exports(tmp_path, QUICK_FIGGIE, names=["A\ufffeda\uffff", "<r>&</r>", *NAMES[2:]]).book()
    assert {"Ada", "<r>&</r>"} <= {row["name"] for row in rows_of(book["Standings"])}


def test_rows_beyond_a_sheet_go_on_to_another(exports, book, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", len(rows_of(book["Quotes"])) - 1)
    split = exports.book()
    assert rows_of(split["Quotes"]) + rows_of(split["Quotes 2"]) == rows_of(book["Quotes"])


def test_names_stay_text_in_the_report(exports):
    page = exports.read("html").decode()
    assert "&lt;/script&gt;&lt;b&gt;x" in page
    assert "Zoë Ünal 李" in page
    assert not any(markup in page for markup in ("<b>x", "<i>Econ", "<u>"))


def test_anonymous_exports_hold_no_typed_name(exports):
    cells = [str(value) for sheet in exports.book("--anonymous") for row in sheet.values for value in row]
    texts = [exports.read(name, "--anonymous").decode() for name in ("html", "csv", "json")]
    for text in ("\n".join(cells), *texts):
        assert not any(typed in text for typed in ("Zoë", "=1+1", "@SUM", "#N/A"))
        assert exports.json("--anonymous")["standings"][0]["name"] in text


@pytest.mark.parametrize("failures", [1, 2], ids=["one table", "every table"])
def test_a_table_that_cannot_be_analysed_costs_only_its_findings(tmp_path, monkeypatch, caplog, failures):
    faults, position = iter(range(failures)), analysis.Position
    monkeypatch.setattr(
        analysis, "Position", lambda *given: position(*given) if next(faults, None) is None else 1 / 0
    )
    exports = Exports(tmp_path, QUICK_FIGGIE.model_copy(update={"belief_checks": 1}))
    assert all(exports.read(name) for name in FORMATS)
    assert caplog.text.count("could not be analysed") == failures

    document, book = exports.json(), exports.book()
    assert all(hand["trades"] for hand in document["hands"])
    assert [row["lots"] for row in exports.csv()] == [
        "1" for hand in document["hands"] for _ in hand["trades"]
    ]
    assert all(row["profit_cents"] == row["bank_cents"] - 35_000 for row in document["standings"])
    assert [row["analysed"] for row in rows_of(book["Hands"])] == [False, failures == 1]
    findings = rows_of(book["Findings"])
    assert ("liquidity" in {row["topic"] for row in findings}) == (failures == 1)
    assert all(row["basis"].endswith("could not be analysed") for row in findings)
    assert "could not analyse hand 1 at table 1" in " ".join(exports.read("html").decode().split())


@pytest.mark.parametrize("hands", [(), (FiggieRules(), CardSumRules())], ids=["no hands", "no trades"])
def test_a_class_in_which_nothing_happened_exports_in_every_format(tmp_path, hands):
    exports = Exports(tmp_path, *hands, bots=idle_bots)
    assert all(exports.read(name) for name in FORMATS)
    assert exports.csv() == []
    assert ("Nobody quoted or traded" if hands else "No hand has been played") in exports.read(
        "html"
    ).decode()
