"""Ways to let bots play: in a class, and among random moves."""

from contextlib import suppress
from random import Random

from pit.bots.bot import sight_of
from pit.bots.simulation import Simulation
from pit.classroom.records import hand_record, settled_tables
from pit.core.commands import Refusal
from tests.games.random_play import random_moves, random_table


def play_hands(rules, lineup, hands, seed):
    """The records of hands between these classes of bot, one a seat, with human delays."""
    bots = {bot.__name__: bot for bot in lineup}
    simulation = Simulation(rules, "Match", [bot.__name__ for bot in lineup], bots, seed=seed)
    records = [
        hand_record(simulation.room, settled)
        for entries in simulation.play(hands)
        for settled in settled_tables(entries)
    ]
    assert len(records) == hands, "a bot's error stopped a table"
    return records


def play_among_vandals(game, bot, seed):
    """Under random rules, among random moves and dropped phones, let bots act with no delay.

    Every so often a bot is made anew, as after a restart. Returns the commands that they sent, and raises
    `Refusal` if one was against the rules.
    """
    rng = Random(seed)
    table, bots, sent = random_table(game, rng), {}, []
    for seat, command, ms in random_moves(table, rng):
        if seat not in bots or rng.random() < 0.05:
            bots[seat] = bot(rng)
        if rng.random() < 0.3:
            with suppress(Refusal):
                table.play(seat, command, ms)
        elif table.holds.asking:
            if table.owes_belief(seat):
                table.play(seat, bots[seat].answer_check(sight_of(table, seat, ms)), ms)
        elif chosen := bots[seat].act(sight_of(table, seat, ms)):
            table.play(seat, table.game.commands.parse(chosen.model_dump()), ms)
            sent.append(chosen)
    return sent
