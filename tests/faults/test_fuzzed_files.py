"""Good rules, lesson plans and rosters, damaged at random: each is read, or refused with its name."""

import io
import zipfile
from random import Random

import pytest

from pit.files.bundled import LESSON_PLANS
from pit.files.lessons.file import read_plan_file
from pit.files.reading.text import FileError
from pit.files.rules.file import read_rules_file
from tests.files.rosters import CANVAS, MOODLE, read_roster, workbook

TRIES = 400
SCRAPS = [
    *(
        b"",
        b"\0",
        b"\xff\xfe",
        b"\xed\xa0\x80",
        b"\r",
        b"\n",
        b'"',
        b'"""',
        b",",
        b";",
        b"\t",
        b"=",
        b"<",
        b"&",
    ),
    *(b"[", b"[" * 2000, b"\n[[step]]\n", b"\n[step]\n", b"\n[step.rules]\n", b"\\u0000", b"9" * 5000, b"-"),
]
VALUES = [
    *(b"0", b"-1", b"1e400", b"nan", b"true", b"1979-05-27", b"07:32:00", b"9" * 30, b"0.5"),
    *(
        b'""',
        b'"x"',
        b'"\\u001b"',
        b"[]",
        b"[[]]",
        b'[1, "a"]',
        b"[{}]",
        b"{}",
        b"{game = 1}",
        b'{game = "cardsum"}',
    ),
]


def damage(data, rng):
    lines = data.split(b"\n")
    place, at = rng.randrange(len(lines)), rng.randrange(len(data) + 1)
    match rng.randrange(6):
        case 0:
            return data[:at] + rng.choice(SCRAPS) + data[at + rng.choice([0, 1, 9]) :]
        case 1:
            return data[:at]
        case 2:
            return data[:at] + rng.randbytes(1) + data[at + 1 :]
        case 3:
            lines[place] = rng.choice([b"", *lines])
        case _:
            place = rng.choice([each for each, line in enumerate(lines) if b" = " in line] or [place])
            lines[place] = lines[place].partition(b" = ")[0] + b" = " + rng.choice(VALUES)
    return b"\n".join(lines)


def damage_a_part(data, rng):
    """Damage to a workbook's own bytes seldom gets past its checksums."""
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(repacked, "w") as new:
        chosen = rng.choice(old.namelist())
        for name in old.namelist():
            new.writestr(name, damage(old.read(name), rng) if name == chosen else old.read(name))
    return repacked.getvalue()


def shipped(pattern):
    return [path.read_bytes() for path in sorted(LESSON_PLANS.glob(pattern))]


WORKBOOK = workbook([line.split(",") for line in MOODLE.replace('"', "").splitlines()])
CASES = {
    "rules.toml": (read_rules_file, shipped("variants/*.toml"), damage),
    "plan.toml": (read_plan_file, shipped("*.toml"), damage),
    "roster.csv": (read_roster, [CANVAS.encode(), MOODLE.encode("utf-16"), MOODLE.encode("cp1252")], damage),
    "roster.xlsx": (read_roster, [WORKBOOK], damage),
    "repacked.xlsx": (read_roster, [WORKBOOK], damage_a_part),
}


@pytest.mark.parametrize("file", CASES)
def test_a_damaged_file_is_read_or_refused_by_name(file):
    (read, samples, spoil), rng, messages = CASES[file], Random(file), []
    for _ in range(TRIES):
        try:
            read(spoil(rng.choice(samples), rng), file)
        except FileError as error:
            messages.append(str(error))
    assert 0 < len(messages) < TRIES
    assert [each for each in messages if file not in each or not each.replace("\n", "").isprintable()] == []
