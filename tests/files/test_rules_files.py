"""Rules files as people save them, and the presets."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pit.files.reading.text import FileError
from pit.files.reading.toml import MAX_BYTES
from pit.files.rules.file import NamedRules, read_rules_file, write_rules_file
from pit.files.rules.presets import find_preset, presets
from pit.games.cardsum import CardSumRules
from pit.games.registry import GAMES, standard_rules

CLEAN = """\
# Zoë’s “hard” deck
game = "cardsum"
name = "Café – “True” [draft] #2"
cards = [1, 2, 3, 4, 5, 6, 7, 8, -10]
hints = true
spread = 4
"""
MEANT = NamedRules(
    CardSumRules(cards=(1, 2, 3, 4, 5, 6, 7, 8, -10), hints=True, spread=4), "Café – “True” [draft] #2"
)
SAVED_AS = {
    "utf-8": CLEAN.encode(),
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-8 with two marks": codecs.BOM_UTF8 + CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian with no mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "dos end of file": CLEAN.encode() + b"\x1a",
    "decomposed accents": CLEAN.replace("é", "e\u0301").encode(),
    "capitals": CLEAN.replace('game = "cardsum"', 'GAME = "CardSum"').replace("name", "Name").encode(),
    "capital flag": CLEAN.replace("= true", "= TRUE").encode(),
    "quoted values": CLEAN.replace("= true", "= 'True'").replace("= 4", '= "4"').encode(),
    "typographic minus": CLEAN.replace("-10", "−10").encode(),
    "no-break spaces": CLEAN.replace(" = ", "\xa0=\xa0").encode(),
    "pasted with a code fence": f"```toml\n{CLEAN}```\n".encode(),
    "a point": CLEAN.replace("= 4", "= 4.0").encode(),
    "at the size limit": CLEAN.encode().ljust(MAX_BYTES, b"#"),
}


def error_for(data):
    with pytest.raises(FileError) as caught:
        read_rules_file(data.encode() if isinstance(data, str) else data, "mine.toml")
    return str(caught.value)


@pytest.mark.parametrize("form", SAVED_AS)
def test_ordinary_variations_read_the_same(form):
    assert read_rules_file(SAVED_AS[form], "mine.toml") == MEANT


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name = “Mine”", "curly quotes"),
        ('name = "Mine”', "curly quotes"),
        ("insider = \u2018goal\u2019 # why not", "curly quotes"),
        ("insider = goal", "Put text in straight quotes"),
        ("pot =", "The value is missing"),
        ("pot: 200", "Write key = value"),
        ("trading seconds = 60", "no spaces in the key"),
        ("// a note", "start a note with #"),
        ("suit_sizes = 12, 10, 10, 8", "a list in square brackets"),
        ("suit_sizes = [12, 10 10, 8]", "lacks a comma"),
        ("suit_sizes = [12, 10, 10, 8", "closing bracket"),
        ("pot = 1,000", "digits alone"),
        ('name = "Zoë’s rules', "never closed"),
        ("name = 'Mine", "never closed"),
        ('name = "C:\\data"', "backslash"),
        ('game = "figgie"', "set twice"),
        ("Trading_Secnds = 60", "Trading_Secnds: Figgie has no such option. Did you mean trading_seconds?"),
        ("TRADING_SECONDS = 5", "trading_seconds: 5 is too small. Use a whole number from 10 to 3,600."),
        ("fee_cents = 1.000", 'cannot read "1.000" as a whole number'),
        ("pot = 2024-01-01", "as a whole number"),
        ("pot = 0x" + "f" * 9000, "A very long number is too large"),
        ("pot = 210", "Use a multiple of 20"),
        ("name = true", "name: Pit cannot read true as text. Put it in quotes."),
        (f'name = "{"x" * 61}"', "Shorten it to 60"),
        ("[options]\npot = 400", "Rules have no sections"),
        ("pot = " + "[" * 50_000, "nested more than 20 deep"),
        ("pot = " + "{a = " * 5000, "nested more than 20 deep"),
        ("a." * 100_000 + "a = 1", "nested more than 20 deep"),
        ('"a".' * 50_000 + "a = 1", "nested more than 20 deep"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_gets_its_file_line_and_cause(line, cause):
    message = error_for(f'# Mine\ngame = "figgie"\n{line}\n')
    assert message.startswith("mine.toml, line 3: ")
    assert cause in message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", 'game: This is missing. Add game = "figgie"'),
        (CLEAN.encode().ljust(MAX_BYTES + 1, b"#"), "larger than the limit of 256 kB"),
        (b"PK\x03\x04\x14\x00", "Word, Excel or zip file"),
        (b"{\\rtf1\\ansi game", "rich text"),
        (bytes(range(256)), "not text"),
        (CLEAN.encode("utf-16")[:-1], "not text"),
        (b'game = "figgie"\npot = ' + b"9" * 5000, "thousands of digits"),
        (b'game = "cardsum"\nsuits = 1\ntable_size = 8\ncards_each = 2', "the deck has 12"),
        (b'[rules]\ngame = "figgie"', "line 1: rules: Rules have no sections"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(data, cause):
    assert cause in error_for(data)


def test_several_mistakes_come_a_line_each_in_the_files_order():
    lines = error_for(
        'game = "figgie"\ncolour = 1\ndescription = """\npot = 1\n"""\npot = "x"\n'
    ).splitlines()
    assert [line.split(": ")[:2] for line in lines] == [
        ["mine.toml, line 2", "colour"],
        ["mine.toml, line 6", "pot"],
    ]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("\"'\\[]{}=#.,\n\r “a1\x1b", max_size=20))
def test_any_damage_gives_the_same_rules_or_a_message(damage):
    try:
        said = read_rules_file(f"{CLEAN}{damage}".encode(), "mine.toml")
    except FileError as error:
        said = str(error)
    assert said == MEANT or said.startswith("mine.toml")


def test_rules_with_no_name_say_whether_they_are_standard():
    assert read_rules_file(b'game = "figgie"', "a.toml").name == "Standard Figgie"
    assert read_rules_file(b'game = "figgie"\npot = 400', "a.toml").name == "Custom Figgie"
    assert read_rules_file(b'game = "cardsum"', "a.toml").name == presets()["cardsum"].name
    assert read_rules_file(b'game = "cardsum"\nspread = 4', "a.toml").name == "Custom card sum"


@pytest.mark.parametrize(
    "named",
    [*presets().values(), NamedRules(MEANT.rules, 'A "name" \\ 名前', "pot = 1 # '''")],
    ids=lambda n: n.name,
)
def test_a_written_file_reads_back_the_same(named):
    assert read_rules_file(write_rules_file(named).encode(), "out.toml") == named


@pytest.mark.parametrize("game", GAMES)
def test_each_games_standard_rules_are_a_preset_under_its_name(game):
    assert presets()[game].rules == standard_rules(game)


def test_presets_differ_say_what_they_teach_and_are_found_by_either_name():
    assert len({each.rules for each in presets().values()}) == len(presets()) >= 13
    for key, each in presets().items():
        assert each.description.endswith(".")
        assert find_preset(key.upper()) is find_preset(each.name.lower()) is each
