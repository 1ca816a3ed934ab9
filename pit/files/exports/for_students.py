"""The sheets that are safe to hand to students: the market's data, with nothing of who anybody is."""

from collections.abc import Iterable

from pit.files.exports.tables import BELIEFS, FINDINGS, HANDS, QUOTES, RULES, SEATS, TRADES, Sheet

TABLES = [HANDS, SEATS, TRADES, QUOTES, BELIEFS, RULES, FINDINGS]
"""No standings, answers or grades. A table that joins the workbook stays out until it is listed here."""


def without_names(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Aliases go too, since the room knows them. A student finds their own number in their recap."""
    return [_without_names(sheet) for sheet in sheets]


def _without_names(sheet: Sheet) -> Sheet:
    keys = list(sheet.columns)
    kept = [place for place, key in enumerate(keys) if not key.endswith("name") or key == "rules_name"]
    rows = (row for row in sheet.rows if "topic" not in keys or row[keys.index("topic")] != "standings")
    return Sheet(
        sheet.name,
        {keys[place]: sheet.columns[keys[place]] for place in kept},
        [[row[place] for place in kept] for row in rows],
    )
