"""Each shipped plan's homework, done from the data for students, with its answers set beside the slides."""

import io
import re
from collections import defaultdict
from statistics import fmean

import pytest
from openpyxl import load_workbook

from pit.analysis.wording import gain, money, percent
from pit.jobs.exports import export, stored_results


class Homework:
    def __init__(self, rig):
        book = load_workbook(io.BytesIO(export(rig.folder, rig.room.code, "students")), read_only=True)
        self.columns, self._rows = set(), {}
        for sheet in book:
            top, *rows = sheet.values
            self.columns |= set(top)
            self._rows[sheet.title] = [dict(zip(top, row, strict=False)) for row in rows]
        self._slides = stored_results(rig.store, rig.room.code, anonymous=False).slides

    def check(self, key, text):
        """Whatever the homework names is in the workbook."""
        assert set(re.findall(r"`(\w+)`", text)) <= self.columns
        assert set(re.findall(r"(\w+) (?:sheet|rows)\b", text)) - {"the"} <= set(self._rows)
        if answers := getattr(self, key.replace("-", "_"), None):
            answers()

    def rows(self, sheet, **where):
        wanted = {"practice": False, **where}
        return [row for row in self._rows[sheet] if all(row[key] == value for key, value in wanted.items())]

    def slide(self, topic):
        return next(each for each in self._slides if each.topic == topic)

    def first_trades(self):
        trades = self.rows("Trades")
        means = [
            fmean(each["price"] for each in trades if (each["suit"] == each["goal"]) == goal)
            for goal in (True, False)
        ]
        assert [each.value for each in self.slide("prices").stats] == list(map(money, means))
        for seats in grouped(self.rows("Seats"), "hand", "table"):
            assert total(seats, "profit") == 0

    def price_discovery(self):
        hits = []
        for trades in grouped(self.rows("Trades"), "hand", "table"):
            last = {each["suit"]: (each["price"], place) for place, each in enumerate(trades)}
            hits.append(max(last, key=last.get) == trades[0]["goal"])
        found = self.slide("discovery")
        assert f"{sum(hits)} of {len(hits)}" in found.title
        assert found.stats[0].value == percent(fmean(hits))
        assert found.title in [row["finding"] for row in self._rows["Findings"]]

    def market_design(self):
        plain, taxed = (self.rows("Hands", rules_name=name) for name in ("No tax", "$1 tax"))
        gap = fmean(row["volume"] for row in taxed) - fmean(row["volume"] for row in plain)
        assert self.slide("experiment").chart.panels[1].bars[2].value == pytest.approx(gap)
        assert -total(self.rows("Seats", rules_name="$1 tax"), "part_fees") == 2 * total(taxed, "volume")

    def market_making(self):
        trades = self.rows("Trades", automatic=False)
        made = [
            (each["value"] - each["price"]) * (1 if each["maker"] == each["buyer"] else -1) for each in trades
        ]
        assert self.slide("makers").chart.panels[0].bars[-1].text == gain(
            fmean(made, [each["lots"] for each in trades])
        )

    def one_pit(self):
        def miss(trades):
            return abs(
                fmean([each["price"] for each in trades], [each["lots"] for each in trades])
                - trades[0]["value"]
            )

        by_hand = [
            fmean(map(miss, grouped(trades, "round"))) for trades in grouped(self.rows("Trades"), "hand")
        ]
        assert float(self.slide("discovery").stats[0].value.strip("$")) == pytest.approx(
            fmean(by_hand), abs=0.5
        )
        informed, others = (
            self.rows("Seats", rules_name="A few insiders", informed=each) for each in (True, False)
        )
        assert total(informed, "profit") == -total(others, "profit") != 0

    def club_night(self):
        students = [seats for seats in grouped(self.rows("Seats"), "student") if seats[0]["student"]]
        for panel, column in zip(
            self.slide("standings").chart.panels, ("profit", "without_luck"), strict=True
        ):
            assert panel.bars[0].value == round(max(total(seats, column) for seats in students))
        for seats in students:
            assert total(seats, "luck") + total(seats, "without_luck") == pytest.approx(
                total(seats, "profit")
            )


def grouped(rows, *keys):
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[key] for key in keys)].append(row)
    return list(groups.values())


def total(rows, column):
    return round(sum(row[column] for row in rows), 2)
