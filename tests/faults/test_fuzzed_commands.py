"""Every command, with fields that are nearly right or wildly wrong, in the middle of real play."""

import copy
from functools import cache
from random import Random

import pytest

from pit.classroom import student_commands
from pit.games.registry import GAMES
from pit.live.dispatcher import CONSOLE_COMMANDS
from tests.games.random_play import random_command, random_rules
from tests.live.test_random_classes import everything_seen

NUMBERS = [0, 1, 1, 2, 2, 3, 4, 7, 30, -1, 999, 2**31, 2**63, -(2**63) - 1, 10**400]
TEXTS = [
    *("", " ", "a", "Ann", "clubs", "1", "x" * 61, "é" * 5000, "\0", "\ud800", "\u202e", "💥", "²", "a\nb"),
    *("{who}", "%s", "<b>", "=1+1", "'; DROP TABLE events; --", "../x", "192.0.2.7", "price-discovery"),
]
OTHERS = [
    None,
    True,
    False,
    0.5,
    1e308,
    float("nan"),
    float("inf"),
    [],
    [1],
    [[]],
    {},
    {"game": []},
    {"": None},
]
ROUNDS = 12


def choices_in(schema):
    """Values of the right type, which get past parsing and so reach the rules."""
    if "anyOf" in schema:
        return [value for each in schema["anyOf"] for value in choices_in(each)]
    by_type = {"integer": NUMBERS, "number": [*NUMBERS, 0.5], "string": TEXTS, "boolean": [True, False]}
    return schema.get("enum") or by_type.get(schema.get("type"), [None])


@cache
def schema_of(command):
    return command.model_json_schema()


def fuzzed(name, command, rng):
    fields = {"type": name}
    schema = schema_of(command)
    for field, kind in schema["properties"].items():
        if field == "type" or rng.random() < (0.03 if field in schema.get("required", ()) else 0.5):
            continue
        if rng.random() < 0.12:
            fields[field] = rng.choice(NUMBERS + TEXTS + OTHERS)
        elif field in ("rules", "split"):
            fields[field] = rules = random_rules(rng.choice(list(GAMES)), rng).stored()
            if rng.random() < 0.7:
                rules[rng.choice(list(rules))] = rng.choice(NUMBERS + TEXTS + OTHERS)
        else:
            fields[field] = rng.choice(choices_in(kind))
    if rng.random() < 0.05:
        fields[rng.choice(["hand", "ms", *TEXTS])] = rng.choice(NUMBERS + TEXTS + OTHERS)
    return fields


def stored(rig):
    db = rig.store._db
    return db["events"].count, list(db["documents"].rows), db["classes"].count


def assert_harmless(rig, sender, fields):
    """An answer comes, and if it is a refusal nothing has changed. Return whether it was accepted."""
    rig.wait(50)
    before = stored(rig), copy.deepcopy(everything_seen(rig.room))
    message = sender.message(fields["type"], fields)
    rig.writer.receive(sender.connection.id, message)
    rig.writer.step()
    answer = sender.answers.pop(message["id"])
    assert answer["ok"] or answer["code"] not in ("not_saved", "table_stopped", "too_fast"), ascii(fields)
    if not answer["ok"]:
        assert answer["message"].isprintable(), ascii(fields)
        assert (stored(rig), everything_seen(rig.room)) == before, ascii(fields)
    return answer["ok"]


def seat_a_class(rig, rules, rng):
    rig.console.do("new_class")
    rig.console.do(
        "configure", names="aliases", ask_identity=False, seating=rng.choice(["automatic", "chosen"])
    )
    rig.console.do("choose_rules", rules=rules.stored())
    phones = rig.students(4)
    rig.console.do("configure", names="typed", ask_identity=True, solo_practice=True)
    rig.console.do("start_lesson", plan="price-discovery")
    rig.console.ask("go_to_step", step=rng.randrange(8))
    rig.console.ask("void")
    rig.console.do("choose_rules", rules=rules.stored())
    if rng.random() < 0.7:
        rig.deal()
    else:
        phones[0].ask("start_practice")
    return phones


@pytest.mark.parametrize("game", GAMES)
def test_no_command_raises_and_no_refusal_changes_anything(rig, caplog, game):
    rng, accepted = Random(game), set()
    for _ in range(ROUNDS):
        phones = seat_a_class(rig, random_rules(game, rng), rng)
        own = [*student_commands.COMMANDS.by_type.items(), *GAMES[game].commands.by_type.items()] * 2
        instructors = list(CONSOLE_COMMANDS.by_type.items())
        rng.shuffle(own)
        rng.shuffle(instructors)
        for name, command in own:
            phone = rng.choice(phones)
            if phone.views["me"].get("seat") and phone.views["table"]["state"] == "playing":
                phone.ask(**random_command(game, phone.market, phone.seat, rng).model_dump())
            sender = rig.phone() if name == "join" else rng.choice(phones)
            if assert_harmless(rig, sender, fuzzed(name, command, rng)):
                accepted.add(name)
        # Those that put the class away come last, or the rest would meet an empty one.
        for name, command in sorted(instructors, key=lambda each: each[0].endswith("_class")):
            if assert_harmless(rig, rig.console, fuzzed(name, command, rng)):
                accepted.add(name)
        rig.wait()
        assert everything_seen(rig.store.load(rig.room.code)) == everything_seen(rig.room)
    assert caplog.text == ""
    assert len(accepted) > len(CONSOLE_COMMANDS.by_type) / 2
