"""The `pit` command, run in this process."""

import json

from click.testing import CliRunner

from pit.cli import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def printed(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def json_lines(*arguments):
    return [json.loads(line) for line in printed(*arguments, "--json").splitlines()]


def complaint(*arguments):
    """The message for bad input, which must fail and leave standard output empty."""
    result = run(*arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    return result.stderr
