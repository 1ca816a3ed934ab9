"""The manual says what the code does."""

import re
import shlex
from functools import cache

import pytest

from pit.cli import main
from pit.store.schema import FORMATS
from pit.web.app import create_app
from scripts.doc_tables import DOCS, cli_commands, refreshed, tables
from tests.cli.running import printed

README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


@cache
def text(page):
    return page.read_text(encoding="utf-8")


def path_of(page):
    return page.relative_to(README.parent).as_posix()


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(DOCS / page), re.DOTALL)


@pytest.mark.parametrize("name", tables())
def test_every_command_and_option_is_documented_as_it_is(name):
    table = f"<!-- table: {name} -->\n{tables()[name]}\n<!--"
    assert any(table in text(page) for page in PAGES), "Run python -m scripts.doc_tables"


def test_the_commands_without_a_data_folder_are_the_ones_named():
    flags = {name: {each.opts[0] for each in command.params} for name, command in cli_commands(main)}
    assert {name for name in flags if "--data" not in flags[name]} == {"bot", "check"}
    assert "Every command but `bot` and `check` takes `--data DIR`" in text(DOCS / "programming/commands.md")


def test_every_row_of_a_table_explains_itself():
    assert not [
        row for table in tables().values() for row in table.splitlines() if row.endswith(("|  |", ": "))
    ]


def test_the_script_mends_a_stale_table_and_nothing_else():
    page = text(DOCS / "programming/rules-files.md")
    stale = page.replace("| `240` |", "| `300` |")
    assert stale != refreshed(stale) == page


@pytest.mark.parametrize("page", PAGES, ids=path_of)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readmes_picture_exists():
    (picture,) = re.findall(r'<img src="(.*?)"', text(README))
    assert (README.parent / picture).exists()


def test_the_readme_lists_every_page():
    assert [page for page in map(path_of, PAGES[1:]) if f"({page})" not in text(README)] == []


def test_the_pages_that_the_code_names_exist():
    root = README.parent
    sources = [*root.glob("deploy/*"), *root.glob("pit/**/*.py"), *root.glob("tests/benchmarks/*.py")]
    named = {page for source in sources for page in re.findall(r"docs/[\w/-]+\.md", text(source))}
    assert named
    assert named <= set(map(path_of, PAGES))


def test_the_instructors_pages_have_no_command_line():
    for page in DOCS.glob("teaching/*.md"):
        assert not re.findall(r"```|`pit\b|`--\w", text(page)), page.name


def test_the_python_example_plays_a_hand():
    (example,) = examples("interfaces.md", "python")
    names = {}
    exec(example, names)
    assert [trade["price"] for trade in names["table"].record()["trades"]] == [8]


def test_the_command_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PIT_DATA", "data")
    for line in "".join(examples("programming/commands.md", "sh")).splitlines():
        printed(*shlex.split(line)[1:])
    assert (tmp_path / "trades.csv").read_text(encoding="utf-8-sig").count("cardsum") > 1


def test_the_data_folders_format_is_the_latest():
    assert f"Its format is {len(FORMATS)}," in text(DOCS / "interfaces.md")


def test_the_listed_routes_exist(rig):
    listed = set(re.findall(r"^\| `(/\S*)` \|", text(DOCS / "interfaces.md"), re.MULTILINE))
    assert "/healthz" in listed
    assert listed <= {rule.rule for rule in create_app(rig.manager).url_map.iter_rules()}


def test_the_listed_fields_are_in_their_views(rig):
    rig.console.do("configure", seating="chosen", programs=True)
    phone = rig.phone()
    phone.do("join", program=True)
    phone.do("choose_table")
    rig.deal()
    rig.wait()
    views = {**rig.console.views, **phone.views}
    # The values that a field can take, and what a student has only during a lesson's question.
    not_fields_now = {"lobby", "countdown", "results", "ended", "auth", "table", "step", "choices"}
    section = text(DOCS / "interfaces.md").partition("### Views")[2].partition("### Commands")[0]
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", section, re.MULTILINE)
    assert len(rows) == 7
    for name, holds in rows:
        listed = set(re.findall(r"`(?:\w+\.)?(\w+)`", holds)) - not_fields_now
        assert listed - set(re.findall(r"'(\w+)'", str(views[name]))) == set(), name
