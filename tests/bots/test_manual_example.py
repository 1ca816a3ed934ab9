import re
import shlex
from pathlib import Path

import pytest

from tests.cli.running import json_lines

PAGE = (Path(__file__).parents[2] / "docs/programming/bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("file", ["my_bot.py", "my_maker.py"])
def test_the_manuals_bot_plays_with_the_manuals_command(tmp_path, monkeypatch, file):
    (source,) = re.findall(rf"`{file}`:\n\n```python\n(.*?)```", PAGE, re.DOTALL)
    (command,) = re.findall(rf"^pit (simulate .*{file}.*)$", PAGE, re.MULTILINE)
    (tmp_path / file).write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)

    records = json_lines(*shlex.split(command), "--hands", 5)

    assert len(source.splitlines()) <= 20
    assert len(records) == 5
    sides = {
        side
        for record in records
        for trade in record["trades"]
        for side in ("buyer", "seller")
        if record["seats"][trade[side]]["bot"].startswith(file)
    }
    assert sides == {"buyer", "seller"}
