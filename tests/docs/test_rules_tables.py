import re

import pytest

from pit.files.rules_files import LONGEST_TEXT, read_rules_file
from pit.files.toml import MAX_BYTES, MAX_DEPTH
from scripts.rules_tables import PAGE, refreshed, tables

TEXT = PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", tables())
def test_each_table_is_in_the_page_and_up_to_date(name):
    assert f"<!-- table: {name} -->\n{tables()[name]}\n<!--" in TEXT, "Run python scripts/rules_tables.py"


def test_the_script_mends_a_stale_table_and_nothing_else():
    stale = TEXT.replace("| `240` |", "| `300` |")
    assert stale != refreshed(stale) == TEXT


def test_the_example_file_reads():
    (example,) = re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL)
    named = read_rules_file(example.encode(), "example.toml")
    assert (named.name, named.rules.spread, named.rules.position_limit) == ("Wild king", 6, None)


def test_the_stated_limits_are_the_real_ones():
    assert f"up to {MAX_BYTES // 1024} kB and nested up to {MAX_DEPTH} deep" in TEXT
    assert "at most {name} characters, and a description {description}.".format(**LONGEST_TEXT) in TEXT
