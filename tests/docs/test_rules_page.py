import re

from pit.files.reading.toml import MAX_BYTES, MAX_DEPTH
from pit.files.rules.file import LONGEST_TEXT, read_rules_file
from scripts.doc_tables import DOCS

TEXT = (DOCS / "programming/rules-files.md").read_text(encoding="utf-8")


def test_the_example_file_reads():
    (example,) = re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL)
    named = read_rules_file(example.encode(), "example.toml")
    assert (named.name, named.rules.spread, named.rules.position_limit) == ("Wild king", 6, None)


def test_the_stated_limits_are_the_real_ones():
    assert f"up to {MAX_BYTES // 1024} kB and nested up to {MAX_DEPTH} deep" in TEXT
    assert "at most {name} characters, and a description {description}.".format(**LONGEST_TEXT) in TEXT
