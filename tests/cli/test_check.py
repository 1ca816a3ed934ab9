import pytest

from pit.games.registry import standard_rules
from tests.cli.running import complaint, json_lines, printed


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('Game = "CardSum"\r\nname = "Wide"\r\nSPREAD = "4"\r\n', encoding="utf-16", newline="")
    return path


def test_json_is_one_flat_object_with_every_option(file):
    standard = standard_rules("cardsum").stored()
    assert json_lines("check", file) == [{**standard, "name": "Wide", "description": "", "spread": 4}]


def test_text_marks_what_differs_from_the_standard_game(file):
    first, *lines = printed("check", file).splitlines()
    assert first == "Wide: rules for card sum, ready to play."
    assert [line.split() for line in lines if "standard" in line] == [["spread", "4", "(standard:", "2)"]]
    assert lines[-1].endswith(f'pit simulate cardsum --rules "{file}"')


def test_a_mistake_is_one_message_with_the_file_and_line(file):
    file.write_text('game = "figgie"\npott = 400\n')
    expected = f"Error: {file}, line 2: pott: Figgie has no such option. Did you mean pot?\n"
    assert complaint("check", file, "--json") == expected


def test_what_is_not_a_small_file_is_refused(tmp_path, file):
    assert "no such file" in complaint("check", tmp_path / "gone.toml")
    assert "This is a folder" in complaint("check", tmp_path)
    file.write_bytes(b"#" * 300_000)
    assert "256 kB" in complaint("check", file)
