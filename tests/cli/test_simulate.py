import json
import re
import sys
from contextlib import closing

import pytest

from pit.files.rules.file import NamedRules
from pit.files.rules.presets import presets
from pit.games.figgie import FiggieRules
from pit.games.registry import GAMES
from pit.library.rules import SavedRules
from pit.store import Store
from tests.cli.running import complaint, json_lines, printed, run

OWN_BOTS = """
from pit.bots import Bot
from pit.games.figgie import Bid

class Spades(Bot):
    def act(self, sight):
        return Bid(suit="spades", price=41)

class NotABot:
    pass

class Misnamed(Bot):
    def play(self, sight): ...

class NoRng(Bot):
    def __init__(self): ...
    def act(self, sight): ...

class Talker(Bot):
    def act(self, sight):
        print("thinking")
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PIT_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.toml").write_text('game = "figgie"\nname = "Short"\ntrading_seconds = 30')
    (tmp_path / "bad.toml").write_text('game = "figgie"\npot = 1')
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    (tmp_path / "broken.py").write_text("def (")
    return tmp_path


def bot_that(folder, returns):
    (folder / "one.py").write_text(OWN_BOTS.replace('Bid(suit="spades", price=41)', returns))
    return "one.py:Spades"


def short(*arguments):
    return json_lines("simulate", "figgie", "--rules", "short.toml", *arguments)


@pytest.mark.parametrize("key", presets())
def test_bots_play_every_preset_and_only_fees_leave_the_table(key):
    rules = presets()[key].rules
    (record,) = json_lines("simulate", rules.game, "--rules", key, "--seed", 1)
    assert {"game": rules.game, **record["rules"]} == rules.stored()
    assert len(record["seats"]) == (30 if key == "one-pit" else rules.table_size)
    assert record["quotes"]
    fees = 2 * rules.fee_cents * sum(trade.get("lots", 1) for trade in record["trades"])
    assert sum(seat["profit_cents"] for seat in record["seats"]) == -fees


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_its_hands(game):
    first, again, other = (json_lines("simulate", game, "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other


def test_a_figgie_record_adds_up():
    (record,) = short("--seed", 1, "--bots", "counter,noise,noise,noise")
    assert (record["game"], record["hand"], record["table"]) == ("figgie", 1, 1)
    assert record["trades"]
    assert all(0 <= trade["ms"] <= 30_000 for trade in record["trades"])
    for number, seat in enumerate(record["seats"]):
        signed = [((t["buyer"] == number) - (t["seller"] == number), t) for t in record["trades"]]
        goals = seat["dealt"][record["goal"]] + sum(sign for sign, t in signed if t["suit"] == record["goal"])
        assert seat["name"]
        assert seat["payout_cents"] >= 1000 * goals
        spent = sum(sign * trade["price"] for sign, trade in signed)
        assert seat["profit_cents"] == seat["payout_cents"] - 5000 - 100 * spent


def test_a_cardsum_record_adds_up():
    (record,) = json_lines("simulate", "cardsum", "--seed", 1, "--bots", "counter,noise,noise")
    assert record["value"] == sum(record["centre"]) + sum(sum(seat["cards"]) for seat in record["seats"])
    assert {(q["round"], q["maker"], q["ask"] - q["bid"]) for q in record["quotes"]} == {
        (round_, maker, 2) for round_ in (1, 2, 3, 4) for maker in (0, 1, 2)
    }
    assert record["trades"]
    for number, seat in enumerate(record["seats"]):
        assert seat["profit_cents"] == sum(
            ((t["buyer"] == number) - (t["seller"] == number))
            * t["lots"]
            * (record["value"] - t["price"])
            * 100
            for t in record["trades"]
        )


def test_seats_rotate_by_hand_at_every_table():
    records = short("--bots", "counter,noise,noise,noise", "--hands", 4, "--tables", 2)
    assert [(r["hand"], r["table"]) for r in records] == [(h, t) for h in (1, 2, 3, 4) for t in (1, 2)]
    assert sorted([seat["bot"] for seat in r["seats"]].index("counter") for r in records[::2]) == [0, 1, 2, 3]


def test_the_summary_gives_each_bots_profit():
    arguments = ("--bots", "counter,noise,noise,noise", "--hands", 3, "--seed", 2)
    profits = [s["profit_cents"] for r in short(*arguments) for s in r["seats"] if s["bot"] == "counter"]
    text = " ".join(printed("simulate", "figgie", "--rules", "short.toml", *arguments).split())
    assert text.startswith("Short: 3 hands played")
    assert f"counter 1 {sum(profits) / 300:+z.2f}" in text


def test_only_save_writes_and_the_saved_class_exports_the_same_hands(folder):
    short()
    assert not (folder / "data").exists()
    records = short("--hands", 2, "--save")
    exported = json.loads(printed("export", "latest", "--format", "json", "-o", "-"))["hands"]
    assert [hand["trades"] for hand in exported] == [record["trades"] for record in records]
    assert [hand["goal"] for hand in exported] == [record["goal"] for record in records]


def test_rules_saved_in_the_console_are_found_by_name(folder):
    with closing(Store(folder / "data")) as store, store.transaction():
        SavedRules(store).save(NamedRules(FiggieRules(trading_seconds=15), "Week 3"))
    (record,) = json_lines("simulate", "figgie", "--rules", "week 3")
    assert (record["rules_name"], record["rules"]["trading_seconds"]) == ("Week 3", 15)
    assert "Did you mean Week 3?" in complaint("simulate", "figgie", "--rules", "weak 3")


def test_a_bot_of_your_own_plays():
    (record,) = short("--bots", "mine.py:Spades,noise,noise,noise", "--seed", 1)
    seat = [each["bot"] for each in record["seats"]].index("mine.py:Spades")
    assert {(q["suit"], q["price"]) for q in record["quotes"] if q["maker"] == seat} == {("spades", 41)}


def test_a_count_fills_that_many_seats():
    (record,) = short("--bots", "noise=3, mine.py:Spades = 2")
    assert sorted(seat["bot"] for seat in record["seats"]) == ["mine.py:Spades"] * 2 + ["noise"] * 3


def test_a_bot_may_import_the_file_beside_it(folder, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    (folder / "club").mkdir()
    (folder / "club" / "club_shared.py").write_text(OWN_BOTS)
    (folder / "club" / "bot.py").write_text("from club_shared import Spades")
    assert short("--bots", "club/bot.py:Spades=4")[0]["quotes"]


@pytest.mark.parametrize(
    ("returns", "cause"),
    [
        ("sight.seat['hand']", "KeyError: 'hand'"),
        (
            "Bid(suit='spades', price=15 / 2)",
            "Bid's price is wrong. Input should be a valid integer, not 7.5.",
        ),
        ("Bid(suit='spades')", "Bid's price is wrong. Field required."),
        ("Bid('spades', 5)", "Name each value of a command"),
    ],
)
def test_a_bots_error_shows_its_own_line_and_none_of_pits(folder, returns, cause):
    said = complaint(
        "simulate", "figgie", "--rules", "short.toml", "--bots", f"{bot_that(folder, returns)}=4"
    )
    assert said.startswith("Error: one.py:Spades failed in hand 1.")
    assert re.findall(r'File "(.*)", line (\d+)', said) == [("one.py", "7")]
    assert cause in said


def test_refused_commands_are_counted_with_their_reason(folder):
    bot = bot_that(folder, "Bid(suit='spades', price=500)")
    result = run("simulate", "figgie", "--rules", "short.toml", "--bots", f"{bot},noise=3")
    first, reason = result.stderr.splitlines()
    assert re.fullmatch(r"The rules refused \d+ of \d+ commands from one.py:Spades.", first)
    assert re.fullmatch(r"  \d+ like Bid\(suit='spades', price=500\): .*99.*", reason)


def test_what_a_bot_prints_stays_out_of_the_json_and_an_idle_one_is_pointed_out():
    result = run("simulate", "figgie", "--rules", "short.toml", "--bots", "mine.py:Talker=4", "--json")
    assert json.loads(result.stdout)["trades"] == []
    assert result.stderr.startswith("thinking")
    assert "mine.py:Talker never chose a command" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker", "'figgie', 'cardsum'"),
        ("figgie --hands 0", "--hands"),
        ("figgie --tables 401", "2,000 seats at most"),
        ("figgie --bots counter,noise", "seat 4 to 5, and this names 2. To fill the table, add ,counter=3"),
        ("figgie --bots noise=6", "this names 6. Name fewer"),
        ("figgie --bots noise=four", "needs a number of seats"),
        ("figgie --bots countr=4", "Did you mean counter?"),
        ("figgie --bots mine.py=4", "mine.py needs a class name. Use mine.py:Spades or"),
        ("figgie --bots mine.py:Misnamed=4", "has no method act"),
        ("figgie --bots mine.py:NoRng=4", "must take rng"),
        ("cardsum --bots mine.py:Spades=3", "Return a command imported from pit.games.cardsum"),
        ("figgie --bots counter,noise,noise,genius", "There is no bot 'genius'"),
        ("figgie --bots noise,noise,noise,gone.py:Bot", "There is no file gone.py in "),
        ("figgie --bots noise,noise,noise,broken.py:Bot", "SyntaxError"),
        ("figgie --bots noise,noise,noise,mine.py:NotABot", "has no class NotABot that extends"),
        ("figgie --rules one-pit", "one-pit holds rules for card sum, not Figgie. Write cardsum in place of"),
        ("cardsum --rules short.toml", "short.toml holds rules for Figgie"),
        ("figgie --rules insidr", "Did you mean insider?"),
        ("figgie --rules " + "z" * 300, "one of: figgie, anonymous"),
        ("figgie --rules gone.toml", "gone.toml: There is no such file"),
        ("figgie --rules bad.toml", "bad.toml, line 2: pot: 1 is too small"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_names_its_cause(arguments, cause):
    assert cause in complaint("simulate", *arguments.split(), "--json")
